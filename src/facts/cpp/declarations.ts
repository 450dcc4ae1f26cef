import { readDeclarator, readParameters, readQualifiedName } from "./declarators.ts";
import type { Annotation, ParsedDeclaration, Signature, VariableDeclaration } from "./facts.ts";
import { Fragment } from "./fragment.ts";
import type { OutlinedText } from "./heads.ts";
import type { DeclarationSpan } from "./outline.ts";
import { child, type Node, type Tree } from "./tree.ts";

/** A member is valid C++ only inside a class. */
const CLASS_OPENING = "struct S{";

/** Each declaration is parsed alone, so that one which the grammar rejects cannot spoil its neighbours. */
export function parseDeclaration(
  source: OutlinedText & { parse(code: string): Tree },
  span: DeclarationSpan,
  annotation: Annotation | undefined,
): ParsedDeclaration {
  const { skeleton } = source.outline;
  const code = span.body ? `${skeleton.slice(span.start, span.body.start)}{}` : skeleton.slice(span.start, span.end);
  const [opening, closing] = span.owner ? [CLASS_OPENING, "};"] : ["", ""];
  const fragment = new Fragment(opening + code + closing, span.start - opening.length, source.text);
  const { root, errors } = source.parse(fragment.code);
  if (errors.length > 0) return { isReadable: false, variables: [] };

  let node = span.owner ? child(root?.children[0], "body")?.children[0] : root?.children[0];
  while (node?.type === "template_declaration") node = node.children.at(-1);
  return {
    isReadable: true,
    ...(node ? readDeclarators(node, { source, span, fragment, annotation }) : { variables: [] }),
  };
}

interface Context {
  readonly source: OutlinedText;
  readonly span: DeclarationSpan;
  readonly fragment: Fragment;
  readonly annotation: Annotation | undefined;
}

function readDeclarators(
  node: Node,
  { source, span, fragment, annotation }: Context,
): Omit<ParsedDeclaration, "isReadable"> {
  const variables: VariableDeclaration[] = [];
  let signature: Signature | undefined;
  node.children.forEach((inner, index) => {
    if (inner.field !== "declarator") return;
    const declarator = readDeclarator(node, inner, fragment);
    const { nameNode, type } = declarator;
    if (declarator.signature)
      signature ??= { returnType: type, parameters: readParameters(declarator.signature, fragment) };
    if (declarator.signature || !nameNode || span.body) return;
    const next = node.children[index + 1];
    const value = declarator.value ?? (next?.field === "default_value" ? next : undefined);
    const written = value && source.withoutComments(fragment.spanInFile(value));
    variables.push({
      name: readQualifiedName(nameNode, fragment).name,
      start: span.start,
      end: span.end,
      line: source.lineAt(fragment.offsetInFile(nameNode.start)),
      annotation: variables.length === 0 ? annotation : undefined,
      type,
      access: span.access,
      isStatic: node.children.some(
        (part) => part.type === "storage_class_specifier" && fragment.slice(part) === "static",
      ),
      initialValue: written?.replace(/^\{([\s\S]*)\}$/, "$1").trim(),
    });
  });
  return { variables, signature };
}
