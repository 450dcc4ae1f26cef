import { operandsOf, throughLocals } from "../../facts/cpp/expressions.ts";
import type { Expression } from "../../facts/cpp/syntax.ts";
import { unique } from "../../support/collections.ts";
import { memoize } from "../../support/memoize.ts";
import { BOOKKEEPING_TYPE, CLOCK_CALL, PRESENTATION_TYPE } from "../../unreal/effects.ts";
import { DEDICATED_SERVER, EVERYWHERE } from "../../unreal/machines.ts";
import { EFFECT_APPLICATION, OUTCOME_CALLS, type OutcomeKind } from "../../unreal/outcomes.ts";
import { MOVE_CALLS, NULL_TEST } from "../../unreal/sinks.ts";
import { type CallEdge, type EdgeKind, edgesOf, walk } from "../calls/walk.ts";
import { MAX_EFFECT_DEPTH } from "../effects/effects.ts";
import { type Effect, ownEffectsOf } from "../effects/own-effects.ts";
import { type Condition, conditionOf } from "../flow/conditions.ts";
import { flowOf, type Site } from "../flow/sites.ts";
import type { Write } from "../flow/writes.ts";
import { machinesPassing } from "../reach/guards.ts";
import { guardedTo } from "../reach/reach.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";
import { ships } from "../symbols/macros.ts";
import type { Rpc } from "../symbols/rpc.ts";
import { typeOf } from "../symbols/types.ts";
import { isAboutArgument } from "./game-state.ts";
import { mayShip } from "./validation.ts";

/** One thing that a Server RPC does to the server's state, whether or not an argument has a part in it. */
export interface StateChange {
  readonly kind: "write" | "move" | OutcomeKind;
  /** The member that is written, or the function that is called. */
  readonly name: string;
  readonly site: Site;
  readonly write?: Write;
  /** One way from the RPC's body to `site`. */
  readonly edges: readonly CallEdge[];
  /** The members and queries that are tested on every way there. Tests of null, of authority and of arguments alone are not among them. */
  readonly tested: readonly string[];
}

const ON_THE_SERVER: readonly EdgeKind[] = ["call", "rpc", "timer", "broadcast"];

/** Nearest first. */
export const changesOf: (rpc: Rpc) => readonly StateChange[] = memoize((rpc: Rpc) => {
  const bodies = rpc.implementations.filter(mayShip);
  const options = { direction: "callees", edges: ON_THE_SERVER, maxDepth: MAX_EFFECT_DEPTH, follows: isTaken } as const;
  const paths = [...walk(bodies, options)];
  const before = testsOnEntry(bodies, new Set(paths.map(({ fn }) => fn)), testedByValidators(rpc));
  return paths.flatMap(({ fn, edges }) =>
    ownChangesOf(fn).map((change) => ({
      ...change,
      edges,
      tested: unique([...(before.get(fn) ?? []), ...testedAt(change.site)]).sort(),
    })),
  );
});

function runsOnServer(site: Site): boolean {
  return (guardedTo(site) & DEDICATED_SERVER) !== 0 && ships(site.fn.project, site.conditions) !== false;
}

function isTaken({ kind, site, callee }: CallEdge): boolean {
  if (kind === "rpc" && callee.rpc?.kind === "client") return false;
  return (kind !== "call" || helperCallsIn(site.fn).has(site)) && runsOnServer(site);
}

const helperCallsIn = memoize(
  (fn: FunctionInfo) => new Set(ownEffectsOf(fn).flatMap(({ kind, site }) => (kind === "helper" ? [site] : []))),
);

const ownChangesOf = memoize((fn: FunctionInfo): readonly Omit<StateChange, "edges" | "tested">[] =>
  ownEffectsOf(fn).flatMap((effect) => {
    const kind = kindOf(effect);
    const write = effect.kind === "write" ? effect.write : undefined;
    return kind && runsOnServer(effect.site) ? [{ kind, name: effect.name, site: effect.site, write }] : [];
  }),
);

function kindOf(effect: Effect): StateChange["kind"] | undefined {
  const { name } = effect;
  if (effect.kind !== "write")
    return (
      OUTCOME_CALLS.get(name) ??
      (EFFECT_APPLICATION.test(name) ? "grant" : MOVE_CALLS.includes(name) ? "move" : undefined)
    );
  const type = effect.write.storage.fields[0]?.property?.type.name ?? "";
  return BOOKKEEPING_TYPE.test(type) || PRESENTATION_TYPE.test(type) ? undefined : "write";
}

/** For each function, what every call of it among these has tested. */
function testsOnEntry(
  bodies: readonly FunctionInfo[],
  reached: ReadonlySet<FunctionInfo>,
  validated: readonly string[],
): Map<FunctionInfo, readonly string[]> {
  const known = new Map(bodies.map((body) => [body, validated]));
  const pending = new Set(bodies);
  for (const fn of pending) {
    pending.delete(fn);
    for (const edge of edgesOf(fn, "callees", ON_THE_SERVER)) {
      if (!reached.has(edge.callee) || !isTaken(edge)) continue;
      const here = unique([...(known.get(fn) ?? []), ...testedAt(edge.site)]);
      const earlier = known.get(edge.callee);
      const shared = earlier?.filter((name) => here.includes(name)) ?? here;
      if (earlier?.length === shared.length) continue;
      known.set(edge.callee, shared);
      pending.add(edge.callee);
    }
  }
  return known;
}

function testedByValidators({ hasValidationSpecifier, validators }: Rpc): string[] {
  const accepting = (hasValidationSpecifier ? validators.filter(mayShip) : []).flatMap((fn) =>
    flowOf(fn).exits.flatMap(({ value, conditions }) => {
      const isRefusal = !value || (value.kind === "literal" && value.value === "false");
      return isRefusal ? [] : [[...conditions, conditionOf(value, true)].flatMap((test) => testedBy(fn, test))];
    }),
  );
  return accepting[0]?.filter((name) => accepting.every((names) => names.includes(name))) ?? [];
}

const testedAt = memoize(({ fn, conditions }: Site): readonly string[] =>
  conditions.flatMap((test) => testedBy(fn, test)),
);

/** Alternatives count only when each of them tests some state: `bForce || IsReady()` tests nothing. */
function testedBy(fn: FunctionInfo, condition: Condition): string[] {
  if (condition.kind === "build") return [];
  if (condition.kind === "test") {
    const isOfMachine = [true, false].some((holds) => machinesPassing(fn, [{ ...condition, holds }]) !== EVERYWHERE);
    return condition.isAssertion || isOfMachine ? [] : stateIn(fn, condition.expression);
  }
  const parts = condition.parts.map((part) => testedBy(fn, part));
  return condition.kind === "all" || parts.every(({ length }) => length > 0) ? parts.flat() : [];
}

function stateIn(fn: FunctionInfo, written: Expression): string[] {
  if (typeOf(fn, written)?.isPointer) return [];
  const expression = throughLocals(written);
  const inside = (operands: readonly Expression[]): string[] => operands.flatMap((operand) => stateIn(fn, operand));
  if (expression.kind === "name") return expression.variable || isConstantName(expression) ? [] : [expression.name];
  if (expression.kind === "member") return isAboutArgument(expression.object) ? [] : [expression.name];
  if (expression.kind !== "call") return expression.kind === "cast" ? [] : inside(operandsOf(expression));
  const { name, receiver, scope } = expression;
  if (NULL_TEST.test(name) || CLOCK_CALL.test(name)) return [];
  const isOnValue = receiver !== undefined && !expression.isArrow;
  return isOnValue || scope === "FMath" || /^F[A-Z]/.test(scope) ? inside(operandsOf(expression)) : [name];
}

function isConstantName({ name, scope }: Expression & { kind: "name" }): boolean {
  return scope !== "" || /^[A-Z]+_/.test(name);
}
