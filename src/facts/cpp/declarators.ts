import type { Parameter } from "./facts.ts";
import type { Fragment } from "./fragment.ts";
import { child, type Node } from "./tree.ts";
import { parseTypeName, type TypeName } from "./type-name.ts";

/** What one declarator of a declaration declares. */
export interface Declarator {
  /** Absent for an unnamed parameter. */
  readonly nameNode?: Node;
  readonly type: TypeName;
  /** Present when it declares a function; `type` is then the return type. */
  readonly signature?: Node;
  readonly value?: Node;
}

export interface QualifiedName {
  readonly scope: string;
  readonly name: string;
  readonly typeArguments?: Node;
  readonly nameNode: Node;
}

export function readDeclarator(declaration: Node, declarator: Node | undefined, fragment: Fragment): Declarator {
  let suffix = "";
  let signature: Node | undefined;
  let value: Node | undefined;
  let node = declarator;
  while (node?.type.endsWith("declarator") && node.type !== "structured_binding_declarator") {
    if (node.type.endsWith("pointer_declarator")) suffix += "*";
    else if (node.type.endsWith("reference_declarator")) suffix += "&";
    else if (node.type === "init_declarator") value = child(node, "value");
    else if (node.type === "function_declarator" && child(node, "declarator")?.type !== "parenthesized_declarator") {
      signature = node;
    }
    const isUnlabelled = /reference|parenthesized|attributed|variadic/.test(node.type);
    node = isUnlabelled ? node.children[0] : child(node, "declarator");
  }
  return { nameNode: node, type: parseTypeName(baseType(declaration, fragment) + suffix), signature, value };
}

function baseType(declaration: Node, fragment: Fragment): string {
  const type = child(declaration, "type");
  if (!type) return "";
  const isConst = declaration.children.some(
    (node) => node.type === "type_qualifier" && /^const/.test(fragment.slice(node)),
  );
  const written = child(type, "body") ? child(type, "name") : type;
  return `${isConst ? "const " : ""}${written ? fragment.name(written) : ""}`;
}

export function readParameters(signature: Node | undefined, fragment: Fragment): Parameter[] {
  const nodes = child(signature, "parameters")?.children ?? [];
  return nodes.flatMap((node) => {
    const { nameNode, type } = readDeclarator(node, child(node, "declarator"), fragment);
    const value = child(node, "default_value");
    const parameter = {
      name: nameNode ? fragment.name(nameNode) : "",
      type,
      defaultValue: value && fragment.written(value),
    };
    return type.text === "void" ? [] : [parameter];
  });
}

export function readQualifiedName(node: Node, fragment: Fragment): QualifiedName {
  let scope = "";
  let typeArguments: Node | undefined;
  let current = node;
  while (/^(?:qualified_identifier|template_function|template_method|dependent_name)$/.test(current.type)) {
    const qualifier = child(current, "scope");
    const inner = child(current, "name") ?? current.children.at(-1);
    if (qualifier) scope = fragment.name(qualifier).replace(/\s*<.*/s, "");
    typeArguments ??= child(current, "arguments");
    if (!inner) break;
    current = inner;
  }
  const name = fragment.name(current);
  return {
    scope,
    name: current.children.length > 0 ? name.replace(/\(.*|\s+/gs, "") : name,
    typeArguments,
    nameNode: current,
  };
}
