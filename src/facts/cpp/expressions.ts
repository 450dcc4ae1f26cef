import type { Expression } from "./syntax.ts";

/** The direct operands, in order of evaluation. A lambda's body is not among them. */
export function operandsOf(expression: Expression): readonly Expression[] {
  switch (expression.kind) {
    case "member":
      return [expression.object];
    case "call":
      return expression.receiver ? [expression.receiver, ...expression.arguments] : expression.arguments;
    case "index":
      return [expression.object, expression.index];
    case "unary":
    case "cast":
      return [expression.operand];
    case "binary":
      return [expression.left, expression.right];
    case "assignment":
      return [expression.value, expression.target];
    case "ternary":
      return [expression.condition, expression.whenTrue, expression.whenFalse];
    case "composite":
      return expression.parts;
    case "declaration":
      return expression.variable.initialValue ? [expression.variable.initialValue] : [];
    default:
      return [];
  }
}

/** Whether the expression, or any expression inside it, passes `test`. */
export function someWithin(expression: Expression, test: (inner: Expression) => boolean): boolean {
  return test(expression) || operandsOf(expression).some((operand) => someWithin(operand, test));
}

/** The value of a local that is set once and never again; any other expression as it is. */
export function throughLocals(expression: Expression): Expression {
  let value = expression;
  while (value.kind === "name" && value.variable?.initialValue && !value.variable.isReassigned) {
    value = value.variable.initialValue;
  }
  return value;
}

export function isBoolLiteral(expression: Expression | undefined, value: boolean): boolean {
  return expression?.kind === "literal" && expression.type === "bool" && (expression.value === "true") === value;
}

/** The expression as C++ with regular spacing, so that reformatting does not change it. */
export function print(expression: Expression): string {
  switch (expression.kind) {
    case "name":
      return qualified(expression.scope, expression.name);
    case "this":
      return "this";
    case "literal":
      return expression.type === "string" ? `TEXT("${expression.value}")` : expression.value;
    case "member":
      return `${printOperand(expression.object)}${expression.isArrow ? "->" : "."}${expression.name}`;
    case "call": {
      const { receiver, isArrow, scope, name, typeArguments } = expression;
      const target = receiver ? printOperand(receiver) + (name === "" ? "" : isArrow ? "->" : ".") : "";
      const types = typeArguments.length > 0 ? `<${typeArguments.map(({ text }) => text).join(", ")}>` : "";
      return `${target}${qualified(scope, name)}${types}(${printList(expression.arguments)})`;
    }
    case "index":
      return `${printOperand(expression.object)}[${print(expression.index)}]`;
    case "unary":
      return expression.operator + printOperand(expression.operand);
    case "binary":
      return `${printTerm(expression.left)} ${expression.operator} ${printTerm(expression.right)}`;
    case "assignment":
      return `${print(expression.target)} ${expression.operator} ${print(expression.value)}`;
    case "ternary":
      return `${printTerm(expression.condition)} ? ${print(expression.whenTrue)} : ${print(expression.whenFalse)}`;
    case "cast":
      return expression.style === ""
        ? `(${expression.type.text})${printOperand(expression.operand)}`
        : `${expression.style}<${expression.type.text}>(${print(expression.operand)})`;
    case "composite":
      return `${expression.type?.text ?? ""}{${printList(expression.parts)}}`;
    case "lambda":
      return `[${expression.captures.join(", ")}] { ... }`;
    case "declaration": {
      const { name, initialValue } = expression.variable;
      return initialValue ? `${name} = ${print(initialValue)}` : name;
    }
  }
}

function qualified(scope: string, name: string): string {
  return scope === "" ? name : `${scope}::${name}`;
}

function printList(expressions: readonly Expression[]): string {
  return expressions.map(print).join(", ");
}

function printTerm(expression: Expression): string {
  const isLoose = expression.kind === "binary" || expression.kind === "ternary" || expression.kind === "assignment";
  return isLoose ? `(${print(expression)})` : print(expression);
}

function printOperand(expression: Expression): string {
  const isPrefixed = expression.kind === "unary" || (expression.kind === "cast" && expression.style === "");
  return isPrefixed ? `(${print(expression)})` : printTerm(expression);
}
