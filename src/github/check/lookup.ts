// What the App asks of existing checks, to decide what to review.
import { hasEarlierTicks } from "../../report/description/description.ts";
import { isApproved } from "../approval.ts";
import { acceptancesDigest, readThreads } from "../comments/replies.ts";
import { unlessRefused } from "../faults.ts";
import { commitsOf, type PullRequest } from "../pulls.ts";
import { type CheckRecord, digestOfAll, type PullStamp, stampOf, writeRecord } from "./record.ts";
import { type AppClient, listRuns, loginOf, type Run } from "./run.ts";

export type Standing =
  | { readonly kind: "due" | "holds" }
  /** It holds now, but can stop holding with no change that the list of pull requests would show. */
  | { readonly kind: "rests-on-people" }
  /** The review could not be finished, this many times in a row. */
  | { readonly kind: "failed"; readonly failures: number };

/**
 * Whether a head has a completed check that still holds: one concluded for `sharers`, the open pull requests that are at
 * that head now, with their present bases, merge bases, ticks, approvals and replies. A record of version 1 names no merge base,
 * so it is taken to hold unless the caller knows that a base `wasRewound`.
 */
export async function standingOf(
  app: AppClient,
  sharers: readonly [PullRequest, ...PullRequest[]],
  wasRewound = false,
): Promise<Standing> {
  const [run] = await listRuns(app, sharers[0].head);
  if (!run?.isCompleted) return { kind: "due" };
  const { record } = run;
  if (!run.isRecordUnknown && !(await hasSameStamps(app, run, sharers))) return { kind: "due" };
  if (record.failures) return { kind: "failed", failures: record.failures };

  // Ticks are carried over an upgrade most surely before the next push.
  const isOutOfDate = record.mergeBases
    ? record.mergeBases !== (await mergeBasesOf(app, sharers))
    : wasRewound || (!run.isRecordUnknown && sharers.some(({ description }) => hasEarlierTicks(description)));
  if (isOutOfDate) return { kind: "due" };
  if (!run.isRecordUnknown && record.replies !== (await repliesOf(app, run, sharers))) return { kind: "due" };
  const restsOnPeople = record.replies !== undefined || record.pulls.some(({ isApproved }) => isApproved !== undefined);
  return { kind: restsOnPeople ? "rests-on-people" : "holds" };
}

async function hasSameStamps({ client }: AppClient, run: Run, sharers: readonly PullRequest[]): Promise<boolean> {
  const approving = run.record.pulls.filter((stamp) => stamp.isApproved !== undefined).map(({ number }) => number);
  const pulls: PullStamp[] = [];
  for (const sharer of sharers) {
    const approval = approving.includes(sharer.number) ? await isApproved(client, sharer) : undefined;
    pulls.push({ ...stampOf(sharer), isApproved: approval });
  }
  return writeRecord({ pulls: run.record.pulls }) === writeRecord({ pulls });
}

/** None if a base no longer shares history with the head, which a review will then say. */
function mergeBasesOf({ client }: AppClient, sharers: readonly PullRequest[]): Promise<string | undefined> {
  return digestOfEach(sharers, async (pull) => (await commitsOf(client, pull)).mergeBase);
}

async function repliesOf(app: AppClient, run: Run, sharers: readonly PullRequest[]): Promise<string | undefined> {
  const login = await loginOf(app, run);
  return digestOfEach(sharers, async (pull) => acceptancesDigest(await readThreads({ ...app, pull, login })));
}

async function digestOfEach(
  sharers: readonly PullRequest[],
  ask: (pull: PullRequest) => Promise<string | undefined>,
): Promise<string | undefined> {
  return digestOfAll((await unlessRefused(Promise.all(sharers.map(ask)))) ?? []);
}

/** What a commit's check was for. A fork's re-run event names no pull request, and a merge group's names no base. */
export async function recordAt(app: AppClient, head: string): Promise<CheckRecord> {
  const [run] = await listRuns(app, head);
  return run?.record ?? { pulls: [] };
}
