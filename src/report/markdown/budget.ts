import { joined } from "../plain.ts";
import { folded } from "./finding.ts";

/** A list item, and a longer form of it to show if there is room. */
export interface Entry {
  readonly brief: string;
  readonly full?: string;
}

export interface Section {
  readonly title: string;
  /** A paragraph under the title. */
  readonly lead?: string;
  /** Only its title shows until it is opened. */
  readonly isFolded?: boolean;
  /** The most important first. */
  readonly entries: readonly Entry[];
}

interface Draft {
  readonly section: Section;
  readonly shown: string[];
}

/** What each section may take before the first takes the rest, so that a flood of findings hides no other news. */
const RESERVED_SHARE = 0.04;

/**
 * The sections that have entries, in order, within `maxBytes` as long as their titles alone fit. Long forms go first,
 * then entries, from the end; a section says how many it lost.
 */
export function fitSections(sections: readonly Section[], maxBytes: number): string {
  const drafts: Draft[] = sections
    .filter(({ entries }) => entries.length > 0)
    .map((section) => ({ section, shown: [] }));
  let room = maxBytes - drafts.reduce((sum, draft) => sum + cost(sectionText(draft)), 0);

  for (const draft of drafts) room -= fill(draft, Math.min(room, maxBytes * RESERVED_SHARE));
  for (const draft of drafts) {
    room -= fill(draft, room);
    if (draft.shown.length < draft.section.entries.length) return drafts.map(sectionText).join("\n\n");
  }
  for (const draft of drafts) room -= expand(draft, room);
  return drafts.map(sectionText).join("\n\n");
}

/** Adds entries while they fit, and returns the bytes used. */
function fill({ section, shown }: Draft, room: number): number {
  let used = 0;
  for (const { brief } of section.entries.slice(shown.length)) {
    if (used + cost(brief) > room) break;
    used += cost(brief);
    shown.push(brief);
  }
  return used;
}

/** Swaps in the long forms that fit, and returns the bytes used. */
function expand({ section, shown }: Draft, room: number): number {
  let used = 0;
  section.entries.forEach(({ brief, full = brief }, index) => {
    const extra = cost(full) - cost(brief);
    if (used + extra > room) return;
    used += extra;
    shown[index] = full;
  });
  return used;
}

function sectionText({ section, shown }: Draft): string {
  const leftOut = section.entries.length - shown.length;
  const remainder = leftOut > 0 && `_${leftOut} more left out for lack of space._`;
  const body = joined([section.lead, shown.join("\n"), remainder], "\n\n");
  return section.isFolded ? folded(section.title, body) : `### ${section.title}\n\n${body}`;
}

/** With the line ends that may follow it. */
function cost(markdown: string): number {
  return Buffer.byteLength(markdown) + 2;
}
