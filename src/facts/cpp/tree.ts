import { createRequire } from "node:module";
import type Parser from "tree-sitter";
import type { Span } from "./text.ts";

/** A named syntax node, copied out of tree-sitter in one pass: each call into native code is dear. */
export interface Node extends Span {
  readonly type: string;
  /** Its role in its parent, or "". */
  readonly field: string;
  readonly children: Node[];
}

export interface Tree {
  /** Absent when the text is too long, is nested too deeply or takes too long to parse. */
  readonly root?: Node;
  /** Where the text is not C++ that the grammar knows. */
  readonly errors: readonly Span[];
}

/** Far above real code, and far below the depth at which the recursive passes would overflow the stack. */
export const MAX_NESTING = 600;
/** Of one declaration or body. The binding takes seconds and gigabytes past this, and can crash. */
const MAX_CHARACTERS = 1_000_000;
const PARSE_TIMEOUT_MICROSECONDS = 20_000_000;

/** Their text says all that is needed, so their insides are not copied. */
const READ_AS_TEXT = new Set([
  "identifier",
  "field_identifier",
  "type_identifier",
  "primitive_type",
  "number_literal",
  "string_literal",
  "concatenated_string",
  "char_literal",
  "null",
  "type_descriptor",
  "type_qualifier",
  "template_type",
  "template_argument_list",
  "template_parameter_list",
  "sized_type_specifier",
  "placeholder_type_specifier",
  "storage_class_specifier",
  "virtual_specifier",
  "access_specifier",
  "base_class_clause",
  "lambda_capture_specifier",
  "field_initializer_list",
  "friend_declaration",
  "static_assert_declaration",
  "sizeof_expression",
]);

interface NodeKind {
  readonly type: string;
  readonly isNamed: boolean;
  readonly isLeaf: boolean;
}

const kindsById: NodeKind[] = [];
const fieldsById: string[] = [];
let parser: Parser | undefined;

/** Loaded on first use, so that a change with no C++ never pays for the grammar. */
function loadParser(): Parser {
  const require = createRequire(import.meta.url);
  const TreeSitter: typeof Parser = require("tree-sitter");
  const { name, language }: { name: string; language: unknown } = require("tree-sitter-cpp");
  const created = new TreeSitter();
  // Without the grammar's node table, the binding does not generate a class for each node type.
  created.setLanguage({ name, language });
  created.setTimeoutMicros(PARSE_TIMEOUT_MICROSECONDS);
  return created;
}

export function parse(code: string): Tree {
  const everything = { errors: [{ start: 0, end: code.length }] };
  if (code.length > MAX_CHARACTERS) return everything;
  parser ??= loadParser();
  // The binding's default buffer holds 32 K characters, and it throws on longer input.
  const tree: Parser.Tree | undefined = parser.parse(code, undefined, { bufferSize: code.length + 2 });
  if (!tree) {
    parser.reset();
    return everything;
  }
  const rootNode = tree.rootNode;
  const root = copy(rootNode.walk(), code.length);
  if (!root) return everything;
  return { root, errors: rootNode.hasError ? errorsIn(rootNode) : [] };
}

function copy(cursor: Parser.TreeCursor, length: number): Node | undefined {
  const root: Node = { type: "translation_unit", field: "", start: 0, end: length, children: [] };
  const ancestors: Node[] = [];
  let parent = root;
  if (!cursor.gotoFirstChild()) return root;
  for (;;) {
    const kind = kindAt(cursor);
    if (kind.isNamed) {
      const { startIndex: start, endIndex: end } = cursor;
      const node: Node = { type: kind.type, field: fieldAt(cursor), start, end, children: [] };
      parent.children.push(node);
      if (!kind.isLeaf && cursor.gotoFirstChild()) {
        if (ancestors.push(parent) > MAX_NESTING) return undefined;
        parent = node;
        continue;
      }
    }
    while (!cursor.gotoNextSibling()) {
      const grandparent = ancestors.pop();
      if (!grandparent) return root;
      cursor.gotoParent();
      parent = grandparent;
    }
  }
}

function kindAt(cursor: Parser.TreeCursor): NodeKind {
  const id = cursor.nodeTypeId;
  kindsById[id] ??= { type: cursor.nodeType, isNamed: cursor.nodeIsNamed, isLeaf: READ_AS_TEXT.has(cursor.nodeType) };
  return kindsById[id];
}

function fieldAt(cursor: Parser.TreeCursor): string {
  const id = cursor.currentFieldId || 0;
  fieldsById[id] ??= cursor.currentFieldName ?? "";
  return fieldsById[id];
}

function errorsIn(root: Parser.SyntaxNode): Span[] {
  const errors: Span[] = [];
  const pending = [root];
  for (let node = pending.pop(); node; node = pending.pop()) {
    const faulty = node.isError ? [] : node.children.filter((child) => child.hasError || child.isMissing);
    if (faulty.length === 0) errors.push({ start: node.startIndex, end: node.endIndex });
    for (const child of faulty.reverse()) pending.push(child);
  }
  return errors;
}

export function child(node: Node | undefined, field: string): Node | undefined {
  return node?.children.find((candidate) => candidate.field === field);
}
