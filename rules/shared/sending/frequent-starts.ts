import { isBoolLiteral, print } from "../../../src/facts/cpp/expressions.ts";
import type { Call, Expression } from "../../../src/facts/cpp/syntax.ts";
import {
  type Binding,
  callsNamed,
  type FunctionInfo,
  isKind,
  numberOf,
  type Origin,
  type Site,
  waysInto,
  writesOf,
} from "../../../src/model/index.ts";
import { memoize } from "../../../src/support/memoize.ts";
import type { Place } from "../../../src/support/place.ts";
import { code } from "../../../src/support/prose.ts";
import { HELD_ACTION, ONE_OFF_ACTION } from "../../../src/unreal/conventions/players.ts";
import { EVERYWHERE, LOCAL_PLAYER, type Machines } from "../../../src/unreal/machines.ts";
import {
  AXIS_BINDING,
  AXIS_VALUE_WORDS,
  FRAME_INTERVAL,
  HELD_INPUT_EVENTS,
  RELEASE_EVENTS,
  SAFE_INTERVAL,
  TICK_SETTINGS,
} from "../../../src/unreal/timing.ts";
import { gateAt } from "./gates.ts";

/** Something that starts a function many times a second. */
export interface FrequentStart {
  /** `often` is short of every frame, or only at times; `unknown` is decided by an asset. */
  readonly rate: "every-frame" | "often" | "unknown";
  /** Completes "is sent ...". */
  readonly description: string;
  readonly machines: Machines;
  readonly at: Place;
  /** It is an Enhanced Input event, for which another can be chosen. */
  readonly isActionEvent?: boolean;
}

export const frequentStartsOf: (fn: FunctionInfo) => readonly FrequentStart[] = memoize((fn: FunctionInfo) => {
  const { origins, entrances } = waysInto(fn);
  return [
    ...origins.flatMap((origin) => startByOrigin(fn, origin) ?? []),
    ...entrances.flatMap(({ binding }) => (binding && startByBinding(binding, fn)) ?? []),
  ];
});

function startByOrigin(fn: FunctionInfo, { kind, site, machines }: Origin): FrequentStart | undefined {
  if (kind === "tick") return tickStart(fn, machines);
  return kind === "input" && site && isKind(site, "call") ? inputStart(site, fn) : undefined;
}

/** `target` is the bound function, or the one that holds the bound lambda. */
export function startByBinding({ kind, site }: Binding, target: FunctionInfo | undefined): FrequentStart | undefined {
  if (kind === "input") return inputStart(site, target);
  return kind === "timer" ? timerStart(site, target) : undefined;
}

function tickStart(tick: FunctionInfo, machines: Machines): FrequentStart | undefined {
  const setUp = (tick.owner?.lineage ?? []).flatMap((info) => [
    ...info.constructors,
    ...info.definitionsOf("BeginPlay"),
  ]);
  const setting = (...names: readonly string[]): { fn: FunctionInfo; value: Expression | undefined } | undefined =>
    setUp
      .filter((fn) => fn.mentionsAny(names))
      .flatMap((fn) => [
        ...writesOf(fn).flatMap(({ storage, values }) =>
          names.includes(storage.fields.at(-1)?.name ?? "") ? [{ fn, value: values[0] }] : [],
        ),
        ...callsNamed(fn, ...names).map(({ expression }) => ({ fn, value: expression.arguments[0] })),
      ])[0];
  const [canTick, startsTicking] = TICK_SETTINGS.switches.map((name) => !isBoolLiteral(setting(name)?.value, false));
  const slowed = setting(...TICK_SETTINGS.interval);
  const interval = slowed ? numberOf(slowed.fn, slowed.value) : 0;
  if (!canTick || interval === undefined || interval >= SAFE_INTERVAL) return undefined;
  const frequentStart = { ...spacedBy(interval), machines, at: tick };
  return startsTicking
    ? frequentStart
    : { ...frequentStart, rate: "often", description: `${frequentStart.description} while the tick is on` };
}

function timerStart(site: Site<Call>, target: FunctionInfo | undefined): FrequentStart | undefined {
  const { name, arguments: values } = site.expression;
  const setsItself = site.fn === target && !values.some(({ kind }) => kind === "lambda");
  const loopFlag = values.findIndex((value) => isBoolLiteral(value, true));
  if (loopFlag < 0 && !(setsItself && gateAt(site) !== "paced")) return undefined;
  const period = loopFlag < 0 ? values.findLast((value) => !isBoolLiteral(value, false)) : values[loopFlag - 1];
  const interval = name.endsWith("ForNextTick") ? 0 : numberOf(site.fn, period) || undefined;
  if (interval === undefined || interval >= SAFE_INTERVAL) return undefined;
  const frequentStart = { ...spacedBy(interval), machines: EVERYWHERE, at: site };
  // A member's value is only a default, and a timer that sets itself again may stop doing so.
  const isCertain = loopFlag < 0 ? gateAt(site) === "open" : period?.kind !== "name";
  return isCertain ? frequentStart : { ...frequentStart, rate: "often" };
}

function spacedBy(interval: number): Pick<FrequentStart, "rate" | "description"> {
  return {
    rate: interval <= FRAME_INTERVAL ? "every-frame" : "often",
    description: interval === 0 ? "on every frame" : `${Math.round(1 / interval)} times a second`,
  };
}

function inputStart(site: Site<Call>, handler: FunctionInfo | undefined): FrequentStart | undefined {
  const place = { machines: LOCAL_PLAYER, at: site };
  if (AXIS_BINDING.test(site.expression.name)) return { ...place, rate: "every-frame", description: "on every frame" };
  const event = eventOf(site, HELD_INPUT_EVENTS);
  if (event === undefined) return undefined;
  // An action's asset can fire `Triggered` once for each press. One that is read as an axis, is named for
  // something that lasts, or awaits a release, is taken not to.
  const action = actionOf(site);
  const names = `${action} ${handler?.symbol ?? ""}`;
  const isHeld =
    event !== "Triggered" ||
    handler?.mentionsAny(AXIS_VALUE_WORDS) ||
    (HELD_ACTION.test(names) && !ONE_OFF_ACTION.test(names)) ||
    callsNamed(site.fn, site.expression.name).some(
      (other) => actionOf(other) === action && eventOf(other, RELEASE_EVENTS),
    );
  return {
    ...place,
    isActionEvent: event !== "IE_Repeat",
    rate: isHeld ? "often" : "unknown",
    description: `for as long as an input bound to ${code(event)} is held`,
  };
}

function eventOf({ expression }: Site<Call>, events: ReadonlySet<string>): string | undefined {
  return expression.arguments.flatMap((value) =>
    value.kind === "name" && events.has(value.name) ? [value.name] : [],
  )[0];
}

/** The arguments before the event. */
function actionOf({ expression: { arguments: values } }: Site<Call>): string {
  const event = values.findIndex((value) => value.kind === "name" && value.scope === "ETriggerEvent");
  return values.slice(0, Math.max(event, 1)).map(print).join();
}
