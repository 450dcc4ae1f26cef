import { type Links, sourceLinks } from "../report/markdown/links.ts";
import { rightExampleIn } from "../report/markdown/rule-page.ts";
import { type CheckOutput, renderCheck, renderFailedCheck, type SummaryOptions } from "../report/markdown/summary.ts";
import type { Conclusion, Finding, Report } from "../review/report.ts";
import { messageOf, ReviewError } from "../support/errors.ts";
import { rulePage } from "../support/package-files.ts";
import type { GitHubClient } from "./client.ts";
import type { Commits } from "./pulls.ts";

/** Reviews a change. What it throws becomes the cause of a failed check. */
export type Analyse = (commits: Commits) => Promise<Report>;

/** What a review on GitHub needs, in the App and the Action alike. */
export interface Reviewer {
  readonly client: GitHubClient;
  readonly analyse: Analyse;
  /** Who the client posts as. */
  readonly login: string;
  /** The web address of the `rules` folder of this program's source, if it has one. */
  readonly rulePages?: string;
}

export interface Reviewed extends SummaryOptions {
  /** Judged, with ticks and approval. */
  readonly report: Report;
  /** Errors and warnings that no comment shows. Only these are annotated, so that the diff says nothing twice. */
  readonly uncommented: readonly Finding[];
  readonly mergeBase: string;
  /** A digest of the replies that accept a finding, if there are any. */
  readonly replies?: string;
  /** GitHub failed while the result was being posted, so the check is blocked for no fault of the change. */
  readonly isInterrupted?: boolean;
}

export interface Failed {
  readonly error: unknown;
}

/** What a check, or the job that stands for one, has to say. */
export type Result = Reviewed | Failed;

export function isFailed(result: Result): result is Failed {
  return "error" in result;
}

/** Whether another try could end better with no change to the code. */
export function isUnfinished(result: Result): boolean {
  if (isFailed(result) || result.isInterrupted) return true;
  // Under `strict`, a submodule that could not be fetched blocks.
  return result.report.problems.some(({ blocks, isUnreviewed }) => blocks && isUnreviewed);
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

export function linksFor(repositoryUrl: string | undefined, { head, mergeBase }: Commits, rulePages?: string): Links {
  return {
    source: repositoryUrl ? sourceLinks({ repositoryUrl, head, mergeBase }) : undefined,
    // A house rule has no page.
    rule: (id) => (rulePages && rulePage(id) ? `${rulePages.replace(/\/+$/, "")}/${id}/README.md` : undefined),
    rightExample: (id) => rightExampleIn(rulePage(id) ?? ""),
  };
}
