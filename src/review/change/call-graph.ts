import { print, someWithin } from "../../facts/cpp/expressions.ts";
import type { Call } from "../../facts/cpp/syntax.ts";
import { bindingAround, bindingsByName, spellsName } from "../../model/calls/bindings.ts";
import {
  calleesOf,
  callersOf,
  functionsReferredTo,
  mayCall,
  possibleUsersOf,
  referencesTo,
  rpcCalledBy,
} from "../../model/calls/calls.ts";
import { printConditions, testsIn } from "../../model/flow/conditions.ts";
import { flowOf, isKind, type Site } from "../../model/flow/sites.ts";
import { type Route, reachAt } from "../../model/reach/reach.ts";
import type { FunctionInfo } from "../../model/symbols/function-info.ts";
import { networkFiles } from "../../model/symbols/network.ts";
import type { Project } from "../../model/symbols/project.ts";
import type { Property } from "../../model/symbols/property.ts";
import { propertyOf } from "../../model/symbols/types.ts";
import { groupBy, unique } from "../../support/collections.ts";
import { memoize } from "../../support/memoize.ts";
import { DELEGATE_BINDING, DELEGATE_FIRING, engineCallback, TIMER_BINDING } from "../../unreal/callbacks.ts";

/** The rules on functions look no further down than this; only RPCs are judged from further above. */
export const FUNCTION_RULE_REACH = 3;
/** Up to this many apparent callers are taken at their word, which is cheaper than parsing them to be sure. */
const MAX_UNRESOLVED_USERS = 12;

/** The functions that call, bind or send `fn`, and perhaps a few that only seem to. */
export function functionsAbove(fn: FunctionInfo): readonly FunctionInfo[] {
  const { rpc, project, owner, name, symbol } = fn;
  if (rpc) return unique([...project.functionsMentioning(symbol), ...project.functionsMentioning(name)]);
  if (fn.isConstructor) return [];
  // Only its own family calls an engine callback, and a search for so common a name would take in half the repository.
  if (owner && engineCallback(symbol, fn.ancestry)) {
    return [owner, ...owner.descendants]
      .flatMap(({ functions }) => functions)
      .filter((other) => other !== fn && other.words.has(name));
  }
  const users = possibleUsersOf(fn);
  const isRareName =
    users.length <= MAX_UNRESOLVED_USERS ||
    (project.functionsNamed(name).length === 1 && users.every((user) => user.owner === owner));
  const resolved = isRareName ? users : [...callersOf(fn), ...referencesTo(fn)].map((site) => site.fn);
  return unique([...resolved, ...bindingsByName(fn).map(({ site }) => site.fn)]);
}

/** The functions that an expression calls, binds, sends or fires. */
export function functionsBelow(site: Site): readonly FunctionInfo[] {
  const { fn } = site;
  if (!isKind(site, "call")) return functionsReferredTo(fn, site.expression);
  const call = site.expression;
  const delegate = DELEGATE_FIRING.has(call.name) && call.receiver ? propertyOf(fn, call.receiver) : undefined;
  if (delegate) return handlersOf(delegate);
  // A timer's delegate is often bound in a statement of its own.
  const bindings = TIMER_BINDING.test(call.name)
    ? flowOf(fn).calls.filter(({ expression }) => DELEGATE_BINDING.test(expression.name))
    : [];
  return [
    ...calleesOf(fn, call),
    ...(rpcCalledBy(fn, call)?.implementations ?? []),
    ...[site, ...bindings].flatMap(functionsNamedIn),
    ...bindings.flatMap(({ expression }) => expression.arguments.flatMap((value) => functionsReferredTo(fn, value))),
  ];
}

/** `BindUFunction` takes the name as a string, or wrapped in `FName` or a macro. */
function functionsNamedIn({ fn, expression: call }: Site<Call>): FunctionInfo[] {
  if (!/UFunction$|^K2_SetTimer/.test(call.name)) return [];
  const isNamed = ({ symbol }: FunctionInfo): boolean => call.arguments.some((value) => spellsName(value, symbol));
  return fn.owner?.functions.filter(isNamed) ?? [];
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

/** The functions that the sites of one function lead to, less those that its other version leads to in the same way. */
export function newlyBelow(sites: readonly Site[], twins: readonly FunctionInfo[]): FunctionInfo[] {
  return [...groupBy(sites.filter(leadsOn), leadingName)].flatMap(([name, group]) => {
    const callees = unique(group.flatMap(functionsBelow));
    if (callees.length === 0) return [];
    const alike = (fn: FunctionInfo): Site[] =>
      flowOf(fn).sites.filter((site) => leadsOn(site) && leadingName(site) === name);
    const [here, there] = [alike(group[0].fn), twins.flatMap(alike)];
    return targetsOf(here) === targetsOf(there) && reachSummary(here) === reachSummary(there) ? [] : callees;
  });
}

function leadsOn({ expression }: Site): boolean {
  return expression.kind === "call" || (expression.kind === "unary" && expression.operator === "&");
}

function leadingName({ expression }: Site): string {
  return expression.kind === "call" ? expression.name : print(expression);
}

function targetsOf(sites: readonly Site[]): string {
  return unique(sites.flatMap(functionsBelow).map(({ className, name }) => `${className}::${name}`))
    .sort()
    .join();
}

/** The functions of its own class and bases that the text of `fn` names. */
export function helpersNamedBy({ owner, words, file }: FunctionInfo): FunctionInfo[] {
  return [...(owner?.lineage ?? []).flatMap(({ functions }) => functions), ...file.functions].filter(({ name }) =>
    words.has(name),
  );
}

/** The methods of classes with RPCs or replicated state that the text of `fn` could call. */
export function networkMethodsNamedBy(fn: FunctionInfo): FunctionInfo[] {
  const declarers = networkClassesByMethod(fn.project);
  return [...fn.words]
    .flatMap((word) => declarers.get(word)?.flatMap(({ info }) => info.definitionsOf(word)) ?? [])
    .filter((method) => !method.isConstructor && mayCall(fn, method));
}

const networkClassesByMethod = memoize((project: Project) => {
  const classes = networkFiles(project).flatMap((file) => file.classes);
  const methods = classes.flatMap((info) => info.methods.map(({ name }) => ({ info, name })));
  return groupBy(methods, ({ name }) => name);
});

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

/**
 * Where and when a function's sites run. While this is the same at the base and the head for the sites that lead to
 * a callee, nothing has changed for that callee, or for all that lies below it.
 */
function reachSummary(sites: readonly Site[]): string {
  const routes = sites.flatMap((site) => reachAt(site).routes.map((route) => summarise(route, site)));
  return unique(routes).sort().join("\n");
}

function summarise({ origin, start, steps, machines, isProven }: Route, last: Site): string {
  const kinds = unique(steps.map(({ entrance }) => entrance.kind)).sort();
  const repeats = origin.kind === "tick" || origin.kind === "input" || kinds.includes("timer");
  // How often it repeats, and whether its route is one to be sure of, rest on each condition along the way.
  const way = [...steps.map(({ entrance }) => entrance.site), last].map(({ conditions }) =>
    repeats ? printConditions(conditions) : testsIn(conditions).length > 0,
  );
  // A constant argument can rule a path out, and a binding's own arguments say how it fires.
  const given =
    last.expression.kind === "call"
      ? last.expression.arguments.map((value) => (value.kind === "literal" ? value.value : ""))
      : [last.parent && print(last.parent)];
  return [origin.kind, start.className, start.symbol, machines, isProven, ...kinds, ...way, ...given].join(" ");
}
