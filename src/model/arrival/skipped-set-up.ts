import { print } from "../../facts/cpp/expressions.ts";
import type { Call, Expression } from "../../facts/cpp/syntax.ts";
import { memoize } from "../../support/memoize.ts";
import { LASTING_SET_UP } from "../../unreal/arrival.ts";
import { type Machines, NOWHERE } from "../../unreal/machines.ts";
import { calleesOf, callersOf, functionsReferredTo } from "../calls/calls.ts";
import { type CallEdge, findPath } from "../calls/walk.ts";
import { ownEffectsOf } from "../effects/own-effects.ts";
import { guarantees, testsIn } from "../flow/conditions.ts";
import { originOf } from "../flow/pointers.ts";
import { callsNamed, flowOf, isKind, type Site } from "../flow/sites.ts";
import { writesOf } from "../flow/writes.ts";
import { waysInto } from "../reach/entrances.ts";
import { guardedTo, reachAt } from "../reach/reach.ts";
import { readersOf } from "../state/writers.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";
import type { Property } from "../symbols/property.ts";
import { ancestryOf, propertyOf } from "../symbols/types.ts";
import { helpersRunBy, MAX_CALLS, machinesLacking, machinesThrough } from "./early-runs.ts";
import { type LateValue, lateValueOf, lateValueTestedBy, settingsOf } from "./late-values.ts";

/** Set-up that one callback does only if a late value is there already, and that nothing else does. */
export interface SkippedSetUp {
  /** From the callback to `work`. */
  readonly edges: readonly CallEdge[];
  /** The call that is skipped, or the assignment that keeps the null in `keptIn`. */
  readonly work: Site;
  readonly keptIn?: Property;
  readonly value: LateValue;
  /** What finds the value missing, and the function that it is in. */
  readonly test: Expression;
  readonly tester: FunctionInfo;
  /** Where the value may be missing and nothing tries again. */
  readonly machines: Machines;
}

type Attempt = Omit<SkippedSetUp, "edges" | "machines"> & { readonly repeats: () => readonly Site[] };

export function setUpSkippedBy(entry: FunctionInfo): SkippedSetUp[] {
  return helpersRunBy(entry).flatMap(({ fn, edges }) => {
    const calls = edges.map(({ site }) => site);
    return [...gatedCallsIn(fn, calls), ...gatedFillingsIn(fn), ...keptValuesIn(fn)].flatMap(
      ({ repeats, ...attempt }) => {
        const machines = machinesLacking(attempt.value, entry) & machinesThrough(entry, [...calls, attempt.work]);
        const isRetried = (): boolean => repeats().some((repeat) => triesAgain(repeat, entry, machines));
        return machines === NOWHERE || isRetried() || bindsIdleHandler(attempt.work, machines)
          ? []
          : [{ ...attempt, edges, machines }];
      },
    );
  });
}

/** A handler that its own guards keep from doing anything on these machines is not missed there. */
function bindsIdleHandler({ fn, expression }: Site, machines: Machines): boolean {
  const handlers =
    expression.kind === "call" ? expression.arguments.flatMap((value) => functionsReferredTo(fn, value)) : [];
  const effects = handlers.flatMap(ownEffectsOf);
  return effects.length > 0 && effects.every(({ site }) => (guardedTo(site) & machines) === NOWHERE);
}

function gatedCallsIn(fn: FunctionInfo, calls: readonly Site[]): Attempt[] {
  return setUpCallsIn(fn).flatMap((work) =>
    [...calls, work].flatMap(gatesBefore).map((gate) => ({ ...gate, work, repeats: () => copiesOf(work) })),
  );
}

/** Calls that hand one of the project's widgets something to show. Any other call of that function may do so later. */
function gatedFillingsIn(fn: FunctionInfo): Attempt[] {
  return ownEffectsOf(fn).flatMap(({ kind, site: work }) => {
    if (kind !== "ui" || work.lambda || !isKind(work, "call") || work.expression.arguments.length === 0) return [];
    const callees = calleesOf(fn, work.expression);
    const repeats = (): Site[] => callees.flatMap(callersOf);
    return callees.length === 0 ? [] : gatesBefore(work).map((gate) => ({ ...gate, work, repeats }));
  });
}

/** A member that is given a late value, and that other functions rely on. */
function keptValuesIn(fn: FunctionInfo): Attempt[] {
  return writesOf(fn).flatMap(({ site: work, target, operation, values: [given] }): Attempt[] => {
    const keptIn = operation === "=" && target.kind === "name" && !work.lambda ? propertyOf(fn, target) : undefined;
    if (!given || !keptIn?.type.isPointer || keptIn.isReplicated) return [];
    // An AI controller takes its pawn before that begins play.
    if (ancestryOf(fn, keptIn.type).includes("AAIController")) return [];
    const test = originOf(given);
    const value = lateValueOf(fn, test);
    if (!value || readersOf(keptIn).every((read) => read.fn === fn)) return [];
    return [{ work, keptIn, value, test, tester: fn, repeats: () => settingsOf(keptIn).map(({ site }) => site) }];
  });
}

const setUpCallsIn = memoize((fn: FunctionInfo): Site<Call>[] =>
  flowOf(fn).calls.filter(({ expression, lambda }) => !lambda && LASTING_SET_UP.test(expression.name)),
);

/** The late values that must be there for the site to run. */
function gatesBefore({ fn, conditions }: Site): Pick<SkippedSetUp, "value" | "test" | "tester">[] {
  return testsIn(conditions).flatMap((test) => {
    const isGate = test.holds && !test.isAssertion && guarantees(conditions, (other) => other === test);
    const value = isGate ? lateValueTestedBy(fn, test.expression) : undefined;
    return value ? [{ value, test: test.expression, tester: fn }] : [];
  });
}

/** Whether the site also runs later on those machines: from another origin, or by a timer or delegate of this one. */
function triesAgain(site: Site, entry: FunctionInfo, machines: Machines): boolean {
  const isSameCallback = ({ name, ancestry, className }: FunctionInfo): boolean =>
    name === entry.name && (ancestry.includes(entry.className) || entry.ancestry.includes(className));
  const { routes } = reachAt(site).limitedTo(machines);
  return (
    routes.some(({ start, origin }) => !isSameCallback(start) && (origin.kind !== "unseen" || origin.isOverride)) ||
    site.lambda !== undefined ||
    findPath(site.fn, { direction: "callers", maxDepth: MAX_CALLS }, ({ fn }) => isRunLater(fn)) !== undefined
  );
}

function isRunLater(fn: FunctionInfo): boolean {
  return waysInto(fn).entrances.some(({ kind, site }) => kind !== "call" || site.lambda !== undefined);
}

/** The calls in the same class that do the same work, this one included. */
export function copiesOf({ fn, expression: call }: Site<Call>): Site<Call>[] {
  return (fn.owner?.functions ?? [fn])
    .flatMap((other) => callsNamed(other, call.name))
    .filter(({ expression }) => gistOf(expression) === gistOf(call));
}

/** What is bound or made, whatever the locals that lead to it are called. */
function gistOf({ typeArguments, arguments: values }: Call): string {
  const named = values.filter((value) => value.kind === "unary" || (value.kind === "name" && !value.variable));
  const lastName = (text: string): string => text.replace(/.*::/, "");
  return [...typeArguments.map(({ name }) => name), ...named.map(print).map(lastName)].join();
}
