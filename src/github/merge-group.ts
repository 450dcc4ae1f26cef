import type { Report } from "../review/report.ts";
import { allowsAwaitingApproval, judge } from "../review/verdict.ts";
import { isApproved } from "./approval.ts";
import { withAcceptances } from "./comments/pairing.ts";
import { loudFindings } from "./comments/placement.ts";
import { readThreads } from "./comments/replies.ts";
import { unlessRefused } from "./faults.ts";
import { readPull } from "./pulls.ts";
import { linksFor, type Reviewed, type Reviewer } from "./result.ts";

export interface MergeGroup {
  readonly head: string;
  /** The commit that the group was built on, so that the change is that of one pull request. */
  readonly base: string;
  readonly queuedPull?: number;
  readonly repositoryUrl: string;
}

/** The pull request that a merge queue's branch was made for. Nothing but the branch's name says so. */
export function queuedPullOf(branch: string): number | undefined {
  return Number(/^(?:refs\/heads\/)?gh-readonly-queue\/.+\/pr-(\d+)-\w+$/.exec(branch)?.[1]) || undefined;
}

/** Ticks, and approvals of allow comments, belong to the pull request, which needed them to enter the queue. */
export async function reviewMergeGroup(reviewer: Reviewer, group: MergeGroup): Promise<Reviewed> {
  const { head, base, queuedPull, repositoryUrl } = group;
  const commits = { baseTip: base, mergeBase: base, head };
  const found = judge(await reviewer.analyse(commits));
  const asksReplies = queuedPull !== undefined && found.conclusion !== "success";
  const report = asksReplies ? await withReplies(reviewer, { number: queuedPull, head }, found) : found;
  const links = linksFor(repositoryUrl, commits, reviewer.rulePages);
  return { report, uncommented: loudFindings(report), mergeBase: base, links };
}

/** A reply can come or go while its pull request waits in the queue, so it and its approval are read again. */
async function withReplies(reviewer: Reviewer, pull: { number: number; head: string }, found: Report): Promise<Report> {
  const { client } = reviewer;
  const report = withAcceptances(found, (await unlessRefused(readThreads({ ...reviewer, pull }))) ?? []);
  if (allowsAwaitingApproval(report) === allowsAwaitingApproval(found)) return report;
  const approved = await isApproved(client, await readPull(client, pull.number));
  return judge(report, { approved });
}
