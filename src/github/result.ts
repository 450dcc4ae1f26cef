import { type Links, sourceLinks } from "../report/markdown/links.ts";
import { type CheckOutput, renderCheck, renderFailedCheck, type SummaryOptions } from "../report/markdown/summary.ts";
import type { Conclusion, Finding, Report } from "../review/report.ts";
import { judge } from "../review/verdict.ts";
import { messageOf, ReviewError } from "../support/errors.ts";
import { loudFindings } from "./placement.ts";
import type { Commits } from "./pulls.ts";

/** Reviews a change. What it throws becomes the cause of a failed check. */
export type Analyse = (commits: Commits) => Promise<Report>;

export interface Reviewed extends SummaryOptions {
  /** Judged, with ticks and approval. */
  readonly report: Report;
  /** Errors and warnings that no comment shows. Only these are annotated, so that the diff says nothing twice. */
  readonly uncommented: readonly Finding[];
  readonly mergeBase: string;
  /** GitHub failed while the result was being posted, so the check is blocked for no fault of the change. */
  readonly isInterrupted?: boolean;
}

export interface Failed {
  readonly error: unknown;
}

/** What a check, or the job that stands for one, has to say. */
export type Result = Reviewed | Failed;

export interface MergeGroup {
  readonly head: string;
  /** The commit that the group was built on. */
  readonly base: string;
  readonly repositoryUrl: string;
}

export function isFailed(result: Result): result is Failed {
  return "error" in result;
}

/** Whether another try could end better with no change to the code. */
export function isUnfinished(result: Result): boolean {
  return isFailed(result) || result.isInterrupted === true;
}

export function conclusionOf(result: Result): Conclusion {
  return isFailed(result) ? "failure" : result.report.conclusion;
}

export function causeOf({ error }: Failed): string {
  return error instanceof ReviewError ? error.message : `Internal error: ${messageOf(error)}`;
}

export function outputOf(result: Result): CheckOutput {
  return isFailed(result) ? renderFailedCheck(causeOf(result)) : renderCheck(result.report, result);
}

export function linksFor(repositoryUrl: string | undefined, { head, mergeBase }: Commits, check?: string): Links {
  return { source: repositoryUrl ? sourceLinks({ repositoryUrl, head, mergeBase }) : undefined, check };
}

/** Ticks and approvals belong to the pull requests, which needed them to enter the queue. */
export async function reviewMergeGroup({ head, base, repositoryUrl }: MergeGroup, analyse: Analyse): Promise<Reviewed> {
  const commits = { baseTip: base, mergeBase: base, head };
  const report = judge(await analyse(commits));
  return { report, uncommented: loudFindings(report), mergeBase: base, links: linksFor(repositoryUrl, commits) };
}
