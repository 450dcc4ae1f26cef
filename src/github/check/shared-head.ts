import type { Conclusion } from "../../review/report.ts";
import { allowsAwaitingApproval } from "../../review/verdict.ts";
import type { GitHubClient } from "../client.ts";
import { isNotFound } from "../faults.ts";
import { listActivePulls, type PullRequest, readPull } from "../pulls.ts";
import { conclusionOf, isFailed, isUnfinished, type Result } from "../result.ts";
import { digestOfAll, type PullStamp, stampOf } from "./record.ts";
import type { Ending, Run } from "./run.ts";

export interface PullResult {
  readonly pull: PullRequest;
  readonly result: Result;
}

const BADNESS: Readonly<Record<Conclusion, number>> = { success: 0, neutral: 1, failure: 2 };

/**
 * The other open pull requests with the same head. GitHub's lookup by commit is not known to cover forks. Instead, one
 * that was reviewed before is in the check's record, and one that was not is among the recently active.
 */
export async function othersAtHead(client: GitHubClient, ownNumber: number, run: Run): Promise<PullRequest[]> {
  const known = new Map((await listActivePulls(client).catch(noneIfMissing)).map((pull) => [pull.number, pull]));
  for (const { number } of run.record.pulls) {
    if (number !== ownNumber && !known.has(number)) known.set(number, await readPull(client, number));
  }
  return [...known.values()].filter(({ number, head, isOpen }) => number !== ownNumber && isOpen && head === run.head);
}

/** A proxy may not forward the list. The check's record still names every sharer that has been reviewed. */
function noneIfMissing(error: unknown): PullRequest[] {
  if (isNotFound(error)) return [];
  throw error;
}

/** A check belongs to a commit, so it shows the worst result. Every job picks the same one, and only its own annotates. */
export function worstOf(results: readonly [PullResult, ...PullResult[]], ownNumber: number): Ending {
  const badness = ({ result }: PullResult): number => BADNESS[conclusionOf(result)];
  const [{ pull, result } = results[0]] = results.toSorted(
    (a, b) => badness(b) - badness(a) || a.pull.number - b.pull.number,
  );
  const reviewed = results.flatMap((it) => (isFailed(it.result) ? [] : [it.result]));
  const record = {
    pulls: results.map(stampOfResult),
    mergeBases: digestOfAll(reviewed.map(({ mergeBase }) => mergeBase)),
    replies: digestOfAll(reviewed.map(({ replies }) => replies)),
  };
  if (isFailed(result)) return { result, record };

  const numbers = record.pulls.map(({ number }) => number).sort((a, b) => a - b);
  const note = `Pull requests ${numbers.join(", ")} share this commit, and so this check. It shows the worst result, that of ${pull.number}.`;
  return {
    result: results.length > 1 ? { ...result, notes: [note, ...(result.notes ?? [])] } : result,
    record,
    isOtherUnfinished: results.some((it) => it.pull !== pull && isUnfinished(it.result)),
    annotate: pull.number === ownNumber ? result.uncommented : [],
    standing: reviewed.flatMap(({ report }) => report.findings),
  };
}

function stampOfResult({ pull, result }: PullResult): PullStamp {
  if (isFailed(result) || allowsAwaitingApproval(result.report) === 0) return stampOf(pull);
  return { ...stampOf(pull), isApproved: result.report.blockers.every(({ kind }) => kind !== "unapproved-allow") };
}
