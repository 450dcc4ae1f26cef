import { type ItemRecord, type OwnLine, readOwnLine, readRecord } from "./lines.ts";
import { fencesIn } from "./structure.ts";

/** A description taken apart. `before + after` is all that people wrote, with the line ends around the block. */
export interface SplitDescription {
  readonly hasBlock: boolean;
  readonly before: string;
  readonly after: string;
  readonly lineEnd: string;
  readonly records: ReadonlyMap<string, ItemRecord>;
}

interface Line {
  readonly text: string;
  readonly end: string;
  readonly isQuoted: boolean;
  readonly own: OwnLine | undefined;
}

/** Copies and pieces of the block are all taken out, and text typed inside it moves to just below it. */
export function splitDescription(description: string): SplitDescription {
  const lines = withClosers(classify(description));
  const lastStart = lines.findLastIndex(({ own }) => own?.kind === "start");
  const position = lastStart >= 0 ? lastStart : lines.findIndex(({ own }) => own !== undefined);
  const sample = lines[position] ?? lines[0];
  const lineEnd = sample?.end === "\r\n" ? "\r\n" : "\n";
  if (position < 0) return { hasBlock: false, before: description, after: "", lineEnd, records: new Map() };

  const kept = authorsParts(lines);
  return {
    hasBlock: true,
    before: kept.slice(0, position).join(""),
    after: kept.slice(position).join(""),
    lineEnd,
    records: recordsIn(lines),
  };
}

function classify(description: string): Line[] {
  const parts = description.split(/(\r\n|\r|\n)/);
  const texts = parts.filter((_, index) => index % 2 === 0);
  const owns = texts.map(readOwnLine);
  const quoted = new Array<boolean>(texts.length).fill(false);
  for (const { start, end, isEndless } of fencesIn(description)) {
    // A fence that was opened above the block and never closed does not make a quotation of it.
    const swallowed = isEndless ? owns.findIndex((_, index) => index > start && opensBlock(owns, index)) : -1;
    quoted.fill(true, start, swallowed < 0 ? end : swallowed);
  }
  return texts.map((text, index) => {
    const isQuoted = quoted[index] ?? false;
    return { text, end: parts[index * 2 + 1] ?? "", isQuoted, own: isQuoted ? undefined : owns[index] };
  });
}

function opensBlock(owns: readonly (OwnLine | undefined)[], index: number): boolean {
  return owns[index]?.kind === "start" && owns[index + 2]?.kind === "sealed";
}

function withClosers(lines: readonly Line[]): Line[] {
  return lines.map((line, index) =>
    line.text === lines[index + 1]?.own?.closer ? { ...line, own: { kind: "sealed", length: line.text.length } } : line,
  );
}

/** For each line, what is left of it without the block. Blank lines between two of the block's are the block's. */
function authorsParts(lines: readonly Line[]): string[] {
  const kept = lines.map(({ text, end, own }) => {
    const rest = text.slice(own?.length ?? 0);
    return own !== undefined && rest === "" ? "" : rest + end;
  });
  let previous = -1;
  lines.forEach((line, index) => {
    if (line.own === undefined && line.text === "") return;
    const kind = lines[previous]?.own?.kind;
    if (line.own !== undefined && kind !== undefined) kept.fill("", previous + 1, index);
    previous = index;
  });
  return kept;
}

/** An edited line inside the block counts only where its item has no intact one. Among copies, the last counts. */
function recordsIn(lines: readonly Line[]): Map<string, ItemRecord> {
  const isOwn = (line: Line): boolean => line.own !== undefined;
  const inside = lines.slice(lines.findIndex(isOwn), lines.findLastIndex(isOwn) + 1);
  const edited = inside.filter((line) => !isOwn(line) && !line.isQuoted);
  const records = [...edited, ...inside.filter(isOwn)].flatMap(({ text }) => readRecord(text) ?? []);
  return new Map(records.map((record) => [record.id, record]));
}
