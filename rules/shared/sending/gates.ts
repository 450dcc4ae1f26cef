import { operandsOf, someWithin } from "../../../src/facts/cpp/expressions.ts";
import type { Expression, Variable } from "../../../src/facts/cpp/syntax.ts";
import {
  type CallEdge,
  type Condition,
  calleesOf,
  conditionOf,
  type FunctionInfo,
  flowOf,
  machinesPassing,
  originOf,
  rpcCalledBy,
  type Site,
  type Test,
  testsIn,
  typeOf,
  type Write,
  walk,
  withoutValidityTest,
  writesOf,
} from "../../../src/model/index.ts";
import { unique } from "../../../src/support/collections.ts";
import { memoize, memoizePair } from "../../../src/support/memoize.ts";
import { EVERYWHERE } from "../../../src/unreal/machines.ts";
import { ENGINE_MEMBER_TYPES } from "../../../src/unreal/members.ts";
import { PACING_CALL, PACING_VALUE, STOPPING_CALL } from "../../../src/unreal/timing.ts";

/**
 * How often a site is reached when its function is called again and again, from most to least often.
 * - `open`: every time; only the machine and the presence of objects are tested.
 * - `on-input`: whenever the arguments allow.
 * - `on-state`: for as long as some state lasts.
 * - `paced`: on a change, or once in a while.
 */
const GATES = ["open", "on-input", "on-state", "paced"] as const;
export type Gate = (typeof GATES)[number];

/** How many helpers deep the reads of a test are sought. */
const MAX_READ_DEPTH = 2;
/** The write that answers a test is often further away: behind a Server RPC and a multicast. */
const MAX_WRITE_DEPTH = 3;

export function tightest(gates: readonly Gate[]): Gate {
  return GATES.findLast((gate) => gates.includes(gate)) ?? "open";
}

export const gateAt: (site: Site) => Gate = memoize((site: Site): Gate => {
  const { fn, conditions, loop } = site;
  const container = loop?.elements[0]?.elementOf;
  const isDrained = container !== undefined && gateOfValue(fn, container) === "paced";
  const gate = isDrained ? "paced" : gateOfConditions(fn, conditions);
  return gate !== "paced" && stopsRepeating(site) ? "paced" : gate;
});

export function gateOfConditions(fn: FunctionInfo, conditions: readonly Condition[]): Gate {
  return tightest(conditions.map((condition) => gateOf(fn, condition)));
}

const gateOf = memoizePair((fn: FunctionInfo, condition: Condition): Gate => {
  if (condition.kind === "build") return "open";
  if (condition.kind === "test") return gateOfTest(fn, condition);
  const gates = condition.parts.map((part) => gateOf(fn, part));
  if (condition.kind === "all") return tightest(gates);
  // `Changed || Forced` is a transition with an exception, and is not worth a comment.
  return gates.includes("paced") && !gates.includes("open")
    ? "paced"
    : (GATES.find((gate) => gates.includes(gate)) ?? "paced");
});

function gateOfTest(fn: FunctionInfo, test: Test): Gate {
  if (test.isAssertion || testsOnlyMachine(fn, test, MAX_READ_DEPTH)) return "open";
  const gate = gateOfValue(fn, test.expression);
  return gate === "on-state" && test.holds && isStandingObject(fn, test.expression) ? "open" : gate;
}

/** A helper that tests the machine may test a cooldown as well. */
function testsOnlyMachine(fn: FunctionInfo, test: Test, depth: number): boolean {
  if (machinesPassing(fn, [test]) === EVERYWHERE) return false;
  const helpers = test.expression.kind === "call" ? calleesOf(fn, test.expression) : [];
  return helpers.every((helper) =>
    testsDeciding(helper).every(
      (inner) =>
        isStandingObject(helper, inner.expression) || (depth > 0 && testsOnlyMachine(helper, inner, depth - 1)),
    ),
  );
}

function testsDeciding(helper: FunctionInfo): Test[] {
  return flowOf(helper).exits.flatMap(({ value, conditions }) =>
    testsIn(value ? [...conditions, conditionOf(value, true)] : conditions),
  );
}

/** A member or an engine getter, as opposed to what a search or a trace may find. */
function isStandingObject(fn: FunctionInfo, tested: Expression): boolean {
  const pointer = withoutValidityTest(tested);
  const origin = originOf(pointer);
  if (origin.kind === "call")
    return origin.name !== "GetActor" && ENGINE_MEMBER_TYPES.has(origin.name) && isPointer(fn, origin);
  const type = typeOf(fn, pointer);
  return (
    (origin.kind === "name" || origin.kind === "member") && (isPointer(fn, pointer) || type?.name === "TSubclassOf")
  );
}

function isPointer(fn: FunctionInfo, expression: Expression): boolean {
  return typeOf(fn, expression)?.isPointer ?? false;
}

function gateOfValue(fn: FunctionInfo, value: Expression): Gate {
  const reads = readsOf(fn, value, MAX_READ_DEPTH);
  if (reads.some((read) => read.isPacing || isChangedAfter(fn, read))) return "paced";
  return reads.length > 0 ? "on-state" : "on-input";
}

/** Something that outlives the call, and that a test depends on. */
interface Read {
  /** A member, a variable that persists, or the state behind an engine getter. */
  readonly state: string | Variable;
  /** Where the function under study reads it. */
  readonly offset: number;
  readonly isPacing?: boolean;
}

function readsOf(fn: FunctionInfo, value: Expression, depth: number): Read[] {
  const parts = new Set([value]);
  for (const part of parts) {
    const sources = part.kind === "name" && part.variable ? valuesOf(fn, part.variable) : operandsOf(part);
    for (const source of sources) parts.add(source);
  }
  return [...parts].flatMap((part) => ownReadsOf(fn, part, depth).map((read) => ({ ...read, offset: part.start })));
}

function ownReadsOf(fn: FunctionInfo, expression: Expression, depth: number): Omit<Read, "offset">[] {
  switch (expression.kind) {
    case "name":
      if (expression.variable) return persists(fn, expression.variable) ? [{ state: expression.variable }] : [];
      return expression.scope === "" ? [{ state: expression.name, isPacing: PACING_VALUE.test(expression.name) }] : [];
    case "member":
      return isOfArgument(expression) ? [] : [{ state: expression.name, isPacing: PACING_VALUE.test(expression.name) }];
    case "binary":
      return expression.operator === "%" ? [{ state: "%", isPacing: true }] : [];
    case "call": {
      const { name, receiver, scope } = expression;
      const isPacing = PACING_CALL.test(name);
      if (!isPacing && (receiver ? isOfArgument(receiver) : scope === "FMath")) return [];
      const helpers = depth > 0 ? calleesOf(fn, expression) : [];
      return [
        { state: stateNamedBy(name), isPacing },
        ...helpers.flatMap((helper) => readsOfResult(helper, depth - 1)),
      ];
    }
    default:
      return [];
  }
}

const readsOfResult = memoizePair((helper: FunctionInfo, depth: number): readonly Read[] => {
  const values = testsDeciding(helper).map(({ expression }) => expression);
  return unique(values).flatMap((value) => readsOf(helper, value, depth));
});

function isOfArgument(expression: Expression): boolean {
  return someWithin(
    expression,
    (inner) => inner.kind === "name" && inner.variable?.parameterIndex !== undefined && !inner.variable.type.isPointer,
  );
}

/** Everything that a local is ever set to. */
export function valuesOf(fn: FunctionInfo, variable: Variable): Expression[] {
  const assigned = variable.isReassigned ? writesOf(fn).filter(({ storage }) => storage.variable === variable) : [];
  return [variable.initialValue ?? variable.elementOf ?? [], ...assigned.map(({ values }) => values)].flat();
}

/** A static local, or a parameter through which the caller's own state is changed. */
function persists({ file }: FunctionInfo, { type, line, parameterIndex }: Variable): boolean {
  return parameterIndex === undefined ? /\bstatic\b/.test(file.cpp.lineText(line)) : type.isReference && !type.isConst;
}

/** `IsHidden` and `SetHidden` meet in `Hidden`. */
function stateNamedBy(accessor: string): string {
  return accessor.replace(/^(?:Get|Set|Is|Has)(?=[A-Z])/, "");
}

/** A test of what the function goes on to change is a latch, a comparison with the last value, or a countdown. */
function isChangedAfter(fn: FunctionInfo, { state, offset }: Read): boolean {
  return changesIn(fn).some((change) => change.state === state && change.offset > offset);
}

/** What a function changes, each at the line that leads to it, helpers and RPCs included. */
const changesIn = memoize((fn: FunctionInfo): readonly Read[] => {
  const called = flowOf(fn).calls.flatMap(({ expression: call }) => {
    const bodies = (rpcCalledBy(fn, call)?.implementations ?? calleesOf(fn, call)).filter(mayChangeState);
    return bodies.flatMap(statesChangedFrom).map((state) => ({ state, offset: call.end }));
  });
  return [...ownChangesIn(fn), ...called];
});

const statesChangedFrom = memoize((helper: FunctionInfo): readonly Read["state"][] => {
  const follows = ({ callee }: CallEdge): boolean => mayChangeState(callee);
  const paths = walk(helper, { direction: "callees", edges: ["call", "rpc"], maxDepth: MAX_WRITE_DEPTH - 1, follows });
  return unique([...paths].flatMap(({ fn }) => ownChangesIn(fn).map(({ state }) => state)));
});

function mayChangeState({ definition }: FunctionInfo): boolean {
  return !definition.isConst;
}

const ownChangesIn = memoize((fn: FunctionInfo): readonly Read[] => {
  const written = writesOf(fn)
    .filter((write) => !isGradual(write))
    .flatMap(({ site, storage: { variable, fields } }) => {
      const state = fields.at(-1)?.name ?? variable;
      return state ? [{ state, offset: site.expression.end }] : [];
    });
  const set = flowOf(fn).calls.flatMap(({ expression: { name, end } }) =>
    /^Set[A-Z]/.test(name) ? [{ state: stateNamedBy(name), offset: end }] : [],
  );
  return [...written, ...set];
});

/** `Fuel -= Rate * DeltaSeconds` takes many frames to change what a test says. */
function isGradual({ operation, values }: Write): boolean {
  const isStep = (inner: Expression): boolean =>
    inner.kind === "name" &&
    inner.variable?.parameterIndex !== undefined &&
    /^(?:float|double)$/.test(inner.variable.type.name);
  return /^[+-]=$/.test(operation) && values.some((value) => someWithin(value, isStep));
}

/** Whenever the site runs, so does a call that ends the tick, the timer or the actor. */
function stopsRepeating({ fn, conditions }: Site): boolean {
  const holdsWhileRunning = (condition: Condition): boolean =>
    condition.kind === "test" && condition.holds && isRunningTest(fn, condition.expression);
  return flowOf(fn).calls.some(
    ({ expression: { name, receiver }, conditions: needed }) =>
      STOPPING_CALL.test(name) &&
      (!receiver || name.includes("Timer")) &&
      needed.every((condition) => conditions.includes(condition) || holdsWhileRunning(condition)),
  );
}

function isRunningTest(fn: FunctionInfo, tested: Expression): boolean {
  if (tested.kind !== "call") return false;
  if (tested.name !== "IsValid") return /^(?:IsTimerActive|TimerExists)$/.test(tested.name);
  return tested.receiver !== undefined && typeOf(fn, tested.receiver)?.name === "FTimerHandle";
}
