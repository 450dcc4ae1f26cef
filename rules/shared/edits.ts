import type { Fix } from "../../src/diagnostic/violation.ts";
import { type Span, startOfStatement } from "../../src/facts/cpp/text.ts";
import type { ProjectFile } from "../../src/model/index.ts";

/** A suggestion is saved as UTF-8 whatever the file's encoding, so only plain ASCII lines are ever rewritten. */
function fixOf(file: ProjectFile, startLine: number, endLine: number, replacement: string): Fix | undefined {
  return /^[\t\n -~]*$/.test(replacement) ? { path: file.path, startLine, endLine, replacement } : undefined;
}

/** Replaces a span with other text, keeping the rest of its lines. */
export function replaceSpan(file: ProjectFile, { start, end }: Span, text: string): Fix | undefined {
  const { cpp } = file;
  const [first, last] = [cpp.lineAt(start), cpp.lineAt(end)];
  const replacement =
    cpp.text.slice(cpp.spanOfLine(first).start, start) + text + cpp.text.slice(end, cpp.spanOfLine(last).end);
  return fixOf(file, first, last, replacement);
}

/**
 * Adds a statement on a new line after the one that `offset` is on, in the same block. Nothing is offered where
 * that line does not end a statement or open a block, or is the lone body of an `if`, `else` or loop.
 */
export function insertStatementAfter(file: ProjectFile, offset: number, statement: string): Fix | undefined {
  const { cpp } = file;
  const number = cpp.lineAt(offset);
  const line = cpp.spanOfLine(number);
  const lineCode = cpp.code.slice(line.start, line.end).trim();
  const opensBlock = lineCode.endsWith("{");
  if (!opensBlock && !(lineCode.endsWith(";") && isWholeStatement(cpp.code, offset))) return undefined;
  if (cpp.comments.some(({ start, end }) => start < line.end && end > line.end)) return undefined;
  const text = cpp.lineText(number);
  const indent = /^\s*/.exec(text)?.[0] ?? "";
  const deeper = opensBlock ? (cpp.text.includes("\n\t") ? "\t" : "    ") : "";
  return fixOf(file, number, number, `${text}\n${indent}${deeper}${statement}`);
}

function isWholeStatement(code: string, offset: number): boolean {
  const start = startOfStatement(code, offset);
  const rest = code.slice(offset, code.indexOf("\n", offset) + 1 || undefined);
  return !/^\s*(?:if|else|for|while|do|return)\b/.test(code.slice(start, offset + 1)) && /^[^;{}]*;\s*$/.test(rest);
}
