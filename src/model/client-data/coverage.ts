import { groupBy } from "../../support/collections.ts";
import { PRICE_NAME, VELOCITY_NAME } from "../../unreal/conventions/client-data.ts";
import { WIND_UP_NAME } from "../../unreal/damage.ts";
import { DEDICATED_SERVER } from "../../unreal/machines.ts";
import { siteOf } from "../flow/sites.ts";
import { guardedTo, reachOf } from "../reach/reach.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";
import type { Run, Sink } from "./frame.ts";
import { fieldOf, hasFreeLength, type Input, isHarmless, isPartOf, isReference, leavesOf } from "./inputs.ts";
import type { Check, CheckKind } from "./values.ts";

/** What is lacking between an input and a sink. */
export type MissingCheck =
  | "unchecked"
  | "no-lower-bound"
  | "no-upper-bound"
  /** Its limit is computed from another unchecked input. */
  | "client-bound"
  /** It is tested on only some paths. */
  | "sometimes"
  /** A position that may be anywhere within a kilometre or more. */
  | "loose-bound"
  /** An index that is tested against one array, and used on another. */
  | "other-array"
  /** An index that may equal the array's count. */
  | "one-past"
  /** What the client pays, which no limit short of the real price covers. */
  | "price"
  /** A damage amount that is within bounds, but still the client's. */
  | "only-bounded"
  /** The sum that it is added to is clamped, so the client may still fill or empty it at will. */
  | "only-total";

/** One plain input at one sink. */
export interface ClientFlow {
  readonly sink: Sink;
  readonly input: Input;
  /** Absent when the checks cover the sink, or when none is needed. */
  readonly missing: MissingCheck | undefined;
  /** The checks of this input that hold at the sink, whether or not they are enough. */
  readonly checks: readonly Check[];
  /** Every flow of the same input from the same entry point, this one included. */
  readonly siblings: readonly ClientFlow[];
  /** The validator that ran first, if any. */
  readonly validator: FunctionInfo | undefined;
}

/** Holds the checks at each of a run's sinks against what that sink needs. */
export function flowsOf(run: Run, validator?: FunctionInfo): ClientFlow[] {
  const isRetraced = run.sinks.some(({ kind, storedIn }) => kind.startsWith("trace") && !storedIn);
  const arrivals = run.sinks.flatMap((found) => {
    const sink: Sink = isOnlySeen(found)
      ? { ...found, kind: "display" }
      : found.storedIn
        ? found
        : asDamage(found, run);
    return partsAt(sink).map((input) => ({ sink, input }));
  });
  return [...groupBy(arrivals, ({ input }) => input.key).values()].flatMap((group) => {
    // Whatever else is done to a victim is part of hurting it.
    const isVictim = group.some(({ sink }) => sink.role === "target" && !sink.storedIn);
    const siblings: ClientFlow[] = [];
    for (const { sink, input } of group) {
      if (isVictim && !/^(?:damage|dereference|operand)$/.test(sink.kind)) continue;
      const isNeeded = needsCheck(sink, input) && !(sink.role === "target" && isRetraced);
      const missing = isNeeded ? missingCheckOf(sink, input, run) : undefined;
      const checks = sink.taint.checks.filter((check) => check.kind !== "present" && isPartOf(input, check.input));
      siblings.push({ sink, input, missing, checks, siblings, validator });
    }
    return siblings;
  });
}

export function lacksCheck(sink: Sink, run: Run): boolean {
  return partsAt(sink).some((input) => needsCheck(sink, input) && missingCheckOf(sink, input, run));
}

function partsAt({ taint: { input, form } }: Sink): Input[] {
  return form === "value" ? leavesOf(input) : [input];
}

/** What a dedicated server never spawns or traces decides nothing: it is there to be seen. */
function isOnlySeen({ kind, fn, expression, taint }: Sink): boolean {
  if (kind !== "spawn" && !kind.startsWith("trace")) return false;
  const sites = [
    fn && siteOf(fn, expression),
    ...taint.trail.map((hop) => hop.kind === "call" && siteOf(hop.fn, hop.call)),
  ];
  const reader = taint.trail.findLast((hop) => hop.kind === "load")?.fn;
  const isReadOnClients = reader !== undefined && !(reachOf(reader).possible & DEDICATED_SERVER);
  return isReadOnClients || sites.some((site) => site && !(guardedTo(site) & DEDICATED_SERVER));
}

/** A trace in a handler that deals damage is how it picks its victim. */
function asDamage(sink: Sink, { dealsDamage }: Run): Sink {
  if (!sink.kind.startsWith("trace") || !dealsDamage) return sink;
  const isStart = sink.kind === "trace-start" && !VELOCITY_NAME.test(sink.taint.input.name);
  return { ...sink, kind: "damage", role: isStart ? "origin" : "distance", isTrace: true };
}

function needsCheck({ kind, role, taint }: Sink, input: Input): boolean {
  if (kind === "look-up" || kind === "echo") return false;
  if (taint.form === "steered") return kind === "damage";
  if (kind === "damage" && (role === "bone" || role === "surface")) return true;
  return !isHarmless(input) || ((kind === "move" || kind === "spawn") && hasFreeLength(input));
}

function missingCheckOf(sink: Sink, input: Input, run: Run): MissingCheck | undefined {
  const { checks } = sink.taint;
  const usable = checks.filter(({ weakness }) => weakness !== "total" || sink.kind !== "damage");
  const isBounded = (other: Input): boolean =>
    checks.some((check) => check.kind === "upper" && check.restsOn.length === 0 && isPartOf(other, check.input));
  // A test of `Row * Width + Column` covers a sink that uses both together.
  const arrivesToo = (other: Input): boolean =>
    other.kind === "number" &&
    input.kind === "number" &&
    run.sinks.some(
      ({ path, line, kind, taint }) =>
        line === sink.line && path === sink.path && kind === sink.kind && taint.input.key === other.key,
    );
  const isGrounded = ({ restsOn }: Check): boolean => restsOn.every((other) => isBounded(other) || arrivesToo(other));
  const certain = usable.filter(({ weakness }) => weakness !== "sometimes" && weakness !== "loose");
  const missing = lacking(sink, input, certain.filter(isGrounded));
  const fitting = certain.filter(({ array }) => !array || !sink.array || array === sink.array);
  const strict = certain.filter(({ countOf }) => !sink.isAsSent || countOf !== sink.target);
  if (missing === undefined && lacking(sink, input, strict)) return "one-past";
  const ofItself = certain.filter(({ weakness }) => weakness !== "total");
  if (missing === undefined && sink.accumulates && lacking(sink, input, ofItself)) return "only-total";
  if (missing === undefined) return lacking(sink, input, fitting) && "other-array";
  if (missing === "only-bounded" || missing === "price") return missing;
  if (lacking(sink, input, certain) === undefined) return "client-bound";
  if (lacking(sink, input, usable.filter(isGrounded)) === undefined)
    return usable.some(({ weakness }) => weakness === "loose") ? "loose-bound" : "sometimes";
  return missing;
}

function lacking(sink: Sink, input: Input, checks: readonly Check[]): MissingCheck | undefined {
  const hasOn = (part: Input, kind: CheckKind): boolean =>
    checks.some((check) => check.kind === kind && isPartOf(part, check.input));
  const has = (kind: CheckKind): boolean => hasOn(input, kind);
  const unless = (isCovered: boolean): MissingCheck | undefined => (isCovered ? undefined : "unchecked");
  const { kind, role, taint } = sink;
  if (kind === "dereference") return unless(taint.form === "found" ? has("known") || has("upper") : has("not-null"));
  if (kind === "downcast") return unless(has("type"));
  if (role === "bone" || role === "surface") return "unchecked";
  if (has("known")) return undefined;
  const isKey = (check: Check): boolean =>
    check.kind === "present" && check.array === sink.target && isPartOf(input, check.input);
  if (kind === "index" && checks.some(isKey)) return undefined;
  if (isReference(input) || kind === "command") return "unchecked";
  if (input.kind === "text") return unless(has("length") && kind !== "index" && kind !== "grant" && kind !== "spawn");
  if (input.kind === "position" || input.kind === "direction") {
    return unless(has("upper") || ["X", "Y"].every((axis) => hasOn(fieldOf(input, axis), "upper")));
  }
  if (input.kind !== "number") {
    // The engine's structs are not taken apart, so a real test of any part has to do.
    return unless(checks.some((check) => isPartOf(check.input, input) && /^(?:known|upper)$/.test(check.kind)));
  }
  const isPaid = taint.isNegated && kind === "write" && PRICE_NAME.test(input.name);
  if (isPaid && !has("floor")) return "price";
  const hasLower = has("lower") || taint.form === "magnitude" || (input.type?.name.startsWith("u") ?? false);
  if (!has("upper")) return has("lower") ? "no-upper-bound" : "unchecked";
  if (role === "amount" && !WIND_UP_NAME.test(input.name)) return "only-bounded";
  return hasLower || (kind !== "index" && !taint.isNegated) ? undefined : "no-lower-bound";
}
