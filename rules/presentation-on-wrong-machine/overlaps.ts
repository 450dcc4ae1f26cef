// Every machine sees every pawn's overlaps, and the handler has to ask whether the pawn is its own player's.
import { someWithin } from "../../src/facts/cpp/expressions.ts";
import type { Expression } from "../../src/facts/cpp/syntax.ts";
import {
  bindingsOf,
  type Effect,
  type FunctionInfo,
  guardedTo,
  originOf,
  ownEffectsOf,
  presentationsOf,
  type Route,
  reachOf,
  type TracedPresentation,
  typeOf,
} from "../../src/model/index.ts";
import { isWithin, LOCAL_PLAYER, OTHER_CLIENT } from "../../src/unreal/machines.ts";
import { comparesActors, STRANGERS } from "./screens.ts";

/** Interface that an overlap handler changes, whoever walked in. */
export interface SharedPrompt {
  readonly shown: TracedPresentation;
  readonly route: Route;
}

/** What the end of any pawn's overlap undoes, though only the local player's began it. */
export interface UnevenEnd {
  readonly effect: Effect;
  readonly begun: Effect;
}

function edgeOf(fn: FunctionInfo): string | undefined {
  const delegates = bindingsOf(fn).flatMap(({ delegate }) => (delegate && "name" in delegate ? [delegate.name] : []));
  const event = [fn.symbol, ...delegates].find((name) =>
    /^(?:On(?:Component|Actor)|NotifyActor)(?:Begin|End)Overlap$/.test(name),
  );
  return event && (event.includes("Begin") ? "begin" : "end");
}

export function sharedPromptIn(fn: FunctionInfo): SharedPrompt | undefined {
  if (!edgeOf(fn) || isPerPlayer(fn)) return undefined;
  const route = reachOf(fn).provenRouteTo(OTHER_CLIENT);
  const shown = route && presentationsOf(fn).find((each) => isInterface(each) && isForAnyone(each));
  return shown && { shown, route };
}

function isInterface({ topic, effect: { site } }: TracedPresentation): boolean {
  const receiver = site.expression.kind === "call" ? site.expression.receiver : undefined;
  const isFloating = topic === "visibility" && receiver && typeOf(site.fn, receiver)?.name === "UWidgetComponent";
  return topic === "widget" || topic === "input" || isFloating === true;
}

function isForAnyone({ machines, edges, effect }: TracedPresentation): boolean {
  const sites = [...edges.map(({ site }) => site), effect.site];
  // What the pawn itself shows is missing for any but the local player, or is its own to test.
  const isLeftToPawn = sites.some(({ fn, expression }) => isPerPlayer(fn) || isOnArgument(expression));
  return (machines & OTHER_CLIENT) !== 0 && !isLeftToPawn && !sites.some(comparesActors);
}

function isPerPlayer({ owner }: FunctionInfo): boolean {
  return owner?.isA("APawn", "AController", "APlayerState") ?? false;
}

function isOnArgument(expression: Expression): boolean {
  const holder =
    expression.kind === "call" ? expression.receiver : expression.kind === "assignment" ? expression.target : undefined;
  const isArgument = (inner: Expression): boolean => {
    const origin = originOf(inner);
    if (origin.kind === "name") return origin.variable?.parameterIndex !== undefined;
    return origin !== inner && someWithin(origin, isArgument);
  };
  return holder !== undefined && someWithin(holder, isArgument);
}

export function unevenEndIn(fn: FunctionInfo): UnevenEnd | undefined {
  if (edgeOf(fn) !== "end") return undefined;
  const beginners = (fn.owner?.functions ?? []).filter(
    (other) => other.mentionsAny(["IsLocallyControlled", "IsLocalController"]) && edgeOf(other) === "begin",
  );
  const begun = beginners.flatMap(ownEffectsOf).filter(({ kind }) => kind === "write");
  for (const effect of ownEffectsOf(fn)) {
    const same = begun.filter(
      ({ name }) => effect.kind === "write" && effect.write.operation === "=" && name === effect.name,
    );
    const isLocalOnly = same.every(({ site }) => isWithin(guardedTo(site), LOCAL_PLAYER));
    if (same[0] && isLocalOnly && guardedTo(effect.site) & STRANGERS && !comparesActors(effect.site))
      return { effect, begun: same[0] };
  }
  return undefined;
}
