import { someWithin } from "../../facts/cpp/expressions.ts";
import type { Call, Expression, Variable } from "../../facts/cpp/syntax.ts";
import { groupBy } from "../../support/collections.ts";
import { memoize } from "../../support/memoize.ts";
import { UNSEEN_CALL } from "../../unreal/effects.ts";
import { EVERYWHERE, type Machines, NOWHERE } from "../../unreal/machines.ts";
import { OUTCOME_CALLS } from "../../unreal/outcomes.ts";
import { LIFETIME_FUNCTION } from "../../unreal/registration.ts";
import { argumentsOf, calleesOf, callersOf } from "../calls/calls.ts";
import { effectsOf } from "../effects/effects.ts";
import { type Effect, ownEffectsOf } from "../effects/own-effects.ts";
import { presentationAt } from "../effects/presentation.ts";
import type { Condition } from "../flow/conditions.ts";
import { isDereferenced } from "../flow/pointers.ts";
import { flowOf, isKind, type Site, siteOf } from "../flow/sites.ts";
import { guardedTo } from "../reach/reach.ts";
import { readersOf } from "../state/writers.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";
import type { Property } from "../symbols/property.ts";
import { dependOn, isTested } from "./branches.ts";

/**
 * What a value is wanted for. An `outcome` is damage, a score, a grant, a death or a spawn. A `store` changes another
 * member. `blueprint` is the result of a function that Blueprint can call. `unknown` is whatever was not followed: other
 * engine code, or a chain of helpers too long.
 */
export type Purpose = "outcome" | "display" | "rpc" | "broadcast" | "store" | "blueprint" | "unknown";

/** One thing that a member's value decides. A value that is only logged has none. */
export interface Use {
  readonly purpose: Purpose;
  /** Where the code names the member. */
  readonly read: Site;
  /** Where the value is fetched: `read`, or the outermost call of a getter that returns it. Ask where this runs. */
  readonly site: Site;
  /** What it decides: a line of the same function as `site`, or of a helper below it. */
  readonly sink: Site;
  /** The effect at `sink`, if there is one. */
  readonly effect: Effect | undefined;
  /** It decides whether the sink runs, and is not handed to it. */
  readonly isTest: boolean;
  /** Those that pass every guard from the read to the sink. */
  readonly machines: Machines;
}

/** How many functions a value is followed through: up by being returned, and down as an argument. */
const MAX_HOPS = 4;

/** All that a member's value decides, through locals, getters and helpers. */
export const usesOf: (property: Property) => readonly Use[] = memoize((property: Property) =>
  usesFrom(readersOf(property).filter(({ fn }) => fn.name !== LIFETIME_FUNCTION)),
);

/** As `usesOf`, for the values of any expressions. */
export function usesFrom(reads: readonly Site[]): Use[] {
  const uses: Use[] = [];
  const seen = new Set<Site>();
  const queue = reads.map(
    (read): Trail => ({ read, site: read, at: read, machines: EVERYWHERE, hops: 0, isTest: false }),
  );
  for (const trail of queue) {
    const machines = trail.machines & guardedTo(trail.at);
    if (machines === NOWHERE || seen.has(trail.at)) continue;
    seen.add(trail.at);
    const step = advance({ ...trail, machines });
    uses.push(...step.uses);
    queue.push(...step.trails);
  }
  return uses;
}

/** An expression that holds the value, or something worked out from it. */
interface Trail {
  readonly read: Site;
  readonly at: Site;
  readonly site: Site;
  readonly machines: Machines;
  readonly hops: number;
  readonly isTest: boolean;
}

interface Step {
  readonly uses: readonly Use[];
  readonly trails: readonly Trail[];
}

function advance(trail: Trail): Step {
  const { at } = trail;
  const outer = siteOf(at.fn, at.parent);
  if (!outer) return merge([...gatedBy(trail), returned(trail), { uses: [], trails: elementsOf(trail) }]);
  const { expression } = outer;
  if (expression.kind === "declaration") return intoLocal(trail, expression.variable, outer);
  if (expression.kind === "call" && UNSEEN_CALL.test(expression.name) && !outer.parent) return merge([]);

  const effect = effectsBySite(at.fn).get(outer)?.[0];
  if (expression.kind === "assignment") {
    const local = localWritten(expression.target);
    // The caller gets what is put in a reference.
    if (effect || !local || (local.type.isReference && local.parameterIndex !== undefined))
      return ending(trail, outer, effect);
    return expression.value === at.expression ? intoLocal(trail, local, outer) : merge([]);
  }
  const onward: Step = { uses: [], trails: [{ ...trail, at: outer }] };
  if (!isKind(outer, "call")) return isShortCircuit(outer) ? merge([onward, ...gatedBy(trail)]) : onward;
  if (effect?.kind === "helper") return merge([intoHelper(trail, outer, effect), onward]);
  if (effect) return ending(trail, outer, effect);
  if (OUTCOME_CALLS.has(outer.expression.name)) return ending(trail, outer, undefined, "outcome");
  // `Names.Add(Value)` puts it into a local.
  const { receiver } = outer.expression;
  const holder = outer.parent || receiver === at.expression ? undefined : localWritten(receiver);
  return holder && !isDereferenced(at) ? intoLocal(trail, holder, outer) : onward;
}

/** `A && B` as a statement's whole condition is judged when the trail gets to its top. */
function isShortCircuit({ expression, parent }: Site): boolean {
  if (expression.kind === "ternary") return true;
  return isLogical(expression) && parent !== undefined && !isLogical(parent);
}

function isLogical(expression: Expression): boolean {
  return expression.kind === "binary" && (expression.operator === "&&" || expression.operator === "||");
}

function merge(steps: readonly Step[]): Step {
  return { uses: steps.flatMap(({ uses }) => uses), trails: steps.flatMap(({ trails }) => trails) };
}

function ending(trail: Trail, sink: Site, effect: Effect | undefined, purpose = purposeOf(effect)): Step {
  const { read, site, isTest } = trail;
  const machines = trail.machines & guardedTo(sink);
  const use = { purpose, read, site, sink, effect, isTest, machines };
  return { uses: machines === NOWHERE ? [] : [use], trails: [] };
}

function purposeOf(effect: Effect | undefined): Purpose {
  if (!effect) return "unknown";
  if (presentationAt(effect.site)) return "display";
  if (effect.kind === "write") return "store";
  if (effect.kind === "rpc" || effect.kind === "broadcast") return effect.kind;
  return OUTCOME_CALLS.has(effect.name) ? "outcome" : "unknown";
}

function localWritten(target: Expression | undefined): Variable | undefined {
  if (target?.kind === "member" || target?.kind === "index") return localWritten(target.object);
  return target?.kind === "name" ? target.variable : undefined;
}

function intoLocal(trail: Trail, local: Variable, from: Site): Step {
  const later = (sitesByLocal(from.fn).get(local) ?? []).filter(({ order, loop }) => loop || order > from.order);
  // `if (auto* Found = ...)` tests it as well.
  const tested = from.expression.kind === "declaration" ? gatedBy({ ...trail, at: from }) : [];
  return merge([{ uses: [], trails: later.map((at) => ({ ...trail, at })) }, ...tested]);
}

/** The variables of a range loop over the value. */
function elementsOf(trail: Trail): Trail[] {
  const { fn, expression } = trail.at;
  return [...sitesByLocal(fn)].flatMap(([local, sites]) =>
    local?.elementOf === expression ? sites.map((at) => ({ ...trail, at })) : [],
  );
}

function intoHelper(trail: Trail, call: Site<Call>, effect: Effect): Step {
  const position = argumentsOf(call.expression).indexOf(trail.at.expression);
  // The object that it is called on: all that the helper does depends on it.
  if (position < 0) return throughHelper(trail, call, effect);
  if (trail.hops === MAX_HOPS) return ending(trail, call, effect);
  const trails = calleesOf(call.fn, call.expression).flatMap((callee) => {
    const parameter = callee.body.parameters[position];
    const reads = (parameter && sitesByLocal(callee).get(parameter)) ?? [];
    return reads.map((at): Trail => ({ ...trail, at, hops: trail.hops + 1 }));
  });
  return { uses: [], trails };
}

/** An effect that the value decides; for a helper, one of each kind of thing that the helper does. */
function throughHelper(trail: Trail, call: Site, effect: Effect): Step {
  if (effect.kind !== "helper") return ending(trail, call, effect);
  const entering = trail.machines & guardedTo(call);
  const inner = effect.callees.flatMap(effectsOf).filter(({ kind }) => kind !== "helper");
  const kinds = groupBy(
    inner,
    (each) => `${purposeOf(each)} ${each.machines} ${each.kind === "write" ? each.name : ""}`,
  );
  return merge(
    [...kinds.values()].map(([each]) => ending({ ...trail, machines: entering & each.machines }, each.site, each)),
  );
}

/** What runs, and what is returned, only as a test of this expression comes out. */
function gatedBy(trail: Trail): Step[] {
  const { fn, expression, order } = trail.at;
  if (!isTested(trail.at)) return [];
  const dependsOnIt = (conditions: readonly Condition[]): boolean => dependOn(conditions, expression);
  const tested = { ...trail, isTest: true };
  const effects = ownEffectsOf(fn).filter(({ site }) => site.order > order && dependsOnIt(site.conditions));
  const locals = flowOf(fn).sites.flatMap((site) => {
    const local = isKind(site, "assignment") && !effectsBySite(fn).has(site) && localWritten(site.expression.target);
    return local && site.order > order && dependsOnIt(site.conditions) ? [intoLocal(tested, local, site)] : [];
  });
  const decidesResult = flowOf(fn).exits.some(({ value, conditions }) => value && dependsOnIt(conditions));
  return [
    ...effects.map((effect) => throughHelper(tested, effect.site, effect)),
    ...locals,
    ...(decidesResult ? [toCallers(tested)] : []),
  ];
}

function returned(trail: Trail): Step {
  const { fn, expression } = trail.at;
  const isResult = flowOf(fn).exits.some(({ value }) => value && someWithin(value, (inner) => inner === expression));
  return isResult ? toCallers(trail) : merge([]);
}

/** A helper's result is followed from the call that led into it. */
function toCallers(trail: Trail): Step {
  const { at, site, hops } = trail;
  if (at.fn !== site.fn) return merge([]);
  if (hops === MAX_HOPS) return ending(trail, at, undefined);
  const trails = callersOf(at.fn).map((call): Trail => ({ ...trail, site: call, at: call, hops: hops + 1 }));
  const isOffered = at.fn.hasSpecifier("BlueprintCallable", "BlueprintPure");
  const outside = isOffered
    ? "blueprint"
    : at.fn.declaration?.isOverride && trails.length === 0
      ? "unknown"
      : undefined;
  return merge([{ uses: [], trails }, ...(outside ? [ending(trail, at, undefined, outside)] : [])]);
}

const effectsBySite = memoize((fn: FunctionInfo) => groupBy(ownEffectsOf(fn), ({ site }) => site));

const sitesByLocal = memoize((fn: FunctionInfo) =>
  groupBy(flowOf(fn).sites, ({ expression }) => (expression.kind === "name" ? expression.variable : undefined)),
);
