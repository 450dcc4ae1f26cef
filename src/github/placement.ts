import type { Anchor, Finding, Fix, Report } from "../review/report.ts";
import { isOpen } from "../review/verdict.ts";
import type { FileChange, Hunk } from "../source/snapshot.ts";

/** Where a comment sits: inclusive lines on one side of the diff. */
export interface Position {
  readonly path: string;
  readonly side: Anchor["side"];
  readonly startLine: number;
  readonly endLine: number;
}

export interface Placed {
  readonly finding: Finding;
  readonly position: Position;
}

/** GitHub is reported to fail from about 30, and nobody reads more. */
export const MAX_INLINE_COMMENTS = 25;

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
  const placed = loudFindings(report).flatMap((finding) => {
    const position = positionOf(finding, files);
    return position ? [{ finding, position }] : [];
  });
  return placed.slice(0, MAX_INLINE_COMMENTS);
}

export function isOnFinding({ path, side, startLine, endLine }: Position, finding: Finding): boolean {
  return side === "head" && path === finding.path && startLine <= finding.line && finding.line <= endLine;
}

/** A suggestion replaces exactly the lines of its comment. */
export function isOnFix({ path, side, startLine, endLine }: Position, fix: Fix | undefined): boolean {
  return side === "head" && path === fix?.path && startLine === fix.startLine && endLine === fix.endLine;
}

function positionOf(finding: Finding, files: ReadonlyMap<string, FileChange>): Position | undefined {
  const hunkAt = (position: Position): Hunk | undefined => hunkOf(position, files.get(position.path));
  const { fix, cause } = finding;
  const onFix: Position | undefined = fix && {
    path: fix.path,
    side: "head",
    startLine: fix.startLine,
    endLine: fix.endLine,
  };

  const own = lineAt({ path: finding.path, line: finding.line, side: "head" });
  if (hunkAt(own)) return onFix && isOnFinding(onFix, finding) && hunkAt(onFix) ? onFix : own;

  const atCause = cause && lineAt(cause);
  const hunk = atCause && hunkAt(atCause);
  if (!hunk) return undefined;
  // A deleted line takes no suggestion, but the lines beside it do.
  return onFix && hunkAt(onFix) === hunk ? onFix : atCause;
}

function lineAt({ path, side, line }: Anchor): Position {
  return { path, side, startLine: line, endLine: line };
}

function hunkOf({ side, startLine, endLine }: Position, file: FileChange | undefined): Hunk | undefined {
  if (!file?.hasTextDiff) return undefined;
  return file.hunks.find(({ head, deletedLines }) =>
    side === "base" ? deletedLines.includes(endLine) : head && head.start <= startLine && endLine <= head.end,
  );
}
