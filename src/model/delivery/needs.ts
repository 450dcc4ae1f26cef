import {
  CLIENTS,
  DEDICATED_SERVER,
  HOST_FOR_OTHERS,
  type Machines,
  NOWHERE,
  OWNING_CLIENT,
} from "../../unreal/machines.ts";
import { CARRIED_CALL, COSMETIC_TOPICS } from "../../unreal/presentation.ts";
import { presentationAt } from "../effects/presentation.ts";
import { guardedTo } from "../reach/reach.ts";
import { needsSubclass, type Path, pathsOnto } from "../state/client-paths.ts";
import type { Property } from "../symbols/property.ts";
import { type Use, usesOf } from "./uses.ts";

/** A client that acts on a value. */
export interface Need {
  readonly use: Use;
  readonly path: Path;
  /**
   * `client` code is there for clients: a widget, an animation, a notify, an input handler, a Client RPC or a multicast.
   * `scene` is code that every machine runs, and that shows the value. `shared` may only be the server's logic, which
   * clients pass through to no effect.
   */
  readonly kind: "client" | "scene" | "shared";
}

const KINDS: readonly Need["kind"][] = ["client", "scene", "shared"];
/** Past this many calls, some test of state on the way too often turns clients away unseen. */
const MAX_STEPS = 3;

/** Where the code shows these clients acting on a member's value, the clearest first. */
export function needsOf(property: Property, clients: Machines = CLIENTS): Need[] {
  return needsAmong(
    usesOf(property).filter((use) => !feedsItself(use, property)),
    clients,
  );
}

/** Whether the value only decides its own next value. */
export function feedsItself({ effect }: Use, property: Property): boolean {
  return effect?.kind === "write" && effect.write.storage.fields.some((field) => field.property === property);
}

/** As `needsOf`, for the uses of any value. */
export function needsAmong(uses: readonly Use[], clients: Machines = CLIENTS): Need[] {
  const serverGates = new Set(uses.filter(isServerWork).map(({ site }) => site));
  const needs = uses.flatMap((use) => {
    if ((use.machines & clients) === NOWHERE || use.purpose === "blueprint" || isIgnoredOnClients(use)) return [];
    return pathsOnto(use.site, use.machines & clients & (use.purpose === "rpc" ? OWNING_CLIENT : CLIENTS))
      .filter(isInPlay)
      .map((path): Need => {
        const kind = kindOf(use, path);
        return { use, path, kind: kind === "scene" && serverGates.has(use.site) ? "shared" : kind };
      });
  });
  const rank = ({ kind, use, path }: Need): number =>
    KINDS.indexOf(kind) * 100 +
    (use.purpose === "display" || use.purpose === "rpc" ? 0 : 10) +
    path.route.steps.length +
    // What the reader itself does is surer than what one of its helpers may do.
    (use.sink.fn === use.site.fn ? 0 : 0.5);
  return needs.toSorted((left, right) => rank(left) - rank(right));
}

function isInPlay({ route, occasion }: Path): boolean {
  const isDirect = route.isProven && route.steps.length <= MAX_STEPS && !route.steps.some(needsSubclass);
  return isDirect && occasion !== "constructor" && occasion !== "teardown";
}

/** Only the server's call of a multicast or a Client RPC goes anywhere. */
function isIgnoredOnClients({ effect }: Use): boolean {
  return effect?.kind === "rpc" && effect.rpc.kind !== "server";
}

function kindOf(use: Use, { route: { origin, start }, occasion }: Path): Need["kind"] {
  const isForClients =
    occasion === "multicast-rpc" ||
    occasion === "input" ||
    (start.ancestry.includes("UAnimInstance") && occasion === "tick") ||
    (origin.machines & guardedTo(use.site) & (DEDICATED_SERVER | HOST_FOR_OTHERS)) === NOWHERE;
  if (isForClients) return "client";
  const shown = presentationAt(use.sink);
  if (!shown || !COSMETIC_TOPICS.includes(shown.topic) || CARRIED_CALL.test(shown.effect.name)) return "shared";
  return shown.audience === "world" || use.sink.fn === use.site.fn ? "scene" : "shared";
}

/** Unguarded work that only the server can do shows that the value is all that keeps clients out of the branch. */
function isServerWork({ isTest, machines, effect, purpose }: Use): boolean {
  if (!isTest || (machines & CLIENTS) === NOWHERE || !effect) return false;
  if (effect.kind === "write") return effect.write.storage.fields.some(({ property }) => property?.isReplicated);
  return purpose === "outcome" || (effect.kind === "rpc" && effect.rpc.kind !== "server");
}
