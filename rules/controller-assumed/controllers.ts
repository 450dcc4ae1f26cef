import type { Evidence } from "../../src/diagnostic/violation.ts";
import { isBoolLiteral } from "../../src/facts/cpp/expressions.ts";
import type { Expression } from "../../src/facts/cpp/syntax.ts";
import {
  ancestryOf,
  type Condition,
  conditionOf,
  type FunctionInfo,
  flowOf,
  functionsReferredTo,
  holdersOf,
  isPlayerZero,
  machinesPassing,
  reachOf,
  type Site,
  testsIn,
  typeOf,
  withoutValidityTest,
} from "../../src/model/index.ts";
import { code } from "../../src/support/prose.ts";
import { TIMER_BINDING } from "../../src/unreal/callbacks.ts";
import { habitatOf } from "../../src/unreal/classes.ts";
import { READINESS_QUERY } from "../../src/unreal/conventions/players.ts";
import { OTHER_CLIENT } from "../../src/unreal/machines.ts";
import { CONTROLLER_GETTERS } from "../../src/unreal/players.ts";
import { routeEvidence } from "../shared/evidence.ts";

/** A test that holds set-up back until there is a controller, on a machine that never gets one. */
export interface Wait {
  readonly site: Site;
  readonly evidence: readonly Evidence[];
}

/** The expressions that ask an actor for its controller. `isWanted` spares looking up the types of the rest. */
export function controllerFetchesIn(fn: FunctionInfo, isWanted: (fetch: Site) => boolean): Site[] {
  return flowOf(fn).sites.filter((site) => {
    const { expression } = site;
    const askedOf = "name" in expression ? CONTROLLER_GETTERS.get(expression.name) : undefined;
    if (!askedOf || (expression.kind === "name" && expression.variable) || !isWanted(site)) return false;
    if (expression.kind === "call" && expression.arguments.length > 0) return false;
    const actor = actorAsked(expression);
    if (actor && isPlayerZero(actor)) return false;
    const ancestry = actor ? ancestryOf(fn, typeOf(fn, actor)) : fn.ancestry;
    return askedOf.some((base) => ancestry.includes(base));
  });
}

function actorAsked(fetch: Expression): Expression | undefined {
  return fetch.kind === "call" ? fetch.receiver : fetch.kind === "member" ? fetch.object : undefined;
}

export function waitsForController(fn: FunctionInfo): Wait[] {
  const isQuery = READINESS_QUERY.test(fn.symbol) && fn.definition.returnType.name === "bool";
  const stalls = isQuery ? refusalsOf(fn) : fn.words.has(fn.symbol) ? retriesOf(fn) : [];
  const onProxy = stalls.filter((conditions) => machinesPassing(fn, conditions) & OTHER_CLIENT);
  if (onProxy.length === 0 || !(habitatOf(fn.ancestry).machines & OTHER_CLIENT)) return [];

  const missing = testsIn(onProxy.flat()).flatMap(({ expression, holds }) =>
    holds ? [] : [withoutValidityTest(expression)],
  );
  const isMissed = (fetch: Site): boolean => holdersOf(fetch).some(({ expression }) => missing.includes(expression));
  const fetches = controllerFetchesIn(fn, isMissed);
  if (fetches.length === 0) return [];

  const reach = reachOf(fn);
  const route = reach.provenRouteTo(OTHER_CLIENT);
  if (route) return fetches.map((site) => ({ site, evidence: routeEvidence(route) }));
  const note = `The engine asks ${code(fn.symbol)} on every machine that has the actor`;
  return fn.symbol === "CanChangeInitState"
    ? fetches.map((site) => ({ site, evidence: [{ path: fn.path, line: fn.line, note }] }))
    : [];
}

/** The conditions under which a query answers no. */
function refusalsOf(query: FunctionInfo): (readonly Condition[])[] {
  return flowOf(query).exits.flatMap(({ value, conditions }) =>
    value && !isBoolLiteral(value, true) ? [[...conditions, conditionOf(value, false)]] : [],
  );
}

/** The conditions under which a function sets a timer for itself. */
function retriesOf(fn: FunctionInfo): (readonly Condition[])[] {
  return flowOf(fn)
    .calls.filter(
      ({ expression }) =>
        TIMER_BINDING.test(expression.name) &&
        expression.arguments.some((argument) => functionsReferredTo(fn, argument, fn.symbol).includes(fn)),
    )
    .map(({ conditions }) => conditions);
}
