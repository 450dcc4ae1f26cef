import { hasCompletedCheck } from "../../github/check/lookup.ts";
import { stampOf, writeRecord } from "../../github/check/record.ts";
import { listRuns } from "../../github/check/run.ts";
import { listOpenPulls, type PullRequest } from "../../github/pulls.ts";
import { listBranches } from "../../source/cache/remote.ts";
import type { RepositoryTask } from "../jobs.ts";
import type { Connection } from "./connection.ts";

/** Asking about every idle pull request at every sweep would use up the rate limit of a large repository. */
const TRUST_MS = 3_600_000;
/** A merge group's branch ends with the commit that it was built on. */
const QUEUE_BRANCH = /^gh-readonly-queue\/.+\/pr-\d+-([0-9a-f]{40})$/;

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
    if (open.length === 0) return;
    for (const { name, commit: head } of await listBranches(connection.remote)) {
      const base = QUEUE_BRANCH.exec(name)?.[1];
      if (!base) continue;
      const [run] = await listRuns(connection, head);
      if (!run?.isCompleted) yield { kind: "merge-group", head, base: run?.record.mergeGroupBase ?? base };
    }
  }

  /** For after a job that may have left a check unfinished. */
  distrust(): void {
    this.#seenAt.clear();
  }

  async #isChecked(connection: Connection, pull: PullRequest, open: readonly PullRequest[]): Promise<boolean> {
    const pulls = open.filter(({ head }) => head === pull.head).map(stampOf);
    const state = `${connection.webUrl} ${pull.head} ${writeRecord({ pulls })}`;
    if (!this.#seenAt.has(state) && (await hasCompletedCheck(connection, pull, open))) {
      this.#seenAt.set(state, Date.now());
    }
    return this.#seenAt.has(state);
  }
}
