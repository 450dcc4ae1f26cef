import { LESS_THAN_STAND_IN } from "./body-mask.ts";
import { readDeclarator, readParameters, readQualifiedName } from "./declarators.ts";
import type { Fragment } from "./fragment.ts";
import type { Block, Declaration, Expression, Literal, Variable } from "./syntax.ts";
import { splitArguments } from "./text.ts";
import { child, type Node } from "./tree.ts";
import { parseTypeName, type TypeName } from "./type-name.ts";

export interface Position {
  readonly start: number;
  readonly end: number;
  readonly line: number;
}

const CAST =
  /^(?:Cast|CastChecked|ExactCast|StaticCast|(?:static|dynamic|const|reinterpret)_cast|StaticCastShared(?:Ptr|Ref))$/;
const LITERAL_TYPES: Readonly<Record<string, Literal["type"]>> = {
  true: "bool",
  false: "bool",
  null: "null",
  number_literal: "number",
  char_literal: "number",
  sizeof_expression: "number",
  string_literal: "string",
  concatenated_string: "string",
};
const WORD_OPERATORS: Readonly<Record<string, string>> = { and: "&&", or: "||", not: "!", not_eq: "!=" };

/** Turns syntax nodes into expressions, and binds each name to the local that it refers to. */
export abstract class ExpressionLowering {
  private readonly scopes: Map<string, Variable>[] = [new Map()];

  constructor(
    protected readonly fragment: Fragment,
    private readonly lineAt: (offset: number) => number,
  ) {}

  protected abstract block(node: Node | undefined): Block;

  declare(variable: Omit<Variable, "isReassigned">): Variable {
    const declared = { ...variable, isReassigned: false };
    this.scopes.at(-1)?.set(variable.name, declared);
    return declared;
  }

  protected inScope<T>(lower: () => T): T {
    this.scopes.push(new Map());
    const result = lower();
    this.scopes.pop();
    return result;
  }

  protected at(node: Node | undefined): Position {
    const { start, end } = this.fragment.spanInFile(node ?? { start: 0, end: 0 });
    return { start, end, line: this.lineAt(start) };
  }

  protected expression(node: Node | undefined): Expression {
    const { start, end, line } = this.at(node);
    if (!node) return { kind: "composite", parts: [], start, end, line };
    const [first, second] = node.children;
    switch (node.type) {
      case "identifier":
      case "type_identifier":
      case "qualified_identifier":
      case "template_function": {
        const { scope, name } = readQualifiedName(node, this.fragment);
        return { kind: "name", scope, name, variable: scope === "" ? this.lookUp(name) : undefined, start, end, line };
      }
      case "this":
        return { kind: "this", start, end, line };
      case "parenthesized_expression":
        return this.expression(first);
      case "field_expression":
        return this.member(node);
      case "call_expression":
        return this.call(node);
      case "subscript_expression":
        return {
          kind: "index",
          object: this.expression(first),
          index: this.expression(second?.children[0]),
          start,
          end,
          line,
        };
      case "unary_expression":
      case "pointer_expression":
        return {
          kind: "unary",
          operator: this.operator(node.start, first?.start),
          operand: this.expression(first),
          start,
          end,
          line,
        };
      case "binary_expression":
      case "comma_expression": {
        const right = child(node, "right");
        const operator = this.operator(first?.end, right?.start);
        return {
          kind: "binary",
          operator,
          left: this.expression(first),
          right: this.expression(right),
          start,
          end,
          line,
        };
      }
      case "assignment_expression":
      case "update_expression":
        return this.assignment(node);
      case "conditional_expression": {
        const condition = this.expression(first);
        const whenTrue = this.expression(child(node, "consequence"));
        return {
          kind: "ternary",
          condition,
          whenTrue,
          whenFalse: this.expression(child(node, "alternative")),
          start,
          end,
          line,
        };
      }
      case "cast_expression":
        return { kind: "cast", style: "", type: this.type(first), operand: this.expression(second), start, end, line };
      case "lambda_expression":
        return this.inScope(() => this.lambda(node));
      case "declaration":
        return this.declarations(node)[0] ?? this.expression(undefined);
      case "initializer_pair":
        return this.expression(child(node, "value"));
      default:
        return this.literal(node) ?? this.composite(node);
    }
  }

  /** One for each variable; a structured binding gives each of its names the whole value. */
  protected declarations(node: Node, elementOf?: Expression): Declaration[] {
    const declarators = node.children.filter(({ field }) => field === "declarator");
    return declarators.flatMap((declarator) => {
      const {
        nameNode,
        type,
        signature,
        value = child(node, "value"),
      } = readDeclarator(node, declarator, this.fragment);
      if (!nameNode) return [];
      const initialValue = this.initialValue(type, value ?? child(signature, "parameters"));
      const position = this.at(node);
      const names = nameNode.type === "structured_binding_declarator" ? nameNode.children : [nameNode];
      return names.map((name, index): Declaration => {
        const isLaterBinding = index > 0 && initialValue !== undefined;
        const value = isLaterBinding ? this.expression(names[0]) : initialValue;
        const variable = this.declare({
          name: this.fragment.name(name),
          type,
          line: position.line,
          initialValue: value,
          elementOf,
        });
        return { kind: "declaration", variable, ...position };
      });
    });
  }

  private initialValue(type: TypeName, node: Node | undefined): Expression | undefined {
    if (!node) return undefined;
    const isList = /^(?:argument|initializer|parameter)_list$/.test(node.type);
    if (!isList) return this.expression(node);
    // The grammar reads `FVector Copy(Source);` as a function that takes a `Source`.
    const items = node.type === "parameter_list" ? node.children.map((item) => child(item, "type")) : node.children;
    const parts = items.map((item) => this.expression(item));
    const isPlainValue = type.isPointer || type.isReference || /^[a-z]/.test(type.name);
    return parts.length === 1 && isPlainValue ? parts[0] : { kind: "composite", type, parts, ...this.at(node) };
  }

  private member(node: Node): Expression {
    const objectNode = child(node, "argument");
    const field = child(node, "field") ?? node;
    const { scope, name } = readQualifiedName(field, this.fragment);
    const { start, end, line } = this.at(node);
    if (objectNode?.type === "this") return { kind: "name", scope, name, start, end, line };
    const isArrow = this.operator(objectNode?.end, field.start).startsWith("->");
    return { kind: "member", object: this.expression(objectNode), name, isArrow, start, end, line };
  }

  private call(node: Node): Expression {
    const calleeNode = child(node, "function");
    const callee = this.expression(calleeNode);
    const values = (child(node, "arguments")?.children ?? []).map((argument) => this.expression(argument));
    const nameNode = calleeNode?.type === "field_expression" ? child(calleeNode, "field") : calleeNode;
    const typeList =
      nameNode && nameNode.children.length > 0 && readQualifiedName(nameNode, this.fragment).typeArguments;
    const typeArguments = typeList ? splitArguments(this.fragment.slice(typeList).slice(1, -1)).map(parseTypeName) : [];
    const { start, end, line } = this.at(node);
    const [type] = typeArguments;
    const [operand] = values;

    if (callee.kind === "name" && CAST.test(callee.name) && type && operand) {
      return { kind: "cast", style: callee.name, type, operand, start, end, line };
    }
    if (calleeNode?.type === "primitive_type" && operand) {
      return { kind: "cast", style: "", type: this.type(calleeNode), operand, start, end, line };
    }
    const isNamed = callee.kind === "name" || callee.kind === "member";
    return {
      kind: "call",
      name: isNamed ? callee.name : "",
      scope: callee.kind === "name" ? callee.scope : "",
      receiver: callee.kind === "name" ? undefined : callee.kind === "member" ? callee.object : callee,
      isArrow: callee.kind === "member" && callee.isArrow,
      variable: callee.kind === "name" ? callee.variable : undefined,
      typeArguments,
      arguments: values,
      start,
      end,
      line,
    };
  }

  private assignment(node: Node): Expression {
    const [left] = node.children;
    const right = child(node, "right");
    const position = this.at(node);
    const target = this.expression(left);
    if (target.kind === "name" && target.variable) target.variable.isReassigned = true;
    if (node.type === "assignment_expression") {
      return {
        kind: "assignment",
        operator: this.operator(left?.end, right?.start),
        target,
        value: this.expression(right),
        ...position,
      };
    }
    const operator = /^\+\+|\+\+$/.test(this.fragment.slice(node)) ? "+=" : "-=";
    return {
      kind: "assignment",
      operator,
      target,
      value: { kind: "literal", type: "number", value: "1", ...position },
      ...position,
    };
  }

  private lambda(node: Node): Expression {
    const position = this.at(node);
    const list = child(node, "captures");
    const captures = list ? splitArguments(this.fragment.slice(list).slice(1, -1).replace(/\s+/g, " ")) : [];
    const declared = readParameters(child(node, "declarator"), this.fragment);
    const parameters = declared.map(({ name, type }) => this.declare({ name, type, line: position.line }));
    return { kind: "lambda", captures, parameters, body: this.block(child(node, "body")), ...position };
  }

  private literal(node: Node): Literal | undefined {
    const type = LITERAL_TYPES[node.type];
    if (!type) return undefined;
    const written = this.fragment.written(node);
    const value = type === "string" ? written.replace(/^[^"]*"|"$/g, "") : type === "bool" ? node.type : written;
    return { kind: "literal", type, value, ...this.at(node) };
  }

  private composite(node: Node): Expression {
    const typeNode = child(node, "type");
    const list = child(node, "arguments") ?? (typeNode && child(node, "value")) ?? node;
    const parts = list.children.filter((part) => part !== typeNode).map((part) => this.expression(part));
    return { kind: "composite", type: typeNode && this.type(typeNode), parts, ...this.at(node) };
  }

  private type(node: Node | undefined): TypeName {
    return parseTypeName(node ? this.fragment.slice(node) : "");
  }

  private operator(start = 0, end = 0): string {
    const masked = this.fragment.slice({ start, end });
    const operator = masked.trim();
    if (operator !== LESS_THAN_STAND_IN) return WORD_OPERATORS[operator] ?? operator;
    const offset = start + masked.indexOf(operator);
    return this.fragment.written({ start: offset, end: offset + 1 });
  }

  private lookUp(name: string): Variable | undefined {
    return this.scopes.findLast((scope) => scope.has(name))?.get(name);
  }
}
