import { standingOf } from "../../github/check/lookup.ts";
import { stampOf, writeRecord } from "../../github/check/record.ts";
import { listRuns } from "../../github/check/run.ts";
import { listOpenPulls, type PullRequest } from "../../github/pulls.ts";
import { listBranches } from "../../source/cache/remote.ts";
import type { RepositoryTask } from "../jobs.ts";
import type { Connection } from "./connection.ts";

/** Asking about every idle pull request at every sweep would use up the rate limit of a large repository. */
const TRUST_MS = 3_600_000;
const QUEUE_BRANCHES = "gh-readonly-queue/";

/** Finds the heads that lack a completed check, whether a webhook was missed or a process was killed. */
export class GapFinder {
  /** When each state of a head was seen to have its check, the oldest first. */
  readonly #seenAt = new Map<string, number>();

  async *find(connection: Connection): AsyncGenerator<RepositoryTask> {
    for (const [state, time] of this.#seenAt) if (Date.now() - time > TRUST_MS) this.#seenAt.delete(state);
    const open = await listOpenPulls(connection.client);
    for (const pull of open) {
      if (!(await this.#isChecked(connection, pull, open))) yield { kind: "pull-request", number: pull.number };
    }
    if (open.length > 0) yield* unfinishedMergeGroups(connection);
  }

  /** For after a job that may have left a check unfinished. */
  distrust(): void {
    this.#seenAt.clear();
  }

  async #isChecked(connection: Connection, pull: PullRequest, open: readonly PullRequest[]): Promise<boolean> {
    const pulls = open.filter(({ head }) => head === pull.head).map(stampOf);
    const state = `${connection.webUrl} ${pull.head} ${writeRecord({ pulls })}`;
    if (this.#seenAt.has(state)) return true;
    const standing = await standingOf(connection, pull, open);
    if (standing === "holds") this.#seenAt.set(state, Date.now());
    return standing !== "due";
  }
}

/** Only a webhook says for certain what a group was built on, so one whose check was never begun is left alone. */
async function* unfinishedMergeGroups(connection: Connection): AsyncGenerator<RepositoryTask> {
  for (const { name, commit: head } of await listBranches(connection.remote)) {
    if (!name.startsWith(QUEUE_BRANCHES)) continue;
    const [run] = await listRuns(connection, head);
    const base = run?.record.mergeGroupBase;
    if (base && !run.isCompleted) yield { kind: "merge-group", head, base };
  }
}
