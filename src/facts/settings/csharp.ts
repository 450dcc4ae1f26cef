import { lex } from "../cpp/lexical.ts";
import { countOf, endOfBracket, Mask } from "../cpp/text.ts";

export interface GuardedStatement {
  /** On one line, without comments or its semicolon. */
  readonly text: string;
  /** The C# tests that hold when it runs. */
  readonly tests: readonly string[];
  readonly line: number;
}

/** Stands for a test that cannot be told from the text: that of a loop or a `switch`. */
const UNKNOWN_TEST = "Unknown()";
const MAX_NESTING = 200;

/** The simple statements of a build script. C# has C++'s comments and nearly its strings, so one lexer serves. */
export function statementsOf(source: string): GuardedStatement[] {
  const { mask, comments } = lex(source);
  const code = mask.slice();
  const written = new Mask(source);
  for (const { start, end } of comments) written.blank(start, end);
  const statements: GuardedStatement[] = [];
  let [line, counted] = [1, 0];

  const startsWith = (keyword: string, offset: number): boolean =>
    code.startsWith(keyword, offset) && !/\w/.test(code.charAt(offset + keyword.length));

  /** Returns where the statement ends. */
  const read = (from: number, tests: readonly string[], depth: number): number => {
    const start = mask.nextVisible(from);
    if (start >= code.length || depth > MAX_NESTING) return code.length;
    if (code[start] === "{") {
      let at = mask.nextVisible(start + 1);
      while (at < code.length && code[at] !== "}") at = mask.nextVisible(read(at, tests, depth + 1));
      return at + 1;
    }
    const open = mask.nextVisible(start + "if".length);
    const close = startsWith("if", start) && code[open] === "(" ? endOfBracket(code, open) : -1;
    if (close >= 0) {
      const test = code.slice(open, close);
      const next = mask.nextVisible(read(close, [...tests, test], depth + 1));
      return startsWith("else", next) ? read(next + "else".length, [...tests, `!${test}`], depth + 1) : next;
    }
    const end = endOfSimpleStatement(code, start);
    if (code[end] === "{") {
      const isConditional = /^(?:switch|for|foreach|while|catch)\b/.test(code.slice(start, end));
      return read(end, isConditional ? [...tests, UNKNOWN_TEST] : tests, depth + 1);
    }
    line += countOf(source.slice(counted, start), "\n");
    counted = start;
    statements.push({ text: written.slice(start, end).replace(/\s+/g, " ").trim(), tests, line });
    return code[end] === "}" && end > start ? end : end + 1;
  };

  for (let at = 0; at < code.length; ) at = read(at, [], 0);
  return statements;
}

/** At its semicolon, or at the brace that opens or closes a block. The braces of an initialiser belong to it. */
function endOfSimpleStatement(code: string, start: number): number {
  let isAssignment = false;
  for (let at = start; at < code.length; at++) {
    const character = code.charAt(at);
    isAssignment ||= character === "=";
    if (character === "(" || (character === "{" && isAssignment)) {
      const end = endOfBracket(code, at);
      if (end < 0) return code.length;
      at = end - 1;
    } else if (";{}".includes(character)) return at;
  }
  return code.length;
}
