import type { Prose, Severity } from "../../../src/diagnostic/violation.ts";
import { print } from "../../../src/facts/cpp/expressions.ts";
import {
  couldBlueprint,
  isInWorld,
  type Rpc,
  reachAt,
  type Site,
  sendersOf,
  siteOf,
  testsIn,
} from "../../../src/model/index.ts";
import { code } from "../../../src/support/prose.ts";
import {
  AIM_POINT_NAME,
  INDEX_NAME,
  KEY_NAME,
  TARGET_NAME,
  TIME_STEP_NAME,
} from "../../../src/unreal/conventions/client-data.ts";
import { SERVER_TRAVEL } from "../../../src/unreal/hosting.ts";
import { SERVER } from "../../../src/unreal/machines.ts";
import type { GradedFlow } from "./grade.ts";
import { isInAnothersName } from "./objects.ts";
import { isHolding } from "./stored.ts";
import { subjectOf } from "./wording.ts";

/** An RPC that no honest client sends needs no test at all, once it is an RPC no longer. */
export function adviceIfNeverSent(rpc: Rpc, severity: Severity): Prose | undefined {
  const senders = severity === "notice" || couldBlueprint.call(rpc) ? [] : sendersOf(rpc);
  // A client has authority over an actor that it spawned, as it may a projectile, so such an actor's guard proves nothing.
  const isServers = (site: Site): boolean =>
    (site.fn.owner === rpc.owner ||
      !site.fn.ancestry.includes("AActor") ||
      site.fn.ancestry.some(isNeverSpawnedByClient)) &&
    reachAt(site).isOnly(SERVER);
  return senders.length > 0 && senders.every(isServers)
    ? `Only the server's own code calls ${code(rpc.name)}. Make it a plain function, which no client can call.`
    : undefined;
}

function isNeverSpawnedByClient(base: string): boolean {
  return /^A(?:Pawn|Controller|PlayerState|GameModeBase|GameStateBase)$/.test(base);
}

/** A value that the code singles out, such as -1 for "all", has to keep working. */
function adviceOnSign(flow: GradedFlow): Prose {
  const { input, sink } = flow;
  const entries = sink.taint.input.kind === "list" || input.key.includes("[]") ? "any entry of " : "";
  const site = sink.fn && siteOf(sink.fn, sink.expression);
  const hasCode = testsIn(site?.conditions ?? []).some(
    ({ expression }) =>
      /^\w+ [=!]= (?:-1|INDEX_NONE)$/.test(print(expression)) && print(expression).startsWith(`${input.name} `),
  );
  return `Return early when ${entries}${code(subjectOf(flow).name)} is ${hasCode ? "below -1" : "negative"}.`;
}

/** The container may be out of the RPC's scope, and only a map takes a key that is no number. */
function adviceOnIndex({ input, sink }: GradedFlow): Prose {
  const test =
    input.kind === "number" ? "`IsValidIndex` for an array, `Contains` for a map" : "test it with `Contains`";
  return sink.fn && !sink.fn.rpc && !sink.isInValidator
    ? `In ${code(sink.fn.symbol)}, index ${code(sink.target)} only with what it holds: ${test}.`
    : `Return early unless ${code(sink.target)} holds ${code(input.name)}: ${test}.`;
}

/** The test that this sink needs. */
export function adviceFor(flow: GradedFlow): Prose {
  const { sink, missing } = flow;
  const input = subjectOf(flow);
  const name = code(input.name);
  if (missing === "price") return `Look the price up in the server's own data, and drop ${name}.`;
  if (missing === "only-total")
    return `Take the amount from the server's own data, and drop ${name}; or bound ${name} itself.`;
  if (missing === "no-lower-bound" && sink.kind !== "index") return adviceOnSign(flow);
  if (isHolding(flow))
    return "Let the server pick the item: send the pickup, recipe or offer that it comes from, and test the player's right to that.";
  if (isInAnothersName(flow))
    return `Drop ${name}, and use the player who owns this RPC's actor. Test that this player may use the object.`;
  if (TIME_STEP_NAME.test(input.name)) return `Measure the time on the server, and drop ${name}.`;
  if (sink.kind === "unread")
    return `Test ${name} in the validator, or keep the body free of \`goto\`, \`#include\` and macros that hide its uses, so that the review can follow it.`;
  if (sink.kind === "loop")
    return `Return early when ${name} is above a count that the server holds, or drop it and use that count.`;
  if (missing === "sometimes") return `Test or clamp ${name} on every path, before its first use.`;
  if (sink.kind === "dereference") {
    if (sink.isInValidator)
      return `Let the validator return true when ${code(sink.target)} is null, since false disconnects the player, and return early from the body.`;
    if (sink.taint.form === "found")
      return `Return early from the body when the look-up by ${name} finds nothing. Do not reject that in a validator, which disconnects the player.`;
    return `Return early from the body when ${code(sink.target)} is null. Do not reject that in a validator, which disconnects the player.`;
  }
  if (sink.kind === "downcast") {
    return `Cast only after testing that \`GetScriptStruct()\` is ${code(`${sink.target}::StaticStruct()`)}, or a child of it.`;
  }
  if (sink.target === SERVER_TRAVEL)
    return `Return early unless the sender may change the map, and ${name} is on the server's list of maps.`;
  if (sink.kind === "command")
    return "Accept only commands from a fixed list, or compile the body out of shipping builds.";
  if (sink.kind === "index") return adviceOnIndex(flow);
  switch (input.kind) {
    case "object":
      if (!isInWorld(input))
        return `Return early unless ${name} is one that the server holds for this player, or is on a list of those that it allows.`;
      // The origin of a wall or a floor may be far from where the player touches it.
      if (/^U(?:Primitive|\w*Mesh)Component$/.test(input.type?.name ?? "") && sink.kind !== "action")
        return `Test on the server that the nearest point of ${name} is within the sender's reach, and bound any position that comes with it.`;
      if (TARGET_NAME.test(input.name))
        return `Test on the server that this player may target ${name}, by its range and any team. A request that only lets go of a target needs no range test.`;
      return `Return early unless ${name} belongs to the sender or is within its reach, or use the server's own reference.`;
    case "asset":
      return `Accept ${name} only from a list that the server holds, or send an id and look it up.`;
    case "position":
      if (sink.kind === "relay" && AIM_POINT_NAME.test(input.name))
        return "Return early unless the player may act now: test the rate, and any ammunition, on the server.";
      if (AIM_POINT_NAME.test(input.name))
        return `Take only the direction to ${name}, and a range that the server holds.`;
      if (input.name.includes("Relative")) return `Limit the length of the offset in ${name}.`;
      if (input.type?.name.startsWith("FTransform") && sink.kind !== "spawn")
        return `Bound the distance from ${name} to a position that the server holds or, if it is an offset, its length.`;
      return `Bound the distance from ${name} to a position that the server holds.`;
    case "text":
      if (input.type?.name === "FName" || sink.kind === "spawn" || sink.kind === "grant")
        return `Return early unless ${name} is one of the names that the server expects.`;
      return `Limit the length of ${name}, or match it against the values that the server knows.`;
    case "number":
      if (sink.taint.input.kind === "list" && input.type?.name === "uint8")
        return `Limit how many bytes of ${name} the server keeps, and test whatever is read from them.`;
      // A slot that is stored may well be an empty one.
      if (sink.kind === "write" && INDEX_NAME.test(input.name))
        return `Return early unless ${name} is within the range that the server allows this player.`;
      if (KEY_NAME.test(input.name) || INDEX_NAME.test(input.name))
        return `Return early unless ${name} picks an entry that exists on the server, and that this player may use.`;
      return `Bound ${name} on both sides by limits that the server owns, or work it out on the server.`;
    default:
      return `Test the parts of ${name} that are used against what the server knows.`;
  }
}
