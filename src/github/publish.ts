import { heldTicks } from "../report/description/description.ts";
import type { Finding, Problem, Report } from "../review/report.ts";
import { allowsAwaitingApproval, judge } from "../review/verdict.ts";
import { ReviewError } from "../support/errors.ts";
import { isApproved } from "./approval.ts";
import type { GitHubClient } from "./client.ts";
import { editComments, postReview, readPlan, type Thread } from "./comments.ts";
import { isStillCurrent, syncDescription } from "./description.ts";
import { GitHubError, isRefusal } from "./faults.ts";
import { loudFindings } from "./placement.ts";
import { commitsOf, type PullRequest } from "./pulls.ts";
import { type Analyse, linksFor, type Reviewed } from "./result.ts";

export interface Publisher {
  readonly client: GitHubClient;
  readonly analyse: Analyse;
  /** Who the client posts as. */
  readonly login: string;
  /** Where the verdict can be read. */
  readonly checkUrl?: string;
  /** No job has looked at this head before, which saves looking for what one left behind. */
  readonly isFirstLook?: boolean;
}

export interface Published extends Reviewed {
  /** As it was last seen, but with the base that was reviewed. If it has closed or has another head, nothing was posted. */
  readonly pull: PullRequest;
  /** Something could not be posted for want of a permission; the report's problems name it. */
  readonly lacksPermission: boolean;
}

const MAX_RETARGETS = 2;

/** Reviews `pull.head`, and makes the comments and the checklist agree with the result. It is safe to run twice. */
export async function publishPullRequest(publisher: Publisher, pull: PullRequest, retargets = 0): Promise<Published> {
  const { client, analyse, login, checkUrl, isFirstLook = false } = publisher;
  const commits = await commitsOf(client, pull);
  const found = await analyse(commits);
  const links = linksFor(pull.repositoryUrl, commits, checkUrl);

  // The description outlives a check run, and a link to one would be rewritten at every push.
  const { pull: now, isLeftOut, fault } = await syncDescription(client, pull, found, { source: links.source });
  if (now.isOpen && now.head === pull.head && now.baseBranch !== pull.baseBranch) {
    if (retargets === MAX_RETARGETS) throw new ReviewError("The base branch kept changing during the review.");
    return publishPullRequest(publisher, now, retargets + 1);
  }

  const faults = fault ? [fault] : [];
  const thread = { client, pull: now, report: found, links, login, isFirstLook };
  const commented = new Set(isStillCurrent(pull, now) ? await syncComments(thread, faults) : []);
  // A refusal would be the same at every re-run, so it must not block: the findings are in the summary anyway.
  const problems = faults.map((it): Problem => ({ path: "", message: it.message, blocks: !isRefusal(it) }));
  const report = { ...found, problems: [...problems, ...found.problems] };
  return {
    pull: { ...now, baseBranch: pull.baseBranch },
    lacksPermission: faults.some(({ kind }) => kind === "no-permission"),
    report: await withSignoffs(client, { ...now, head: pull.head }, report),
    uncommented: loudFindings(found).filter((finding) => !commented.has(finding)),
    mergeBase: commits.mergeBase,
    isInterrupted: !faults.every(isRefusal),
    links,
    isChecklistLeftOut: isLeftOut,
  };
}

/** Reviews a pull request and posts nothing. */
export async function assessPullRequest(client: GitHubClient, pull: PullRequest, analyse: Analyse): Promise<Reviewed> {
  const commits = await commitsOf(client, pull);
  const report = await withSignoffs(client, pull, await analyse(commits));
  return { report, uncommented: [], mergeBase: commits.mergeBase, links: linksFor(pull.repositoryUrl, commits) };
}

async function withSignoffs(client: GitHubClient, pull: PullRequest, report: Report): Promise<Report> {
  const approved = allowsAwaitingApproval(report) > 0 && (await isApproved(client, pull));
  return judge(report, { ticked: heldTicks(pull.description, report.checklist), approved });
}

/** Gives the findings that have a comment in the diff. What goes wrong is added to `faults`. */
async function syncComments(thread: Thread, faults: GitHubError[]): Promise<Finding[]> {
  const attempt = async <T>(step: () => Promise<T>): Promise<T | undefined> => {
    // After an outage, the time that is left belongs to the check.
    if (!faults.every(isRefusal)) return undefined;
    try {
      return await step();
    } catch (error) {
      if (!(error instanceof GitHubError)) throw error;
      faults.push(error);
      return undefined;
    }
  };
  const plan = await attempt(() => readPlan(thread));
  if (!plan) return [];
  // A review notifies people, and a draft has not asked for that yet.
  const wantsReview = plan.additions.length > 0 && !thread.pull.isDraft;
  const added = wantsReview ? await attempt(() => postReview(thread, plan.additions)) : undefined;
  await attempt(() => editComments(thread.client, plan.edits));
  return [...plan.shown, ...(added ?? [])];
}
