import { LRUCache } from "lru-cache";
import { standingOf } from "../../github/check/lookup.ts";
import { stampOf, writeRecord } from "../../github/check/record.ts";
import { listRuns } from "../../github/check/run.ts";
import { queuedPullOf } from "../../github/merge-group.ts";
import { listOpenPulls, type PullRequest } from "../../github/pulls.ts";
import { listBranches } from "../../source/cache/remote.ts";
import { groupBy } from "../../support/collections.ts";
import type { RepositoryTask } from "../jobs.ts";
import { BaseBranches } from "./base-branches.ts";
import type { Connection } from "./connection.ts";

/** Asking about every idle pull request at every sweep would use up the rate limit of a large repository. */
const TRUST_MS = 3_600_000;
const MAX_HEADS = 100_000;
/** How many sweeps pass before each further try of a review that failed. After the last, it is left to a person. */
const SWEEPS_BEFORE_RETRY = [0, 1, 4, 16];

type Sharers = readonly [PullRequest, ...PullRequest[]];

/** Finds the heads whose check is missing, unfinished or out of date, for the sweep to queue. */
export class DueChecks {
  /** By head, the state in which its check was last seen to hold. */
  readonly #trusted = new LRUCache<string, string>({ max: MAX_HEADS, ttl: TRUST_MS });
  /** By head and number of failures, the sweeps that have passed over a failed check. */
  readonly #sweepsWaited = new LRUCache<string, number>({ max: MAX_HEADS });
  readonly #bases = new BaseBranches();

  async *find(connection: Connection): AsyncGenerator<RepositoryTask> {
    const open = await listOpenPulls(connection.client);
    if (open.length === 0) return;
    // Pull requests are still worth queueing when git cannot be reached, so its fault is thrown after them.
    const listing = listBranches(connection.remote);
    const tips = new Map((await listing.catch(() => [])).map(({ name, commit }) => [name, commit]));
    for (const sharers of groupBy(open, ({ head }) => head).values()) {
      if (!(await this.#isDue(connection, sharers, tips))) continue;
      for (const { number } of sharers) yield { kind: "pull-request", number };
    }
    for (const { name, commit } of await listing) {
      if (queuedPullOf(name) !== undefined) yield* this.#unfinishedMergeGroup(connection, commit);
    }
  }

  /** For after a job that left the check on a head, or on an unknown one, unfinished. */
  distrust(at?: { readonly webUrl: string; readonly head: string }): void {
    if (at) this.#trusted.delete(`${at.webUrl} ${at.head}`);
    else this.#trusted.clear();
  }

  async #isDue(connection: Connection, sharers: Sharers, tips: ReadonlyMap<string, string>): Promise<boolean> {
    let rewinds = 0;
    for (const { baseBranch } of sharers) {
      rewinds += await this.#bases.rewindsOf(connection, baseBranch, tips.get(baseBranch));
    }
    const key = `${connection.webUrl} ${sharers[0].head}`;
    const activity = sharers.map(({ updatedAt }) => updatedAt);
    const state = [writeRecord({ pulls: sharers.map(stampOf) }), rewinds, ...activity].join(" ");
    if (this.#trusted.get(key) === state) return false;

    const standing = await standingOf(connection, sharers, rewinds > 0);
    const isGivenUp = standing.kind === "failed" && standing.failures > SWEEPS_BEFORE_RETRY.length;
    if (standing.kind === "holds" || isGivenUp) this.#trusted.set(key, state);
    return standing.kind === "failed" ? this.#isTimeToRetry(key, standing.failures) : standing.kind === "due";
  }

  /** Only a webhook says for certain what a group was built on, so one whose check was never begun is left alone. */
  async *#unfinishedMergeGroup(connection: Connection, head: string): AsyncGenerator<RepositoryTask> {
    const [run] = await listRuns(connection, head);
    const { mergeGroupBase: base, queuedPull, failures } = run?.record ?? {};
    const isDue = !run?.isCompleted || (failures && this.#isTimeToRetry(`${connection.webUrl} ${head}`, failures));
    if (base && isDue) yield { kind: "merge-group", head, base, queuedPull };
  }

  #isTimeToRetry(head: string, failures: number): boolean {
    const key = `${head} ${failures}`;
    const waited = this.#sweepsWaited.get(key) ?? 0;
    this.#sweepsWaited.set(key, waited + 1);
    return waited >= (SWEEPS_BEFORE_RETRY[failures - 1] ?? Number.POSITIVE_INFINITY);
  }
}
