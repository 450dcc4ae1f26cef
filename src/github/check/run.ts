import { z } from "zod";
import { NOT_REVIEWED_TITLE } from "../../report/markdown/summary.ts";
import type { Finding } from "../../review/report.ts";
import type { Endpoint, GitHubClient } from "../client.ts";
import { GitHubError } from "../faults.ts";
import { conclusionOf, type Failed, outputOf, type Result } from "../result.ts";
import { type Annotation, annotationOf, batchesOf, keyOf, listAnnotationKeys } from "./annotations.ts";
import { type CheckRecord, covers, merged, readRecord, writeRecord } from "./record.ts";

/** Branch protection requires the check by this name. */
const CHECK_NAME = "UE Authority";

export interface AppClient {
  readonly client: GitHubClient;
  readonly appId: number;
}

export interface Run {
  readonly id: number;
  readonly head: string;
  readonly isCompleted: boolean;
  readonly record: CheckRecord;
  /** GitHub's answer left the record out, so nothing shows that the run was for another change. */
  readonly isRecordUnknown: boolean;
  readonly mayHaveAnnotations: boolean;
  readonly url: string | undefined;
  readonly appSlug: string | undefined;
}

export type Runs = readonly [Run, ...Run[]];

export interface OpenedRuns {
  readonly runs: Runs;
  readonly isFirstLook: boolean;
}

export interface Ending {
  readonly result: Result;
  readonly record: CheckRecord;
  /** The review of another pull request at this head could not be finished. */
  readonly isOtherUnfinished?: boolean;
  readonly annotate?: readonly Finding[];
  /** Every finding that an annotation may still speak of; absent when that is not known. */
  readonly standing?: readonly Finding[];
}

const RunReply = z.object({
  id: z.number(),
  status: z.string().nullish(),
  external_id: z.string().nullish(),
  html_url: z.string().nullish(),
  output: z.object({ title: z.string().nullish(), annotations_count: z.number().nullish() }).nullish(),
  app: z.object({ id: z.number().nullish(), slug: z.string().nullish() }).nullish(),
});
type RunReply = z.infer<typeof RunReply>;

const LIST_RUNS: Endpoint<RunReply[]> = {
  route: "GET /commits/{ref}/check-runs",
  deed: "list the checks",
  permission: "checks: read",
  reply: z.object({ check_runs: z.array(RunReply) }).transform(({ check_runs }) => check_runs),
};

const CREATE_RUN: Endpoint<RunReply> = {
  route: "POST /check-runs",
  deed: "create the check",
  permission: "checks: write",
  reply: RunReply,
};

const UPDATE_RUN: Endpoint<unknown> = {
  route: "PATCH /check-runs/{check_run_id}",
  deed: "update the check",
  permission: "checks: write",
  reply: z.object({ id: z.number() }),
};

/** Who the App posts as. A run of its own saves asking. */
export async function loginOf({ client }: AppClient, { appSlug }: Run): Promise<string> {
  return `${appSlug ?? (await client.appSlug())}[bot]`;
}

/** Our runs on a commit, newest first. GitHub goes by the newest. */
export function listRuns(app: AppClient, head: string): Promise<Run[]> {
  return app.client.retrying(() => listRunsOnce(app, head));
}

/**
 * Our runs on a commit, with the one to conclude first: the newest, as a rule. A completed run cannot be reopened, so if
 * it was for another base or pull request, a new one takes its place rather than let its pass stand during the review.
 */
export async function openRuns(app: AppClient, head: string, wanted: CheckRecord): Promise<OpenedRuns> {
  const [newest, ...older] = await listRuns(app, head);
  const isReusable = newest && (!newest.isCompleted || newest.isRecordUnknown || covers(newest.record, wanted));
  const run = isReusable ? newest : await createRun(app, head, merged(newest?.record ?? wanted, wanted), newest);
  return { runs: [run, ...older], isFirstLook: !newest };
}

/** Concludes the first of `runs`, and any of the others that were left unfinished. */
export async function finishRuns(app: AppClient, runs: Runs, ending: Ending): Promise<void> {
  const { client } = app;
  let [run] = runs;
  let present =
    run.mayHaveAnnotations && ending.standing
      ? await client.retrying(() => listAnnotationKeys(client, run.id))
      : new Set<string>();
  const standing = new Set(ending.standing?.map((finding) => keyOf(annotationOf(finding))));
  // Annotations cannot be taken back, so a run that has an untrue one is replaced.
  if ([...present].some((key) => !standing.has(key))) {
    run = await createRun(app, run.head, ending.record, run);
    present = new Set();
  }
  for (const other of runs.filter(({ id, isCompleted }) => id !== run.id && !isCompleted)) {
    await update(client, other, ending, [], true);
  }
  const batches = batchesOf(ending.annotate ?? [], present);
  try {
    for (const batch of batches) await update(client, run, ending, batch, batch === batches.at(-1));
  } catch (error) {
    if (!(error instanceof GitHubError && error.status === 422)) throw error;
    // One annotation that GitHub dislikes must not cost the verdict.
    await update(client, run, ending, [], true);
  }
}

/** The last resort, when our runs cannot be listed or updated. It is sent once, since it cannot look first. */
export async function createFailedRun(
  { client }: AppClient,
  head: string,
  record: CheckRecord,
  failed: Failed,
): Promise<void> {
  const ending = { status: "completed", conclusion: "failure", output: outputOf(failed) };
  await client.send(CREATE_RUN, { name: CHECK_NAME, head_sha: head, external_id: writeRecord(record), ...ending });
}

async function listRunsOnce({ client, appId }: AppClient, head: string): Promise<Run[]> {
  const runs = await client.sendPaged(LIST_RUNS, { ref: head, check_name: CHECK_NAME, app_id: appId, filter: "all" });
  const ours = runs.filter(({ app }) => (app?.id ?? appId) === appId);
  return ours.map((run) => runOf(run, head)).sort((a, b) => b.id - a.id);
}

function runOf({ id, status, external_id, html_url, output, app }: RunReply, head: string): Run {
  const record = readRecord(external_id);
  // Version 1 counts no failures, so there the title has to tell.
  const hasUncountedFailure = external_id?.startsWith("v1 ") && output?.title === NOT_REVIEWED_TITLE;
  return {
    id,
    head,
    isCompleted: status === "completed",
    record: hasUncountedFailure ? { ...record, failures: 1 } : record,
    isRecordUnknown: external_id === undefined,
    mayHaveAnnotations: output?.annotations_count !== 0,
    url: html_url ?? undefined,
    appSlug: app?.slug ?? undefined,
  };
}

function createRun(app: AppClient, head: string, record: CheckRecord, previous: Run | undefined): Promise<Run> {
  return app.client.retrying(async (isRetry) => {
    const [newest] = isRetry ? await listRunsOnce(app, head) : [];
    if (newest && newest.id !== previous?.id) return newest;
    const sent = { name: CHECK_NAME, head_sha: head, external_id: writeRecord(record), status: "in_progress" };
    const reply = await app.client.send(CREATE_RUN, sent);
    return runOf({ ...reply, ...sent, output: { annotations_count: 0 } }, head);
  });
}

function update(
  client: GitHubClient,
  run: Run,
  { result, record }: Ending,
  annotations: readonly Annotation[],
  isLast: boolean,
): Promise<void> {
  const output = { ...outputOf(result), ...(annotations.length > 0 && { annotations }) };
  const ending = isLast && { status: "completed", conclusion: conclusionOf(result), external_id: writeRecord(record) };
  return client.retrying(async (isRetry) => {
    const [first] = annotations;
    // Annotations are appended, so a request whose answer was lost must not be sent again.
    if (isRetry && first && (await listAnnotationKeys(client, run.id)).has(keyOf(first))) return;
    await client.send(UPDATE_RUN, { check_run_id: run.id, output, ...ending });
  });
}
