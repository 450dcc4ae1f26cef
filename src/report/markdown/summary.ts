import { headlineCounts } from "../../review/headline.ts";
import type { AllowedFinding, Finding, Report, SurfaceChange } from "../../review/report.ts";
import { allowsAwaitingApproval, blockingFindings, isOpen } from "../../review/verdict.ts";
import { itemsThatApply } from "../checklist-order.ts";
import { capitalised, joined, qualifiedName } from "../plain.ts";
import {
  blockingShare,
  headlinePhrase,
  SEVERITIES,
  SURFACE_LABELS,
  statsPhrase,
  stepsToShow,
  verdict,
} from "../wording.ts";
import { type Entry, fitSections, type Section } from "./budget.ts";
import { itemDetails, itemWithState, stateTally } from "./checklist.ts";
import { code, prose, text } from "./escape.ts";
import { codeToPaste, evidenceList, findingLabel, foldedInItem } from "./finding.ts";
import { type Links, link, spotLink } from "./links.ts";
import { problemSections } from "./problems.ts";

export interface CheckOutput {
  /** Plain text, under GitHub's 255 characters. */
  readonly title: string;
  readonly summary: string;
}

export interface SummaryOptions {
  readonly links?: Links;
  /** By default, what a check run takes. */
  readonly maxBytes?: number;
  /** The description had no room for the checklist. */
  readonly isChecklistLeftOut?: boolean;
  /** Things about publishing that the reader should know, such as a refused review. Shown as text. */
  readonly notes?: readonly string[];
}

/** Checks that earlier releases left are recognised by it. */
export const NOT_REVIEWED_TITLE = "Blocked: could not review";

/** GitHub documents characters, but counts bytes. */
const CHECK_SUMMARY_BYTES = 65_535;
/** A hard line break inside a list item. */
const NEXT_LINE = "  \n  ";

export function renderCheck(report: Report, options: SummaryOptions = {}): CheckOutput {
  return { title: `${verdict(report)} · ${headlinePhrase(report)}`, summary: renderMarkdown(report, options) };
}

/** The check's summary, which is also `--format markdown`. */
export function renderMarkdown(report: Report, options: SummaryOptions = {}): string {
  const { links = {}, maxBytes = CHECK_SUMMARY_BYTES, notes = [] } = options;
  const opening = `## ${verdict(report)}\n\n${countsLine(report)}`;
  // With a warm cache the count can be 0, which must not read as code that nobody looked at.
  const { filesParsed, filesIndexed } = report.stats;
  const unparsed = filesParsed < filesIndexed && "The others were known already, or needed no parsing.";
  const closing = `<sub>${joined([statsPhrase(report), unparsed], " ")}</sub>\n`;
  const problems = problemSections(report.problems, notes, links);
  const fixed = report.findings.filter((finding) => !isOpen(finding));
  const sections: Section[] = [
    ...problems.grave,
    ...findingSections(report, links),
    acceptedRisks(report, links),
    problems.minor,
    checklistSection(report, options),
    foldedList(
      "Fixed by this change",
      fixed.map((finding) => `- ${findingLabel(finding, links)}`),
    ),
    foldedList(
      "Network surface",
      report.surface.map((entry) => surfaceItem(entry, links)),
    ),
  ];
  // What is folded goes last, on the page and when there is no room for everything.
  sections.sort((a, b) => Number(a.isFolded ?? false) - Number(b.isFolded ?? false));
  const room = maxBytes - Buffer.byteLength(`${opening}\n\n\n\n${closing}`);
  return joined([opening, fitSections(sections, room), closing], "\n\n");
}

/** For a review that could not be done. `cause` and `retry` are shown as text, with `backticks` as code. */
export function renderFailedCheck(cause: string, retry = "Re-run this check, or push again."): CheckOutput {
  const paragraphs = [
    `## ${NOT_REVIEWED_TITLE}`,
    "This change has not been reviewed, so the check cannot pass.",
    `**Cause:** ${prose(cause)}`,
    `**To retry:** ${prose(retry)}`,
  ];
  return { title: NOT_REVIEWED_TITLE, summary: `${paragraphs.join("\n\n")}\n` };
}

function countsLine(report: Report): string {
  const counts = headlineCounts(report);
  return [
    `${report.mode === "review" ? "New unvalidated" : "Unvalidated"} RPCs: **${counts.unvalidatedRpcs}**${blockingShare(counts)}`,
    `Multicast-for-state: **${counts.multicastForState}**`,
    `Missing removals: **${counts.missingRemovals}**`,
  ].join(" · ");
}

function foldedList(title: string, items: readonly string[]): Section {
  return { title: `${title} (${items.length})`, entries: items.map((brief) => ({ brief })), isFolded: true };
}

function findingSections(report: Report, links: Links): Section[] {
  const noticesBlock = blockingFindings(report).some(({ severity }) => severity === "notice");
  return SEVERITIES.map((severity) => {
    const findings = report.findings.filter((finding) => isOpen(finding) && finding.severity === severity);
    return {
      title: `${capitalised(severity)}s (${findings.length})`,
      entries: findings.map((finding) => findingEntry(finding, links)),
      isFolded: severity === "notice" && !noticesBlock,
    };
  });
}

function findingEntry(finding: Finding, links: Links): Entry {
  const brief = `- ${findingLabel(finding, links)}${NEXT_LINE}${prose(finding.message)}`;
  const hasEvidence = stepsToShow(finding).length > 0;
  const advice = finding.advice && joined([hasEvidence && "**Fix:**", prose(finding.advice)], " ");
  const details = joined([evidenceList(finding, links), advice, codeToPaste(finding, links)], "\n\n");
  if (details === "") return { brief };
  const title = hasEvidence ? "Evidence and fix" : "Fix";
  return { brief, full: `${brief}\n${foldedInItem(title, details)}` };
}

function acceptedRisks(report: Report, links: Links): Section {
  const isUnapproved = report.blockers.some(({ kind }) => kind === "unapproved-allow");
  const needsApproval = report.mode === "review" && allowsAwaitingApproval(report) > 0;
  const rule =
    "An allowed error needs approval of the latest commit by someone with write access, other than the author.";
  const accepted = report.allowed.filter(({ isNewlyAllowed }) => isNewlyAllowed || report.mode === "scan");
  return {
    title: `Accepted risks (${accepted.length})`,
    isFolded: report.mode === "scan",
    lead: needsApproval ? rule : undefined,
    entries: accepted.map((finding) => {
      const isWaiting = isUnapproved && finding.severity === "error";
      const label = joined(
        [findingLabel(finding, links), finding.severity, isWaiting && "**awaiting approval**"],
        " · ",
      );
      const reason = `${sourceOfReason(finding)}: ${text(finding.reason)}`;
      return {
        brief: `- ${label}${NEXT_LINE}${reason}`,
        full: `- ${label}${NEXT_LINE}${joined([prose(finding.message), reason], NEXT_LINE)}`,
      };
    }),
  };
}

function sourceOfReason({ reply }: AllowedFinding): string {
  return reply ? `Accepted by ${text(reply.by)} in a ${link("reply", reply.url)}` : "Reason given";
}

function surfaceItem(entry: SurfaceChange, links: Links): string {
  const subject = `${capitalised(entry.change)} ${SURFACE_LABELS[entry.kind]} ${code(qualifiedName(entry))}`;
  const place = spotLink(entry, entry.change === "removed" ? "base" : "head", links);
  return `- ${joined([subject, prose(entry.detail)], ": ")} · ${place}`;
}

function checklistSection(report: Report, { links = {}, isChecklistLeftOut }: SummaryOptions): Section {
  const mustTick = report.blockers.some(({ kind }) => kind === "unticked-checklist");
  const lead = isChecklistLeftOut
    ? "The description has no room for the checklist. To get boxes to tick, shorten it and re-run this check."
    : "Tick each item to confirm in the pull request's description; the check then updates without a push.";
  const items = itemsThatApply(report);
  return {
    title: `Checklist (${stateTally(items)})`,
    lead: isChecklistLeftOut || mustTick ? lead : undefined,
    // The description shows it, so here it is open only when it is what the reader has to act on.
    isFolded: !isChecklistLeftOut && !mustTick,
    entries: items.map((item) => {
      const brief = `- ${itemWithState(item)}`;
      return { brief, full: [brief, ...itemDetails(item, report, links)].join("\n") };
    }),
  };
}
