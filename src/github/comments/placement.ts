import type { Fix } from "../../diagnostic/violation.ts";
import type { Anchor, Finding, Report } from "../../review/report.ts";
import { isOpen } from "../../review/verdict.ts";
import type { FileChange } from "../../source/snapshot.ts";
import { groupBy, uniqueBy } from "../../support/collections.ts";
import { memoize } from "../../support/memoize.ts";
import { WHOLE_FILE } from "../../support/place.ts";

/** Where a comment sits: inclusive lines on one side of the diff, or `WHOLE_FILE` for both. */
export interface Position {
  readonly path: string;
  readonly side: Anchor["side"];
  readonly startLine: number;
  readonly endLine: number;
}

export interface Placed {
  readonly finding: Finding;
  readonly position: Position;
  /** The other findings that its comment speaks for. */
  readonly alike: readonly Finding[];
}

/** GitHub is reported to fail from about 30, and nobody reads more. */
const MAX_INLINE_COMMENTS = 25;
/** A review cannot hold a comment on a whole file, so each is a request and a notification of its own. */
const MAX_FILE_COMMENTS = 10;

/** Errors and warnings, worst first. A notice appears only in the summary. */
export function loudFindings(report: Report): Finding[] {
  return report.findings.filter((finding) => isOpen(finding) && finding.severity !== "notice");
}

/**
 * The worst findings that the diff has a place for. Those that already have a comment count against the limit too, or
 * each redelivery would post the next batch.
 */
export function placeFindings(report: Report): Placed[] {
  const files = new Map(report.diff.map((file) => [file.path, file]));
  const inDiff = loudFindings(report).flatMap((finding) => {
    const position = positionOf(finding, files);
    return position ? [{ finding, position }] : [];
  });
  const placed = uniqueBy(inDiff, ({ finding }) => habitOf(finding)).map((it) => ({
    ...it,
    alike: findingsLike(it.finding, report),
  }));
  const surplus = new Set(placed.filter(({ position }) => isWholeFile(position)).slice(MAX_FILE_COMMENTS));
  return placed.filter((it) => !surplus.has(it)).slice(0, MAX_INLINE_COMMENTS);
}

/** The other open warnings of the same mistake in the same class. */
export function findingsLike(finding: Finding, report: Report): Finding[] {
  return (byHabit(report).get(habitOf(finding)) ?? []).filter((other) => other !== finding);
}

const byHabit = memoize((report: Report) => groupBy(loudFindings(report), habitOf));

/** An error blocks the merge until it is mended or accepted, so each has a comment to answer. */
function habitOf(finding: Finding): string | Finding {
  const { rule, class: owner, severity, habit } = finding;
  return habit === undefined || owner === "" || severity !== "warning" ? finding : `${rule} ${owner} ${habit}`;
}

export function isWholeFile({ endLine }: Position): boolean {
  return endLine === WHOLE_FILE;
}

export function isOnFinding({ path, side, startLine, endLine }: Position, finding: Finding): boolean {
  return side === "head" && path === finding.path && startLine <= finding.line && finding.line <= endLine;
}

/** A suggestion replaces exactly the lines of its comment. */
export function isOnFix({ path, side, startLine, endLine }: Position, fix: Fix | undefined): boolean {
  return side === "head" && path === fix?.path && startLine === fix.startLine && endLine === fix.endLine;
}

/** On the fix if it can be, since only there does it take one click; else on the finding, or else on its cause. */
function positionOf({ path, line, fix, cause }: Finding, files: ReadonlyMap<string, FileChange>): Position | undefined {
  const candidates: (Position | undefined)[] = [
    fix && { path: fix.path, side: "head", startLine: fix.startLine, endLine: fix.endLine },
    lineAt({ path, line, side: "head" }),
    cause && lineAt(cause),
  ];
  return candidates.find((position) => position && isInDiff(position, files.get(position.path)));
}

function lineAt({ path, side, line }: Anchor): Position {
  return { path, side: line === WHOLE_FILE ? "head" : side, startLine: line, endLine: line };
}

/** A range has to lie in one hunk. */
function isInDiff({ side, startLine, endLine }: Position, file: FileChange | undefined): boolean {
  if (endLine === WHOLE_FILE) return file !== undefined;
  if (!file?.hasTextDiff) return false;
  return file.hunks.some(({ head, deletedLines }) =>
    side === "base" ? deletedLines.includes(endLine) : head && head.start <= startLine && endLine <= head.end,
  );
}
