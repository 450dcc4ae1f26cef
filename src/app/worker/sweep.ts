import { setTimeout as sleep } from "node:timers/promises";
import { isRefusal } from "../../github/faults.ts";
import { listInstallations, listRepositories } from "./installations.ts";
import type { Services } from "./services.ts";

/** After a failure, as when the App starts during an outage, the next sweep does not wait out a long interval. */
const RETRY_MS = 30_000;

/** Sweeps now and at intervals, until `signal` aborts. */
export async function keepSweeping(services: Services, signal: AbortSignal): Promise<void> {
  const { settings, queue, log } = services;
  for (let isOwed = true; !signal.aborted; ) {
    try {
      // Workers share the search for missing checks, but each has a cache of its own to clear.
      const isOurTurn = await queue.claim("sweep", settings.sweepIntervalMs * 0.9);
      isOwed ||= isOurTurn;
      await sweep(services, isOwed, signal);
      isOwed = false;
    } catch (err) {
      log.error({ err }, "The sweep failed");
      // Asking sooner would only be refused again.
      if (isRefusal(err)) isOwed = false;
    }
    const pause = isOwed ? Math.min(RETRY_MS, settings.sweepIntervalMs) : settings.sweepIntervalMs;
    await sleep(pause, undefined, { signal }).catch(() => {});
  }
}

async function sweep(
  { probot, sources, enqueue, log }: Services,
  seeksDueChecks: boolean,
  signal: AbortSignal,
): Promise<void> {
  // Read before GitHub's lists, so that a repository installed meanwhile is not taken for a removed one.
  const cached = await sources.list();
  const installations = await listInstallations(probot);
  await sources.drop(cached.filter(({ installation }) => !installations.includes(installation)));

  for (const installation of installations) {
    const own = cached.filter((repository) => repository.installation === installation);
    if (!seeksDueChecks && own.length === 0) continue;
    const repositories = await listRepositories(probot, installation).catch((err: unknown) => {
      log.warn({ err, installation }, "The sweep skipped an installation");
    });
    if (signal.aborted) return;
    if (!repositories) continue;
    await sources.drop(own.filter(({ id }) => !repositories.some((repository) => repository.id === id)));
    if (seeksDueChecks) for (const repository of repositories) await enqueue({ kind: "sweep", repository });
  }
  log.info({ installations: installations.length }, "Swept");
}
