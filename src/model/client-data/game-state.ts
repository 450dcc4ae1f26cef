import { isBoolLiteral, operandsOf, print, throughLocals } from "../../facts/cpp/expressions.ts";
import type { Expression } from "../../facts/cpp/syntax.ts";
import { unique } from "../../support/collections.ts";
import type { Place } from "../../support/place.ts";
import { dataKindOf } from "../../unreal/client-data.ts";
import { LAGGING_NAME, SETTING_NAME } from "../../unreal/conventions/client-data.ts";
import { calleesOf } from "../calls/calls.ts";
import { type Condition, conditionOf, testsIn } from "../flow/conditions.ts";
import { flowOf } from "../flow/sites.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";
import { ships } from "../symbols/macros.ts";
import { propertyOf } from "../symbols/types.ts";

/** A test of something that changes during play, such as ammunition or a cooldown. */
export interface StateTest extends Place {
  readonly fn: FunctionInfo;
  /** The member or query, as written. */
  readonly name: string;
  readonly test: string;
}

const MAX_HELPER_DEPTH = 3;

/** The tests of game state that can make a validator return false. */
export function rejectionsOnState(validator: FunctionInfo): StateTest[] {
  return stateTestsIn(validator, decidingConditions(validator), LAGGING_NAME);
}

/** What makes a predicate false: the branch that leads to `return false`, or the value that is returned. */
function decidingConditions(fn: FunctionInfo): Condition[] {
  return flowOf(fn)
    .exits.filter(({ conditions }) => ships(fn.project, conditions) !== false)
    .flatMap(({ value, conditions }) => {
      if (!value || isBoolLiteral(value, true)) return [];
      return isBoolLiteral(value, false)
        ? conditions.filter(({ kind }) => kind !== "build").slice(-1)
        : [conditionOf(value, false)];
    });
}

/** `words` picks the members and queries that count as state. */
export function stateTestsIn(
  fn: FunctionInfo,
  conditions: readonly Condition[],
  words: RegExp,
  depth = 0,
): StateTest[] {
  return testsIn(conditions)
    .filter(({ isAssertion }) => !isAssertion)
    .flatMap(({ expression }) =>
      stateReadBy(fn, expression, words, depth).map((name) => ({
        fn,
        name,
        test: print(expression),
        path: fn.path,
        line: expression.line,
      })),
    );
}

function stateReadBy(fn: FunctionInfo, written: Expression, words: RegExp, depth: number): string[] {
  const expression = throughLocals(written);
  if (expression.kind === "name" || expression.kind === "member")
    return isStateMember(fn, expression, words) ? [expression.name] : [];
  const inOperands = (operands: readonly Expression[]): string[] =>
    operands.flatMap((operand) => stateReadBy(fn, operand, words, depth));
  if (expression.kind !== "call") return inOperands(operandsOf(expression));
  if (isAboutArgument(expression.receiver)) return [];
  const [helper] = depth < MAX_HELPER_DEPTH ? calleesOf(fn, expression) : [];
  if (helper?.definition.returnType.name === "bool") {
    const tests = stateTestsIn(helper, conditionsTestedBy(helper), words, depth + 1);
    return [...tests.map(({ name }) => name), ...inOperands(expression.arguments)];
  }
  const { name, arguments: values } = expression;
  const isState = words.test(name) && !SETTING_NAME.test(name) && !(name.startsWith("Can") && values.length > 0);
  return isState ? [name] : inOperands(values);
}

/** A field of a struct that was passed in is the client's data, and not the server's state. */
export function isAboutArgument(holder: Expression | undefined): boolean {
  if (holder?.kind === "member") return !holder.isArrow && isAboutArgument(holder.object);
  return holder?.kind === "name" && holder.variable?.parameterIndex !== undefined && !holder.variable.type.isPointer;
}

/** A client's copy of it is always a little behind. Who a player is, and on which team, does not change under it. */
function isReplicatedScalar(fn: FunctionInfo, member: Expression): boolean {
  const property = propertyOf(fn, member);
  if (!property?.isReplicated || /Team|Id$|ID$|Admin|Host|Role|Slots|Size/.test(property.name)) return false;
  return /^(?:choice|number)$/.test(dataKindOf(property.type, property.name));
}

function isStateMember(fn: FunctionInfo, member: Expression & { kind: "name" | "member" }, words: RegExp): boolean {
  if (member.kind === "name" ? member.variable || member.scope !== "" : isAboutArgument(member.object)) return false;
  if (SETTING_NAME.test(member.name)) return false;
  if (!words.test(member.name)) return fn.name.endsWith("_Validate") && isReplicatedScalar(fn, member);
  const property = propertyOf(fn, member);
  if (!property || property.isReplicated) return true;
  const { type, declaration } = property;
  return (
    !type.isConst && !type.isPointer && !declaration.isStatic && !property.hasSpecifier("EditDefaultsOnly", "Config")
  );
}

/** Every condition that a function branches on or, for a predicate, returns. */
export function conditionsTestedBy(fn: FunctionInfo): Condition[] {
  const { sites, exits } = flowOf(fn);
  const isPredicate = fn.definition.returnType.name === "bool";
  const returned = exits.flatMap(({ value }) => (value && isPredicate ? [conditionOf(value, true)] : []));
  return unique([...[...sites, ...exits].flatMap(({ conditions }) => conditions), ...returned]);
}
