import nock from "nock";
import { afterEach, beforeEach, expect, onTestFinished, test } from "vitest";
import { createLog } from "../../src/app/log.ts";
import { createProbot } from "../../src/app/probot.ts";
import { readSettings } from "../../src/app/settings.ts";
import { startStandIn } from "../stand-in/stand-in.ts";
import { serveOnLoopback } from "../support/temporary.ts";

beforeEach(() => nock.enableNetConnect("127.0.0.1"));
afterEach(() => nock.enableNetConnect());

async function setUp() {
  const github = await startStandIn();
  onTestFinished(() => github.close());
  const { installation } = await github.createRepository("studio/game", { files: { "README.md": "A game." } });
  const probot = await createProbot(readSettings("all", github.appEnv), createLog("silent"));
  return { github, octokit: await probot.auth(installation.id) };
}

test("on Enterprise Server, tokens are got and renewed from that server", async () => {
  const { github, octokit } = await setUp();
  await octokit.auth({ type: "installation" });
  await octokit.auth({ type: "installation", refresh: true });
  expect(github.requests.map(({ operation }) => operation)).toEqual(
    Array(2).fill("apps/create-installation-access-token"),
  );
});

test.each([502, "primary-rate-limit"] as const)("Probot itself neither repeats nor waits out a %s", async (fail) => {
  const { github, octokit } = await setUp();
  github.faults.add({ on: "pulls/list", fail, seconds: 1800 });
  await expect(octokit.request("GET /repos/studio/game/pulls")).rejects.toHaveProperty("status");
  expect(github.requests.filter(({ operation }) => operation === "pulls/list")).toHaveLength(1);
});

test("no request goes to another host", async () => {
  const { octokit } = await setUp();
  const other = await serveOnLoopback((_, response) => response.end());
  await expect(octokit.request(`GET http://${other.host}/page`)).rejects.toThrow("Refused to call");
});
