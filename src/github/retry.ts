import { setTimeout as sleep } from "node:timers/promises";
import { GitHubError, RateLimited } from "./faults.ts";

export interface Timing {
  /** GitHub gives up on a request after ten seconds. */
  readonly requestTimeoutMs: number;
  /** The pause before each further attempt; their number bounds the attempts. */
  readonly backoffMs: readonly number[];
  /** How long faults may hold up one review in all. Its check gets as much again. */
  readonly patienceMs: number;
  /** A rate limit that ends later is thrown as `RateLimited`, so that a worker is free meanwhile. */
  readonly longestWaitMs: number;
  /** GitHub asks for a second between writes when there are many. */
  readonly writeSpacingMs: number;
  /** After a comment or review has timed out, GitHub may still apply it. It is looked for after each of these pauses. */
  readonly lateWriteMs: readonly number[];
}

export const DEFAULT_TIMING: Timing = {
  requestTimeoutMs: 12_000,
  backoffMs: [1000, 2000, 4000, 8000],
  patienceMs: 25_000,
  longestWaitMs: 65_000,
  writeSpacingMs: 1000,
  lateWriteMs: [5000, 5000, 5000, 10_000],
};

const MAX_RATE_LIMIT_WAITS = 5;
const MAX_TOKEN_REFRESHES = 2;

/** With `isRetry`, an earlier attempt may have taken effect, so a write has to look before it is sent again. */
export type Attempt<T> = (isRetry: boolean) => Promise<T>;

export interface RetryOptions {
  readonly timing: Timing;
  readonly refreshToken: () => Promise<unknown>;
  readonly signal: AbortSignal | undefined;
}

/** Retries the steps of one job, which share one store of patience. */
export class Retrier {
  readonly #options: RetryOptions;
  #lostMs = 0;

  constructor(options: RetryOptions) {
    this.#options = options;
  }

  renewPatience(): void {
    this.#lostMs = 0;
  }

  async run<T>(attempt: Attempt<T>): Promise<T> {
    const { timing, refreshToken, signal } = this.#options;
    const pauses = [...timing.backoffMs];
    let waits = 0;
    let refreshes = 0;
    let isTokenStale = false;
    for (let isRetry = false; ; isRetry = true) {
      const started = Date.now();
      try {
        if (isTokenStale) await refreshToken();
        isTokenStale = false;
        return await attempt(isRetry);
      } catch (error) {
        if (error instanceof RateLimited) {
          const wait = Math.max(error.retryAt - Date.now(), 0);
          if (wait > timing.longestWaitMs || ++waits > MAX_RATE_LIMIT_WAITS) throw error;
          await sleep(wait, undefined, { signal });
          continue;
        }
        if (!(error instanceof GitHubError)) throw error;
        if (error.kind === "bad-token" && ++refreshes <= MAX_TOKEN_REFRESHES) {
          isTokenStale = true;
          continue;
        }
        const pause = error.kind === "transient" ? pauses.shift() : undefined;
        this.#lostMs += Date.now() - started + (pause ?? 0);
        if (pause === undefined || this.#lostMs > timing.patienceMs) throw error;
        await sleep(pause, undefined, { signal });
      }
    }
  }
}
