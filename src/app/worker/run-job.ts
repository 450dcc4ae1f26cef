import type { Logger } from "pino";
import { type Checker, checkMergeGroup, checkPullRequest, type Outcome } from "../../github/check/check.ts";
import { recordAt } from "../../github/check/lookup.ts";
import { GitHubError, isRefusal, RateLimited } from "../../github/faults.ts";
import { listOpenPulls } from "../../github/pulls.ts";
import { type ForgetJob, type Job, logFieldsOf, type RepositoryJob, type RepositoryTask } from "../jobs.ts";
import { type Connection, connect } from "./connection.ts";
import type { Services } from "./services.ts";

/** For a job that could not even fail its check. After these it is left to the sweep. */
const RETRY_DELAYS_MS = [10_000, 60_000];

/** Never throws: what goes wrong is logged, and tried again when that may help. */
export async function runJob(services: Services, job: Job): Promise<void> {
  const log = services.log.child(logFieldsOf(job));
  try {
    await (job.kind === "forget" ? forget(services, job, log) : runOnRepository(services, job, log));
  } catch (error) {
    await putBack(services, job, error, log).catch((err: unknown) => log.error({ err }, "Could not queue it again"));
  }
}

async function forget({ sources }: Services, job: ForgetJob, log: Logger): Promise<void> {
  const removed = (await sources.list()).filter(
    ({ installation, id }) => installation === job.installation && id === (job.repositoryId ?? id),
  );
  await sources.drop(removed);
  log.info({ repositories: removed.length }, "Dropped cached source");
}

async function runOnRepository(services: Services, job: RepositoryJob, log: Logger): Promise<void> {
  const { repository, delivery } = job;
  const connection = await connect(services.probot, services.settings, repository);
  if (job.kind !== "pull-request" && job.kind !== "merge-group") {
    const tasks = job.kind === "sweep" ? services.dueChecks.find(connection) : tasksAt(connection, job);
    for await (const task of tasks) await services.enqueue({ ...task, repository, delivery });
    return;
  }

  const startedAt = performance.now();
  const checker: Checker = {
    ...connection,
    rulePages: services.settings.rulePages,
    analyse: (commits) => services.sources.review(repository, connection.remote, commits),
  };
  const outcome = await (job.kind === "pull-request"
    ? checkPullRequest(checker, job.number)
    : checkMergeGroup(checker, { ...job, repositoryUrl: connection.webUrl }));
  if (outcome.kind !== "closed" && outcome.conclusion === "failure") {
    services.dueChecks.distrust({ webUrl: connection.webUrl, head: outcome.head });
  }
  record(services, outcome, (performance.now() - startedAt) / 1000, log);
}

/** What a commit's check is for. A fork's event names no pull request, so the check's own record is asked. */
async function* tasksAt(
  connection: Connection,
  job: Extract<RepositoryTask, { kind: "rerun" | "vacated" }>,
): AsyncGenerator<RepositoryTask> {
  const { head } = job;
  if (job.kind === "vacated") {
    const { pulls } = await recordAt(connection, head);
    for (const { number } of pulls) if (number !== job.number) yield { kind: "pull-request", number };
    return;
  }
  const { pulls, mergeGroupBase, queuedPull } = await recordAt(connection, head);
  if (mergeGroupBase) return yield { kind: "merge-group", head, base: mergeGroupBase, queuedPull };
  // A suite can be run again before it has any check of ours.
  const atHead =
    pulls.length > 0 ? pulls : (await listOpenPulls(connection.client)).filter((pull) => pull.head === head);
  for (const { number } of atHead) yield { kind: "pull-request", number };
}

function record({ metrics }: Services, result: Outcome, seconds: number, log: Logger): void {
  const outcome =
    result.kind === "reviewed" ? result.conclusion : result.kind === "failed" ? "not_reviewed" : result.kind;
  metrics.reviews.inc({ outcome });
  if (result.kind !== "closed") metrics.reviewSeconds.observe(seconds);
  const fields = { outcome, head: "head" in result ? result.head : undefined, seconds: Number(seconds.toFixed(3)) };
  if (result.kind === "failed") log.warn({ ...fields, err: result.error }, "Could not review, and failed the check");
  else log.info(fields, "Reviewed");
}

async function putBack({ enqueue, metrics, dueChecks }: Services, job: Job, err: unknown, log: Logger): Promise<void> {
  const isReview = job.kind === "pull-request" || job.kind === "merge-group";
  if (isReview) metrics.reviews.inc({ outcome: err instanceof RateLimited ? "rate_limited" : "no_check" });
  if (err instanceof RateLimited) {
    log.warn({ err }, "Waiting for the rate limit");
    return enqueue(job, Math.max(err.retryAt - Date.now(), 1000));
  }
  const failures = job.failures ?? 0;
  const isFinal = isRefusal(err) || (err instanceof GitHubError && err.kind === "bad-token");
  const retryInMs = isFinal ? undefined : RETRY_DELAYS_MS[failures];
  log.error({ err, retryInMs }, "The job failed");
  if (retryInMs !== undefined) await enqueue({ ...job, failures: failures + 1 }, retryInMs);
  else if (isReview) dueChecks.distrust();
}
