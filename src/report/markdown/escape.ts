import type { Prose } from "../../diagnostic/violation.ts";
import { clip, printable } from "../plain.ts";

/** Well above any real message. It bounds every line that we post, whatever a repository holds. */
const MAX_LENGTH = 1000;

const ZERO_WIDTH_SPACE = "\u200b";

/** The gap inside a mention, an address, an issue reference, a URL, or either end of an HTML comment. */
const LIVE_ANYWHERE = /(?<=@)(?=[\w.-])|(?<=#|gh-)(?=\d)|(?<=:)(?=\/\/)|(?<=www)(?=\.)|(?<=<)(?=!--)|(?<=--)(?=>)/gi;

/** The same for a commit id, an emoji name and a formula, which GitHub finds only outside code. */
const LIVE_IN_TEXT = /(?<=(?<![a-z\d])[a-f\d]{3})(?=[a-f\d]{4,37}(?![a-z\d]))|(?<=:)(?=[\w+-]+:)|(?=\$)/gi;

/** An underscore between letters or digits is no emphasis, and Unreal names are full of them. */
const INLINE_MARKUP = /[\\`*[\]<&|~$]|(?<![a-z\d])_|_(?![a-z\d])/gi;

/** The gap before the character that would make a line a heading, a quote, a list item or a rule. */
const BLOCK_MARKUP = /^(?=[#+=:>-])|(?<=^\d+)(?=[.)](?: |$))/;

/**
 * GitHub looks for mentions and references after it has undone Markdown's escapes,
 * so only a character in the middle of one stops it.
 */
export function defuse(text: string): string {
  return text.replace(LIVE_ANYWHERE, ZERO_WIDTH_SPACE);
}

/** Raw text as inline Markdown that shows just that text, at the start of a line too. */
export function text(raw: string): string {
  return escapeInline(oneLine(raw)).replace(BLOCK_MARKUP, "\\");
}

/** Raw text as a code span. Not for table cells, where a pipe ends even a code span. */
export function code(raw: string): string {
  return codeSpan(oneLine(raw));
}

/** Keeps the code spans of `source`, and shows everything else as text. */
export function prose(source: Prose): string {
  return oneLine(source)
    .split(/(?<!`)`([^`]+)`(?!`)/)
    .map((part, index) => (index % 2 === 1 ? codeSpan(part) : escapeInline(part)))
    .join("")
    .replace(BLOCK_MARKUP, "\\");
}

/** A code block that nothing inside can close. The content is exact, because people paste or apply it. */
export function fenced(content: string, language: string): string {
  const fence = backticksAround(content, 3);
  return `${fence}${language}\n${content === "" ? "" : `${content}\n`}${fence}`;
}

function oneLine(raw: string): string {
  return clip(printable(raw).trim(), MAX_LENGTH);
}

function escapeInline(line: string): string {
  return defuse(line).replace(LIVE_IN_TEXT, ZERO_WIDTH_SPACE).replace(INLINE_MARKUP, "\\$&");
}

function codeSpan(line: string): string {
  if (line === "") return "";
  const ticks = backticksAround(line, 1);
  const padding = line.includes("`") ? " " : "";
  return `${ticks}${padding}${defuse(line)}${padding}${ticks}`;
}

function backticksAround(content: string, least: number): string {
  const runs: readonly string[] = content.match(/`+/g) ?? [];
  return "`".repeat(runs.reduce((longest, run) => Math.max(longest, run.length + 1), least));
}
