// The App's entry points: from a pull request or a merge group to its completed check.
import type { Conclusion } from "../../review/report.ts";
import { ReviewError } from "../../support/errors.ts";
import { GitHubError, RateLimited } from "../faults.ts";
import { type MergeGroup, reviewMergeGroup } from "../merge-group.ts";
import { assessPullRequest, publishPullRequest } from "../publish.ts";
import { listActivePulls, type PullRequest, readPull } from "../pulls.ts";
import { conclusionOf, type Failed, isFailed, isUnfinished, type Reviewer } from "../result.ts";
import { type CheckRecord, stampOf } from "./record.ts";
import {
  type AppClient,
  createFailedRun,
  type Ending,
  finishRuns,
  listRuns,
  loginOf,
  type OpenedRuns,
  openRuns,
  type Runs,
} from "./run.ts";
import { othersAtHead, type PullResult, worstOf } from "./shared-head.ts";

export interface Checker extends AppClient, Omit<Reviewer, "login"> {}

export type Outcome =
  /** The check is complete. With `superseded`, a push or closing overtook the review, and nothing else was posted. */
  | { readonly kind: "reviewed" | "superseded"; readonly head: string; readonly conclusion: Conclusion }
  /** The check is complete, and says why the review could not be done. */
  | { readonly kind: "failed"; readonly head: string; readonly conclusion: "failure"; readonly error: unknown }
  | { readonly kind: "closed" };

/** The job's own pull request, which may have left the head: then its result counts only if no other is there. */
interface Own extends PullResult {
  readonly isAtHead: boolean;
}

/**
 * Reviews a pull request as it is now. Run one at a time for a pull request. It throws only when no check could be
 * completed: `RateLimited`, the client's abort reason, or a `GitHubError`.
 */
export async function checkPullRequest(checker: Checker, number: number): Promise<Outcome> {
  const pull = await caught(checker, readPull(checker.client, number));
  if ("error" in pull) return failUnread(checker, number, pull);
  if (!pull.isOpen) return releaseHead(checker, pull);

  return withCheck(checker, pull.head, { pulls: [stampOf(pull)] }, async ({ runs, isFirstLook }) => {
    const [run] = runs;
    const lastReviewed = run.isCompleted && !run.record.failures ? pull.head : undefined;
    const publisher = { ...checker, login: await loginOf(checker, run), checkUrl: run.url, isFirstLook, lastReviewed };
    const result = await caught(checker, publishPullRequest(publisher, pull));
    const now = isFailed(result) ? pull : result.pull;
    const isAtHead = now.isOpen && now.head === pull.head;
    const outcome = await conclude(checker, runs, { pull: now, result, isAtHead });
    return outcome.kind === "reviewed" && !isAtHead ? { ...outcome, kind: "superseded" } : outcome;
  });
}

/** As `checkPullRequest`, for the commit that a merge queue waits on. */
export function checkMergeGroup(checker: Checker, group: MergeGroup): Promise<Outcome> {
  const record = { pulls: [], mergeGroupBase: group.base, queuedPull: group.queuedPull };
  return withCheck(checker, group.head, record, async ({ runs }) => {
    const reviewer = { ...checker, login: await loginOf(checker, runs[0]) };
    const result = await caught(checker, reviewMergeGroup(reviewer, group));
    if (isFailed(result)) return finish(checker, runs, { result, record });
    return finish(checker, runs, { result, record, annotate: result.uncommented, standing: result.report.findings });
  });
}

/** A closed pull request no longer counts against the others that share its head, and leaves no check running. */
async function releaseHead(checker: Checker, pull: PullRequest): Promise<Outcome> {
  const [run, ...older] = await listRuns(checker, pull.head);
  if (run && (!run.isCompleted || run.record.pulls.some(({ number }) => number !== pull.number))) {
    const error = new ReviewError("The pull request was closed before its review was finished.");
    const others = await othersAtHead(checker.client, pull.number, run);
    const own = { pull, result: { error }, isAtHead: false };
    if (others.length > 0 || !run.isCompleted) await concludeAmong(checker, [run, ...older], own, others);
  }
  return { kind: "closed" };
}

async function conclude(checker: Checker, runs: Runs, own: Own): Promise<Outcome> {
  const [run] = runs;
  const others = await caught(checker, othersAtHead(checker.client, own.pull.number, run));
  if (Array.isArray(others)) return concludeAmong(checker, runs, own, others);
  return finish(checker, runs, { result: isFailed(own.result) ? own.result : others, record: run.record });
}

async function concludeAmong(checker: Checker, runs: Runs, own: Own, others: readonly PullRequest[]): Promise<Outcome> {
  // Nothing is worse than a failed review, so after one the others need none.
  const failure = own.isAtHead && isFailed(own.result) ? own.result : undefined;
  const results: PullResult[] = own.isAtHead ? [own] : [];
  for (const pull of others) {
    const reviewer = { ...checker, login: await loginOf(checker, runs[0]) };
    results.push({ pull, result: failure ?? (await caught(checker, assessPullRequest(reviewer, pull))) });
  }
  const [first = own, ...rest] = results;
  // The others' jobs run beside this one, and may have created a run at the same moment.
  const [newest = runs[0], ...older] = others.length > 0 ? await listRuns(checker, runs[0].head) : runs;
  return finish(checker, [newest, ...older], worstOf([first, ...rest], own.pull.number));
}

/** The list may still answer, and so give the head that needs a failed check. */
async function failUnread(checker: Checker, number: number, result: Failed): Promise<Outcome> {
  const { error } = result;
  if (!(error instanceof GitHubError) || error.kind !== "transient") throw error;
  const pull = (await listActivePulls(checker.client)).find((it) => it.number === number);
  if (!pull) throw error;
  return withCheck(checker, pull.head, { pulls: [stampOf(pull)] }, ({ runs }) =>
    finish(checker, runs, { result, record: runs[0].record }),
  );
}

/** Opens the check for `work` to conclude, and fails it by other means if that throws. */
async function withCheck(
  checker: Checker,
  head: string,
  record: CheckRecord,
  work: (opened: OpenedRuns) => Promise<Outcome>,
): Promise<Outcome> {
  const opened = await caught(checker, openRuns(checker, head, record));
  const outcome = "error" in opened ? opened : await caught(checker, work(opened));
  if ("kind" in outcome) return outcome;
  const failures = "error" in opened ? 1 : withOneMoreFailure(opened.runs);
  await createFailedRun(checker, head, { ...record, failures }, outcome).catch((error: unknown) => {
    throw error instanceof GitHubError ? outcome.error : error;
  });
  return failedOutcome(head, outcome);
}

async function finish(checker: Checker, runs: Runs, ending: Ending): Promise<Outcome> {
  checker.client.renewPatience();
  const [{ head }] = runs;
  const { result } = ending;
  const failures = isUnfinished(result) || ending.isOtherUnfinished ? withOneMoreFailure(runs) : undefined;
  await finishRuns(checker, runs, { ...ending, record: { ...ending.record, failures } });
  return isFailed(result) ? failedOutcome(head, result) : { kind: "reviewed", head, conclusion: conclusionOf(result) };
}

function withOneMoreFailure([run]: Runs): number {
  return (run.record.failures ?? 0) + 1;
}

/** Neither a rate limit nor a shutdown is the change's fault, so both leave the check for a later job. */
function caught<T>({ client }: AppClient, work: Promise<T>): Promise<T | Failed> {
  return work.catch((error: unknown) => {
    if (error instanceof RateLimited || client.signal?.aborted) throw error;
    return { error };
  });
}

function failedOutcome(head: string, { error }: Failed): Outcome {
  return { kind: "failed", head, conclusion: "failure", error };
}
