import { SEVERITY_RANK, type Severity } from "../../diagnostic/violation.ts";
import { AIM_POINT_NAME, KEY_NAME, PRICE_NAME, TARGET_NAME, VELOCITY_NAME } from "../../unreal/client-data.ts";
import { WIND_UP_NAME } from "../../unreal/damage.ts";
import { FAILURE_REPORT } from "../../unreal/sinks.ts";
import type { Run, Sink, SinkKind } from "./frame.ts";
import { fieldOf, hasFreeLength, type Input, isHarmless, isPartOf, isReference, leavesOf } from "./inputs.ts";
import type { Check, CheckKind } from "./values.ts";

/** What is lacking between an input and a sink. */
export type Gap =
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
  | "only-bounded";

/** One plain input at one sink, judged. */
export interface Flow {
  readonly sink: Sink;
  readonly input: Input;
  /** Absent when the checks cover the sink, or when none is needed. */
  readonly gap: Gap | undefined;
  readonly severity: Severity;
  /** The checks of this input that hold at the sink, whether or not they are enough. */
  readonly checks: readonly Check[];
  /** A stored id is also the key of a look-up, which may have turned an unknown one away in a way that is not followed. */
  readonly isLookedUp: boolean;
  /** The RPC is on a pawn that is made for an AI, so that no client may be able to send it. */
  readonly isOnAiPawn?: boolean;
}

const DECIDES_OUTCOME: readonly SinkKind[] = ["write", "damage", "grant", "spawn", "move", "index", "loop", "command"];
const PARTLY_COVERED: readonly Gap[] = ["sometimes", "only-bounded", "loose-bound", "other-array"];

/** A longer chain has too many places where a check could have been missed to block a merge on. */
export const MAX_PROVEN_STEPS = 5;

/** Worst first. `isValidated` says that a validator can refuse the call. */
export function flowsOf(run: Run, isValidated = false): Flow[] {
  const flows = run.sinks.flatMap((sink) => {
    const { input, form } = sink.taint;
    const leaves = form === "value" ? leavesOf(input) : [input];
    // Whatever it carries, a shot that nothing can refuse is played to everyone.
    const isAim = onlyAims(sink, run) && (isValidated || sink.kind !== "relay");
    if (isAim || isScreened(sink, run))
      return leaves.map((leaf): Flow => ({ ...judge(sink, leaf, run), severity: "notice" }));
    return leaves.map((leaf) => judge(asDamage(sink, run), leaf, run));
  });
  // Whatever else is done to a victim is part of hurting it.
  const victims = flows.filter(({ sink }) => sink.role === "target").map(({ input }) => input.key);
  return flows
    .map((flow): Flow => (isTamedOnReceipt(flow, flows) ? { ...flow, gap: undefined, severity: "notice" } : flow))
    .filter(({ sink, input }) => !victims.includes(input.key) || sink.kind === "damage" || sink.kind === "dereference")
    .sort(worstFirst);
}

export function worstFirst(left: Flow, right: Flow): number {
  const weight = ({ severity, sink, gap }: Flow): number =>
    SEVERITY_RANK[severity] * 4 + 2 * Number(gap !== "sometimes") + directnessOf(sink);
  return (
    weight(right) - weight(left) ||
    Number(right.sink.isLater ?? false) - Number(left.sink.isLater ?? false) ||
    left.sink.taint.trail.length - right.sink.taint.trail.length ||
    Number(isIdField(left.input)) - Number(isIdField(right.input))
  );
}

/** What is done to an object says more than where the server's data from it goes. */
function directnessOf({ kind, taint }: Sink): number {
  if (kind === "unknown") return 0;
  return taint.form !== "property" ? 1 : kind === "action" ? 0.5 : 0;
}

/** Of a struct's parts, its id says the least about the harm. */
function isIdField({ name }: Input): boolean {
  return name.includes(".") && KEY_NAME.test(name);
}

/**
 * Where to aim is the player's to choose: one point, kept for later or handed down to a weapon that traces towards it.
 * A list of them also chooses the spread.
 */
function onlyAims({ kind, taint: { input } }: Sink, { sinks }: Run): boolean {
  if (input.kind !== "position" || !AIM_POINT_NAME.test(input.name) || /s$|Origin|Start/.test(input.name)) return false;
  const uses = sinks.filter(({ taint }) => taint.input.key === input.key);
  if (uses.some((use) => use.kind === "damage" || use.kind === "trace-start")) return false;
  if (kind === "write") return true;
  const isHandedDown = uses.some((use) => use.kind === "trace-end" && use.taint.trail.length > 1);
  return isHandedDown && !DECIDES_OUTCOME.includes(kind);
}

/** Each machine that receives the multicast clamps the value, or takes only a direction from it. */
function isTamedOnReceipt({ sink: relay, input }: Flow, flows: readonly Flow[]): boolean {
  if (relay.kind !== "relay" || isReference(input)) return false;
  const uses = flows.filter(
    ({ sink, input: { key } }) =>
      key === input.key && sink.taint.trail.some(({ path, line }) => path === relay.path && line === relay.line),
  );
  return uses.length > 0 && uses.every(({ gap }) => !gap);
}

/** The server has made sure whose unit takes the order. What the order is aimed at may be anything, anywhere. */
function isTargetOfOrder({ kind, taint }: Sink, input: Input): boolean {
  if ((kind !== "write" && kind !== "unknown") || !TARGET_NAME.test(input.name)) return false;
  if (input.kind !== "object" && input.kind !== "position") return false;
  return taint.checks.some(
    ({ kind, weakness, input: unit }) =>
      kind === "known" && !weakness && unit.index !== input.index && /Pawn|Unit|Character/.test(unit.type?.name ?? ""),
  );
}

/** The trail is lost, and an overridable test, any form of which may be the check, saw the value first. */
function isScreened(sink: Sink, { screenings, sinks }: Run): boolean {
  return (
    sink.kind === "unknown" &&
    screenings.some(({ input, sinksBefore }) => isPartOf(sink.taint.input, input) && sinks.indexOf(sink) >= sinksBefore)
  );
}

/** A trace in a handler that deals damage is how it picks its victim. */
function asDamage(sink: Sink, { damageCalls }: Run): Sink {
  if (!sink.kind.startsWith("trace") || damageCalls.length === 0) return sink;
  const isStart = sink.kind === "trace-start" && !VELOCITY_NAME.test(sink.taint.input.name);
  return { ...sink, kind: "damage", role: isStart ? "origin" : "distance" };
}

function judge(sink: Sink, input: Input, run: Run): Flow {
  const checks = sink.taint.checks.filter((check) => isPartOf(input, check.input));
  const isRetraced = sink.role === "target" && run.sinks.some(({ kind }) => kind.startsWith("trace"));
  const gap =
    needsCheck(sink, input) && !isRetraced && !isTargetOfOrder(sink, input) ? gapOf(sink, input, run) : undefined;
  const isLookedUp =
    sink.kind === "write" &&
    KEY_NAME.test(input.name) &&
    run.sinks.some(({ kind, taint }) => (kind === "look-up" || kind === "index") && taint.input.key === input.key);
  return {
    sink,
    input,
    gap,
    checks,
    isLookedUp,
    severity: gap && !isInDoubt(sink, gap, checks) ? severityOf(sink, input, gap, isLookedUp) : "notice",
  };
}

/** The author tests the value, but too far away, or over too many calls, to show that the test falls short. */
function isInDoubt({ kind, entry, taint }: Sink, gap: Gap, checks: readonly Check[]): boolean {
  const tests = checks.filter(
    (check) => check.kind !== "not-null" && !(check.isClamp && check.weakness === "sometimes"),
  );
  // Over so many calls, a value that only went into a shape passes for its size.
  if (kind === "loop" && taint.trail.length > MAX_PROVEN_STEPS) return true;
  if (kind === "damage" || tests.length === 0) return false;
  const isElsewhere = ({ evidence }: Check): boolean => evidence.path !== entry.path;
  return (
    taint.trail.length > MAX_PROVEN_STEPS || (gap === "sometimes" && taint.trail.length > 1 && tests.every(isElsewhere))
  );
}

function needsCheck({ kind, role, taint, target }: Sink, input: Input): boolean {
  // A cue only shows whom it names.
  if (kind === "unknown" && input.kind === "object" && target.includes("GameplayCue")) return false;
  if (kind === "unknown" && FAILURE_REPORT.test(target)) return false;
  if (kind === "look-up" || kind === "echo") return false;
  if (taint.form === "steered") return kind === "damage";
  if (kind === "damage" && (role === "bone" || role === "surface")) return true;
  return !isHarmless(input) || (kind === "move" && hasFreeLength(input));
}

function gapOf(sink: Sink, input: Input, run: Run): Gap | undefined {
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
  const gap = lacking(sink, input, certain.filter(isGrounded));
  const fitting = certain.filter(({ array }) => !array || !sink.array || array === sink.array);
  const strict = certain.filter(({ countOf }) => !sink.isAsSent || countOf !== sink.target);
  if (gap === undefined && lacking(sink, input, strict)) return "one-past";
  if (gap === undefined) return lacking(sink, input, fitting) && "other-array";
  if (gap === "only-bounded" || gap === "price") return gap;
  if (lacking(sink, input, certain) === undefined) return "client-bound";
  if (lacking(sink, input, usable.filter(isGrounded)) === undefined)
    return usable.some(({ weakness }) => weakness === "loose") ? "loose-bound" : "sometimes";
  const isOwnedElsewhere = (other: Sink): boolean =>
    other.kind === "action" &&
    other.taint.checks.some((check) => check.kind === "known" && check.input.key === input.key);
  return sink.kind === "write" && input.kind === "object" && run.sinks.some(isOwnedElsewhere) ? "sometimes" : gap;
}

function lacking(sink: Sink, input: Input, checks: readonly Check[]): Gap | undefined {
  const hasOn = (part: Input, kind: CheckKind): boolean =>
    checks.some((check) => check.kind === kind && isPartOf(part, check.input));
  const has = (kind: CheckKind): boolean => hasOn(input, kind);
  const unless = (isCovered: boolean): Gap | undefined => (isCovered ? undefined : "unchecked");
  const { kind, role, taint } = sink;
  if (kind === "dereference") return unless(taint.form === "found" ? has("known") || has("upper") : has("not-null"));
  if (kind === "downcast") return unless(has("type"));
  if (role === "bone" || role === "surface") return "unchecked";
  if (has("known")) return undefined;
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

function severityOf({ kind, role, taint }: Sink, input: Input, gap: Gap, isLookedUp: boolean): Severity {
  if (!DECIDES_OUTCOME.includes(kind) || PARTLY_COVERED.includes(gap)) return "warning";
  // An error needs proof: a field of unknown type may be a mere flag.
  if (taint.isUncertain || !input.type || taint.trail.length > MAX_PROVEN_STEPS) return "warning";
  if (kind === "damage") return role === "amount" && taint.form !== "steered" ? "error" : "warning";
  if (kind === "move" && gap === "client-bound") return "warning";
  const isAim = kind === "write" && input.kind === "position" && AIM_POINT_NAME.test(input.name);
  return taint.form === "property" || isAim || isLookedUp ? "warning" : "error";
}
