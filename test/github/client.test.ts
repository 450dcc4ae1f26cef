import { Octokit } from "@octokit/rest";
import nock from "nock";
import { ProbotOctokit } from "probot";
import { afterAll, afterEach, beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { z } from "zod";
import { type ClientOptions, type Endpoint, GitHubClient } from "../../src/github/client.ts";
import { GitHubError, RateLimited } from "../../src/github/faults.ts";
import { DEFAULT_TIMING } from "../../src/github/retry.ts";

const API = "https://api.github.example";
const TOKEN = "ghs_notARealToken";
const PATH = "/repos/studio/arena/things";
const log = { debug() {}, info() {}, warn() {}, error() {} };
const READ: Endpoint<{ id: number }> = {
  route: "GET /things",
  deed: "read the thing",
  permission: "things: read",
  reply: z.object({ id: z.number() }),
};

function clientWith(timing: ClientOptions["timing"] = {}, options: Partial<ClientOptions> = {}) {
  const octokit = new Octokit({ auth: TOKEN, baseUrl: API, log });
  return new GitHubClient({
    octokit,
    owner: "studio",
    repo: "arena",
    timing: { backoffMs: [1, 1], ...timing },
    ...options,
  });
}

const failureOf = (client: GitHubClient) => client.sendRetrying(READ, {}).catch((error) => error);

beforeAll(() => nock.disableNetConnect());
afterEach(() => {
  const pending = nock.pendingMocks();
  nock.abortPendingRequests();
  nock.cleanAll();
  expect(pending).toEqual([]);
});
afterAll(() => nock.enableNetConnect());

describe("a fault that may pass", () => {
  it.each([
    ["a 502", () => nock(API).get(PATH).reply(502, "<html>Unicorn</html>")],
    ["a reset connection", () => nock(API).get(PATH).replyWithError("read ECONNRESET")],
    ["a body cut short", () => nock(API).get(PATH).reply(200, '{"id', { "content-type": "application/json" })],
    ["a 401", () => nock(API).get(PATH).reply(401, { message: "Bad credentials" })],
  ])("such as %s is tried again", async (_, fail) => {
    fail();
    nock(API).get(PATH).reply(200, { id: 7 });
    expect(await clientWith().sendRetrying(READ, {})).toEqual({ id: 7 });
  });

  it.each([
    [503, "Could not read the thing: GitHub answered 503 (Try later)."],
    [401, "Could not read the thing: GitHub answered 401 (Try later)."],
  ])("is given up after a few answers of %i, with no token in the error", async (status, message) => {
    nock(API).get(PATH).times(3).reply(status, { message: "Try\nlater" });
    const error = await failureOf(clientWith());
    expect(error.message).toBe(message);
    expect(JSON.stringify(error, Object.getOwnPropertyNames(error))).not.toContain(TOKEN);
  });

  it("includes silence", async () => {
    const octokit = { request: () => new Promise(() => {}) } as never;
    const error = await failureOf(clientWith({ requestTimeoutMs: 5 }, { octokit }));
    expect(error.message).toBe("Could not read the thing: no answer from GitHub (timed out).");
  });

  it("draws on one store of patience for the whole job, until that is renewed", async () => {
    vi.useFakeTimers({ toFake: ["Date"] });
    onTestFinished(() => void vi.useRealTimers());
    const client = clientWith({ backoffMs: [1, 1, 1, 1], patienceMs: 25_000 });
    const attempts = async () => {
      const slowFailure = vi.fn(() => {
        vi.setSystemTime(Date.now() + 10_000);
        return Promise.reject(new GitHubError("Slow.", "transient"));
      });
      await expect(client.retrying(slowFailure)).rejects.toThrow("Slow.");
      return slowFailure.mock.calls.length;
    };
    expect([await attempts(), await attempts()]).toEqual([3, 1]);
    client.renewPatience();
    expect(await attempts()).toBe(3);
  });

  it("cannot hold a check up for two minutes", () => {
    const { patienceMs, requestTimeoutMs } = DEFAULT_TIMING;
    const [review, sharers, check, lastResort] = [
      patienceMs + requestTimeoutMs,
      requestTimeoutMs,
      patienceMs + requestTimeoutMs,
      requestTimeoutMs,
    ];
    expect(review + sharers + check + lastResort).toBeLessThan(120_000);
  });

  it("is not resent by a Probot client whose own retries are on", async () => {
    const octokit = new ProbotOctokit({ auth: { token: TOKEN }, baseUrl: API, throttle: { enabled: false }, log });
    nock(API).post(PATH).reply(502);
    const sending = clientWith({}, { octokit }).send({ ...READ, route: "POST /things" }, {});
    await expect(sending).rejects.toMatchObject({ status: 502 });
  });
});

describe("a refusal", () => {
  const FORBIDDEN = { message: "Resource not accessible by integration" };

  it.each([
    [
      403,
      FORBIDDEN,
      { "x-accepted-github-permissions": "issues=write; things=write" },
      "the permission `issues: write` is missing.",
    ],
    [403, FORBIDDEN, {}, "the permission `things: read` is missing."],
    [
      403,
      { message: "Repository was archived" },
      { "x-ratelimit-remaining": "4000" },
      "GitHub answered 403 (Repository was archived).",
    ],
    [
      422,
      { message: "Invalid", errors: ["no line", { message: "no path" }, { code: "x" }] },
      {},
      "GitHub answered 422 (Invalid: no line: no path).",
    ],
  ])("of %i %j is sent once and explained", async (status, body, headers, ending) => {
    nock(API).get(PATH).reply(status, body, headers);
    expect((await failureOf(clientWith())).message).toBe(`Could not read the thing: ${ending}`);
  });
});

describe("a rate limit", () => {
  const SKEWED = { date: new Date(1_000_000_000).toUTCString(), "x-ratelimit-reset": "1000600" };

  it.each([
    ["by retry-after", 403, { "retry-after": "90", "x-ratelimit-remaining": "0", ...SKEWED }, "", 90],
    ["until the reset, by GitHub's clock", 403, { "x-ratelimit-remaining": "0", ...SKEWED }, "", 601],
    ["for a minute if it names no time", 403, {}, "You have exceeded a secondary rate limit.", 60],
    ["when it is a bare 429", 429, {}, "", 60],
  ])("is obeyed %s", async (_, status, headers, message, seconds) => {
    nock(API).get(PATH).reply(status, { message }, headers);
    const before = Date.now();
    const error = await failureOf(clientWith({ longestWaitMs: 1 }));
    expect(error).toBeInstanceOf(RateLimited);
    expect(error.retryAt).toBeGreaterThanOrEqual(before + seconds * 1000);
    expect(error.retryAt).toBeLessThanOrEqual(Date.now() + seconds * 1000);
  });

  it("is waited out when it is short, at no cost in patience", async () => {
    nock(API).get(PATH).reply(429, {}, { "retry-after": "1" }).get(PATH).reply(200, { id: 7 });
    const started = Date.now();
    expect(await clientWith({ patienceMs: 0 }).sendRetrying(READ, {})).toEqual({ id: 7 });
    expect(Date.now() - started).toBeGreaterThan(950);
  });

  it("is handed back when it keeps returning", async () => {
    nock(API).get(PATH).times(6).reply(429, {}, { "retry-after": "0" });
    expect(await failureOf(clientWith())).toBeInstanceOf(RateLimited);
  });

  it("is kept away by spacing writes once there are many", async () => {
    const stopper = new AbortController();
    const client = clientWith({ writeSpacingMs: 600_000 }, { signal: stopper.signal });
    const write = () => client.send({ ...READ, route: "POST /things" }, {});
    nock(API).post(PATH).times(6).reply(201, { id: 7 }).get(PATH).reply(200, { id: 7 });
    for (let count = 0; count < 6; count++) await write();
    const seventh = write().catch((error) => error);
    await client.send(READ, {});
    stopper.abort();
    expect(await seventh).toMatchObject({ name: "AbortError", code: "ABORT_ERR" });
  });
});
