import {
  bindingsOn,
  guardedTo,
  isAiPawn,
  isUnused,
  type Route,
  reachAt,
  type Send,
  type Site,
  whyUnownedInCpp,
} from "../../src/model/index.ts";
import { OTHER_CLIENT, SERVER_FOR_REMOTE } from "../../src/unreal/machines.ts";
import { isOpenOn } from "../shared/local-state.ts";

/** Past this many calls, or tests before the last, some state too often turns a proxy away unseen. */
const MAX_STEPS = 2;
const MAX_TESTS = 3;

/** How a client that does not own the actor comes to call its Server RPC, a tick's way first. */
export function proxyRouteTo({ site, rpc, binding }: Send): Route | undefined {
  const { owner } = rpc;
  if (binding || !(guardedTo(site) & OTHER_CLIENT) || !owner.isA("APawn", "UActorComponent")) return undefined;
  // What no client owns is another rule's. An RPC on some other object may be on the local player's own.
  if (isAiPawn(owner) || whyUnownedInCpp(owner) || !isOnOwnActor(site.expression.receiver)) return undefined;
  const routes = reachAt(site)
    .limitedTo(OTHER_CLIENT)
    .routes.filter((route) => route.isProven && !isUnused(route.start) && isOpenOn(route, site))
    .filter((route) => route.steps.length <= MAX_STEPS && bindingsOn(route, site).length === 0)
    .filter((route) => route.start.owner?.isA("APawn", "UActorComponent"));
  return routes.find(({ origin }) => origin.kind === "tick") ?? routes[0];
}

function isOnOwnActor(receiver: Send["site"]["expression"]["receiver"]): boolean {
  return receiver === undefined || (receiver.kind === "name" && !receiver.variable);
}

/** The call stands behind no test, or behind one that takes any client for the owner, and few others. */
export function isTakenForOwner(site: Site): boolean {
  const { conditions, loop } = site;
  return conditions.length === 0 || (!(guardedTo(site) & SERVER_FOR_REMOTE) && !loop && conditions.length <= MAX_TESTS);
}
