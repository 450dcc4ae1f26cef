import type { Call } from "../../src/facts/cpp/syntax.ts";
import {
  type Condition,
  calleesOf,
  callersOf,
  type FunctionInfo,
  flowOf,
  isConstruction,
  isEachMachinesOwn,
  type Path,
  type Property,
  pathsOnto,
  reachAt,
  type Site,
  type Test,
  type Write,
} from "../../src/model/index.ts";
import { CLIENTS, NOWHERE, OTHER_CLIENT, SERVER } from "../../src/unreal/machines.ts";
import { ARRAY_MARK, ITEM_MARK, PUSH_MARK } from "../../src/unreal/state.ts";
import { marksProperty } from "./push-marks.ts";

export type MarkTest = (call: Site<Call>) => boolean;

/** How the server comes to make a change. */
export interface ServerUse {
  /** The code shows that the server makes it during play, when only a mark would get it sent. */
  readonly isProven: boolean;
  readonly path: Path | undefined;
}

/** How many helpers down, and how many callers up, a mark is looked for. */
const MAX_DEPTH = 2;

/** Nothing when only clients make the change, or when each machine makes it for itself. */
export function serverUseOf(site: Site): ServerUse | undefined {
  const isShared = ({ occasion, route }: Path): boolean =>
    occasion === "multicast-rpc" && (route.machines & CLIENTS) !== NOWHERE;
  const paths = pathsOnto(site, SERVER).filter((path) => !isEachMachinesOwn(path) && !isShared(path));
  if (paths.length === 0) return undefined;
  // An actor's first update sends everything, so a change at start-up is often not lost.
  const inPlay = paths.filter(({ occasion }) => occasion !== "start-up");
  const path = inPlay.find(({ route }) => route.isProven);
  const isServers = path !== undefined || (inPlay.length > 0 && reachAt(site).isOnly(SERVER));
  // Where clients make the same change for themselves, they may not miss it.
  return {
    isProven: isServers && (reachAt(site).proven & OTHER_CLIENT) === NOWHERE && !isMarkedBySomeCaller(site.fn),
    path,
  };
}

/** A caller that marks anything may be finishing what this function only begins. */
function isMarkedBySomeCaller(fn: FunctionInfo): boolean {
  const isMark = (word: string): boolean => PUSH_MARK.test(word) || word === ITEM_MARK || word === ARRAY_MARK;
  return !fn.rpc && callersOf(fn).some((call) => [...call.fn.words].some(isMark));
}

/** Whether the class's tick marks the property, and so sends what other functions gather at a pace of its own. */
export function isMarkedByTick(property: Property, writer: FunctionInfo): boolean {
  const { owner, name } = property;
  const isMark = (call: Site<Call>): boolean => marksProperty(call, property);
  if (writer.owner !== owner || !writer.words.has(name)) return false;
  const ticks = ["Tick", "TickComponent"].flatMap((tick) => owner.definitionsOf(tick));
  return ticks.some((tick) => tick !== writer && tick.words.has(name) && flowOf(tick).calls.some(isMark));
}

/** Whether it stores a constant, and a notify has every client store the same. */
export function isRepeatedByClients({ site, storage, operation, values: [value] }: Write): boolean {
  const isConstant = value?.kind === "literal" || (value?.kind === "name" && value.scope !== "");
  // Its own notify would wait for the very change that is not sent.
  const ownNotify = storage.fields.at(-1)?.property?.notifyName;
  return (
    operation === "=" &&
    isConstant &&
    pathsOnto(site, OTHER_CLIENT).some(
      ({ route, occasion }) => route.isProven && occasion === "notify" && route.start.symbol !== ownNotify,
    )
  );
}

/** Whether a mark goes with a change: in its function or a helper, before or after it, or else in every caller. */
export function isMarked(change: Site, isMark: MarkTest, depth = MAX_DEPTH): boolean {
  const { fn } = change;
  if (fn.body.unreadable.length > 0) return true;
  const calls = flowOf(fn).calls.filter((call) => canRunTogether(change, call));
  if (calls.some(isMark) || calls.some((call) => marksInHelper(call, isMark, MAX_DEPTH))) return true;
  const callers = depth > 0 && !fn.rpc && !fn.hasSpecifier("BlueprintCallable") ? callersOf(fn) : [];
  return callers.length > 0 && callers.every((call) => isConstruction(call.fn) || isMarked(call, isMark, depth - 1));
}

function marksInHelper({ fn, expression }: Site<Call>, isMark: MarkTest, depth: number): boolean {
  const marks = (helper: FunctionInfo): boolean =>
    flowOf(helper).calls.some((call) => isMark(call) || (depth > 1 && marksInHelper(call, isMark, depth - 1)));
  return calleesOf(fn, expression).some(marks);
}

/** False for sites on opposite sides of one branch, or with a `return` between them. */
export function canRunTogether(first: Site, second: Site): boolean {
  const refutes = (known: readonly Test[], condition: Condition): boolean => {
    if (condition.kind === "build") return false;
    if (condition.kind === "test")
      return known.some(({ expression, holds }) => expression === condition.expression && holds !== condition.holds);
    const isRefuted = (part: Condition): boolean => refutes(known, part);
    return condition.kind === "all" ? condition.parts.some(isRefuted) : condition.parts.every(isRefuted);
  };
  const excludes = (one: Site, other: Site): boolean =>
    refutes(certainTests(one.conditions), { kind: "all", parts: other.conditions });
  // Another pass of a loop can take the other side.
  return (
    (first.loop !== undefined && first.loop === second.loop) || !(excludes(first, second) || excludes(second, first))
  );
}

function certainTests(conditions: readonly Condition[]): Test[] {
  return conditions.flatMap((condition) => {
    if (condition.kind === "test") return [condition];
    return condition.kind === "all" ? certainTests(condition.parts) : [];
  });
}
