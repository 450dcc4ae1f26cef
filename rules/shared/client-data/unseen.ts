import { type ClientFlow, calleesOf, type Sink } from "../../../src/model/index.ts";
import { GRANTING_NAME, PRICE_NAME, STAT_NAME } from "../../../src/unreal/conventions/client-data.ts";
import { ABILITY_EVENT_CALL } from "../../../src/unreal/sinks.ts";

/** The code that takes the value is out of sight, but the call shows what a cheater would gain by it. */
export function isAtStakeUnseen({ sink, input: { kind, name } }: ClientFlow): boolean {
  const { target } = sink;
  if (kind === "hit" || kind === "target-data" || GRANTING_NAME.test(target) || isLeftUnread(sink)) return true;
  // `Execute` needs a handler to be bound, so it hands over work where `Broadcast` only tells of it.
  if (sink.expression?.kind === "call" && sink.expression.name === "Execute") return true;
  if (kind === "object") return ABILITY_EVENT_CALL.test(target);
  return kind === "number" && [name, target].some((word) => STAT_NAME.test(word) || PRICE_NAME.test(word));
}

/** A macro, or the project's own C++ beyond the review's depth. It may hold any of the harms. */
function isLeftUnread({ fn, expression, target }: Sink): boolean {
  if (!fn || expression?.kind !== "call") return false;
  return /^[A-Z][A-Z0-9_]+$/.test(target) || calleesOf(fn, expression).length > 0;
}
