import type { Evidence } from "../../src/diagnostic/violation.ts";
import { print, throughLocals } from "../../src/facts/cpp/expressions.ts";
import type { Expression } from "../../src/facts/cpp/syntax.ts";
import {
  type Addition,
  callsNamed,
  counterpartOf,
  type FunctionInfo,
  isLatched,
  isUnused,
  ownershipOf,
  type Site,
  testsIn,
  writesOf,
} from "../../src/model/index.ts";
import { code } from "../../src/support/prose.ts";
import { POSSESSION_CALLBACK, REPEATING_CALLBACKS } from "../../src/unreal/pairs.ts";

/** Why a weak binding is made again on the same delegate, so that its handler runs twice. */
export interface Rebinding {
  /** Completes "`Function` runs ...". */
  readonly when: string;
  /** False where many games run that code only once. */
  readonly isLikely: boolean;
  readonly evidence: readonly Evidence[];
}

const ONE_OFF_NAME = /Init|Set[uU]p|BeginPlay|Bind|Register|Load|Preload|Start(?:up|Game|Match)|Create|Join|Log[iI]n/;

/** Whether the text gives any sign that `fn` runs more than once. Most bindings are made where it gives none. */
export function mayRunAgain(fn: FunctionInfo): boolean {
  if (fn.isConstructor) return false;
  if (isAsyncActionFactory(fn)) return true;
  return repetitionOf(fn) !== undefined || repeatingCallersOf(fn).length > 0 || namedCounterpartOf(fn) !== undefined;
}

/** Each run makes a new action, which the Blueprint keeps alive and listens to. */
function isAsyncActionFactory({ ancestry, declaration }: FunctionInfo): boolean {
  return ancestry.includes("UBlueprintAsyncActionBase") && declaration?.isStatic === true;
}

function repeatingCallersOf(fn: FunctionInfo): FunctionInfo[] {
  return (fn.owner?.functions ?? []).filter((other) => other.words.has(fn.name) && repetitionOf(other));
}

function namedCounterpartOf(fn: FunctionInfo): FunctionInfo | undefined {
  return ONE_OFF_NAME.test(fn.name) ? undefined : counterpartOf(fn);
}

/** Only the binding function and its direct callers in the class are looked at: bindings are far too many for more. */
export function rebindingOf({ site, operand }: Addition): Rebinding | undefined {
  const { fn } = site;
  if (fn.isConstructor || site.lambda || testsBinding(site)) return undefined;
  if (isAsyncActionFactory(fn) && ownershipOf(fn, operand) !== "fresh")
    return { when: "each time its Blueprint node does", isLikely: true, evidence: [] };
  const calls = repeatingCallersOf(fn)
    .flatMap((other) => callsNamed(other, fn.name))
    .filter((call) => call.expression.scope === "" && !call.expression.receiver && !isLatched(call));
  const call = repetitionOf(fn) ? undefined : calls[0];
  const start = call?.fn ?? fn;
  const counterpart = namedCounterpartOf(fn);
  const when = repetitionOf(start) ?? (counterpart && `again after each ${code(counterpart.symbol)}`);
  if (when === undefined || isLatched(site)) return undefined;

  const ownership = ownershipOf(fn, operand);
  if (ownership === "fresh" || (!counterpart && (ownership === "given" || isReplacedIn(fn, operand)))) return undefined;
  if ((call && isReplacedIn(start, operand)) || isRemadeIn(fn, operand)) return undefined;
  // Most widgets are put on screen once, and then only hidden or thrown away.
  const isOftenOnce =
    start.name === "NativeConstruct" ||
    (POSSESSION_CALLBACK.test(start.name) && start.ancestry.includes("APawn")) ||
    (/Possess/.test(start.name) ? ownership === "own" : ONE_OFF_NAME.test(start.name));
  const evidence = call
    ? [{ path: call.path, line: call.line, note: `${code(start.symbol)} calls ${code(fn.symbol)}` }]
    : [];
  return { when, isLikely: !isOftenOnce && !(start.rpc && isUnused(start.rpc)), evidence };
}

function repetitionOf(fn: FunctionInfo): string | undefined {
  const known = REPEATING_CALLBACKS.get(fn.name);
  if (known) return known;
  if (fn.name.startsWith("OnRep_")) return `each time ${code(fn.name.slice("OnRep_".length))} replicates`;
  if (fn.rpc) return `each time ${code(fn.rpc.name)} is sent`;
  const isInput = (other: FunctionInfo): boolean => /^Setup(?:Player)?InputComponent$/.test(other.name);
  const isBound = fn.owner?.functions.some(
    (other) => isInput(other) && other.words.has(fn.name) && callsNamed(other, fn.name).length === 0,
  );
  return isBound && !isInput(fn) ? "at every press of its input" : undefined;
}

function testsBinding({ conditions }: Site): boolean {
  return testsIn(conditions).some(
    ({ expression, holds }) =>
      !holds && expression.kind === "call" && /Bound|^Contains$|^IsValid$/.test(expression.name),
  );
}

/** The delegate's holder is another object each time: the function sets it, or is the notify that it has changed. */
function isReplacedIn(fn: FunctionInfo, delegate: Expression | undefined): boolean {
  const changed = [
    fn.name.replace(/^OnRep_/, ""),
    ...writesOf(fn).flatMap(({ operation, target }) => (operation === "=" ? [print(target)] : [])),
  ];
  return delegate !== undefined && changed.some((name) => print(resolved(delegate)).includes(name));
}

function isRemadeIn(fn: FunctionInfo, delegate: Expression | undefined): boolean {
  const holder = delegate && print(resolved(delegate));
  return writesOf(fn).some(
    ({ target, values: [value] }) => value && print(target) === holder && ownershipOf(fn, value) === "fresh",
  );
}

/** The object that holds a delegate, seen through a local. */
function resolved(delegate: Expression): Expression {
  const holder =
    delegate.kind === "member" ? delegate.object : delegate.kind === "call" ? delegate.receiver : undefined;
  return throughLocals(holder ?? delegate);
}
