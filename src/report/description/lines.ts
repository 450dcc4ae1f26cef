import { digest } from "../../support/digest.ts";
import { decodeValue, encodeValue } from "../markdown/markers.ts";

/**
 * The stored form of the checklist block. Every line between its two markers ends in a seal, a hidden checksum of that
 * line, so what the bot wrote can be told from what a person typed even when markers are lost, moved or copied.
 */

/** `ticked` on a line with no box remembers a tick for when the box returns. */
export type Mark = "unticked" | "ticked" | "withdrawn";

export interface ItemRecord {
  readonly id: string;
  /** The item's digest when the line was written. */
  readonly vouchesFor: string;
  readonly mark: Mark;
}

/** The part of a line that the bot wrote. Whatever was typed after it, from `length` on, is the author's. */
export interface OwnLine {
  readonly kind: "start" | "sealed" | "end";
  readonly length: number;
  /** On a start marker: the line above, which the bot added to close a fence or the like. */
  readonly closer?: string;
}

export const END_MARKER = "<!-- /ue-authority:checklist -->";

const HEADING = "### UE Authority checklist";
/**
 * An item's digest covers its findings, so other rules give the same code another digest. Raise this in a release that
 * changes findings, and ticks are carried over. The first edition has no name.
 */
const EDITION = "rules-2";
const START_MARKER = /^<!-- ue-authority:checklist v1(?: closer=([\w%-]+))? -->/;
const SEAL = / <!-- ua:([\da-f]{6})((?: [\w%-]+)*) -->/;
const TICKED_BOX = /^- \[[xX]\] /;
const EMPTY_BOX = "- [ ] ";

export function startMarker(closer: string | undefined): string {
  return `<!-- ue-authority:checklist v1${closer === undefined ? "" : ` closer=${encodeValue(closer)}`} -->`;
}

export function seal(line: string, record?: ItemRecord): string {
  const fields = record === undefined ? [] : [record.id, record.vouchesFor || "-"].map(encodeValue);
  // A box holds its own tick.
  const isStored = record?.mark === "withdrawn" || (record?.mark === "ticked" && !TICKED_BOX.test(line));
  return sealWith(line, [...fields, ...(isStored ? [record.mark] : [])]);
}

export function heading(): string {
  return sealWith(HEADING, [EDITION]);
}

/** Whether the line is the heading of a block whose digests another edition of the rules made. */
export function isEarlierHeading(line: string): boolean {
  return line.startsWith(`${HEADING} <!-- ua:`) && !line.startsWith(heading());
}

function sealWith(line: string, fields: readonly string[]): string {
  const data = fields.map((field) => ` ${field}`).join("");
  return `${line} <!-- ua:${checksum(line, data)}${data} -->`;
}

export function readOwnLine(line: string): OwnLine | undefined {
  if (line.startsWith(END_MARKER)) return { kind: "end", length: END_MARKER.length };
  const start = START_MARKER.exec(line);
  if (start !== null) return { kind: "start", length: start[0].length, closer: start[1] && decodeValue(start[1]) };
  const sealed = SEAL.exec(line);
  if (sealed === null || sealed[1] !== checksum(line.slice(0, sealed.index), sealed[2] ?? "")) return undefined;
  return { kind: "sealed", length: sealed.index + sealed[0].length };
}

/** Reads an item's line, even one whose wording somebody edited. */
export function readRecord(line: string): ItemRecord | undefined {
  const [, id, vouchesFor, stored] = SEAL.exec(line)?.[2]?.split(" ") ?? [];
  if (id === undefined || vouchesFor === undefined || !line.startsWith("- ")) return undefined;
  const isTicked = TICKED_BOX.test(line) || (stored === "ticked" && !line.startsWith(EMPTY_BOX));
  return {
    id: decodeValue(id),
    vouchesFor: vouchesFor === "-" ? "" : decodeValue(vouchesFor),
    mark: isTicked ? "ticked" : stored === "withdrawn" ? "withdrawn" : "unticked",
  };
}

function checksum(line: string, data: string): string {
  return digest(line.replace(TICKED_BOX, EMPTY_BOX), data).slice(0, 6);
}
