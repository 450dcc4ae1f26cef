import { SEVERITY_RANK, type Severity } from "../../../src/diagnostic/violation.ts";
import {
  type ClientFlow,
  canClientSend,
  canReject,
  type MissingCheck,
  type Rpc,
  riskyFlowsOf,
  type Sink,
} from "../../../src/model/index.ts";
import { memoize } from "../../../src/support/memoize.ts";
import {
  AIM_POINT_NAME,
  INDEX_NAME,
  isNamedAsPlayersChoice,
  KEY_NAME,
  TIME_STAMP_NAME,
} from "../../../src/unreal/conventions/client-data.ts";
import { spawnsOnlyMarker } from "./markers.ts";
import { firesDelegate, harmOfStoring, isContent } from "./stored.ts";

/** A flow that lacks a check, with how loudly to say so. */
export interface GradedFlow extends ClientFlow {
  readonly severity: Severity;
  /** No C++ lets a client own the object that the RPC is on, though a Blueprint may. */
  readonly needsOwner?: boolean;
}

/** A longer chain has too many places where a check could have been missed. */
export const MAX_PROVEN_CALLS = 5;

const PARTLY_COVERED: readonly (MissingCheck | undefined)[] = [
  "sometimes",
  "only-bounded",
  "only-total",
  "loose-bound",
];

/** A Server RPC's flows that no check covers, worst first. */
export const openFlowsOf: (rpc: Rpc) => readonly GradedFlow[] = memoize((rpc: Rpc) => {
  const flows = reviewedFlowsOf(rpc);
  const isDoubtful = flows.some(({ missing }) => missing) && !canClientSend(rpc);
  const lowered = (flow: GradedFlow): GradedFlow => ({
    ...flow,
    needsOwner: true,
    severity: flow.severity === "error" ? "warning" : "notice",
  });
  return isDoubtful ? graded(flows).map(lowered) : graded(flows);
});

/** What a body that is only context does with its arguments is not ours to judge, unless its validator is ours. */
function reviewedFlowsOf(rpc: Rpc): readonly ClientFlow[] {
  const flows = riskyFlowsOf(rpc);
  if (!rpc.owner.file.isContext || rpc.validators.some(({ file }) => !file.isContext)) return flows;
  return flows.filter(({ sink }) => !rpc.project.fileAt(sink.entry.path)?.isContext);
}

/** Those that lack a check, worst first. */
export function graded(flows: readonly ClientFlow[]): GradedFlow[] {
  return flows
    .filter(({ missing }) => missing)
    .map((flow) => ({ ...flow, severity: severityOf(flow) }))
    .sort(worstFirst);
}

/** An error shows the whole chain to its harm. A warning may assume one link, and a name may lower it. */
function severityOf(flow: ClientFlow): Severity {
  const harm = harmOf(flow);
  const assumed = assumedLinksOf(flow);
  if (harm === "notice" || assumed > 1) return "notice";
  if (harm === "error" && assumed === 0) return "error";
  return isPlayersChoice(flow) ? "notice" : "warning";
}

/** What it costs the game if the chain holds. */
function harmOf(flow: ClientFlow): Severity {
  const { sink, input, missing } = flow;
  // Arrays that are indexed together are nearly always sized together.
  if (missing === "other-array") return "notice";
  switch (sink.kind) {
    case "write":
      return harmOfStoring(flow);
    case "damage":
      return sink.role === "amount" && sink.taint.form !== "steered" ? "error" : "warning";
    case "move":
      return missing === "client-bound" ? "warning" : "error";
    case "spawn":
      return input.kind === "direction" || spawnsOnlyMarker(sink) ? "warning" : "error";
    case "grant":
    case "index":
    case "loop":
    case "command":
    case "limit":
      return "error";
    case "action":
      return isKept(flow) ? "error" : "warning";
    case "trace-start":
      return sink.storedIn ? "error" : "warning";
    case "trace-end":
      return sink.storedIn && input.kind === "number" ? "error" : "warning";
    case "threshold":
      return isSelector(flow) ? "notice" : "warning";
    case "relay":
      return harmOfRelaying(flow);
    case "dereference":
    case "downcast":
    case "unknown":
    case "unread":
      return "warning";
    default:
      return "notice";
  }
}

function assumedLinksOf({ sink, input, missing, checks, siblings }: ClientFlow): number {
  const { kind, taint, storedIn = [] } = sink;
  const isUnfollowed = kind === "unknown" || kind === "unread";
  const isLookedUp = KEY_NAME.test(input.name) && siblings.some((other) => other.sink.kind === "look-up");
  return [
    // The code that was not followed does harm with it.
    isUnfollowed,
    // It does so to more than a display, though a member or a multicast brought it there.
    isUnfollowed &&
      (storedIn.length > 0 || taint.trail.some((hop) => hop.kind === "call" && hop.callee.rpc?.kind === "multicast")),
    // The author's test falls short, or the look-up turns no unknown key away.
    PARTLY_COVERED.includes(missing) || (isUnfollowed && checks.some(({ kind }) => kind !== "not-null")),
    (kind === "write" || isUnfollowed) && isLookedUp,
    // It is in the field that was read, and that field is more than a flag.
    taint.isUncertain || !input.type,
    // The objects that the client can name differ in this, to its gain.
    taint.form === "property" && kind !== "action" && kind !== "damage",
    // Nothing on a long way checks it.
    callsOn(sink) > MAX_PROVEN_CALLS,
    callsOn(sink) > MAX_PROVEN_CALLS && (kind === "loop" || checks.some(({ kind }) => kind !== "not-null")),
    // It is still the same value after so many members.
    taint.trail.filter(({ kind }) => kind === "store").length > (kind === "threshold" ? 1 : 2),
    // The delegate does more than tell of a change that was judged where it was made.
    isUnfollowed && firesDelegate(sink) && siblings.some((other) => other.sink.kind === "write"),
    // What the comparison decides matters, and the author's test falls short.
    kind === "threshold" && checks.length > 0,
    kind === "threshold",
  ].filter(Boolean).length;
}

export function callsOn({ taint }: Sink): number {
  return taint.trail.filter(({ kind }) => kind === "call").length;
}

/** The server holds on to the object, and so treats it as this player's from now on. */
function isKept({ sink, siblings }: ClientFlow): boolean {
  const isHeld = ({ sink: write, missing }: ClientFlow): boolean =>
    write.kind === "write" && write.taint.form === "value" && missing === "unchecked" && isOwnMember(write);
  return sink.storedIn !== undefined || siblings.some(isHeld);
}

function isOwnMember(write: Sink): boolean {
  const isPlain = write.fields?.length === 1 && write.taint.within.length === 0;
  return !write.storedIn && callsOn(write) <= (isPlain ? 2 : 0);
}

/** It picks among the server's entries, so a comparison of it is a test of range. */
function isSelector(flow: ClientFlow): boolean {
  const picks = flow.siblings.some(({ sink }) => sink.kind === "index" || sink.kind === "look-up");
  return picks || namesOf(flow).some((name) => INDEX_NAME.test(name) || KEY_NAME.test(name));
}

/** The argument's, and those of the members that hold it. */
function namesOf({ input, sink: { storedIn = [], fields = [] } }: ClientFlow): string[] {
  return [input.name, ...storedIn.map(({ name }) => name), ...fields.slice(-1)];
}

/** What receivers do with a number or a place is a flow of its own. Text, assets and objects reach them as sent. */
function harmOfRelaying(flow: ClientFlow): Severity {
  const { sink, input, siblings, validator } = flow;
  const onward = siblings.filter((other) =>
    other.sink.taint.trail.some(({ path, line }) => path === sink.path && line === sink.line),
  );
  // Every machine plays the shot, and nothing can refuse it.
  if (sink.storedIn && !isContent(input)) return "notice";
  if (isAimPoint(flow))
    return onward.some(({ missing }) => missing) && !(validator && canReject(validator)) ? "warning" : "notice";
  const isUsed = onward.some(({ sink, missing }) => missing && sink.kind !== "event");
  return (isContent(input) || input.kind === "object") && (isUsed || !sink.isFollowed) ? "warning" : "notice";
}

function isAimPoint({ input }: ClientFlow): boolean {
  return input.kind === "position" && AIM_POINT_NAME.test(input.name) && !/s$|Origin|Start/.test(input.name);
}

/** By its name it is an angle, a preference, a time stamp or where the player aims, and no use of it says otherwise. */
function isPlayersChoice(flow: ClientFlow): boolean {
  const { sink, input, siblings } = flow;
  // Which of the server's entries to take is the player's choice too, where nothing shows it used unchecked.
  if (sink.kind === "write" && sink.readership?.isReadInCpp === false && isSelector(flow)) return true;
  if (sink.kind === "unknown" && TIME_STAMP_NAME.test(input.name)) return true;
  if (input.kind === "number" || input.type?.name === "FName")
    return sink.role !== "amount" && namesOf(flow).some(isNamedAsPlayersChoice);
  if (!isAimPoint(flow) || sink.kind === "relay" || sink.kind === "move" || sink.kind === "spawn") return false;
  // A weapon that is handed the point traces towards it from its own muzzle. A trace in the RPC itself has no range.
  if (sink.kind === "damage" || sink.kind.startsWith("trace")) {
    return (
      (sink.kind === "trace-end" || (sink.isTrace === true && sink.role === "distance")) && sink.taint.trail.length > 1
    );
  }
  return !siblings.some(({ sink }) => sink.role === "origin" || sink.kind === "trace-start");
}

function worstFirst(left: GradedFlow, right: GradedFlow): number {
  const weight = ({ severity, sink, missing }: GradedFlow): number =>
    SEVERITY_RANK[severity] * 16 + 8 * Number(missing !== "sometimes") + gravityOf(sink);
  return (
    weight(right) - weight(left) ||
    left.sink.taint.trail.length - right.sink.taint.trail.length ||
    Number(isIdField(left)) - Number(isIdField(right))
  );
}

/** Among flows of one grade, an outcome says more than the member or the relay that leads to it. */
function gravityOf({ kind, taint, target, accumulates }: Sink): number {
  if (kind === "unknown" || kind === "display" || kind === "event") return 0;
  if (taint.form === "property") return kind === "action" ? 2 : 1;
  // A push moves a body less far than placing it does.
  if (kind === "move") return /Force|Impulse/.test(target) ? 4 : 5;
  if (kind === "write") return accumulates ? 4 : 3;
  return kind === "relay" || kind === "dereference" ? 3 : 5;
}

/** Of a struct's parts, its id says the least about the harm. */
function isIdField({ input: { name } }: ClientFlow): boolean {
  return name.includes(".") && KEY_NAME.test(name);
}
