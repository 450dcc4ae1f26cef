import { isBoolLiteral, someWithin } from "../../src/facts/cpp/expressions.ts";
import type { Call, Expression, Variable } from "../../src/facts/cpp/syntax.ts";
import {
  argumentsOf,
  callersOf,
  type FunctionInfo,
  flowOf,
  isKind,
  namesSpelled,
  type Project,
  type Site,
  testsIn,
} from "../../src/model/index.ts";
import {
  DENIAL_NAME,
  NETWORK_PARAMETER,
  permissionKindOf,
  UNFINISHED_NOTE,
  VALIDITY_FLAG,
} from "../../src/unreal/permissions.ts";

const SET_TRUE = /\b(?:bool|auto)\s+(?:const\s+)?(\w+)\s*[={(]\s*true\b/g;
const SET_FALSE = /\b(?:bool|auto)\s+(?:const\s+)?(\w+)\s*[={(]\s*false\b/g;

/** `IsValid` is left out: as a trigger, it would have nearly every file parsed. */
function isValidityFlag(name: string): boolean {
  const words = name.replace(/^b(?=[A-Z])/, "").replace(/^[a-z]/, (letter) => letter.toUpperCase());
  const isVerdict = VALIDITY_FLAG.test(words) || DENIAL_NAME.test(words) || permissionKindOf(words) !== undefined;
  return isVerdict && name !== "IsValid";
}

/** For a rule's triggers: nothing is parsed. */
export function validityFlagNames(project: Project): string[] {
  const denials = namesSpelled(project, SET_FALSE).filter((name) => DENIAL_NAME.test(name));
  return [...namesSpelled(project, SET_TRUE), ...denials].filter(isValidityFlag);
}

export interface ConstantFlag {
  readonly variable: Variable;
  /** The line of the first test of it. */
  readonly testLine: number;
}

/** Locals that pass for the result of a check and gate something, but allow from start to end. */
export function constantFlagsIn(fn: FunctionInfo): ConstantFlag[] {
  const { sites, exits } = flowOf(fn);
  return sites.flatMap((site) => {
    const variable = isKind(site, "declaration") ? site.expression.variable : undefined;
    if (!variable || !isValidityFlag(variable.name) || !isAlways(fn, variable, !DENIAL_NAME.test(variable.name)))
      return [];
    const test = [...sites, ...exits]
      .flatMap(({ conditions }) => testsIn(conditions))
      .find(({ expression }) => refersTo(expression, variable));
    return test ? [{ variable, testLine: test.expression.line }] : [];
  });
}

function refersTo(expression: Expression, variable: Variable): boolean {
  return expression.kind === "name" && expression.variable === variable;
}

/** A call that is handed the variable may fill it in, and so may code that did not parse. */
function isAlways(fn: FunctionInfo, variable: Variable, value: boolean): boolean {
  if (!isBoolLiteral(variable.initialValue, value)) return false;
  if (variable.type.isConst) return true;
  const mayChange = ({ expression, parent }: Site): boolean =>
    refersTo(expression, variable) &&
    ((parent?.kind === "call" && !/^(?:UE_LOG|ensure|check)/.test(parent.name)) ||
      parent?.kind === "declaration" ||
      parent?.kind === "composite" ||
      (parent?.kind === "unary" && parent.operator === "&"));
  return !variable.isReassigned && fn.body.unreadable.length === 0 && !flowOf(fn).sites.some(mayChange);
}

/** Whether a permission check allows on every path, and is not a default that subclasses are meant to replace. */
export function alwaysAllows(check: FunctionInfo): boolean {
  const allowing = !DENIAL_NAME.test(check.symbol);
  const { exits } = flowOf(check);
  const allows = (value: Expression | undefined): boolean =>
    value?.kind === "name" && value.variable
      ? isAlways(check, value.variable, allowing)
      : isBoolLiteral(value, allowing);
  if (exits.length === 0 || check.body.unreadable.length > 0 || !exits.every(({ value }) => allows(value)))
    return false;
  return !isOverridable(check) || admitsUnfinished(check);
}

function isOverridable(fn: FunctionInfo): boolean {
  const { declaration, name, symbol } = fn;
  if (name !== symbol || declaration?.isVirtual || declaration?.isOverride) return true;
  return (fn.owner?.lineage ?? []).some((info) => info.declarationsOf(name).some(({ isVirtual }) => isVirtual));
}

function admitsUnfinished({ file: { cpp }, definition }: FunctionInfo): boolean {
  return cpp.commentsIn(definition).some(({ start, end }) => UNFINISHED_NOTE.test(cpp.text.slice(start, end)));
}

/** For a rule's triggers: nothing is parsed. */
export function networkParameterNames(project: Project): string[] {
  return namesSpelled(project, NETWORK_PARAMETER);
}

export interface DeadParameter {
  readonly name: string;
  /** A caller that hands on a parameter of its own, without testing it either. */
  readonly forwarder: Site<Call>;
}

/** Network parameters that are passed down to this function, which ignores them, as does every override. */
export function deadParametersOf(fn: FunctionInfo): DeadParameter[] {
  return fn.definition.parameters.flatMap(({ name }, position) => {
    if (name.match(NETWORK_PARAMETER) === null || fn.words.has(name) || fn.name.endsWith("_Validate")) return [];
    if (fn.declaration?.isOverride || fn.hasSpecifier("BlueprintNativeEvent")) return [];
    const overrides = (fn.owner?.descendants ?? []).flatMap((info) => info.definitionsOf(fn.name));
    if (overrides.some((other) => other.words.has(other.definition.parameters[position]?.name ?? ""))) return [];
    const forwarder = callersOf(fn).find((site) => onlyForwards(site, position));
    return forwarder ? [{ name, forwarder }] : [];
  });
}

function onlyForwards({ fn, expression: call }: Site<Call>, position: number): boolean {
  const argument = argumentsOf(call)[position];
  const variable = argument?.kind === "name" ? argument.variable : undefined;
  if (variable?.parameterIndex === undefined) return false;
  return !testsIn(flowOf(fn).sites.flatMap(({ conditions }) => conditions)).some(
    ({ expression }) => expression.kind !== "call" && someWithin(expression, (inner) => refersTo(inner, variable)),
  );
}
