import type { ClientFlow, Sink } from "../../../src/model/index.ts";
import { STAT_NAME } from "../../../src/unreal/conventions/client-data.ts";
import { SEIZING_CALL } from "../../../src/unreal/sinks.ts";
import { callsOn, isFarAway } from "./chain.ts";

/** The server holds on to the object as this player's, and does to it what takes it from everyone else. */
export function isTakenOver({ sink, siblings }: ClientFlow): boolean {
  const isHeld = ({ sink: write, missing }: ClientFlow): boolean =>
    write.kind === "write" && write.taint.form === "value" && missing === "unchecked" && isKeptBy(write, sink);
  return (seizingCallOf(sink) !== undefined || changesStat(sink)) && siblings.some(isHeld);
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
