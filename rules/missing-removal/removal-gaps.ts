import { someWithin } from "../../src/facts/cpp/expressions.ts";
import type { Expression } from "../../src/facts/cpp/syntax.ts";
import {
  type Addition,
  effectsOf,
  type FunctionInfo,
  flowOf,
  guarantees,
  guardedTo,
  isExclusive,
  type Removal,
  reachAt,
  type Site,
  type Test,
  testsIn,
  undoes,
  waysInto,
} from "../../src/model/index.ts";
import { CLIENTS, HOST_FOR_ITSELF, type Machines, NOWHERE, SERVER } from "../../src/unreal/machines.ts";
import { isKnownByName, type Tracked } from "./removals.ts";

/** How the removals of something fall short. */
export type Gap =
  | { readonly kind: "never" }
  | { readonly kind: "uncalled"; readonly removal: Removal }
  | { readonly kind: "side"; readonly removal: Removal; readonly removedOn: Machines; readonly missed: Machines }
  | { readonly kind: "branch"; readonly removal: Removal; readonly test: Test }
  | { readonly kind: "early-return"; readonly removal: Removal; readonly line: number }
  | { readonly kind: "cancellation"; readonly removal: Removal };

export function gapIn({ addition, removals: all, isGuess }: Tracked): Gap | undefined {
  const removals = all.filter((removal) => !onlyRestarts(removal, addition));
  const [removal] = removals;
  if (!removal) return { kind: "never" };
  if (isGuess && isKnownByName(addition.pair)) return undefined;
  if (removals.every(({ site }) => isDeadCode(site.fn)) && !isDeadCode(addition.site.fn))
    return { kind: "uncalled", removal };
  const sides = sideMissed(addition, removals);
  if (sides) return { kind: "side", removal, ...sides };
  if (removals.length === 1) {
    const test = decidingParameter(removal.site, addition.site);
    if (test) return { kind: "branch", removal, test };
    const line = returnBetween(addition.site, removal.site);
    if (line !== undefined) return { kind: "early-return", removal, line };
  }
  return survivesCancelling(addition, removals) ? { kind: "cancellation", removal } : undefined;
}

/** Clearing a timer or binding just before making it anew does nothing for the last one made. */
function onlyRestarts({ site }: Removal, { pair, site: added }: Addition): boolean {
  const dangles = pair.kind === "lambda-timer" || pair.kind === "raw-delegate";
  return dangles && site.fn === added.fn && site.order < added.order && !site.lambda && !isExclusive(site, added);
}

function isDeadCode(fn: FunctionInfo): boolean {
  const { declaration } = fn;
  if (!declaration || declaration.access === "public" || declaration.isVirtual || declaration.isOverride) return false;
  const { origins, entrances } = waysInto(fn);
  return !declaration.annotation && entrances.length === 0 && origins.every(({ kind }) => kind === "unseen");
}

/** The ability system replicates the other kinds, so one removal on the server serves everyone. */
const KEPT_ON_EACH_MACHINE = /^(?:loose-tag|listener|raw-delegate|lambda-timer|configured)$/;

function sideMissed(
  { pair, site }: Addition,
  removals: readonly Removal[],
): { removedOn: Machines; missed: Machines } | undefined {
  if (!KEPT_ON_EACH_MACHINE.test(pair.kind)) return undefined;
  // A timer that stops itself once its work is done has no other side to be cleared on.
  if (pair.kind === "lambda-timer" && removals.every(({ site: { fn, lambda } }) => fn === site.fn && lambda))
    return undefined;
  const removedOn = removals.reduce((machines, removal) => machines | reachAt(removal.site).possible, NOWHERE);
  // A host runs its own player's client code, which does nothing for the other players' actors.
  const side = [SERVER & ~HOST_FOR_ITSELF, CLIENTS].find((machines) => (machines & removedOn) === NOWHERE);
  if (side === undefined || removedOn === NOWHERE) return undefined;
  const reach = reachAt(site);
  // With no caller in sight, a guard on the removal and none on the addition is all there is to go by.
  const isLopsided =
    reach.proven === NOWHERE && removals.every((removal) => (guardedTo(removal.site) & side) === NOWHERE);
  return (isLopsided ? reach.possible : reach.proven) & side ? { removedOn, missed: side } : undefined;
}

/** A test of why the object or ability is ending, which the removal depends on. */
function decidingParameter({ fn, conditions }: Site, added: Site): Test | undefined {
  if (fn === added.fn) return undefined;
  const isReason = (inner: Expression): boolean => {
    const variable = inner.kind === "name" ? inner.variable : undefined;
    if (variable?.parameterIndex === undefined) return false;
    if (fn.name === "EndAbility")
      return variable.parameterIndex === fn.definition.parameters.length - 1 && variable.type.name === "bool";
    // A flag that asks for the removal leaves the choice to the caller, and at shutdown nothing is left to fire.
    if (variable.type.name === "bool" && undoes(added.fn.symbol, fn.symbol))
      return !/Remove|Clear|Keep|Revoke|Unbind|Shut[dD]own/.test(variable.name);
    return fn.name === "EndPlay" || /^b(?:Was)?(?:Cancel|Interrupt|Success)/.test(variable.name);
  };
  return testsIn(conditions).find(
    (test) => someWithin(test.expression, isReason) && guarantees(conditions, (other) => other === test),
  );
}

/** The line of a `return` that leaves between an addition and its removal in one function. */
function returnBetween(added: Site, removed: Site): number | undefined {
  if (added.fn !== removed.fn || removed.order < added.order || added.lambda || removed.lambda) return undefined;
  const follows = ({ conditions }: Pick<Site, "conditions">): boolean =>
    added.conditions.every((condition, index) => conditions[index] === condition);
  if (!follows(removed)) return undefined;
  return flowOf(added.fn).exits.find((exit) => exit.line > added.line && exit.line < removed.line && follows(exit))
    ?.line;
}

/** An ability can be cancelled at any time, and then only `EndAbility` is sure to run. */
function survivesCancelling({ pair, site: { fn } }: Addition, removals: readonly Removal[]): boolean {
  if (fn.name !== "ActivateAbility" || !/tag$|^cue$|^input-context$/.test(pair.kind)) return false;
  const isInPlainStep = ({ site }: Removal): boolean =>
    site.fn.owner === fn.owner && site.fn !== fn && !site.lambda && !/End|Cancel|Interrupt/.test(site.fn.name);
  if (!removals.every(isInPlainStep)) return false;
  const endings = (fn.owner?.functions ?? []).filter(({ name }) => /End|Cancel|Interrupt/.test(name));
  const isBoundToCancelling = fn.mentionsAny(["OnCancelled", "OnInterrupted"]);
  const reached = endings.flatMap(effectsOf).map(({ site }) => site);
  return !isBoundToCancelling && !removals.some(({ site }) => reached.includes(site));
}
