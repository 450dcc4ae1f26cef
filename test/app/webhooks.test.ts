import { createHmac } from "node:crypto";
import { createRequire } from "node:module";
import { createNodeMiddleware } from "probot";
import { expect, onTestFinished, test } from "vitest";
import { queueEvents } from "../../src/app/events.ts";
import { enqueuer, type Job } from "../../src/app/jobs.ts";
import { listen } from "../../src/app/listen.ts";
import { createLog } from "../../src/app/log.ts";
import { createMetrics } from "../../src/app/metrics.ts";
import { createProbot } from "../../src/app/probot.ts";
import { createHttpServer, MAX_BODY_BYTES, WEBHOOK_PATH } from "../../src/app/server.ts";
import { readSettings } from "../../src/app/settings.ts";
import { serveOnLoopback } from "../support/temporary.ts";
import { PRIVATE_KEY } from "./support/private-key.ts";

const EVENTS = createRequire(import.meta.url)("@octokit/webhooks-examples");
const SECRET = "a secret";
/** The App that the examples' checks belong to. */
const APP_ID = examples("check_run", "rerequested")[0].check_run.app.id;

function examples(event: string, action: string) {
  const found = EVENTS.find(({ name }) => name === event).examples.filter((payload) => payload.action === action);
  return found.map((payload) => ({ installation: { id: 7 }, ...payload }));
}

/** The real server and Probot app, over a queue that only records. */
async function startReceiver(appId = APP_ID) {
  const github = await serveOnLoopback((request) => expect.unreachable(`A handler called GitHub: ${request.url}`));
  const env = {
    APP_ID: String(appId),
    PRIVATE_KEY,
    WEBHOOK_SECRET: SECRET,
    GHE_HOST: github.host,
    GHE_PROTOCOL: "http",
  };
  const log = createLog("silent");
  const jobs: Job[] = [];
  const app = queueEvents(async (job) => void jobs.push(job), appId, log);
  const webhooks = await createNodeMiddleware(app, { probot: await createProbot(readSettings("all", env), log) });
  const metrics = createMetrics({ queueDepth: () => Promise.reject(new Error("Down.")), analysisMemoryBytes: () => 0 });
  const server = createHttpServer({ webhooks, trouble: async () => undefined, metrics, log });
  const url = `http://127.0.0.1:${await listen(server, "127.0.0.1", 0)}`;
  onTestFinished(() => server.close().closeAllConnections());

  const post = async (event: string, body: string, headers = {}) => {
    const response = await fetch(url + WEBHOOK_PATH, {
      method: "POST",
      body,
      headers: {
        "content-type": "application/json",
        "x-github-event": event,
        "x-github-delivery": "delivery-1",
        "x-hub-signature-256": `sha256=${createHmac("sha256", SECRET).update(body).digest("hex")}`,
        ...headers,
      },
    });
    await response.text();
    return response.status;
  };
  const jobsFor = async (event: string, payload: object) => {
    expect(await post(event, JSON.stringify(payload)), event).toBe(200);
    return jobs.splice(0);
  };
  return { url, jobs, post, jobsFor };
}

test("every example payload is answered, and only the events that matter queue work", async () => {
  const { jobsFor } = await startReceiver();
  const queued: Record<string, string> = {};
  for (const { name, examples: payloads } of EVENTS) {
    for (const payload of payloads) {
      const jobs = await jobsFor(name, payload);
      if (jobs.length > 0) queued[`${name}.${payload.action}`] = [...new Set(jobs.map(({ kind }) => kind))].join(" ");
    }
  }
  expect(queued).toEqual({
    "check_run.rerequested": "rerun",
    "installation.deleted": "forget",
    "installation.suspend": "forget",
    "installation_repositories.removed": "forget",
    "merge_group.checks_requested": "merge-group",
    "pull_request.closed": "pull-request",
    "pull_request.opened": "pull-request",
    "pull_request.ready_for_review": "pull-request",
    "pull_request.reopened": "pull-request",
    "pull_request.synchronize": "pull-request vacated",
    "pull_request_review.dismissed": "pull-request",
  });
});

test("a job is stored in the form that workers of any later release must read", async () => {
  const [job] = await (await startReceiver()).jobsFor("pull_request", {
    ...examples("pull_request", "opened")[0],
    installation: { id: 7 },
  });
  const stored: unknown[] = [];
  await enqueuer({ add: async (...entry) => void stored.push(...entry) } as never)(job);
  expect(JSON.parse(JSON.stringify(stored))).toEqual([
    {
      kind: "pull-request",
      number: 2,
      delivery: "delivery-1",
      repository: { installation: 7, id: 186853002, name: "Codertocat/Hello-World" },
    },
    { group: "186853002", key: "pull-request/7/186853002/2" },
  ]);
});

test("only this App's checks are run again", async () => {
  for (const event of ["check_run", "check_suite"]) {
    const [payload] = examples(event, "rerequested");
    const { app, head_sha: head } = payload[event];
    expect(await (await startReceiver(app.id)).jobsFor(event, payload)).toMatchObject([{ kind: "rerun", head }]);
    expect(await (await startReceiver(app.id + 1)).jobsFor(event, payload)).toEqual([]);
  }
});

test("of edits, a retarget counts and a new title does not; of reviews, all but comments", async () => {
  const { jobsFor } = await startReceiver();
  const edit = { ...examples("pull_request", "opened")[0], action: "edited" };
  expect(await jobsFor("pull_request", { ...edit, changes: { base: { ref: { from: "main" } } } })).toHaveLength(1);
  expect(await jobsFor("pull_request", { ...edit, changes: { title: { from: "Old" } } })).toEqual([]);
  expect(await jobsFor("pull_request", edit)).toEqual([]);

  const [payload] = examples("pull_request_review", "submitted");
  const counts = [];
  for (const state of ["approved", "changes_requested", "commented"]) {
    counts.push((await jobsFor("pull_request_review", { ...payload, review: { ...payload.review, state } })).length);
  }
  expect(counts).toEqual([1, 1, 0]);
});

test("bad deliveries are refused and queue nothing, and good ones still work", async () => {
  const { post, jobs } = await startReceiver();
  const body = JSON.stringify(examples("pull_request", "opened")[0]);
  expect(await post("pull_request", body, { "x-hub-signature-256": `sha256=${"0".repeat(64)}` })).toBe(400);
  expect(await post("pull_request", body, { "content-type": "application/x-www-form-urlencoded" })).toBe(415);
  expect(await post("pull_request", body.slice(0, -9))).toBe(400);
  expect(await post("pull_request", "")).toBeGreaterThanOrEqual(400);
  expect(await post("pull_request", body.padEnd(MAX_BODY_BYTES + 1))).toBe(413);
  expect(jobs).toEqual([]);
  expect(await post("pull_request", body.padEnd(MAX_BODY_BYTES))).toBe(200);
  expect(jobs).toHaveLength(1);
});

test("the other routes answer, /metrics even while the queue is down", async () => {
  const { url, post } = await startReceiver();
  await post("ping", "{}");
  expect(await (await fetch(`${url}/healthz`)).text()).toBe("ok\n");
  expect(await (await fetch(`${url}/metrics`)).text()).toContain('ue_authority_webhooks_total{status="200"} 1');
  expect((await fetch(url + WEBHOOK_PATH)).status).toBe(404);
});
