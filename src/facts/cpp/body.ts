import { maskBody, maskUnsupportedForms } from "./body-mask.ts";
import type { BuildBranch } from "./conditionals.ts";
import type { FunctionDefinition } from "./facts.ts";
import { Fragment } from "./fragment.ts";
import { StatementLowering } from "./lower-statement.ts";
import type { Body } from "./syntax.ts";
import { contains, endOfBracket, type Span, startOfStatement } from "./text.ts";
import { child, type Tree } from "./tree.ts";

export interface MaskedText {
  readonly text: string;
  readonly code: string;
  readonly branches: readonly BuildBranch[];
  readonly unreadArms: readonly Span[];
  lineAt(offset: number): number;
  parse(code: string): Tree;
}

/** Makes a lone body a whole function, which the grammar needs. */
const SIGNATURE = "void f()";

export function readBody(
  source: MaskedText,
  definition: Pick<FunctionDefinition, "body" | "parameters" | "line">,
): Body {
  const span = definition.body;
  const origin = span.start - SIGNATURE.length;
  const attempt = (code: string): { fragment: Fragment; tree: Tree } => {
    const fragment = new Fragment(code, origin, source.text);
    return { fragment, tree: source.parse(fragment.code) };
  };

  const masked = SIGNATURE + maskBody(source.code.slice(span.start, span.end));
  const first = attempt(masked);
  const faults = first.tree.errors.map(({ start }) => first.fragment.offsetInFile(start) - origin);
  const { fragment, tree } = faults.length > 0 ? attempt(maskUnsupportedForms(masked, faults)) : first;

  const branches = source.branches.filter(({ start }) => contains(span, start));
  const lowering = new StatementLowering(fragment, (offset) => source.lineAt(offset), branches);
  const parameters = definition.parameters.map(({ name, type }, parameterIndex) =>
    lowering.declare({ name, type, parameterIndex, line: definition.line }),
  );
  const top = tree.root?.children[0];
  const unreadable = tree.errors
    .map((error) => fragment.spanInFile(error))
    .filter((error) => !endsMacroLine(source.code, error));
  if (span.isUnbalanced && unreadable.length === 0) unreadable.push(span);
  unreadable.push(...source.unreadArms.filter(({ start }) => contains(span, start)));
  return { parameters, block: lowering.block(child(top, "body") ?? top), unreadable };
}

/** A call at the end of a line with no semicolon is a macro that brings its own. The parser supplies it, and loses nothing. */
function endsMacroLine(code: string, { start, end }: Span): boolean {
  const before = code.slice(0, start).trimEnd();
  const statement = before.slice(startOfStatement(before, before.length));
  const isWholeCall =
    /^\s*\w+\s*\(/.test(statement) && endOfBracket(statement, statement.indexOf("(")) === statement.length;
  return start === end && isWholeCall && /^[ \t]*\n\s*[\w}]/.test(code.slice(before.length));
}
