import { someWithin, throughLocals } from "../../src/facts/cpp/expressions.ts";
import type { Call, Expression } from "../../src/facts/cpp/syntax.ts";
import { type FunctionInfo, flowOf, type Rpc, type Site, sendersOf, testsIn, writesOf } from "../../src/model/index.ts";

/**
 * Whether the argument is an array or string whose size nothing limits. The server's own text counts only when
 * it is pieced together in a loop.
 */
export function canGrow(rpc: Rpc, position: number): boolean {
  const name = rpc.parameters[position]?.type.name;
  if (name !== "TArray" && name !== "FString") return false;
  if ([rpc.validator, rpc.implementation].some((fn) => fn && limitsSize(fn, position))) return false;
  const senders = sendersOf(rpc);
  const argumentOf = ({ expression }: Site<Call>): Expression | undefined => expression.arguments[position];
  if (name === "FString" && rpc.kind !== "server")
    return senders.some((site) => isBuiltInLoop(site.fn, argumentOf(site)));
  return senders.length === 0 || !senders.every((site) => isSmall(site, argumentOf(site)));
}

function limitsSize(fn: FunctionInfo, position: number): boolean {
  const isIt = (value: Expression | undefined): boolean =>
    value?.kind === "name" && value.variable?.parameterIndex === position;
  return flowOf(fn).sites.some(({ expression, loop }) =>
    expression.kind === "call"
      ? /^Left(?:Inline)?$/.test(expression.name) && isIt(expression.receiver)
      : loop?.condition !== expression && comparesSize(expression, isIt),
  );
}

/** A comparison with zero asks only whether there is anything. */
function comparesSize(expression: Expression, isIt: (value: Expression | undefined) => boolean): boolean {
  if (expression.kind !== "binary" || !/^(?:[<>]=?|[=!]=)$/.test(expression.operator)) return false;
  const sides = [expression.left, expression.right].map(throughLocals);
  return (
    sides.some((side) => side.kind === "call" && /^(?:Num|Len)$/.test(side.name) && isIt(side.receiver)) &&
    !sides.some((side) => side.kind === "literal" && side.value === "0")
  );
}

function isSmall({ conditions }: Site, argument: Expression | undefined): boolean {
  if (!argument || argument.kind === "literal" || argument.kind === "composite") return true;
  const isIt = (value: Expression | undefined): boolean =>
    value?.kind === "name" && argument.kind === "name" && value.name === argument.name;
  return testsIn(conditions).some(({ expression }) => someWithin(expression, (inner) => comparesSize(inner, isIt)));
}

function isBuiltInLoop(fn: FunctionInfo, argument: Expression | undefined): boolean {
  const variable = argument?.kind === "name" ? argument.variable : undefined;
  return variable !== undefined && writesOf(fn).some(({ site, storage }) => site.loop && storage.variable === variable);
}
