import { Mask, type Span } from "./text.ts";
import { UNDECODED, withoutTrailBackslashes } from "./trail-bytes.ts";

export interface Directive extends Span {
  /** `if`, `define`, `include` and so on. */
  readonly name: string;
  /** The rest of the directive on one line, without comments. */
  readonly argument: string;
}

export interface Lexed {
  /** The text with comments, directives and the contents of literals blanked. */
  readonly mask: Mask;
  readonly comments: readonly Span[];
  readonly directives: readonly Directive[];
  /** A block comment that never closes, and so hides the rest of the file. */
  readonly unclosedComment?: Span;
}

const OPENER = /\/[/*]|["'#]|\\\n|[^\t\n -~]+/g;
const LINE_END = /(?<!\\)\n|$/g;
const STRING_END = /\\[\s\S]|["\n]|$/g;
const CHARACTER = /'(?:\\.[^'\n]{0,8}|[^'\\\n]{1,4})'/y;
const DIRECTIVE_END = /\\[ \t]*\n|"[^"\n]*"|\/[/*]|\n|$/g;
const RAW_DELIMITER = /"([^\s()\\]{0,16})\(/y;
const LETTER = /[\p{L}\p{N}]/u;

export function lex(source: string): Lexed {
  const text = withoutTrailBackslashes(source);
  const mask = new Mask(text);
  const comments: Span[] = [];
  const directives: Directive[] = [];
  let unclosedComment: Span | undefined;

  for (let match = find(OPENER, text, 0), end = 0; match; match = find(OPENER, text, end)) {
    const { 0: opener, index: start } = match;
    end = start + opener.length;
    if (opener === "//" || opener === "/*") {
      end = endOfComment(text, start);
      if (opener === "/*" && !text.includes("*/", start + 2)) unclosedComment = { start, end };
      comments.push({ start, end });
      mask.blank(start, end);
    } else if (opener === '"') {
      end = endOfString(text, start);
      mask.blank(start + 1, end);
      if (end - 1 > start && text[end - 1] === '"') mask.put(end - 1, '"');
      if (isRawString(text, start)) mask.blank(start - 1, start);
    } else if (opener === "'") {
      end = maskApostrophe(text, start, mask);
    } else if (opener === "#") {
      if (!startsLine(text, mask, start)) continue;
      const directive = readDirective(text, start);
      directives.push(directive);
      end = directive.end;
      mask.blank(start, end);
    } else {
      // A name may hold any letter; it is read back from the original text.
      // One undecoded byte alone is a Western code page's no-break space.
      const isUndecodedName = opener.length > 1 && opener.includes(UNDECODED);
      for (let at = start; at < end; at++) mask.put(at, isUndecodedName || LETTER.test(text.charAt(at)) ? "_" : " ");
    }
  }
  return { mask, comments, directives, unclosedComment };
}

function find(pattern: RegExp, text: string, from: number): RegExpExecArray | null {
  pattern.lastIndex = from;
  return pattern.exec(text);
}

function endOfComment(text: string, start: number): number {
  if (text[start + 1] === "/") return find(LINE_END, text, start)?.index ?? text.length;
  const close = text.indexOf("*/", start + 2);
  return close < 0 ? text.length : close + 2;
}

function isRawString(text: string, quote: number): boolean {
  return text[quote - 1] === "R" && /(?:^|\W)(?:u8|[uUL])?R$/.test(text.slice(Math.max(0, quote - 4), quote));
}

/** A string that never closes ends with its line, so that it hides nothing further. */
function endOfString(text: string, start: number): number {
  const delimiter = isRawString(text, start) ? find(RAW_DELIMITER, text, start)?.[1] : undefined;
  const rawEnd = delimiter === undefined ? -1 : text.indexOf(`)${delimiter}"`, start);
  if (delimiter !== undefined && rawEnd >= 0) return rawEnd + delimiter.length + 2;

  let match = find(STRING_END, text, start + 1);
  while (match?.[0].length === 2) match = find(STRING_END, text, match.index + 2);
  return match?.[0] === '"' ? match.index + 1 : (match?.index ?? text.length);
}

function maskApostrophe(text: string, start: number, mask: Mask): number {
  const isDigitSeparator = /(?:^|\W)\d[\w']*$/.test(text.slice(Math.max(0, start - 40), start));
  const literal = isDigitSeparator ? undefined : find(CHARACTER, text, start)?.[0];
  if (literal === undefined) return start + 1;
  mask.blank(start, start + literal.length);
  mask.put(start, "'_'");
  return start + literal.length;
}

function startsLine(text: string, mask: Mask, offset: number): boolean {
  for (let at = offset - 1; at >= 0 && text[at] !== "\n"; at--) if (mask.charAt(at) > " ") return false;
  return true;
}

/** It ends before a trailing comment, which is then lexed as any other. */
function readDirective(text: string, start: number): Directive {
  let match = find(DIRECTIVE_END, text, start);
  while (match && match[0] !== "" && match[0] !== "\n" && match[0] !== "//") {
    const next = match[0] === "/*" ? endOfComment(text, match.index) : match.index + match[0].length;
    match = find(DIRECTIVE_END, text, next);
  }
  const end = match?.index ?? text.length;
  const [, name = "", rest = ""] = /^#\s*(\w*)([\s\S]*)/.exec(text.slice(start, end)) ?? [];
  return { start, end, name, argument: rest.replace(/\\[ \t]*\n|\/\*[\s\S]*?\*\//g, " ").trim() };
}
