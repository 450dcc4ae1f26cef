import type { Rule } from "../../src/diagnostic/rule.ts";
import { SEVERITY_RANK, type Violation } from "../../src/diagnostic/violation.ts";
import {
  allRpcNames,
  type Confinement,
  calleesOf,
  confinementOf,
  type FunctionInfo,
  guardedTo,
  isKind,
  isUnused,
  reachabilityOf,
  type Send,
  sendsIn,
} from "../../src/model/index.ts";
import { uniqueBy } from "../../src/support/collections.ts";
import { code } from "../../src/support/prose.ts";
import { CLIENTS, DEDICATED_SERVER, HOST_FOR_OTHERS, LOCAL_PLAYER, SERVER } from "../../src/unreal/machines.ts";
import { confinementEvidence, guardEvidence, routeEvidence } from "../shared/evidence.ts";
import { unlessDedicated } from "../shared/listen-host.ts";
import { IF_DEDICATED } from "../shared/writes/wording.ts";
import { inBlueprint } from "./in-blueprint.ts";
import {
  hearsFromServer,
  isLocalReplay,
  isSentAheadOfServer,
  isSentByServerBranch,
  runsOnEachClient,
} from "./local-calls.ts";
import { routeOntoOtherPawn } from "./other-pawns.ts";
import { isTakenForOwner, proxyRouteTo } from "./proxies.ts";

export const rpcWrongSide: Rule = {
  id: "rpc-wrong-side",
  group: "Using RPCs",
  function: { mentioning: allRpcNames, check },
  blueprint: inBlueprint,
};

function check(fn: FunctionInfo): Violation[] {
  const violations = sendsIn(fn).flatMap(
    (send) =>
      (send.rpc.kind === "server" ? (onServer(send) ?? onOtherPawn(send) ?? onProxy(send)) : onClient(send)) ?? [],
  );
  violations.push(
    ...sendsIn(fn)
      .flatMap((send) => onDedicatedOnly(send) ?? [])
      .slice(0, 1),
  );
  violations.sort((left, right) => SEVERITY_RANK[right.severity] - SEVERITY_RANK[left.severity]);
  return uniqueBy(violations, ({ about }) => about);
}

function onClient(send: Send): Violation | undefined {
  const { site, rpc } = send;
  const confinement = confinementOf(site, CLIENTS | LOCAL_PLAYER);
  if (!confinement || !(confinement.machines & CLIENTS)) return undefined;
  const { machines, isCertain } = confinement;
  const includesHost = (machines & SERVER) !== 0;
  // The only player controller that a client has is its own.
  const isOwnPlayers = includesHost || guardedTo(site) === LOCAL_PLAYER || rpc.owner.isA("APlayerController");
  const isAlreadyThere = rpc.kind === "client" && (isOwnPlayers || isSentByServerBranch(send));
  const isOnEachClient = runsOnEachClient(send, "notify", "multicast-rpc");
  // In each of these the call has its effect where it was wanted.
  const isHarmless =
    isAlreadyThere ||
    isSentAheadOfServer(send) ||
    isLocalReplay(send) ||
    confinement.route?.origin.kind === "teardown" ||
    runsOnEachClient(send, "multicast-rpc");
  const isLost = isCertain && rpc.kind === "multicast" && !isOnEachClient && !needsSubclass(confinement);
  const [kind, loss] =
    rpc.kind === "client"
      ? ["Client RPC", "it is never sent, and runs on that machine as a plain function"]
      : [
          "multicast",
          `it is never sent, so ${isOnEachClient ? "this call runs on each client by itself, and not on the server" : "this call reaches neither the server nor any other player"}`,
        ];
  const remedy =
    isOnEachClient || hearsFromServer(site.fn)
      ? `Call ${code(rpc.name)} from the server's code that causes this.`
      : `Ask the server through a Server RPC, and call ${code(rpc.name)} from there.`;
  return {
    ...common(send, confinement),
    severity: isHarmless || reachabilityOf(site).kind === "unused" ? "notice" : isLost ? "error" : "warning",
    message: `${code(site.fn.symbol)} ${send.binding ? "binds" : "calls"} the ${kind} ${code(rpc.name)} on ${includesHost ? "the local player's machine" : "clients only"}. On a client ${loss}.`,
    advice: isAlreadyThere
      ? `Move the body of ${code(rpc.name)} to a plain function, and call that here.`
      : `${remedy} If it is meant to run only here, move its body to a plain function and call that.`,
  };
}

/** A base class's input reaches an override only if a player ever has that subclass. An AI's is run by the server. */
function needsSubclass({ route }: Confinement): boolean {
  return (route?.steps ?? []).some(
    ({ entrance: { site, kind }, fn }) =>
      kind === "call" && isKind(site, "call") && calleesOf(site.fn, site.expression)[0] !== fn,
  );
}

function onServer(send: Send): Violation | undefined {
  const { site, rpc } = send;
  const confinement = confinementOf(site, SERVER);
  if (!confinement?.isCertain || rpc.isRemote) return undefined;
  return {
    ...common(send, confinement),
    severity: "notice",
    message: `${code(site.fn.symbol)} ${send.binding ? "binds" : "calls"} the Server RPC ${code(rpc.name)} on the server, where it runs as a plain function. Being an RPC only lets the owning client call it too.`,
    advice: `Move the body of ${code(rpc.name)} to a plain function and call that. Keep the RPC only if a client needs it.`,
  };
}

function onOtherPawn(send: Send): Violation | undefined {
  const route = routeOntoOtherPawn(send);
  if (!route) return undefined;
  const { site, rpc } = send;
  return {
    severity: "warning",
    at: site,
    about: rpc.name,
    message: `${code(site.fn.symbol)} calls the Server RPC ${code(rpc.name)} on another player's pawn${route.start === site.fn ? "" : `, from ${code(route.start.symbol)}`}. The client does not own that pawn, so the engine drops the call, and it works only for the host.`,
    advice:
      "Send a Server RPC on the acting player's own pawn, with the other pawn as its argument. Check it there, and call a plain function.",
    evidence: routeEvidence(route),
  };
}

function onProxy(send: Send): Violation | undefined {
  const route = proxyRouteTo(send);
  if (!route) return undefined;
  const { site, rpc } = send;
  const { origin, start } = route;
  return {
    severity: origin.kind === "tick" && isTakenForOwner(site) ? "warning" : "notice",
    at: site,
    about: rpc.name,
    message: `${code(site.fn.symbol)} calls the Server RPC ${code(rpc.name)}${start === site.fn ? "" : `, from ${code(start.symbol)},`} on clients that do not own the actor. The engine drops each such call and logs a warning.`,
    advice: "Send it only where the pawn passes `IsLocallyControlled()`, and let replication tell the other clients.",
    evidence: routeEvidence(route),
  };
}

/** `IsDedicatedServer` is taken for "the player is remote", which a listen server's guests are too. */
function onDedicatedOnly({ site, rpc }: Send): Violation | undefined {
  const { fn } = site;
  if (rpc.kind === "server" || !fn.project.settings.listenServer) return undefined;
  if (guardedTo(site) !== DEDICATED_SERVER || isUnused(fn)) return undefined;
  if (sendsIn(fn).some((other) => other.rpc === rpc && guardedTo(other.site) & HOST_FOR_OTHERS)) return undefined;
  return unlessDedicated(fn, {
    severity: "warning",
    at: site,
    about: rpc.name,
    habit: "dedicated-only",
    message: `${code(fn.symbol)} sends ${code(rpc.name)} only from a dedicated server. A listen server has remote players too, and they never get it.`,
    advice: `Send it from any server: for the listen host's own player it runs as a plain call. ${IF_DEDICATED}`,
    evidence: guardEvidence(site),
  });
}

function common({ site, rpc }: Send, confinement: Confinement): Pick<Violation, "at" | "about" | "evidence"> {
  return { at: site, about: rpc.name, evidence: confinementEvidence(confinement) };
}
