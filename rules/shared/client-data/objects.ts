import { ancestryOf, type ClientFlow, callersOf, type Rpc, type Sink } from "../../../src/model/index.ts";
import { STAT_NAME } from "../../../src/unreal/conventions/client-data.ts";
import { PLAYER_CLASSES } from "../../../src/unreal/logout.ts";
import { SEIZING_CALL } from "../../../src/unreal/sinks.ts";
import { callsOn, isFarAway } from "./chain.ts";

/** The server holds on to the object as this player's, and does to it what takes it from everyone else. */
export function isTakenOver({ sink, siblings }: ClientFlow): boolean {
  const isHeld = ({ sink: write, missing }: ClientFlow): boolean =>
    write.kind === "write" && write.taint.form === "value" && missing === "unchecked" && isKeptBy(write, sink);
  const isTaken = seizingCallOf(sink) !== undefined || changesStat(sink) || laterRequestUsing(sink) !== undefined;
  return isTaken && siblings.some(isHeld);
}

/** One request makes the object the player's replicated choice, and this other one acts on it as if the server had chosen. */
export function laterRequestUsing({ kind, storedIn = [], taint }: Sink): Rpc | undefined {
  const reader = taint.trail.findLast((hop) => hop.kind === "load")?.fn;
  if (kind !== "action" || storedIn.length !== 1 || !storedIn[0]?.isReplicated || !reader) return undefined;
  const setter = taint.trail[0]?.fn.rpc;
  return [reader, ...callersOf(reader).map(({ fn }) => fn)]
    .map(({ rpc }) => rpc)
    .find((rpc) => rpc?.kind === "server" && rpc !== setter && rpc.owner === setter?.owner);
}

/** The client names both a player and an object, and the server records the one in replicated state that the other goes by. */
export function isInAnothersName({ sink, input, missing }: ClientFlow): boolean {
  const { fn, isOnChosenObject, properties, readership, taint } = sink;
  if (!fn || !isOnChosenObject || missing !== "unchecked" || taint.form !== "value") return false;
  const isPlayer = ancestryOf(fn, input.type).some((name) => PLAYER_CLASSES.includes(name));
  return isPlayer && properties?.[0]?.isReplicated === true && readership?.isReadInCpp === true;
}

/** The engine's call that changes whose the object is, where it is, what it touches or how long it lasts. */
export function seizingCallOf({ kind, expression }: Sink): string | undefined {
  const name = kind === "action" && expression?.kind === "call" ? expression.name : "";
  return SEIZING_CALL.test(name) ? name : undefined;
}

function changesStat({ expression }: Sink): boolean {
  const target = expression?.kind === "assignment" && expression.operator !== "=" ? expression.target : undefined;
  return target !== undefined && "name" in target && STAT_NAME.test(target.name);
}

/** What another object does later with its own member, as a registry may, is not done for the sender. */
function isKeptBy(write: Sink, action: Sink): boolean {
  const { fields, taint, storedIn } = write;
  const isElsewhere = taint.trail.some((hop) => hop.kind === "call" && hop.call.kind === "call" && hop.call.receiver);
  if (storedIn || (action.storedIn && isElsewhere)) return false;
  return fields?.length === 1 && taint.within.length === 0 ? !isFarAway(write) : callsOn(write) === 0;
}
