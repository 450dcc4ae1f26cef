import type { Call } from "../../src/facts/cpp/syntax.ts";
import {
  callersOf,
  type FunctionInfo,
  flowOf,
  isEachMachinesOwn,
  isNewObject,
  outsideBaseOf,
  type Path,
  type Property,
  pathsOnto,
  reachAt,
  type Site,
  type Write,
} from "../../src/model/index.ts";
import { NAMED_FOR_LOADING } from "../../src/unreal/conventions/state.ts";
import { CLIENTS, NOWHERE, OTHER_CLIENT, SERVER } from "../../src/unreal/machines.ts";
import { ARRAY_MARK, ITEM_MARK, PUSH_MARK } from "../../src/unreal/state.ts";
import { marksProperty } from "./push-marks.ts";

/** How the server comes to make a change. */
export interface ServerUse {
  /** The code shows that the server makes it during play, when only a mark would get it sent. */
  readonly isProven: boolean;
  readonly path: Path | undefined;
}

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

/** An object's first update sends everything. Each caller has just made it or, short of proof, the name says so. */
export function precedesFirstUpdate({ site: { fn }, storage }: Write, isLossProven: boolean): boolean {
  if (storage.object || !fn.ancestry.includes("UObject")) return false;
  const calls = fn.rpc || fn.hasSpecifier("BlueprintCallable") ? [] : callersOf(fn);
  const isOnNewObject = ({ expression: { receiver } }: Site<Call>): boolean =>
    receiver !== undefined && isNewObject(receiver);
  if (calls.length > 0 && calls.every(isOnNewObject)) return true;
  return (
    !isLossProven &&
    fn.owner !== undefined &&
    outsideBaseOf(fn.owner) === "UObject" &&
    NAMED_FOR_LOADING.test(fn.symbol)
  );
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
