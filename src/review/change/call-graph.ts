import { someWithin } from "../../cpp/expressions.ts";
import { calleesOf, callersOf, functionsReferredTo, referencesTo, rpcCalledBy, sendersOf } from "../../model/calls.ts";
import { printConditions, testsIn } from "../../model/conditions.ts";
import type { FunctionInfo } from "../../model/function-info.ts";
import type { Property } from "../../model/property.ts";
import { bindingAround } from "../../model/reach/bindings.ts";
import { waysInto } from "../../model/reach/entrances.ts";
import { type Route, reachOf } from "../../model/reach/reach.ts";
import { flowOf, isKind, type Site } from "../../model/sites.ts";
import { propertyOf } from "../../model/types.ts";
import { unique } from "../../support/collections.ts";
import { DELEGATE_FIRING } from "../../unreal/callbacks.ts";

/** The functions that call, bind or send `fn`. */
export function functionsAbove(fn: FunctionInfo): FunctionInfo[] {
  const { rpc } = fn;
  const isCallback = !rpc && waysInto(fn).entrances.length === 0;
  const sites = isCallback
    ? overridersCalling(fn)
    : [...callersOf(fn), ...referencesTo(fn), ...(rpc ? sendersOf(rpc) : [])];
  return unique(sites.map((site) => site.fn));
}

/** Only `Super::` calls an engine callback, and a search for so common a name would parse half the repository. */
function overridersCalling(fn: FunctionInfo): Site[] {
  return [...(fn.owner ? [fn.owner, ...fn.owner.descendants] : [])]
    .flatMap(({ functions }) => functions)
    .filter(({ words }) => words.has(fn.name))
    .flatMap((caller) => flowOf(caller).calls)
    .filter((site) => site.expression.name === fn.name && calleesOf(site.fn, site.expression).includes(fn));
}

/** The functions that an expression calls, binds, sends or fires. */
export function functionsBelow(site: Site): readonly FunctionInfo[] {
  const { fn } = site;
  if (!isKind(site, "call")) return functionsReferredTo(fn, site.expression);
  const call = site.expression;
  const delegate = DELEGATE_FIRING.has(call.name) && call.receiver ? propertyOf(fn, call.receiver) : undefined;
  if (delegate) return handlersOf(delegate);
  const named = call.arguments.flatMap((argument) =>
    argument.kind === "literal" && /UFunction$|^K2_SetTimer/.test(call.name) ? [argument.value] : [],
  );
  return [
    ...calleesOf(fn, call),
    ...(rpcCalledBy(fn, call)?.implementations ?? []),
    ...named.flatMap((name) => fn.owner?.definitionsOf(name) ?? []),
  ];
}

/** A lambda's handler is the function that holds it. */
function handlersOf(delegate: Property): FunctionInfo[] {
  return delegate.project
    .functionsMentioning(delegate.name)
    .flatMap((binder) => flowOf(binder).sites)
    .filter((site) => {
      const bound =
        site.expression.kind === "unary" || site.expression.kind === "lambda"
          ? bindingAround(site)?.delegate
          : undefined;
      return bound !== undefined && "name" in bound && bound.name === delegate.name;
    })
    .flatMap((site) => (site.expression.kind === "lambda" ? [site.fn] : functionsReferredTo(site.fn, site.expression)));
}

/** The expressions of `fn` that run only after a test which mentions `name`. */
export function sitesGatedBy(fn: FunctionInfo, name: string): Site[] {
  const verdicts = new Map<unknown, boolean>();
  return flowOf(fn).sites.filter(({ conditions }) => {
    const isGated =
      verdicts.get(conditions) ??
      testsIn(conditions).some(({ expression }) =>
        someWithin(expression, (inner) => "name" in inner && inner.name === name),
      );
    verdicts.set(conditions, isGated);
    return isGated;
  });
}

/** Where and when the functions run. While this is the same at the base and the head, so is all that lies below them. */
export function reachSummary(overloads: readonly FunctionInfo[]): string {
  return unique(overloads.flatMap((fn) => reachOf(fn).routes.map(summarise)))
    .sort()
    .join("\n");
}

function summarise({ origin, start, steps, machines, isProven }: Route): string {
  const kinds = unique(steps.map(({ entrance }) => entrance.kind)).sort();
  const repeats = origin.kind === "tick" || origin.kind === "input" || kinds.includes("timer");
  // How often it repeats, and whether its route is one to be sure of, rest on each condition along the way.
  const way = steps.map(({ entrance: { site } }) =>
    repeats ? printConditions(site.conditions) : site.conditions.length > 0,
  );
  return [origin.kind, start.className, start.symbol, machines, isProven, ...kinds, ...way].join(" ");
}
