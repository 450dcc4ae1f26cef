// Other tests prove little unless the stand-in refuses what GitHub refuses.
import { execFile } from "node:child_process";
import { createHmac } from "node:crypto";
import { text } from "node:stream/consumers";
import { promisify } from "node:util";

import { describe, expect, it, onTestFinished } from "vitest";
import { scratchFolder, serveOnLoopback } from "../support/temporary.ts";
import { APP_PERMISSIONS } from "./credentials.ts";
import { GIT_ENV } from "./git-store.ts";
import { findOperation, replyComplaint } from "./openapi/description.ts";
import { startStandIn } from "./stand-in.ts";

const lines = (changed: number[] = []) =>
  Array.from({ length: 40 }, (_, index) => `${changed.includes(index + 1) ? "new" : "old"} ${index + 1}\n`).join("");

async function start() {
  const github = await startStandIn();
  onTestFinished(() => github.close());
  const repo = await github.createRepository("studio/arena", { files: { "A.cpp": lines(), "B.cpp": lines() } });
  const pull = await repo.openPull({ files: { "A.cpp": lines([10, 30]) } });
  const token = github.workflowToken(repo, APP_PERMISSIONS);
  const ask = (method: string, path: string, body?: object, as = token) =>
    fetch(`${github.apiUrl}${path.startsWith("/") ? "" : "/repos/studio/arena/"}${path}`, {
      method,
      body: body && JSON.stringify(body),
      headers: { authorization: `token ${as}` },
    });
  const review = (...comments: object[]) =>
    ask("POST", "pulls/1/reviews", {
      event: "COMMENT",
      body: "Text",
      comments: comments.map((comment) => ({ path: "A.cpp", body: "Text", ...comment })),
    });
  return { github, repo, pull, token, ask, review };
}

describe("the stand-in", () => {
  it("fails a whole review for one comment outside the diff", async () => {
    const { pull, review } = await start();
    const outside = [
      { line: 14 },
      { line: 10, path: "B.cpp" },
      { line: 9, side: "LEFT" },
      { start_line: 10, line: 30 },
    ];
    for (const bad of outside) expect((await review({ line: 10 }, bad)).status).toBe(422);
    expect(pull).toMatchObject({ reviews: [], comments: [] });
    expect((await review({ line: 13 }, { line: 10, side: "LEFT" }, { start_line: 27, line: 33 })).status).toBe(200);
  });

  it("moves comments with a push, and outdates the one whose line is edited", async () => {
    const { pull, ask, review } = await start();
    await review({ line: 10 }, { line: 30 });
    await pull.push({ "A.cpp": `first\n${lines([10])}` });
    expect(await (await ask("GET", "pulls/1/comments")).json()).toMatchObject([{ line: 11 }, { line: null }]);
  });

  it("pages by 30, and by 100 at most", async () => {
    const { pull, ask } = await start();
    for (let index = 0; index < 120; index++) pull.comment("A.cpp", 10, "Text");
    const page = async (query: string) => {
      const response = await ask("GET", `pulls/1/comments?${query}`);
      return [(await response.json()).length, response.headers.has("link")];
    };
    expect([await page(""), await page("per_page=500"), await page("per_page=100&page=2")]).toEqual([
      [30, true],
      [100, true],
      [20, false],
    ]);
  });

  it("appends annotations, fifty at most, counts a summary in bytes, and never reopens a check", async () => {
    const { pull, ask } = await start();
    await ask("POST", "check-runs", { name: "Check", head_sha: pull.head, conclusion: "success" });
    const annotation = { path: "A.cpp", start_line: 1, end_line: 1, annotation_level: "notice", message: "Text" };
    const update = async (summary: string, count: number) => {
      const output = { summary, annotations: Array(count).fill(annotation) };
      return (await ask("PATCH", `check-runs/${pull.check?.id}`, { status: "in_progress", output })).status;
    };
    expect([
      await update("", 50),
      await update("", 50),
      await update("", 51),
      await update("한".repeat(22_000), 1),
    ]).toEqual([200, 200, 422, 422]);
    expect(pull.check?.annotations).toHaveLength(100);
    expect(pull.check?.status).toBe("completed");
  });

  it("checks tokens, their permissions and their repositories", async () => {
    const { github, repo, ask } = await start();
    const other = await github.createRepository("rival/game", { files: {} });
    const status = async (as?: string) => (await ask("PATCH", "pulls/1", { body: "Text" }, as)).status;
    expect(await status(github.workflowToken(repo, { pull_requests: "read" }))).toBe(403);
    expect(await status(github.workflowToken(other, APP_PERMISSIONS))).toBe(404);
    expect((await ask("GET", "/app")).status).toBe(401);
    expect(await status()).toBe(200);
    github.credentials.expireAll();
    expect(await status()).toBe(401);
  });

  it("records what breaks the OpenAPI description, in a request or a reply", async () => {
    const { github, ask } = await start();
    await ask("POST", "pulls/1/reviews", { event: "SHOUT" });
    await ask("GET", "pulls?colour=red");
    await ask("GET", "issues");
    expect(github.violations).toHaveLength(3);
    const { operation } = findOperation("GET", "/repos/studio/arena/pulls/1");
    const reply = await (await ask("GET", "pulls/1")).json();
    expect(replyComplaint(operation, reply)).toBeUndefined();
    expect(replyComplaint(operation, { ...reply, number: "1" })).toContain("number");
  });

  it("serves any commit without its blobs, from a borrowed repository too, but only for a token", async () => {
    const { github, repo, pull, token } = await start();
    const borrowed = await github.createRepository("studio/copy", { borrowFrom: repo.git.dir, main: pull.head });
    const commit = await repo.tip("main");
    const cwd = scratchFolder();
    const git = (...args: string[]) =>
      promisify(execFile)("git", args, { cwd, env: { ...GIT_ENV, GIT_TERMINAL_PROMPT: "0" } });
    await git("init", "--bare");
    await git("remote", "add", "origin", `${borrowed.url}.git`);
    const fetchArgs = ["fetch", "--depth=1", "--filter=blob:none", "origin", commit];
    await expect(git(...fetchArgs)).rejects.toThrow("could not read Username");
    await git("-c", `http.extraHeader=Authorization: Basic ${btoa(`x-access-token:${token}`)}`, ...fetchArgs);
    const { stdout } = await git("cat-file", "--batch-all-objects", "--batch-check=%(objecttype)");
    expect(stdout.trim().split("\n").sort()).toEqual(["commit", "tree"]);
  });

  it("signs its webhooks, and keeps the id of one that it sends again", async () => {
    const { github, pull } = await start();
    const received: unknown[] = [];
    const { host } = await serveOnLoopback(async (request, response) => {
      const { "x-github-delivery": id, "x-github-event": event, "x-hub-signature-256": signature } = request.headers;
      received.push([
        id,
        event,
        signature ===
          `sha256=${createHmac("sha256", github.webhooks.secret)
            .update(await text(request))
            .digest("hex")}`,
      ]);
      response.end();
    });
    github.webhooks.url = `http://${host}/`;
    const delivery = await pull.close();
    expect(await github.webhooks.send(delivery)).toBe(200);
    expect(received).toEqual(Array(2).fill([delivery.id, "pull_request", true]));
  });
});
