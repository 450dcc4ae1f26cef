import { setTimeout as sleep } from "node:timers/promises";
import { lock } from "proper-lockfile";
import { ReviewError } from "../../support/errors.ts";

/** A holder renews its lock every two seconds, so one this old belongs to a process that was killed. */
const STALE_MS = 10_000;
const RENEW_MS = 2000;
const POLL_MS = 40;

export class LockBusyError extends ReviewError {}

/** Runs `work` while no other job, in this process or another, holds the folder. The folder need not exist. */
export async function withFolderLock<T>(folder: string, deadline: number, work: () => Promise<T>): Promise<T> {
  const release = await acquire(folder, deadline);
  try {
    return await work();
  } finally {
    // It fails only when the lock was taken from us, and then there is nothing to release.
    await release().catch(() => {});
  }
}

async function acquire(folder: string, deadline: number): Promise<() => Promise<void>> {
  for (;;) {
    try {
      // Losing the lock during a long pause can at worst damage the cache, which is then rebuilt.
      return await lock(folder, { realpath: false, stale: STALE_MS, update: RENEW_MS, onCompromised: () => {} });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ELOCKED") throw error;
    }
    if (Date.now() >= deadline) {
      throw new LockBusyError("Could not fetch the source: another fetch from this repository did not finish in time.");
    }
    await sleep(POLL_MS);
  }
}
