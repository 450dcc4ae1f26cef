import { print, someWithin, throughLocals } from "../../facts/cpp/expressions.ts";
import type { Call, Expression, Variable } from "../../facts/cpp/syntax.ts";
import { unique } from "../../support/collections.ts";
import { memoize } from "../../support/memoize.ts";
import { AMBIGUOUS_REMOVALS, COUNT_SETTERS, ENGINE_PAIRS, type Pair } from "../../unreal/pairs.ts";
import { callsNamed, flowOf, type Site } from "../flow/sites.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";
import type { Project } from "../symbols/project.ts";

export interface Addition {
  readonly pair: Pair;
  readonly site: Site<Call>;
  /** The tag, context, object, timer handle or delegate; for an ability or effect, its spec or class. */
  readonly operand: Expression | undefined;
}

export interface Removal extends Addition {
  /** It names no one thing, and takes away everything or whatever fits a query. */
  readonly isSweep: boolean;
}

/** The config's pairs, then the engine's. */
export const pairsOf: (project: Project) => readonly Pair[] = memoize((project: Project) => {
  const unqualified = (name: string): string => name.replace(/.*::/, "");
  const configured = project.settings.pairs.map(
    ({ add, remove }): Pair => ({
      kind: "configured",
      identity: "either",
      add: [unqualified(add)],
      remove: remove.map(unqualified),
      sweep: [],
    }),
  );
  return [...configured, ...ENGINE_PAIRS];
});

/** A function that adds something has one of these words. */
export function additionWords(project: Project): string[] {
  return unique(pairsOf(project).flatMap(({ add }) => add));
}

/** The words that can only mean a removal. A delegate's `Remove`, `RemoveAll` and `Clear` are not among them. */
export function removalWords(project: Project): string[] {
  const words = pairsOf(project).flatMap(({ remove, sweep }) => [...remove, ...sweep]);
  return unique(words).filter((word) => !AMBIGUOUS_REMOVALS.includes(word));
}

/** The function's own. */
export function additionsIn(fn: FunctionInfo): Addition[] {
  return callsNamed(fn, ...additionWords(fn.project)).flatMap((site) => additionAt(site) ?? []);
}

/** The function's own calls that may remove something of this kind. */
export function removalsIn(fn: FunctionInfo, pair: Pair): Removal[] {
  return callsNamed(fn, ...pair.remove, ...pair.sweep).flatMap((site) => readRemoval(site, pair) ?? []);
}

export function additionAt(site: Site<Call>): Addition | undefined {
  const call = site.expression;
  const pair = pairsOf(site.fn.project).find(({ add }) => add.includes(call.name));
  if (!pair || (COUNT_SETTERS.includes(call.name) && !setsPositiveCount(call))) return undefined;
  const needsLambda = pair.kind === "lambda-timer" || (pair.kind === "raw-delegate" && call.name === "AddLambda");
  if (needsLambda && !call.arguments.some((argument) => holdsThisUnsafely(site, argument))) return undefined;
  return { pair, site, operand: operandOf(call, pair) };
}

export function removalAt(site: Site<Call>): Removal | undefined {
  const { name, arguments: values } = site.expression;
  if (AMBIGUOUS_REMOVALS.includes(name) && !(name === "RemoveAll" && values[0]?.kind === "this")) return undefined;
  const pair = pairsOf(site.fn.project).find(({ remove, sweep }) => remove.includes(name) || sweep.includes(name));
  return pair && readRemoval(site, pair);
}

function readRemoval(site: Site<Call>, pair: Pair): Removal | undefined {
  const call = site.expression;
  if (COUNT_SETTERS.includes(call.name) && setsPositiveCount(call)) return undefined;
  const operand = pair.kind === "listener" ? (call.arguments[0] ?? call.receiver) : operandOf(call, pair);
  return { pair, site, operand, isSweep: operand === undefined || pair.sweep.includes(call.name) };
}

function setsPositiveCount({ arguments: [, count] }: Call): boolean {
  return count?.kind === "literal" && Number.parseFloat(count.value) > 0;
}

function operandOf(call: Call, pair: Pair): Expression | undefined {
  if (pair.identity === "delegate") return call.receiver;
  // The Blueprint library's form takes the actor first, and an ability's takes its handle, actor and activation.
  if (pair.kind === "loose-tag" && call.scope.endsWith("Library")) return call.arguments[1];
  return call.arguments[pair.kind === "effect" && !call.receiver && call.arguments.length > 3 ? 3 : 0];
}

/** Whether the value is, or is a delegate bound to, a lambda that uses `this` with nothing to tell that it has gone. */
function holdsThisUnsafely({ fn }: Site, argument: Expression): boolean {
  const value = throughLocals(argument);
  if (value.kind === "call")
    return value.name === "CreateLambda" && value.arguments.some((inner) => isUnsafeLambda(fn, inner));
  if (value.kind !== "name") return isUnsafeLambda(fn, value);
  return callsNamed(fn, "BindLambda").some(
    ({ expression: { receiver, arguments: bound } }) =>
      receiver && print(receiver) === print(value) && bound.some((inner) => isUnsafeLambda(fn, inner)),
  );
}

function isWeakThis(local: Variable | undefined): boolean {
  const value = local?.initialValue;
  if (!value || !/Weak/.test(local.type.text + print(value))) return false;
  return someWithin(value, ({ kind }) => kind === "this");
}

function isUnsafeLambda(fn: FunctionInfo, written: Expression): boolean {
  const lambda = throughLocals(written);
  if (lambda.kind !== "lambda" || fn.className === "") return false;
  const inside = flowOf(fn).sites.filter((site) => site.lambda === lambda);
  const isWeak = (inner: Expression): boolean =>
    inner.kind === "name" &&
    (/^Weak(?:This|Self|Ptr)|^(?:This|Self)Weak/i.test(inner.name) || isWeakThis(inner.variable));
  if (inside.some(({ expression }) => someWithin(expression, isWeak))) return false;
  if (lambda.captures.includes("this")) return true;
  const usesThis = ({ expression }: Site): boolean => {
    if (expression.kind === "this") return true;
    if (expression.kind === "name")
      return !expression.variable && fn.owner?.findProperty(expression.name) !== undefined;
    if (expression.kind !== "call" || expression.receiver || expression.scope !== "") return false;
    return /^(?:Destroy|GetWorld|[GS]etActor\w+)$/.test(expression.name) || !!fn.owner?.declarerOf(expression.name);
  };
  return lambda.captures.some((capture) => capture === "&" || capture === "=") && inside.some(usesThis);
}
