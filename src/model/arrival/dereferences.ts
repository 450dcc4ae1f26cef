import { print, someWithin } from "../../facts/cpp/expressions.ts";
import type { Expression, Variable } from "../../facts/cpp/syntax.ts";
import { CLIENTS } from "../../unreal/machines.ts";
import { argumentsOf, sendersOf } from "../calls/calls.ts";
import type { CallEdge, CallPath } from "../calls/walk.ts";
import { testsIn } from "../flow/conditions.ts";
import { holdersOf, originOf, uncheckedUsesOf } from "../flow/pointers.ts";
import { flowOf, isKind, type Site } from "../flow/sites.ts";
import { writesOf } from "../flow/writes.ts";
import { propertiesNotifying } from "../reach/entrances.ts";
import { writersOf } from "../state/writers.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";
import { typeOf } from "../symbols/types.ts";
import { helpersRunBy, machinesLacking, machinesThrough } from "./early-runs.ts";
import {
  isActorPointer,
  isOwnActorIn,
  isSameValue,
  type LateValue,
  lateValueOf,
  lateValueTestedBy,
} from "./late-values.ts";

/** A use that crashes on a client where the pointer is null. */
export interface NullDereference {
  /** From the function asked about to the use. */
  readonly edges: readonly CallEdge[];
  readonly fetch: Site;
  readonly use: Site;
}

const ASSERTION = /^(?:check|checkf|verify)$/;

/** The late values that a callback dereferences or asserts, itself or in a helper, before they need be there. */
export function earlyDereferencesIn(entry: FunctionInfo): (NullDereference & { readonly value: LateValue })[] {
  return helpersRunBy(entry).flatMap((path) =>
    flowOf(path.fn).sites.flatMap((fetch) => {
      const [use] = fetch.lambda || !mayFetch(fetch) ? [] : crashesOf(fetch);
      const value = use && lateValueOf(fetch.fn, fetch.expression);
      if (!use || !value || !mayBeNullIn(entry, value) || isJustSet(fetch)) return [];
      const sites = [...path.edges.map(({ site }) => site), use];
      const isTested = sites.some(({ fn, conditions }) =>
        testsIn(conditions).some(
          (test) => !test.isAssertion && isSameValue(lateValueTestedBy(fn, test.expression), value),
        ),
      );
      return isTested || !(machinesThrough(entry, sites) & CLIENTS) ? [] : [{ edges: path.edges, fetch, use, value }];
    }),
  );
}

function mayFetch({ expression }: Site): boolean {
  return "name" in expression && !("variable" in expression && expression.variable);
}

function isJustSet({ fn, expression, order }: Site): boolean {
  return writesOf(fn).some(({ site, target }) => site.order < order && print(target) === print(expression));
}

/** A pointer's own notify also runs when the server clears it. */
function mayBeNullIn(entry: FunctionInfo, value: LateValue): boolean {
  if (value.kind === "link" && value.link.notify === entry.name) return true;
  if (value.kind !== "replicated" || !propertiesNotifying(entry).includes(value.property))
    return (machinesLacking(value, entry) & CLIENTS) !== 0;
  return writersOf(value.property).some(({ site, values }) => !site.fn.isConstructor && values[0]?.kind === "literal");
}

function crashesOf(fetch: Site): Site[] {
  const asserted = holdersOf(fetch).filter(({ parent }) => parent?.kind === "call" && ASSERTION.test(parent.name));
  const isUntested = ({ conditions, expression }: Site): boolean => !mentions(conditions, expression);
  return [...asserted.filter(isUntested), ...uncheckedUsesOf(fetch)].sort((left, right) => left.order - right.order);
}

function mentions(conditions: Site["conditions"], pointer: Expression): boolean {
  const spelling = print(pointer);
  return testsIn(conditions).some(
    ({ expression, isAssertion }) => !isAssertion && someWithin(expression, (inner) => print(inner) === spelling),
  );
}

/** The actors that a multicast or Client RPC is sent, alone or inside an argument, and uses with no test. */
export function argumentDereferencesIn(body: FunctionInfo): (NullDereference & { readonly argument: Variable })[] {
  const sends = body.rpc ? sendersOf(body.rpc) : [];
  const isAlwaysOwnActor = (index: number): boolean =>
    sends.length > 0 && sends.every(({ expression: call }) => !call.receiver && isOwnActorAt(call.arguments[index]));
  return helpersRunBy(body).flatMap((path) =>
    flowOf(path.fn).sites.flatMap((fetch) => {
      const argument = argumentBehind(fetch.expression, path, path.edges.length);
      if (!argument || isAlwaysOwnActor(argument.parameterIndex ?? 0)) return [];
      const [use] = isActorPointer(fetch.fn, typeOf(fetch.fn, fetch.expression)) ? crashesOf(fetch) : [];
      const isRun = use && machinesThrough(body, [...path.edges.map(({ site }) => site), use]) & CLIENTS;
      return use && isRun ? [{ edges: path.edges, fetch, use, argument }] : [];
    }),
  );
}

function isOwnActorAt(value: Expression | undefined): boolean {
  return value !== undefined && isOwnActorIn(value);
}

/** The RPC's parameter that the expression is, or is part of, where no caller on the way has tested it. */
function argumentBehind(expression: Expression, path: CallPath, depth: number): Variable | undefined {
  const parameter = parameterHolding(expression);
  const site = path.edges[depth - 1]?.site;
  if (!parameter || !site) return parameter;
  const given = isKind(site, "call") ? argumentsOf(site.expression)[parameter.parameterIndex ?? 0] : undefined;
  return given && !mentions(site.conditions, given) ? argumentBehind(originOf(given), path, depth - 1) : undefined;
}

function parameterHolding(expression: Expression): Variable | undefined {
  if (expression.kind === "index" || (expression.kind === "member" && !expression.isArrow))
    return parameterHolding(expression.object);
  if (expression.kind === "call")
    return expression.receiver && !expression.isArrow ? parameterHolding(expression.receiver) : undefined;
  const variable = expression.kind === "name" ? expression.variable : undefined;
  if (variable?.elementOf) return parameterHolding(variable.elementOf);
  return variable?.parameterIndex === undefined || variable.isReassigned ? undefined : variable;
}
