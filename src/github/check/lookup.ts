// What the App asks of existing checks, to decide what to review.
import type { PullRequest } from "../pulls.ts";
import { type CheckRecord, stampOf, writeRecord } from "./record.ts";
import { type AppClient, listRuns } from "./run.ts";

/**
 * Whether a pull request's head has a completed check that still holds: one concluded for the pull requests that are at
 * that head now, with their present bases and ticks. `open` is all the repository's open pull requests.
 */
export async function hasCompletedCheck(
  app: AppClient,
  pull: PullRequest,
  open: readonly PullRequest[],
): Promise<boolean> {
  const [run] = await listRuns(app, pull.head);
  const pulls = open.filter(({ head }) => head === pull.head).map(stampOf);
  return run?.isCompleted === true && writeRecord(run.record) === writeRecord({ pulls });
}

/** What a commit's check was for. A fork's re-run event names no pull request, and a merge group's names no base. */
export async function recordAt(app: AppClient, head: string): Promise<CheckRecord> {
  const [run] = await listRuns(app, head);
  return run?.record ?? { pulls: [] };
}
