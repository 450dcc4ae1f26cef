import type { Prose } from "../diagnostic/violation.ts";
import type { Finding } from "../review/report.ts";
import { WHOLE_FILE } from "../support/place.ts";

/** A file, or a line of one. */
export interface Spot {
  readonly path: string;
  readonly line?: number;
}

export type Side = "head" | "base";

const LINE_BREAKS = /[\t\n\r\u2028\u2029]+/g;
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu;

/** One line that cannot move a cursor or reorder the text around it: such characters are spelled out. */
export function printable(text: string): string {
  return text.replace(LINE_BREAKS, " ").replace(UNPRINTABLE, spelledOut);
}

/** Code as lines that are each printable, and keep their indentation. */
export function printableLines(source: string): string[] {
  return source.split("\n").map((line) => printable(line.replaceAll("\t", "    ")));
}

/** JSON that parses to the same value, and is safe to print: `JSON.stringify` leaves some control characters raw. */
export function printableJson(value: unknown): string {
  const lines = JSON.stringify(value, undefined, 2).split("\n");
  return `${lines.map((line) => line.replace(UNPRINTABLE, spelledOut)).join("\n")}\n`;
}

function spelledOut(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** At most `length` UTF-16 units, never cut inside a surrogate pair. */
export function clip(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}

export function counted(count: number, singular: string, plural: string = `${singular}s`): string {
  return `${count} ${count === 1 ? singular : plural}`;
}

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

export function joined(parts: readonly (string | false | undefined)[], separator: string): string {
  return parts.filter(Boolean).join(separator);
}

export function lineOf({ line }: Spot): number | undefined {
  return line === WHOLE_FILE ? undefined : line;
}

export function spotName(spot: Spot): string {
  return lineOf(spot) === undefined ? spot.path : `${spot.path}:${spot.line}`;
}

export function qualifiedName(subject: { readonly class: string; readonly symbol: string }): string {
  return subject.class === subject.symbol ? subject.symbol : joined([subject.class, subject.symbol], "::");
}

export function sideOf(finding: Finding): Side {
  return finding.status === "fixed" ? "base" : "head";
}

export function messageWithAdvice(finding: Finding): Prose {
  return joined([finding.message, finding.advice], " ");
}
