import type { Rule } from "../../src/diagnostic/rule.ts";
import type { Evidence, Violation } from "../../src/diagnostic/violation.ts";
import type { Call } from "../../src/facts/cpp/syntax.ts";
import {
  couldBlueprint,
  guardedTo,
  isOverlap,
  isUnused,
  type Route,
  type Rpc,
  reachAt,
  reachOf,
  type Site,
  sendersOf,
  type Unowned,
  waysInto,
  whyUnownedInCpp,
} from "../../src/model/index.ts";
import { unique } from "../../src/support/collections.ts";
import { code, list } from "../../src/support/prose.ts";
import { CLIENTS, isWithin, SERVER, SERVER_FOR_REMOTE } from "../../src/unreal/machines.ts";
import { routeEvidence } from "../shared/evidence.ts";

export const serverRpcUnownedActor: Rule = { id: "server-rpc-unowned-actor", group: "Using RPCs", rpc: check };

function* check(rpc: Rpc): Iterable<Violation> {
  const unowned = rpc.kind === "server" ? whyUnownedInCpp(rpc.owner) : undefined;
  if (!unowned) return;
  const senders = sendersOf(rpc);
  const fromClients = senders.filter((site) => !reachAt(site).isOnly(SERVER));
  const isOnlyServerSent = senders.length > 0 && fromClients.length === 0;
  const onHost = fromClients.filter((site) => isSentOnHost(site, unowned));
  const mayBeForOthers = unowned.mayHaveOtherHosts && onHost.length === 0;
  const mayBeOwned = unowned.kind !== "game-state" && (mayBeForOthers || couldBlueprint.spawn(rpc.owner));
  const isHarmless =
    (isUnused(rpc) && unowned.kind !== "game-state") ||
    (isOnlyServerSent
      ? senders.every(knowsItIsServer)
      : fromClients.length > 0 && fromClients.every(isDoneByServerToo));
  const isLost = unowned.kind === "game-state" && !mayBeForOthers && fromClients.some(isShownSentByClient);
  const severity = isLost ? "error" : "warning";
  const there = unowned.mayHaveOtherHosts ? " there" : "";
  const harm = isOnlyServerSent
    ? `Only the server calls it in C++, where it runs as a plain function; a client's call${there} would be dropped.`
    : `A client's call${there} is dropped, so it works only when the server or a listen host makes the call itself.`;
  yield {
    severity: mayBeOwned || isHarmless ? "notice" : severity,
    at: rpc,
    message: `${code(rpc.name)} is a Server RPC on ${code(rpc.owner.name)}, ${cause(rpc, unowned)}. ${harm}`,
    advice: adviceOn(rpc, unowned, senders, fromClients),
    evidence: [
      ...unowned.hosts.map(({ path, line, fn }) => ({
        path,
        line,
        note: `${code(fn.className)} creates the component`,
      })),
      ...sendingEvidence(rpc, isOnlyServerSent ? senders : onHost.length > 0 ? onHost : fromClients),
    ],
  };
}

/** Moving the RPC lets every client call it, so that is advised only where a client has something to ask. */
function adviceOn({ owner }: Rpc, unowned: Unowned, senders: readonly Site[], fromClients: readonly Site[]): string {
  if (unowned.mayHaveOtherHosts)
    return "If a player must ask for it there, send the request through an RPC on the player's controller or pawn, and check it on the server. Keep this RPC only if a Blueprint also adds the component to an actor that a player owns.";
  const routes = fromClients.flatMap((site) => reachAt(site).limitedTo(CLIENTS).routes);
  if (routes.length > 0 && routes.every(isOverlap))
    return "The server sees the overlap too. Do the work there, behind an authority test, and delete the RPC and the client's call.";
  const move = `the RPC on the player's controller or pawn, check the request there, and call a plain function of ${code(owner.name)}.`;
  if (routes.some(({ isProven }) => isProven)) return `Declare ${move}`;
  const isServersOwn = senders.length > 0 && fromClients.length === 0;
  return `${isServersOwn ? "Make" : "If only the server needs it, make"} it a plain function. If a player must ask for it, declare ${move}`;
}

/** A widget may be shown to the host alone, as a lobby's settings often are. */
function isShownSentByClient(site: Site): boolean {
  return reachAt(site)
    .limitedTo(CLIENTS)
    .routes.some(({ isProven, start }) => isProven && !start.ancestry.includes("UUserWidget"));
}

/** Each event that brings a client here, such as an overlap, brings the server too, and it needs no request. */
function isDoneByServerToo(site: Site): boolean {
  const guarded = guardedTo(site);
  const shown = reachAt(site)
    .limitedTo(CLIENTS)
    .routes.filter(({ isProven }) => isProven);
  const isSeenByServer = ({ start }: Route): boolean =>
    reachOf(site.fn).routes.some((route) => route.start === start && route.machines & SERVER_FOR_REMOTE);
  return (
    (guarded === CLIENTS || (guarded & SERVER_FOR_REMOTE) !== 0) && shown.length > 0 && shown.every(isSeenByServer)
  );
}

/** A sender that is on the server only by grace of its callers counts on the RPC to carry a client's call. */
function knowsItIsServer(site: Site): boolean {
  return isWithin(guardedTo(site), SERVER) || waysInto(site.fn).entrances.length === 0;
}

/** Whether a call is made on the component of one of these hosts: by the host, or by code that fetches the host. */
function isSentOnHost({ fn, expression: { receiver } }: Site<Call>, { kind, hosts }: Unowned): boolean {
  if (!receiver || receiver.kind === "this") return false;
  const names = hosts.map((host) => host.fn.className);
  if (names.some((name) => fn.ancestry.includes(name) || fn.words.has(name) || fn.signatureWords.has(name)))
    return true;
  return kind === "game-state" && fn.words.has("GetGameState");
}

function cause({ owner }: Rpc, { kind, hosts }: Unowned): string {
  if (kind === "game-state")
    return `${owner.isA("AActor") ? "a" : "a component of the"} game state, which no client owns`;
  if (kind === "ai-pawn")
    return `${owner.isA("AActor") ? "a" : "a component of a"} pawn that an AI controls and no player owns`;
  if (hosts.length === 0) return "and nothing in C++ gives that actor an owner";
  return `a component of ${list(unique(hosts.map(({ fn }) => code(fn.className))))}, which nothing in C++ gives an owner`;
}

function sendingEvidence(rpc: Rpc, senders: readonly Site[]): Evidence[] {
  const sender = senders.find((site) => reachAt(site).provenRouteTo(CLIENTS)) ?? senders[0];
  if (!sender) return [];
  const route = reachAt(sender).provenRouteTo(CLIENTS);
  const { path, line, fn } = sender;
  return [...(route ? routeEvidence(route) : []), { path, line, note: `${code(fn.symbol)} sends ${code(rpc.name)}` }];
}
