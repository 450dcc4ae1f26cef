import { type Declarator, readDeclarator, readParameters, readQualifiedName } from "./declarators.ts";
import type {
  Access,
  Annotation,
  ClassDeclaration,
  Declarations,
  Declared,
  FunctionDeclaration,
  FunctionDefinition,
  VariableDeclaration,
} from "./facts.ts";
import { Fragment } from "./fragment.ts";
import type { BodySpan, Outline } from "./outline.ts";
import { Specifiers } from "./specifiers.ts";
import { Mask, type Span, splitArguments } from "./text.ts";
import { child, childOfType, type Node, parse } from "./tree.ts";
import { parseTypeName } from "./type-name.ts";

export interface OutlinedText {
  readonly text: string;
  readonly outline: Outline;
  lineAt(offset: number): number;
  /** The text of a span with its literals but without its comments. */
  withoutComments(span: Span): string;
}

interface Members {
  readonly name: string;
  readonly properties: VariableDeclaration[];
  readonly methods: FunctionDeclaration[];
  access: Access;
}

const ANNOTATING = /^U(?:CLASS|STRUCT|INTERFACE|FUNCTION|PROPERTY)$/;
const CONTAINERS = /^(?:namespace_definition|linkage_specification|declaration_list|template_declaration|ERROR)$/;

export function readDeclarations(source: OutlinedText): Declarations {
  const { skeleton, unclosedScopes } = source.outline;
  const closers = "};".repeat(unclosedScopes);
  const unreadable = [...source.outline.unreadable];
  let fragment = new Fragment(skeleton.slice() + closers, 0, source.text);
  let tree = parse(fragment.code);

  if (tree.errors.length > 0) {
    // The grammar's own recovery can lose a whole class, so the faulty declarations are taken out instead.
    const mended = new Mask(skeleton.slice());
    for (const declaration of source.outline.declarations) {
      const code = skeleton.slice(declaration.start, declaration.end);
      if (parse(declaration.isMember ? `struct S { ${code} };` : code).errors.length === 0) continue;
      unreadable.push(declaration);
      mended.blank(declaration.start, declaration.end);
    }
    fragment = new Fragment(mended.slice() + closers, 0, source.text);
    tree = parse(fragment.code);
    for (const error of tree.errors) unreadable.push(fragment.spanInFile(error));
  }

  const reader = new DeclarationReader(source, fragment);
  for (const node of tree.root?.children ?? []) reader.read(node, undefined);
  return { ...reader.result(), unreadable: unreadable.sort((left, right) => left.start - right.start) };
}

class DeclarationReader {
  private readonly classes: ClassDeclaration[] = [];
  private readonly definitions: FunctionDefinition[] = [];
  private readonly globals: VariableDeclaration[] = [];
  /** By the offset of the declaration that each precedes. */
  private readonly annotations = new Map<number, Annotation>();
  private readonly unclaimed = new Set<Annotation>();
  private readonly bodies: ReadonlyMap<number, BodySpan>;

  constructor(
    private readonly source: OutlinedText,
    private readonly fragment: Fragment,
  ) {
    const { macros, bodies, skeleton } = source.outline;
    this.bodies = new Map(bodies.map((body) => [body.start, body]));
    for (const { name, start, end, argumentSpan } of macros) {
      if (!ANNOTATING.test(name)) continue;
      const annotation = { macro: name, start, end, specifiers: new Specifiers(source.withoutComments(argumentSpan)) };
      this.annotations.set(skeleton.nextVisible(end), annotation);
      this.unclaimed.add(annotation);
    }
  }

  result(): Omit<Declarations, "unreadable"> {
    const orphans = [...this.unclaimed].map((annotation) => {
      const following = this.source.withoutComments({ start: annotation.end, end: annotation.end + 2000 });
      return { annotation, text: (following.split(/[;{]/)[0] ?? "").trim() };
    });
    return { classes: this.classes, definitions: this.definitions, globals: this.globals, orphans };
  }

  read(node: Node, members: Members | undefined): void {
    if (CONTAINERS.test(node.type)) {
      for (const inner of node.children) this.read(inner, members);
    } else if (node.type === "access_specifier" && members) {
      members.access = this.fragment.slice(node) as Access;
    } else if (/^(?:class|struct|union)_specifier$/.test(node.type)) {
      this.readClass(node);
    } else if (/^(?:declaration|field_declaration|function_definition)$/.test(node.type)) {
      this.readDeclaration(node, members);
    }
  }

  private readClass(node: Node): void {
    const body = child(node, "body");
    const nameNode = child(node, "name");
    if (!body || !nameNode) return;
    const name = parseTypeName(this.fragment.name(nameNode)).name;
    const isStruct = node.type !== "class_specifier";
    const members: Members = { name, properties: [], methods: [], access: isStruct ? "public" : "private" };
    const clause = childOfType(node, "base_class_clause");
    const baseList = clause
      ? this.fragment.slice(clause).replace(/^:|\b(?:public|protected|private|virtual)\b/g, "")
      : "";
    const { properties, methods } = members;
    const bases = splitArguments(baseList).map(parseTypeName);
    this.classes.push({
      ...this.declared(node, nameNode, name, /^U(?:CLASS|STRUCT|INTERFACE)$/),
      isStruct,
      bases,
      properties,
      methods,
    });
    for (const inner of body.children) this.read(inner, members);
  }

  private readDeclaration(node: Node, members: Members | undefined): void {
    node.children.forEach((inner, index) => {
      if (inner.field === "type") this.read(inner, members);
      if (inner.field !== "declarator") return;
      const declarator = readDeclarator(node, inner, this.fragment);
      const next = node.children[index + 1];
      const value = declarator.value ?? (next?.field === "default_value" ? next : undefined);
      if (declarator.signature) this.readFunction(node, declarator, members);
      else this.readVariable(node, { ...declarator, value }, members);
    });
  }

  private readVariable(node: Node, { nameNode, type, value }: Declarator, members: Members | undefined): void {
    if (!nameNode) return;
    const written = value && this.source.withoutComments(this.fragment.spanInFile(value));
    (members?.properties ?? this.globals).push({
      ...this.declared(node, nameNode, readQualifiedName(nameNode, this.fragment).name, members && /^UPROPERTY$/),
      type,
      access: members?.access ?? "public",
      isStatic: this.hasKeyword(node, "storage_class_specifier", "static"),
      initialValue: written?.replace(/^\{([\s\S]*)\}$/, "$1").trim(),
    });
  }

  private readFunction(node: Node, declarator: Declarator, members: Members | undefined): void {
    const { signature } = declarator;
    if (!declarator.nameNode || !signature) return;
    const { scope, name, nameNode } = readQualifiedName(declarator.nameNode, this.fragment);
    const bodyNode = child(node, "body");
    const body = bodyNode && this.bodies.get(this.fragment.offsetInFile(bodyNode.start));
    const isOverride = childOfType(signature, "virtual_specifier") !== undefined;
    const declaration = {
      ...this.declared(node, nameNode, name, members && /^UFUNCTION$/),
      scope: members?.name ?? scope,
      returnType: declarator.type,
      parameters: readParameters(signature, this.fragment),
      access: members?.access ?? "public",
      isVirtual: isOverride || /\bvirtual\b/.test(this.fragment.slice({ start: node.start, end: signature.start })),
      isOverride,
      isStatic: this.hasKeyword(node, "storage_class_specifier", "static"),
      isConst: this.hasKeyword(signature, "type_qualifier", "const"),
    };
    const definition = body && { ...declaration, body };
    members?.methods.push(definition ?? declaration);
    if (definition) this.definitions.push(definition);
  }

  /** An annotation above the wrong kind of declaration, or outside its class, has lost its own, and stays unclaimed. */
  private declared(node: Node, nameNode: Node, name: string, fitting: RegExp | undefined): Declared {
    const { start, end } = this.fragment.spanInFile(node);
    const above = this.annotations.get(start);
    const annotation = above && fitting?.test(above.macro) ? above : undefined;
    if (annotation) this.unclaimed.delete(annotation);
    return { name, start, end, line: this.source.lineAt(this.fragment.offsetInFile(nameNode.start)), annotation };
  }

  private hasKeyword(node: Node, type: string, keyword: string): boolean {
    return node.children.some((inner) => inner.type === type && this.fragment.slice(inner) === keyword);
  }
}
