// The App's entry points: from a pull request or a merge group to its completed check.
import type { Conclusion } from "../../review/report.ts";
import { ReviewError } from "../../support/errors.ts";
import { GitHubError, RateLimited } from "../faults.ts";
import { assessPullRequest, publishPullRequest } from "../publish.ts";
import { listActivePulls, type PullRequest, readPull } from "../pulls.ts";
import { type Analyse, conclusionOf, type Failed, isFailed, type MergeGroup, reviewMergeGroup } from "../result.ts";
import { type CheckRecord, stampOf } from "./record.ts";
import { type AppClient, createFailedRun, type Ending, finishRuns, listRuns, openRun, type Run } from "./run.ts";
import { othersAtHead, type PullResult, worstOf } from "./shared-head.ts";

export interface Checker extends AppClient {
  readonly analyse: Analyse;
}

export type Outcome =
  /** The check is complete. With `superseded`, a push or closing overtook the review, and nothing else was posted. */
  | { readonly kind: "reviewed" | "superseded"; readonly head: string; readonly conclusion: Conclusion }
  /** The check is complete, and says why the review could not be done. */
  | { readonly kind: "failed"; readonly head: string; readonly conclusion: "failure"; readonly error: unknown }
  | { readonly kind: "closed" };

/**
 * Reviews a pull request as it is now. Run one at a time for a pull request. It throws only when no check could be
 * completed: `RateLimited`, the client's abort reason, or a `GitHubError`.
 */
export async function checkPullRequest(checker: Checker, number: number): Promise<Outcome> {
  const { client } = checker;
  let pull: PullRequest;
  try {
    pull = await readPull(client, number);
  } catch (error) {
    return failUnread(checker, number, error);
  }
  if (!pull.isOpen) return releaseHead(checker, pull);

  const record = { pulls: [stampOf(pull)] };
  return orFail(checker, pull.head, record, async () => {
    const [newest] = await listRuns(checker, pull.head);
    const run = await openRun(checker, pull.head, record, newest);
    const publisher = { ...checker, login: run.login, checkUrl: run.url, isFirstLook: !newest };
    const result = await caught(checker, publishPullRequest(publisher, pull));
    const now = isFailed(result) ? pull : result.pull;
    const isCurrent = now.isOpen && now.head === pull.head;
    const outcome = await conclude(checker, run, pull, { pull: now, result }, isCurrent);
    return outcome.kind === "reviewed" && !isCurrent ? { ...outcome, kind: "superseded" } : outcome;
  });
}

/** As `checkPullRequest`, for the commit that a merge queue waits on. */
export function checkMergeGroup(checker: Checker, group: MergeGroup): Promise<Outcome> {
  const record = { pulls: [], mergeGroupBase: group.base };
  return orFail(checker, group.head, record, async () => {
    const [newest] = await listRuns(checker, group.head);
    const run = await openRun(checker, group.head, record, newest);
    const result = await caught(checker, reviewMergeGroup(group, checker.analyse));
    const annotations = isFailed(result)
      ? { annotate: [] }
      : { annotate: result.uncommented, standing: result.report.findings };
    return finish(checker, [run], { result, record, ...annotations });
  });
}

/** A closed pull request no longer counts against the others that share its head, and leaves no check running. */
async function releaseHead(checker: Checker, pull: PullRequest): Promise<Outcome> {
  const [run] = await listRuns(checker, pull.head);
  const isShared = run?.record.pulls.some(({ number }) => number !== pull.number);
  if (run && (isShared || !run.isCompleted)) {
    const error = new ReviewError("The pull request was closed before its review was finished.");
    await conclude(checker, run, pull, run.isCompleted ? undefined : { pull, result: { error } }, false);
  }
  return { kind: "closed" };
}

/** `own` decides alone unless others share the head; then it counts only if it is still there itself. */
async function conclude(
  checker: Checker,
  run: Run,
  pull: PullRequest,
  own: PullResult | undefined,
  isAtHead: boolean,
): Promise<Outcome> {
  const { client, analyse } = checker;
  const ownFailure = own && isAtHead && isFailed(own.result) ? own.result : undefined;
  const others = await caught(checker, othersAtHead(client, pull, run.record));
  if (!Array.isArray(others)) {
    return finish(checker, [run], { result: ownFailure ?? others, record: run.record, annotate: [] });
  }

  const results = own && (isAtHead || others.length === 0) ? [own] : [];
  for (const other of others) {
    results.push({
      pull: other,
      result: ownFailure ?? (await caught(checker, assessPullRequest(client, other, analyse))),
    });
  }
  const [first, ...rest] = results;
  if (!first) return { kind: "closed" };
  // The others' jobs run beside this one, and may have created a run at the same moment.
  const [newest = run, ...older] = others.length > 0 ? await listRuns(checker, pull.head) : [];
  return finish(checker, [newest, ...older], worstOf([first, ...rest], pull.number));
}

async function finish(checker: Checker, runs: readonly [Run, ...Run[]], ending: Ending): Promise<Outcome> {
  checker.client.renewPatience();
  await finishRuns(checker, runs, ending);
  const [{ head }] = runs;
  const { result } = ending;
  return isFailed(result) ? failedOutcome(head, result) : { kind: "reviewed", head, conclusion: conclusionOf(result) };
}

/** The list may still answer, and so give the head that needs a failed check. */
async function failUnread(checker: Checker, number: number, error: unknown): Promise<Outcome> {
  if (!(error instanceof GitHubError) || error.kind !== "transient") throw error;
  const pull = (await listActivePulls(checker.client)).find((it) => it.number === number);
  if (!pull) throw error;
  const record = { pulls: [stampOf(pull)] };
  return orFail(checker, pull.head, record, async () => {
    const [newest] = await listRuns(checker, pull.head);
    return finish(checker, [await openRun(checker, pull.head, record, newest)], {
      result: { error },
      record,
      annotate: [],
    });
  });
}

async function orFail(
  checker: Checker,
  head: string,
  record: CheckRecord,
  work: () => Promise<Outcome>,
): Promise<Outcome> {
  const outcome = await caught(checker, work());
  if ("kind" in outcome) return outcome;
  await createFailedRun(checker, head, record, outcome).catch(() => Promise.reject(outcome.error));
  return failedOutcome(head, outcome);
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
