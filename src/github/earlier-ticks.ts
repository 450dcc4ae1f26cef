import { blockOf, hasEarlierTicks, type Renewals, readTicks } from "../report/description/description.ts";
import type { Report } from "../review/report.ts";
import { unlessRefused } from "./faults.ts";
import { commitsOf, type PullRequest } from "./pulls.ts";
import type { Reviewer } from "./result.ts";

/**
 * Carries ticks over an upgrade. They were made against the head that the earlier release reviewed last, so the
 * digests that today's rules give that head take the place of theirs, and a tick is lost only to a change of code.
 * `report` is of the present head.
 */
export async function renewalsFor(
  { client, analyse }: Reviewer,
  pull: PullRequest,
  report: Report,
  lastReviewed: string | undefined,
): Promise<Renewals> {
  const head = hasEarlierTicks(pull.description) && (lastReviewed ?? linkedCommit(pull));
  if (!head) return new Map();
  // After a force push that head may be gone, and the ticks then stand or fall by their own digests.
  const commits = head === pull.head ? undefined : await unlessRefused(commitsOf(client, { ...pull, head }));
  const earlier = head === pull.head ? report : commits && (await analyse(commits));
  const ticks = readTicks(pull.description);
  const renewals = earlier?.checklist.map(({ id, vouchesFor: to }) => [id, { from: ticks.get(id) ?? to, to }] as const);
  return new Map(renewals);
}

/** The block's links to findings name the head that it was written for. */
function linkedCommit({ description }: PullRequest): string | undefined {
  return /\]\([^\s)]*?\/blob\/([\da-f]{40,64})\//.exec(blockOf(description))?.[1];
}
