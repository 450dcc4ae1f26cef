import { describe, expect, it } from "vitest";
import { RateLimited } from "../../src/github/faults.ts";
import { readCommentMarker } from "../../src/report/markdown/markers.ts";
import { item } from "../report/sample.ts";
import type { Fault } from "../stand-in/faults.ts";
import type { Pull } from "../stand-in/pull.ts";
import { file, many, QUICK, startBench } from "./bench.ts";

type Bench = Awaited<ReturnType<typeof startBench>>;

/** A second push that needs every kind of write: a review, an edit, the description, and two batches of annotations. */
async function busyPull(bench: Bench) {
  bench.report = {};
  const pull = await bench.reviewed(file({ 20: "error(Old);" }));
  bench.report = { checklist: [item("tested", "confirm")] };
  await pull.push({ ...file({}), "Source/Big.cpp": many(80) });
  return pull;
}

function stateOf(bench: Bench, pull: Pull) {
  return {
    reviews: pull.reviews.length,
    comments: pull.comments.map(({ body }) => readCommentMarker(body)?.state),
    boxes: pull.body?.match(/- \[ \]/g)?.length,
    checks: bench.repo.checksOn(pull.head).map(({ conclusion, summary, annotations }) => ({
      conclusion,
      complains: summary?.includes("Could not"),
      annotations: annotations.length,
    })),
  };
}

const SETTLED = {
  reviews: 2,
  comments: ["fixed", ...Array(25).fill("open")],
  boxes: 1,
  checks: [{ conclusion: "failure", complains: false, annotations: 55 }],
};

/** Reviews a fresh pull request for each request that a review makes, with that request singled out. */
async function atEachRequest(run: (bench: Bench, pull: Pull, isChosen: () => boolean) => Promise<unknown>) {
  const bench = await startBench();
  for (let chosen = 1; ; chosen++) {
    const pull = await busyPull(bench);
    let seen = 0;
    await run(bench, pull, () => ++seen === chosen);
    bench.github.faults.clear();
    bench.github.onRequest = undefined;
    expect(stateOf(bench, pull), `at request ${chosen}`).toEqual(SETTLED);
    if (seen < chosen) return expect(chosen).toBeGreaterThan(12);
  }
}

describe("a passing fault", { timeout: 180_000 }, () => {
  it.each<Fault>([
    { fail: 502 },
    { fail: 502, when: "after" },
    { fail: "drop", when: "after" },
    { fail: "secondary-rate-limit", seconds: 0 },
  ])("%j on any request changes nothing", (fault) =>
    atEachRequest((bench, pull, isChosen) => {
      bench.github.faults.add({ ...fault, on: isChosen });
      return bench.review(pull);
    }),
  );

  it("a process that dies at any request is made good by the next job", () =>
    atEachRequest(async (bench, pull, isChosen) => {
      const stopper = new AbortController();
      bench.github.onRequest = () => isChosen() && stopper.abort(new Error("killed"));
      await bench.review(pull, { signal: stopper.signal }).catch((error) => expect(error.message).toBe("killed"));
      await bench.github.idle();
      bench.github.onRequest = undefined;
      await bench.review(pull);
    }));

  it("an expired token is replaced", async () => {
    const bench = await startBench();
    const pull = await busyPull(bench);
    bench.github.faults.add({ on: "pulls/create-review", fail: "expired-token" });
    await bench.review(pull);
    expect(stateOf(bench, pull)).toEqual(SETTLED);
    expect(bench.sent("apps/create-installation-access-token")).toHaveLength(2);
  });

  it("a review is not sent again for a head that has gone meanwhile", async () => {
    const bench = await startBench();
    const pull = await bench.repo.openPull({ files: file({ 20: "error(Buy);" }) });
    bench.github.faults.add({ on: "pulls/create-review", fail: 502 });
    bench.github.onRequest = ({ operation }) => operation === "pulls/create-review" && pull.push(file({}));
    await bench.review(pull);
    expect(pull.reviews).toEqual([]);
  });
});

describe("a lasting fault", () => {
  it.each([
    "pulls/get",
    "checks/list-for-ref",
    "repos/compare-commits-with-basehead",
    "pulls/update",
    "pulls/list-review-comments",
    "pulls/create-review",
    "pulls/list",
    "checks/update",
  ])("in %s fails a check that would have passed, and names the cause", async (operation) => {
    const bench = await startBench();
    bench.report = { checklist: [item("tested", "confirm")] };
    bench.github.faults.add({ on: operation, fail: 503, times: Number.POSITIVE_INFINITY });
    const pull = await bench.reviewed(file({ 20: "warning(Open);" }));
    expect(pull.check).toMatchObject({ conclusion: "failure", summary: expect.stringMatching(/Could not .* 503/) });
    expect(bench.sent(operation).length).toBeLessThanOrEqual(6);

    bench.github.faults.clear();
    await bench.review(pull);
    expect(pull.check?.conclusion).toBe("neutral");
    expect(bench.repo.checkRuns.every(({ status }) => status === "completed")).toBe(true);
    expect(pull.comments).toHaveLength(1);
  });

  it("an answer without a field that is needed fails the check, and names the field", async () => {
    const bench = await startBench();
    bench.github.omittedFields.add("merge_base_commit");
    const { check } = await bench.reviewed({ "README.md": "Hello." });
    expect(check).toMatchObject({ conclusion: "failure", summary: expect.stringContaining("`merge_base_commit`") });
  });

  it("a 422 on the review leaves the findings and the verdict in the check", async () => {
    const bench = await startBench();
    bench.github.faults.add({ on: "pulls/create-review", fail: 422, message: "path diff too large" });
    const pull = await bench.reviewed(file({ 20: "warning(Open);" }));
    expect(bench.sent("pulls/create-review")).toHaveLength(1);
    expect(pull.check).toMatchObject({
      conclusion: "neutral",
      annotations: [{ start_line: 20, annotation_level: "warning" }],
    });
    expect(pull.check?.summary).toMatch(/`Open` is wrong[\s\S]*path diff too large/);
  });

  it("a review that GitHub kept without its comments is not repeated", async () => {
    const bench = await startBench();
    bench.github.faults.add({ on: "pulls/create-review", fail: 422, when: "after" });
    const pull = await bench.reviewed(file({ 20: "warning(Open);" }));
    pull.comments.length = 0;
    await bench.review(pull);
    expect(pull.reviews).toHaveLength(1);
    expect(pull.check?.annotations).toHaveLength(1);
  });

  it("refused annotations do not cost the verdict", async () => {
    const bench = await startBench();
    bench.github.faults.add({ on: ({ body }) => body?.output?.annotations !== undefined, fail: 422 });
    const pull = await bench.reviewed({ "Source/Big.cpp": many(30, "warning") });
    expect(bench.repo.checkRuns).toMatchObject([{ head: pull.head, conclusion: "neutral", annotations: [] }]);
  });

  it.each([
    [{ pull_requests: "read" }, "neutral", "pull_requests: write"],
    [{ contents: undefined }, "failure", "contents: read"],
  ] as const)("a missing permission is named in the check (%#)", async (permissions, conclusion, name) => {
    const bench = await startBench();
    Object.assign(bench.repo.installation.permissions, permissions);
    const pull = await bench.reviewed(file({ 20: "warning(Open);" }));
    expect(pull.check).toMatchObject({ conclusion, summary: expect.stringContaining(`\`${name}\` is missing`) });
  });

  it("no permission for checks is thrown, for the log", async () => {
    const bench = await startBench();
    bench.repo.installation.permissions.checks = "read";
    await expect(bench.reviewed(file({ 20: "error(Buy);" }))).rejects.toThrow("`checks: write` is missing");
  });

  it("a long rate limit hands the job back, with its check still running", async () => {
    const bench = await startBench();
    const pull = await bench.repo.openPull({ files: file({ 20: "error(Buy);" }) });
    bench.github.faults.add({ on: "pulls/create-review", fail: "primary-rate-limit", seconds: 1800 });
    const error = await bench.review(pull, { timing: QUICK }).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(RateLimited);
    expect(error.retryAt - Date.now()).toBeGreaterThan(1_700_000);
    expect(bench.github.requests.at(-1)?.operation).toBe("pulls/create-review");
    expect(pull.check?.status).toBe("in_progress");
    await bench.review(pull);
    expect(bench.repo.checkRuns).toMatchObject([{ conclusion: "failure" }]);
    expect(pull.comments).toHaveLength(1);
  });
});
