import type { ChecklistItem, Report } from "../../review/report.ts";
import { itemsThatApply } from "../checklist-order.ts";
import type { Links } from "../markdown/links.ts";
import { blockLines, markOf } from "./block.ts";
import { END_MARKER, type ItemRecord, isEarlierHeading, seal, startMarker } from "./lines.ts";
import { type SplitDescription, splitDescription } from "./split.ts";
import { closerFor, openFolds } from "./structure.ts";

/** GitHub gives `null` for an empty description. */
export type Description = string | null | undefined;

export interface DescriptionUpdate {
  readonly text: string;
  /** False when `text` is what the description already says, so there is nothing to write. */
  readonly isChanged: boolean;
  /** Items apply, but the description has no room for them. */
  readonly isLeftOut: boolean;
}

/** By item id: the digest that an earlier edition of the rules gave, and the present one's for the same code. */
export type Renewals = ReadonlyMap<string, { readonly from: string; readonly to: string }>;

/** GitHub counts characters, of which a string never has more than its length. */
const MAX_DESCRIPTION_LENGTH = 65_536;
const MAX_PASSES = 10;

/** Each ticked item's id, with the digest that it was ticked against. */
export function readTicks(description: Description): ReadonlyMap<string, string> {
  const records = [...splitDescription(description ?? "").records.values()];
  return new Map(records.filter(({ mark }) => mark === "ticked").map(({ id, vouchesFor }) => [id, vouchesFor]));
}

/** Whether an earlier edition of the rules wrote the block, and something in it is ticked. */
export function hasEarlierTicks(description: Description): boolean {
  return readTicks(description).size > 0 && blockOf(description).split("\n").some(isEarlierHeading);
}

/** The block alone, with LF line ends. */
export function blockOf(description: Description): string {
  const text = (description ?? "").replaceAll("\r\n", "\n");
  const { hasBlock, before, after } = splitDescription(text);
  return hasBlock ? text.slice(before.length, text.length - after.length).trim() : "";
}

/** The ids whose tick still holds: `Signoffs.ticked`. */
export function heldTicks(
  description: Description,
  checklist: readonly ChecklistItem[],
  renewals?: Renewals,
): ReadonlySet<string> {
  const records = recordsOf(description, renewals);
  return new Set(checklist.filter((item) => markOf(item, records.get(item.id)) === "ticked").map(({ id }) => id));
}

/**
 * The description with its checklist brought up to date. Ticks come from `description`, not from the report, so a box
 * that was ticked while the review ran is kept.
 */
export function updateDescription(
  description: Description,
  report: Report,
  links: Links = {},
  renewals?: Renewals,
): DescriptionUpdate {
  const current = description ?? "";
  const records = recordsOf(current, renewals);
  const applies = itemsThatApply(report).length > 0;
  const bodies = applies ? [false, true].map((isCompact) => blockLines(report, { records, links, isCompact })) : [];

  // Taking out pieces of a damaged block can change which lines a fence quotes, and so uncover more pieces.
  let text = current;
  let result = rewrite(text, bodies);
  for (let pass = 0; pass < MAX_PASSES && canonical(result.text) !== canonical(text); pass++) {
    text = result.text;
    result = rewrite(text, bodies);
  }
  return { text, isChanged: text !== current, isLeftOut: applies && !result.hasBlock };
}

function recordsOf(description: Description, renewals: Renewals | undefined): Map<string, ItemRecord> {
  const records = [...splitDescription(description ?? "").records].map(([id, record]) => {
    const renewal = renewals?.get(id);
    return [id, renewal?.from === record.vouchesFor ? { ...record, vouchesFor: renewal.to } : record] as const;
  });
  return new Map(records);
}

/** Writes the first of `bodies` that fits, or no block at all. */
function rewrite(description: string, bodies: readonly string[][]): { text: string; hasBlock: boolean } {
  const split = splitDescription(description);
  for (const body of bodies) {
    const text = withBlock(split, body);
    if (text.length <= MAX_DESCRIPTION_LENGTH) return { text, hasBlock: true };
  }
  return { text: withoutBlock(split), hasBlock: false };
}

function withBlock({ hasBlock, before, after, lineEnd }: SplitDescription, body: readonly string[]): string {
  const closer = closerFor(before);
  const folds = openFolds(before);
  const lines = [
    ...(closer === undefined ? [] : [closer]),
    startMarker(closer),
    "",
    ...(folds > 0 ? [seal("</details>".repeat(folds)), ""] : []),
    ...body,
    END_MARKER,
  ];
  const gap = hasBlock || before === "" ? "" : lineEnd.repeat(2);
  return `${before}${gap}${lines.join(lineEnd)}${after === "" ? "" : lineEnd}${after}`;
}

function withoutBlock({ hasBlock, before, after, lineEnd }: SplitDescription): string {
  const gap = lineEnd.repeat(2);
  return hasBlock && after === "" && before.endsWith(gap) ? before.slice(0, -gap.length) : before + after;
}

/** Differences that an editor makes and no reader sees are not worth a write. */
function canonical(description: string): string {
  return description.replaceAll("\r\n", "\n").replaceAll("- [X] ", "- [x] ").trimEnd();
}
