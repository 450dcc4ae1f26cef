// What the App asks of existing checks, to decide what to review.
import { isApproved } from "../approval.ts";
import type { PullRequest } from "../pulls.ts";
import { type CheckRecord, type PullStamp, stampOf, writeRecord } from "./record.ts";
import { type AppClient, listRuns } from "./run.ts";

/** `rests-on-approval` holds now, but can stop holding with no change that the list of pull requests would show. */
export type Standing = "due" | "holds" | "rests-on-approval";

/**
 * Whether a pull request's head has a completed check that still holds: one concluded for the pull requests that are at
 * that head now, with their present bases, ticks and approvals. `open` is all the repository's open pull requests.
 */
export async function standingOf(app: AppClient, pull: PullRequest, open: readonly PullRequest[]): Promise<Standing> {
  const [run] = await listRuns(app, pull.head);
  if (!run?.isCompleted) return "due";
  if (run.isRecordUnknown) return "holds";

  const approving = run.record.pulls.filter((stamp) => stamp.isApproved !== undefined).map(({ number }) => number);
  const pulls: PullStamp[] = [];
  for (const sharer of open.filter(({ head }) => head === pull.head)) {
    const approval = approving.includes(sharer.number) ? await isApproved(app.client, sharer) : undefined;
    pulls.push({ ...stampOf(sharer), isApproved: approval });
  }
  if (writeRecord(run.record) !== writeRecord({ pulls })) return "due";
  return approving.length > 0 ? "rests-on-approval" : "holds";
}

/** What a commit's check was for. A fork's re-run event names no pull request, and a merge group's names no base. */
export async function recordAt(app: AppClient, head: string): Promise<CheckRecord> {
  const [run] = await listRuns(app, head);
  return run?.record ?? { pulls: [] };
}
