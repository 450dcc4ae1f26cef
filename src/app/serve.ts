import { once } from "node:events";
import { access, constants, mkdir } from "node:fs/promises";
import { extname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import type { Logger } from "pino";
import { createNodeMiddleware } from "probot";
import { runGit } from "../source/git.ts";
import { messageOf, ReviewError } from "../support/errors.ts";
import { AnalysisPool } from "./analysis/pool.ts";
import { readEnvFile } from "./env-file.ts";
import { queueEvents } from "./events.ts";
import { enqueuer, type Job } from "./jobs.ts";
import { listen } from "./listen.ts";
import { createLog } from "./log.ts";
import { createMetrics } from "./metrics.ts";
import { createProbot } from "./probot.ts";
import { openQueue } from "./queue/open-queue.ts";
import type { Role } from "./role.ts";
import { createHttpServer, WEBHOOK_PATH } from "./server.ts";
import { readSettings, type Settings } from "./settings.ts";
import { DueChecks } from "./worker/due-checks.ts";
import { runJob } from "./worker/run-job.ts";
import type { Services } from "./worker/services.ts";
import { Sources } from "./worker/sources.ts";
import { keepSweeping } from "./worker/sweep.ts";

/** The build puts the entry beside the file that this code lands in, as the source does. */
const ANALYSIS_ENTRY = fileURLToPath(new URL(`analysis-process${extname(import.meta.url)}`, import.meta.url));
const DRAIN_MS = 110_000;

export interface Service {
  readonly port: number;
  /** Takes no more webhooks, and finishes the work in hand. */
  readonly drain: () => Promise<void>;
}

/** Runs the App until SIGTERM or SIGINT. A second signal, like any kill, leaves the rest to the next sweep. */
export async function serve({ role }: { readonly role: Role }): Promise<void> {
  const settings = readSettings(role, { ...readEnvFile(), ...process.env });
  const log = createLog(settings.logLevel);
  const stopSignal = nextStopSignal();
  const service = await startService(settings, log);
  log.info(
    { role, host: settings.host, port: service.port, queue: settings.redisUrl ? "redis" : "memory" },
    "Listening",
  );

  log.info({ signal: await stopSignal }, "Draining");
  const gaveUp = Promise.race([nextStopSignal(), sleep(DRAIN_MS, "time", { ref: false })]);
  if (await Promise.race([service.drain(), gaveUp])) log.warn("Stopped with work unfinished");
  else log.info("Stopped");
}

async function startService(settings: Settings, log: Logger): Promise<Service> {
  const works = settings.role !== "receiver";
  if (works) await checkWorkerCanRun(settings);
  const probot = await createProbot(settings, log);
  const queue = await openQueue<Job>(settings.redisUrl, (err) => log.error({ err }, "Trouble with Redis"));
  const enqueue = enqueuer(queue);
  const pool = new AnalysisPool({
    ...settings.analysis,
    entry: ANALYSIS_ENTRY,
    onBlobsParsed: (count): void => metrics.blobsParsed.inc(count),
  });
  const metrics = createMetrics({ queueDepth: () => queue.depth(), analysisMemoryBytes: () => pool.memoryBytes });

  const webhooks =
    settings.role === "worker"
      ? undefined
      : await createNodeMiddleware(queueEvents(enqueue, settings.appId, log), { probot, webhooksPath: WEBHOOK_PATH });
  const trouble = (): Promise<string | undefined> =>
    queue.depth().then(
      () => undefined,
      () => "The queue cannot be reached.",
    );
  const server = createHttpServer({ webhooks, trouble, metrics, log });
  const port = await listen(server, settings.host, settings.port).catch(async (error: unknown) => {
    await queue.close();
    throw error;
  });

  const stopper = new AbortController();
  if (works) {
    const sources = new Sources(settings, pool, metrics, log);
    const services: Services = { settings, probot, queue, enqueue, sources, dueChecks: new DueChecks(), metrics, log };
    pool.warmUp();
    queue.work((job) => runJob(services, job), settings.concurrency);
    void keepSweeping(services, stopper.signal);
  }

  const drain = async (): Promise<void> => {
    stopper.abort();
    // A connection that is busy now would be kept alive afterwards, so idle ones are closed again and again.
    const closer = setInterval(() => server.closeIdleConnections(), 50);
    await once(server.close(), "close");
    clearInterval(closer);
    await queue.close();
    pool.close();
  };
  return { port, drain };
}

/** Better one refusal at the start than a failed check on every pull request. */
async function checkWorkerCanRun({ cacheDir }: Settings): Promise<void> {
  const [, major = 0, minor = 0] = /(\d+)\.(\d+)/.exec(String(await runGit(["--version"])))?.map(Number) ?? [];
  // The first to take settings, and so the token, from the environment.
  if (major < 2 || (major === 2 && minor < 31)) throw new ReviewError("The App needs git 2.31 or later.");
  try {
    await mkdir(cacheDir, { recursive: true });
    await access(cacheDir, constants.W_OK);
  } catch (error) {
    throw new ReviewError(`CACHE_DIR cannot be written: ${messageOf(error)}`);
  }
}

function nextStopSignal(): Promise<string> {
  return new Promise((resolve) => {
    for (const signal of ["SIGTERM", "SIGINT"] as const) process.once(signal, () => resolve(signal));
  });
}
