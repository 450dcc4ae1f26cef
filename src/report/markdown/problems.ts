import type { Problem } from "../../review/report.ts";
import { groupBy } from "../../support/collections.ts";
import { joined } from "../plain.ts";
import type { Entry, Section } from "./budget.ts";
import { prose } from "./escape.ts";
import { foldedInItem } from "./finding.ts";
import { type Links, spotLink } from "./links.ts";

export interface ProblemSections {
  /** What explains the verdict, and so comes before the findings. */
  readonly grave: readonly Section[];
  readonly minor: Section;
}

const MAX_NAMED_FILES = 3;
const MAX_UNFOLDED = 5;

export function problemSections(problems: readonly Problem[], notes: readonly string[], links: Links): ProblemSections {
  const kinds = groupBy(problems, ({ configEdit, blocks, isUnreviewed }) =>
    configEdit ? "config" : blocks || isUnreviewed ? "unreviewed" : "minor",
  );
  const unreviewed = (kinds.get("unreviewed") ?? []).toSorted((a, b) => Number(b.blocks) - Number(a.blocks));
  const minor = [
    ...notes.map((note) => ({ brief: `- ${prose(note)}` })),
    ...entriesOf(kinds.get("minor") ?? [], links),
  ];
  const lead = unreviewed[0]?.blocks ? "Part of the review was not done, so the check cannot pass." : undefined;
  return {
    grave: [
      { title: "Not reviewed", lead, entries: entriesOf(unreviewed, links) },
      { title: "Config", entries: entriesOf(kinds.get("config") ?? [], links) },
    ],
    minor: { title: `Problems (${minor.length})`, entries: minor, isFolded: minor.length > MAX_UNFOLDED },
  };
}

/** Files with the same problem share an entry. */
function entriesOf(problems: readonly Problem[], links: Links): Entry[] {
  return [...groupBy(problems, ({ message }) => message)].map(([message, all]) => {
    const places = all.filter(({ path }) => path !== "").map((problem) => spotLink(problem, "head", links));
    const others = places.slice(MAX_NAMED_FILES);
    const named = joined(
      [places.slice(0, MAX_NAMED_FILES).join(", "), others.length > 0 && `${others.length} more`],
      " and ",
    );
    const brief = `- ${joined([named, prose(message)], " · ")}`;
    return others.length > 0
      ? { brief, full: `${brief}\n${foldedInItem("The others", others.join(", "))}` }
      : { brief };
  });
}
