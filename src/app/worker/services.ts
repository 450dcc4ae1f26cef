import type { Logger } from "pino";
import type { Probot } from "probot";
import type { Enqueue, Job } from "../jobs.ts";
import type { Metrics } from "../metrics.ts";
import type { JobQueue } from "../queue/queue.ts";
import type { Settings } from "../settings.ts";
import type { DueChecks } from "./due-checks.ts";
import type { Sources } from "./sources.ts";

/** What a worker's jobs and its sweep share. */
export interface Services {
  readonly settings: Settings;
  readonly probot: Probot;
  readonly queue: JobQueue<Job>;
  readonly enqueue: Enqueue;
  readonly sources: Sources;
  readonly dueChecks: DueChecks;
  readonly metrics: Metrics;
  readonly log: Logger;
}
