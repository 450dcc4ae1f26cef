import { heldTicks, type Renewals } from "../report/description/description.ts";
import type { Finding, Problem, Report } from "../review/report.ts";
import { allowsAwaitingApproval, judge } from "../review/verdict.ts";
import { unique } from "../support/collections.ts";
import { ReviewError } from "../support/errors.ts";
import { code } from "../support/prose.ts";
import { isApproved } from "./approval.ts";
import { pair, withAcceptances } from "./comments/pairing.ts";
import { isWholeFile, loudFindings } from "./comments/placement.ts";
import { planComments } from "./comments/plan.ts";
import { editComments, type Posting, postFileComment, postReview } from "./comments/post.ts";
import { removeRepeats } from "./comments/repeats.ts";
import { acceptancesDigest, type IdleCommand, readThreads, type Thread } from "./comments/replies.ts";
import { isStillCurrent, syncDescription } from "./description.ts";
import { renewalsFor } from "./earlier-ticks.ts";
import { GitHubError, isRefusal } from "./faults.ts";
import { commitsOf, type PullRequest } from "./pulls.ts";
import { linksFor, type Reviewed, type Reviewer } from "./result.ts";

export interface Publisher extends Reviewer {
  /** Where the verdict can be read. */
  readonly checkUrl?: string;
  /** No job has looked at this head before, which saves looking for what one left behind. */
  readonly isFirstLook?: boolean;
  /** The head that the review before this one was of, where that is known. */
  readonly lastReviewed?: string;
}

export interface Published extends Reviewed {
  /** As it was last seen, but with the base that was reviewed. If it has closed or has another head, nothing was posted. */
  readonly pull: PullRequest;
  /** Something could not be posted for want of a permission; the report's problems name it. */
  readonly lacksPermission: boolean;
}

const MAX_RETARGETS = 2;
const REMEDIES: Readonly<Record<IdleCommand["cause"], string>> = {
  "not-understood": "Write `/ue-authority allow`, then why.",
  "access-unknown": "GitHub would not tell this token whether they have write access.",
};

/** Reviews `pull.head`, and makes the comments and the checklist agree with the result. It is safe to run twice. */
export async function publishPullRequest(publisher: Publisher, pull: PullRequest, retargets = 0): Promise<Published> {
  const { client, analyse, login, rulePages, checkUrl, isFirstLook = false } = publisher;
  const commits = await commitsOf(client, pull);
  const analysed = await analyse(commits);
  const links = { ...linksFor(pull.repositoryUrl, commits, rulePages), check: checkUrl };
  const faults: GitHubError[] = [];
  const threads = await attempt(faults, () => readThreads({ client, pull, login }));
  const found = withAcceptances(analysed, threads ?? []);
  const renewals = await renewalsFor(publisher, pull, found, publisher.lastReviewed);

  // The description outlives a check run, and a link to one would be rewritten at every push.
  const {
    pull: now,
    isLeftOut,
    fault,
  } = await syncDescription(client, pull, found, { source: links.source }, renewals);
  if (now.isOpen && now.head === pull.head && now.baseBranch !== pull.baseBranch) {
    if (retargets === MAX_RETARGETS) throw new ReviewError("The base branch kept changing during the review.");
    return publishPullRequest({ ...publisher, lastReviewed: undefined }, now, retargets + 1);
  }
  if (fault) faults.push(fault);

  const posting = { client, pull: now, report: found, links, login, isFirstLook };
  const commented = new Set(threads && isStillCurrent(pull, now) ? await syncComments(posting, threads, faults) : []);
  // A refusal would be the same at every re-run, so it must not block: the findings are in the summary anyway.
  const problems = faults.map((it): Problem => ({ path: "", message: it.message, blocks: !isRefusal(it) }));
  const report = { ...found, problems: [...problems, ...found.problems] };
  return {
    pull: { ...now, baseBranch: pull.baseBranch },
    lacksPermission: faults.some(({ kind }) => kind === "no-permission"),
    report: await withSignoffs(publisher, { ...now, head: pull.head }, report, renewals),
    uncommented: loudFindings(found).filter((finding) => !commented.has(finding)),
    mergeBase: commits.mergeBase,
    replies: acceptancesDigest(threads ?? []),
    isInterrupted: !faults.every(isRefusal),
    links,
    notes: notesOnReplies(threads ?? [], found),
    isChecklistLeftOut: isLeftOut,
  };
}

/** Reviews a pull request and posts nothing. */
export async function assessPullRequest(reviewer: Reviewer, pull: PullRequest): Promise<Reviewed> {
  const commits = await commitsOf(reviewer.client, pull);
  const analysed = await reviewer.analyse(commits);
  const threads = await readThreads({ ...reviewer, pull });
  return {
    report: await withSignoffs(reviewer, pull, withAcceptances(analysed, threads)),
    uncommented: [],
    mergeBase: commits.mergeBase,
    replies: acceptancesDigest(threads),
    links: linksFor(pull.repositoryUrl, commits, reviewer.rulePages),
  };
}

async function withSignoffs(
  { client }: Reviewer,
  pull: PullRequest,
  report: Report,
  renewals?: Renewals,
): Promise<Report> {
  const approved = allowsAwaitingApproval(report) > 0 && (await isApproved(client, pull));
  return judge(report, { ticked: heldTicks(pull.description, report.checklist, renewals), approved });
}

function notesOnReplies(threads: readonly Thread[], report: Report): string[] {
  const open = [...pair(threads, report)].filter(([, finding]) => !("reason" in finding));
  const notes = open.flatMap(([{ idleCommands }, { symbol }]) =>
    idleCommands.map(
      ({ by, cause }) => `The reply by ${code(by)} on ${code(symbol)} accepts nothing. ${REMEDIES[cause]}`,
    ),
  );
  return unique(notes);
}

/** Gives the findings that have a comment in the diff. */
async function syncComments(
  context: Omit<Posting, "known"> & { readonly pull: PullRequest },
  threads: readonly Thread[],
  faults: GitHubError[],
): Promise<Finding[]> {
  const { client, pull, report, links } = context;
  const known = new Set(threads.flatMap((thread) => [thread, ...thread.repeats]).map(({ id }) => id));
  const posting = { ...context, known };
  const plan = planComments(report, pull.head, threads, links);
  // A comment notifies people, and a draft has not asked for that yet.
  const additions = pull.isDraft ? [] : plan.additions;
  const onLines = additions.filter(({ position }) => !isWholeFile(position));
  const commented = [...plan.shown];
  const post = async (step: () => Promise<Finding[]>): Promise<unknown> =>
    commented.push(...((await attempt(faults, step)) ?? []));

  await attempt(faults, () => removeRepeats(posting, threads));
  // Once its successor has a thread, nothing would tell a later run that an old one was not simply fixed.
  const closings = plan.edits.filter(({ isClosing }) => isClosing);
  await attempt(faults, () => editComments(client, closings));
  if (onLines.length > 0) await post(() => postReview(posting, onLines));
  for (const placed of additions.filter(({ position }) => isWholeFile(position))) {
    if (!faults.some(({ kind }) => kind === "no-permission")) await post(() => postFileComment(posting, placed));
  }
  const otherEdits = plan.edits.filter(({ isClosing }) => !isClosing);
  await attempt(faults, () => editComments(client, otherEdits));
  return commented;
}

/** Adds what goes wrong to `faults`. After an outage it does nothing: the time that is left belongs to the check. */
async function attempt<T>(faults: GitHubError[], step: () => Promise<T>): Promise<T | undefined> {
  if (!faults.every(isRefusal)) return undefined;
  try {
    return await step();
  } catch (error) {
    if (!(error instanceof GitHubError)) throw error;
    faults.push(error);
    return undefined;
  }
}
