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
  isNamedAsDirection,
  isNamedAsPlayersChoice,
  KEY_NAME,
} from "../../../src/unreal/conventions/client-data.ts";
import { isFarAway } from "./chain.ts";
import { isForHostOnly, privilegeFor } from "./host-only.ts";
import { harmOfMoving, isReplayedInput } from "./moves.ts";
import { isTakenOver, laterRequestUsing, seizingCallOf } from "./objects.ts";
import { harmOfSpawning } from "./spawns.ts";
import { firesDelegate, harmOfStoring, isFreeText, isMontage } from "./stored.ts";
import { isAtStakeUnseen } from "./unseen.ts";

/** A flow that lacks a check, with how loudly to say so. */
export interface GradedFlow extends ClientFlow {
  readonly severity: Severity;
  /** No C++ lets a client own the object that the RPC is on, though a Blueprint may. */
  readonly needsOwner?: boolean;
}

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
  if (harm === "notice" || assumed > 1 || isForHostOnly(flow.sink)) return "notice";
  if (harm === "error" && assumed === 0) return "error";
  return isPlayersChoice(flow) ? "notice" : "warning";
}

/** What it costs the game if the chain holds. */
function harmOf(flow: ClientFlow): Severity {
  const { sink, missing } = flow;
  // Arrays that are indexed together are nearly always sized together.
  if (missing === "other-array") return "notice";
  switch (sink.kind) {
    case "write":
      return harmOfStoring(flow);
    case "damage":
      return harmOfDamage(flow);
    case "move":
      return harmOfMoving(flow);
    case "spawn":
      return harmOfSpawning(flow);
    case "grant":
    case "index":
    case "loop":
    case "command":
    case "limit":
    case "action":
      return "error";
    case "trace-start":
    case "trace-end":
      return harmOfTracing(flow);
    case "threshold":
      return isSelector(flow) ? "notice" : "warning";
    case "relay":
      return harmOfRelaying(flow);
    case "unknown":
      return isAtStakeUnseen(flow) ? "warning" : "notice";
    case "dereference":
    case "downcast":
    case "unread":
      return "warning";
    default:
      return "notice";
  }
}

function assumedLinksOf(flow: ClientFlow): number {
  const { sink, input, missing, checks, siblings } = flow;
  const { kind, taint, storedIn = [] } = sink;
  const isUnfollowed = kind === "unknown" || kind === "unread";
  const isLookedUp = KEY_NAME.test(input.name) && siblings.some((other) => other.sink.kind === "look-up");
  return [
    // What is done to the object is a loss to someone.
    kind === "action" && !isTakenOver(flow),
    // A player who has that right cheats.
    privilegeFor(sink) !== undefined,
    // The replay of the move does not keep it within what the character can do.
    isReplayedInput(sink),
    // The loop's own way out is not taken.
    sink.mayStopEarly,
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
    isFarAway(sink),
    isFarAway(sink) && (kind === "loop" || kind === "index" || checks.some(({ kind }) => kind !== "not-null")),
    // It is still the same value after so many members.
    taint.trail.filter(({ kind }) => kind === "store").length > (kind === "threshold" ? 1 : 2),
    // The delegate does more than tell of a change that was judged where it was made.
    isUnfollowed && firesDelegate(sink) && siblings.some((other) => other.sink.kind === "write"),
    // What the comparison decides matters, and the author's test falls short.
    kind === "threshold" && checks.length > 0,
    kind === "threshold",
  ].filter(Boolean).length;
}

function harmOfDamage({ sink: { role, storedIn, taint } }: ClientFlow): Severity {
  // The causer of damage that comes later only takes the blame.
  if (role === "weapon" && storedIn && taint.form === "value") return "notice";
  return role === "amount" && taint.form !== "steered" ? "error" : "warning";
}

/** A stored start or range holds for every trace that the server makes from then on. */
function harmOfTracing({ sink, input, siblings }: ClientFlow): Severity {
  // A probe for the floor, at one coordinate or at the place that something is moved to, is part of that move.
  const isProbe = /\/[XYZ]\/$/.test(input.key) || siblings.some((other) => other.sink.kind === "move" && other.missing);
  if (isProbe) return "notice";
  return sink.storedIn && (sink.kind === "trace-start" || input.kind === "number") ? "error" : "warning";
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

/** What receivers do with a number or a place is a flow of its own. Text, a montage or an object reaches them as sent. */
function harmOfRelaying(flow: ClientFlow): Severity {
  const { sink, input, siblings, validator } = flow;
  const onward = siblings.filter((other) =>
    other.sink.taint.trail.some(({ path, line }) => path === sink.path && line === sink.line),
  );
  if (isFreeText(input)) return "warning";
  if (sink.storedIn) return "notice";
  // Every machine plays the shot, and nothing can refuse it.
  if (isAimPoint(flow))
    return onward.some(({ missing }) => missing) && !(validator && canReject(validator)) ? "warning" : "notice";
  const isUsed = onward.some(({ sink, missing }) => missing && sink.kind !== "event");
  return (isMontage(input) || input.kind === "object") && isUsed ? "warning" : "notice";
}

function isAimPoint({ input }: ClientFlow): boolean {
  return input.kind === "position" && AIM_POINT_NAME.test(input.name) && !/s$|Origin|Start/.test(input.name);
}

/** By its name it is an angle, a preference or where the player aims, and no use of it says otherwise. */
function isPlayersChoice(flow: ClientFlow): boolean {
  const { sink, input, siblings } = flow;
  // Which of the server's entries to take is the player's choice too, where nothing shows it used unchecked.
  if (sink.kind === "write" && sink.readership?.isReadInCpp === false && isSelector(flow)) return true;
  if (input.kind === "number" || input.type?.name === "FName")
    return sink.role !== "amount" && namesOf(flow).some(isNamedAsPlayersChoice);
  const member = sink.kind === "write" && input.kind === "position" ? (sink.fields?.at(-1) ?? "") : "";
  if (isNamedAsDirection(member) || AIM_POINT_NAME.test(member)) return true;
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
function gravityOf(sink: Sink): number {
  const { kind, taint, target, accumulates } = sink;
  if (seizingCallOf(sink)) return 6;
  if (kind === "unknown" || kind === "display" || kind === "event") return 0;
  if (taint.form === "property") return kind === "action" ? 2 : 1;
  if (laterRequestUsing(sink)) return 4;
  // A push moves a body less far than placing it does.
  if (kind === "move") return /Force|Impulse/.test(target) ? 4 : 5;
  if (kind === "write") return accumulates ? 4 : 3;
  // The store that leads to a later loop is the nearer harm.
  if (kind === "loop") return sink.storedIn ? 3 : 4;
  return kind === "relay" || kind === "dereference" ? 3 : 5;
}

/** Of a struct's parts, its id says the least about the harm. */
function isIdField({ input: { name } }: ClientFlow): boolean {
  return name.includes(".") && KEY_NAME.test(name);
}
