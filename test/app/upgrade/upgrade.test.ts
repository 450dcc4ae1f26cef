// release-0.1.0.json is a pull request as that release's App left it, with every box ticked.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { seal } from "../../../src/report/description/lines.ts";
import { readCommentMarker } from "../../../src/report/markdown/markers.ts";
import { startRunner } from "../../action/runner.ts";
import { page } from "../../report/page.ts";
import { APP_ID, APP_LOGIN } from "../../stand-in/credentials.ts";
import type { Pull } from "../../stand-in/pull.ts";
import { nextId } from "../../stand-in/records.ts";
import type { Repository } from "../../stand-in/repository.ts";
import { setUpBench } from "../support/bench.ts";

const STORED = readFileSync(new URL("release-0.1.0.json", import.meta.url), "utf8");
const { base: BASE, change: CHANGE } = JSON.parse(STORED);
const SOURCE = "Source/Harbor/HarborBoat.cpp";

async function restore(repository: Repository, author: string) {
  const pull = await repository.openPull({ files: CHANGE });
  const { head } = pull;
  const stored = JSON.parse(STORED.replaceAll("{HEAD}", head).replaceAll("{HOST}", repository.github.url));
  // A line's seal covers its link, which now names another address.
  pull.body = stored.description.replace(/^(.*\]\(http.*) <!-- ua:\w+ -->$/gm, (_, line) => seal(line));
  const reviewId = nextId();
  pull.reviews.push({ id: reviewId, author, body: stored.review, commit: head, state: "COMMENTED" });
  for (const comment of stored.comments) {
    const origin = { commit: head, originalCommit: head, originalLine: comment.line };
    pull.comments.push({ ...comment, ...origin, id: nextId(), reviewId, author, edits: 0 });
  }
  const rest = { appId: APP_ID, name: "UE Authority", status: "completed", summary: "", text: null, annotations: [] };
  if (author === APP_LOGIN) repository.checkRuns.push({ ...stored.check, ...rest, id: nextId(), head });
  return pull;
}

async function startUpgraded() {
  const bench = await setUpBench();
  const repository = await bench.github.createRepository("studio/old", { files: BASE });
  return { ...bench, pull: await restore(repository, APP_LOGIN) };
}

function expectNothingRepeatedOrLost(pull: Pull) {
  const markers = pull.comments.flatMap(({ body }) => readCommentMarker(body) ?? []);
  expect(markers.slice(0, 4).map(({ state }) => state)).toEqual(Array(4).fill("open"));
  expect(new Set(markers.map(({ fingerprint }) => fingerprint)).size).toBe(markers.length);
  expect(pull.body).toMatch(
    /^Boats can sell their catch\.\s+<!-- ue-authority[\s\S]*What to check[\s\S]*checklist -->$/,
  );
  expect(pull.body).not.toContain("withdrawn");
  expect(page(pull.body).boxes.filter(Boolean)).toHaveLength(3);
}

describe("a pull request that release 0.1.0 reviewed", () => {
  test("is taken over by the App's first sweep, and then left alone", async () => {
    const { github, pull, start } = await startUpgraded();
    const app = await start();
    await app.idle();
    expectNothingRepeatedOrLost(pull);
    await app.stop();
    github.requests.length = 0;
    await (await start()).idle();
    expect(github.apiRequests.map(({ operation }) => operation)).not.toContain("pulls/get");
  });

  test("may have been pushed to while the App was down", async () => {
    const { pull, start } = await startUpgraded();
    await pull.push({ [SOURCE]: `// Boats.\n${CHANGE[SOURCE]}` });
    await (await start()).idle();
    expectNothingRepeatedOrLost(pull);
  });

  test("takes a reply under an old comment", async () => {
    const { pull, start } = await startUpgraded();
    const [thread] = pull.comments;
    pull.reply(thread, "/ue-authority allow coins buy nothing");
    await (await start()).idle();
    expect(readCommentMarker(thread.body)?.state).toBe("allowed");
  });

  test("is taken over by the Action at the next push", async () => {
    const { repo, runJob } = await startRunner(BASE);
    const pull = await restore(repo, "github-actions[bot]");
    await pull.push({ "README.md": "Boats." });
    await runJob();
    expectNothingRepeatedOrLost(pull);
  });
});
