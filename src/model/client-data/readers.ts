import { someWithin } from "../../facts/cpp/expressions.ts";
import type { Expression } from "../../facts/cpp/syntax.ts";
import { unique, uniqueBy } from "../../support/collections.ts";
import { cached, memoize } from "../../support/memoize.ts";
import { LIFETIME_FUNCTION } from "../../unreal/registration.ts";
import { DISPLAY_CLASSES } from "../../unreal/sinks.ts";
import { calleesOf, callersOf } from "../calls/calls.ts";
import { flowOf } from "../flow/sites.ts";
import { couldBlueprint } from "../reach/blueprint.ts";
import { readersOf, usersOf } from "../state/writers.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";
import type { Property } from "../symbols/property.ts";
import { propertyOf } from "../symbols/types.ts";
import type { Readership, Run, Sink } from "./frame.ts";
import { damageModifierOf, type Input } from "./inputs.ts";
import { newRun, runFunction } from "./run.ts";
import { isFollowable } from "./unfollowed.ts";
import { mayShip } from "./validation.ts";
import { carrying, type Hop, isDirect, type Taint, type Value } from "./values.ts";

/** What the functions that read a member do with a client's value in it. */
export interface Reading {
  readonly sinks: readonly Sink[];
  readonly readership: Readership;
}

const MAX_READERS = 80;
const CALLS_PER_READER = 30;
const CALLS_PER_MEMBER = 120;
/** Stands for whichever input was stored, so that the RPCs which store like values share one answer. */
const STAND_IN = "@";

const readingsOf = memoize((_member: Property) => new Map<string, Reading>());

/** The sinks hold only the checks and hops that come after the member is read. */
export function readingOf(member: Property, taint: Taint, recordsOperands = false): Reading {
  const { input, form, within, isNegated, isUncertain, isInstance } = taint;
  const name = damageModifierOf(input) || input.kind === "list" ? input.name : STAND_IN;
  const standIn: Input = { ...input, index: 0, key: STAND_IN, name };
  const identity = [name, input.kind, input.type?.text, input.file.path];
  const key = JSON.stringify([identity, form, within, isNegated, isUncertain, isInstance, recordsOperands]);
  const reading = cached(readingsOf(member), key, () =>
    read(member, { ...taint, input: standIn, isSummed: false, checks: [], trail: [] }, recordsOperands),
  );
  const restored = (part: Input): Input => ({
    ...part,
    index: input.index,
    key: input.key + part.key.slice(STAND_IN.length),
    name: input.name + part.name.slice(name.length),
  });
  const sinks = reading.sinks.map((sink): Sink => {
    const checks = sink.taint.checks.map((check) => ({
      ...check,
      input: restored(check.input),
      restsOn: check.restsOn.map(restored),
    }));
    return { ...sink, taint: { ...sink.taint, input: restored(sink.taint.input), checks } };
  });
  return { ...reading, sinks };
}

function read(member: Property, taint: Taint, recordsOperands: boolean): Reading {
  const queue = new Set(functionsReading(member));
  const getters = new Map<FunctionInfo, readonly Taint[]>();
  const runs = new Map<FunctionInfo, Run>();
  let isFollowed = usersOf(member).every(isFollowable);
  let count = 0;
  let calls = 0;
  for (const reader of queue) {
    if (++count > MAX_READERS || !isFollowable(reader)) {
      isFollowed = false;
      continue;
    }
    const options = { recordsOperands, budget: calls < CALLS_PER_MEMBER ? CALLS_PER_READER : 0 };
    const { run, returned } = runReader(reader, member, taint, getters, options);
    runs.set(reader, run);
    calls += options.budget - run.budget;
    if (returned.length === 0 || getters.has(reader)) continue;
    getters.set(reader, returned);
    // A caller that has been run already is run again, now that the getter is known.
    for (const { fn } of callersOf(reader).filter(({ fn }) => fn !== reader && mayShip(fn))) {
      queue.delete(fn);
      queue.add(fn);
    }
  }
  const isOpenToBlueprint =
    couldBlueprint.read(member) || [...getters.keys()].some((getter) => couldBlueprint.call(getter));
  // A struct's readers may all want its other fields.
  const isReadInCpp =
    taint.within.length === 0
      ? [...queue].some((reader) => !getters.has(reader))
      : [...runs.values()].some((run) => run.sinks.length > 0 || run.testsInput);
  const sinks = outermost(runs).flatMap(([reader, run]) => run.sinks.flatMap((sink) => asLaterUse(reader, sink)));
  return { sinks: distinct(sinks), readership: { isReadInCpp, isOpenToBlueprint, isFollowed } };
}

const functionsReading = memoize((member: Property): readonly FunctionInfo[] => {
  // `Plays[Queued]++` reads `Queued`, though it stands in what is written.
  const indexesWithIt = (fn: FunctionInfo): boolean =>
    flowOf(fn).sites.some(
      ({ expression }) =>
        expression.kind === "index" && someWithin(expression.index, (inner) => propertyOf(fn, inner) === member),
    );
  return unique([...readersOf(member).map(({ fn }) => fn), ...usersOf(member).filter(indexesWithIt)]).filter(
    (fn) => fn.name !== LIFETIME_FUNCTION && !fn.isConstructor && mayShip(fn),
  );
});

function runReader(
  reader: FunctionInfo,
  member: Property,
  taint: Taint,
  getters: ReadonlyMap<FunctionInfo, readonly Taint[]>,
  options: Pick<Run, "recordsOperands" | "budget">,
): { run: Run; returned: Taint[] } {
  const load: Hop = { kind: "load", path: reader.path, line: reader.line, fn: reader, member: member.name };
  const loaded = (taints: readonly Taint[]): Value => carrying(taints.map((each) => ({ ...each, trail: [load] })));
  const getterNames = new Set([...getters.keys()].map(({ symbol }) => symbol));
  const sourceAt = (fn: FunctionInfo, expression: Expression): Value | undefined => {
    if (expression.kind === "member")
      return expression.name === member.name && propertyOf(fn, expression) === member ? loaded([taint]) : undefined;
    if (expression.kind !== "call" || !getterNames.has(expression.name.replace(/^Execute_/, ""))) return undefined;
    const returned = calleesOf(fn, expression).flatMap((callee) => getters.get(callee) ?? []);
    return returned.length > 0 ? loaded(returned) : undefined;
  };
  const run = newRun({ ...options, sourceAt });
  const isOwn = reader.owner?.lineage.includes(member.owner);
  const slots = new Map(isOwn ? [[`/${member.name}`, loaded([taint])]] : []);
  const exits = runFunction(run, reader, { slots, checks: [] }, []);
  const isPassedOn = (each: Taint): boolean =>
    isDirect(each) || (each.form === "property" && each.input.kind === "asset");
  return { run, returned: exits.flatMap(({ value }) => value.taints.filter(isPassedOn)) };
}

/** A helper that only other readers call has been judged from each of them, behind the tests that they make. */
function outermost(runs: ReadonlyMap<FunctionInfo, Run>): [FunctionInfo, Run][] {
  const entered = new Set([...runs.values()].flatMap((run) => [...run.entered]));
  const covered = new Set([...runs].flatMap(([fn, run]) => (entered.has(fn) ? [] : [...run.entered])));
  const isInner = (fn: FunctionInfo): boolean =>
    covered.has(fn) && !fn.rpc && callersOf(fn).every((site) => runs.has(site.fn) || covered.has(site.fn));
  return [...runs].filter(([fn]) => !isInner(fn));
}

/** A member may be null or hold any value of the server's own, so its readers' null tests and branches say nothing. */
function asLaterUse({ ancestry }: FunctionInfo, sink: Sink): Sink[] {
  if (sink.kind === "dereference" || sink.taint.form === "steered") return [];
  const isOnScreen = sink.kind !== "index" && DISPLAY_CLASSES.some((name) => ancestry.includes(name));
  return [isOnScreen ? { ...sink, kind: "display", role: undefined } : sink];
}

function distinct(sinks: readonly Sink[]): Sink[] {
  return uniqueBy(sinks, ({ path, line, kind, target, position, taint }) =>
    [path, line, kind, target, position, taint.input.key, taint.form, taint.checks.length].join(),
  );
}
