import { describe, expect, it, vi } from "vitest";
import { checkPullRequest } from "../../src/github/check/check.ts";
import { recordAt, standingOf } from "../../src/github/check/lookup.ts";
import { readRecord, writeRecord } from "../../src/github/check/record.ts";
import { listOpenPulls } from "../../src/github/pulls.ts";
import { ReviewError } from "../../src/support/errors.ts";
import { item, policy } from "../report/sample.ts";
import type { Pull } from "../stand-in/pull.ts";
import { file, many, startBench } from "./bench.ts";

type Bench = Awaited<ReturnType<typeof startBench>>;
const BUG = file({ 20: "error(Buy);" });

async function standing(bench: Bench, pull: Pull, wasRewound?: boolean) {
  const app = bench.app();
  const sharers = (await listOpenPulls(app.client)).filter(({ head }) => head === pull.head);
  return standingOf(app, sharers, wasRewound);
}

const isSettled = async (bench: Bench, pull: Pull) => (await standing(bench, pull)).kind !== "due";

describe("a pull request's life", () => {
  it("takes at most 12 requests a review, the token included", async () => {
    const bench = await startBench();
    bench.report = { checklist: [item("tested", "confirm")] };
    const pull = await bench.reviewed(file({ 10: "error(Buy);", 30: "warning(Open);" }));
    expect(pull.comments).toHaveLength(2);
    expect(pull.body).toContain("- [ ]");
    expect(bench.github.apiRequests.length).toBeLessThanOrEqual(12);

    bench.github.requests.length = 0;
    bench.report = { checklist: [item("tested", "confirm", { vouchesFor: "other" })] };
    await pull.push(file({ 20: "error(Sell);", 30: "warning(Open);" }));
    await bench.review(pull);
    expect(pull.comments.map(({ edits }) => edits)).toEqual([1, 0, 0]);
    expect(bench.github.apiRequests.length).toBeLessThanOrEqual(12);
  });

  it("concludes neutral on warnings alone", async () => {
    const bench = await startBench();
    const pull = await bench.repo.openPull({ files: file({ 20: "warning(Open);" }) });
    expect(await bench.review(pull)).toEqual({ kind: "reviewed", head: pull.head, conclusion: "neutral" });
    expect(pull.check?.conclusion).toBe("neutral");
  });

  it("compares with the merge base and takes the base's present tip, after a force push too", async () => {
    const bench = await startBench();
    const mergeBase = await bench.repo.commit("release/1.0", { "Source/Old.cpp": "error(Old);\n" });
    const pull = await bench.repo.openPull({ files: BUG, base: "release/1.0" });
    const baseTip = await bench.repo.commit("release/1.0", { "Source/Old.cpp": null });
    const app = bench.app();
    const analyse = vi.fn(app.analyse);
    await checkPullRequest({ ...app, analyse }, pull.number);
    expect(analyse.mock.calls).toEqual([[{ baseTip, mergeBase, head: pull.head }]]);

    await pull.forcePush(BUG);
    await bench.review(pull);
    expect(pull.comments).toMatchObject([{ line: 20, edits: 0 }]);
    expect(pull.check?.conclusion).toBe("failure");
  });

  it("holds a draft's comments until it is ready", async () => {
    const bench = await startBench();
    const pull = await bench.reviewed(BUG, { draft: true });
    expect(pull).toMatchObject({ reviews: [], check: { conclusion: "failure", annotations: [{ start_line: 20 }] } });
    await pull.markReady();
    await bench.review(pull);
    expect(pull.comments).toHaveLength(1);
    expect(bench.repo.checkRuns).toMatchObject([{ annotations: [{ start_line: 20 }] }]);
  });

  it("names a fork's pull request for a re-run, though the event does not", async () => {
    const bench = await startBench();
    const pull = await bench.reviewed(BUG, { fork: "visitor" });
    const { check_run: run } = (await pull.rerun()).payload;
    expect(run.pull_requests).toEqual([]);
    expect(readRecord(run.external_id).pulls).toMatchObject([{ number: pull.number }]);
    expect((await recordAt(bench.app(), pull.head)).pulls).toMatchObject([{ number: pull.number }]);
  });

  it("fails a review that could not be done, and mends the same run on a re-run", async () => {
    const bench = await startBench();
    const pull = await bench.repo.openPull({ files: file({ 20: "int Fine;" }) });
    bench.meanwhile(() => Promise.reject(new ReviewError("The config has no key `rulez`.")));
    expect(await bench.review(pull)).toMatchObject({ kind: "failed", conclusion: "failure" });
    expect(pull.check).toMatchObject({ conclusion: "failure", summary: expect.stringContaining("rulez") });
    await bench.review(pull);
    expect(bench.repo.checkRuns).toMatchObject([{ conclusion: "success" }]);
  });

  it("does not take another App's check of the same name for its own", async () => {
    const bench = await startBench();
    const pull = await bench.reviewed(BUG);
    Object.assign(pull.check, { appId: 1, conclusion: "success" });
    expect(await isSettled(bench, pull)).toBe(false);
    await bench.review(pull);
    expect(bench.repo.checkRuns.map(({ conclusion }) => conclusion)).toEqual(["success", "failure"]);
  });

  it("lets the latest push win", async () => {
    const bench = await startBench();
    bench.report = { checklist: [item("tested", "confirm")] };
    const pull = await bench.repo.openPull({ files: BUG });
    const old = pull.head;
    bench.meanwhile(() => pull.push(file({ 20: "int Mended;" })));
    expect(await bench.review(pull)).toEqual({ kind: "superseded", head: old, conclusion: "failure" });
    expect(pull).toMatchObject({ comments: [], body: null, check: undefined });
    expect(bench.repo.checksOn(old)).toMatchObject([{ status: "completed" }]);
  });

  it("posts nothing once closed, and leaves no check running", async () => {
    const bench = await startBench();
    const pull = await bench.repo.openPull({ files: BUG });
    bench.meanwhile(() => pull.close());
    await bench.review(pull);
    expect(pull).toMatchObject({ comments: [], check: { status: "completed" } });

    Object.assign(pull.check, { status: "in_progress", conclusion: null });
    expect(await bench.review(pull)).toEqual({ kind: "closed" });
    expect(pull.check?.summary).toContain("closed before");

    await pull.reopen();
    await bench.review(pull);
    expect(pull.comments).toHaveLength(1);
  });

  it("leaves a merged pull request's pass alone", async () => {
    const bench = await startBench();
    const pull = await bench.reviewed(file({ 20: "int Fine;" }));
    await pull.close();
    bench.github.requests.length = 0;
    await bench.review(pull);
    expect(bench.github.requests.map(({ method }) => method)).toEqual(["GET", "GET"]);
  });

  it("checks a merge group, where nobody can tick or approve", async () => {
    const bench = await startBench();
    bench.report = { checklist: [item("tested", "confirm")], policy: policy({ checklistRequired: true }) };
    const pull = await bench.repo.openPull({ files: BUG });
    const [clean, broken] = [await pull.enqueue(file({ 20: "int Fine;" })), await pull.enqueue(BUG)];
    for (const group of [clean, broken, broken]) await bench.reviewGroup(group);
    expect(bench.repo.checkRuns).toMatchObject([
      { head: clean.head, conclusion: "success" },
      { head: broken.head, conclusion: "failure", annotations: [{ start_line: 20 }] },
    ]);
    expect(await recordAt(bench.app(), broken.head)).toEqual({ pulls: [], mergeGroupBase: broken.base, queuedPull: 1 });
    expect(pull.comments).toEqual([]);
  });
});

describe("a head that is clean against a feature branch and not against main", () => {
  async function stacked() {
    const bench = await startBench();
    await bench.repo.commit("feature", { "Source/Big.cpp": many(30) });
    const clean = await bench.repo.openPull({ files: file({ 20: "int Fine;" }), base: "feature" });
    const openAgainstMain = (options = {}) => bench.repo.openPull({ head: clean.head, ...options });
    return { bench, clean, openAgainstMain };
  }

  it("does not keep its pass while a retarget is reviewed", async () => {
    const { bench, clean: pull } = await stacked();
    await bench.review(pull);
    await pull.retarget("main");
    expect(await isSettled(bench, pull)).toBe(false);
    let during: unknown;
    bench.meanwhile(() => {
      during = pull.check?.status;
    });
    await bench.review(pull);
    expect([during, pull.check?.conclusion]).toEqual(["in_progress", "failure"]);
    expect(await isSettled(bench, pull)).toBe(true);
  });

  it("is reviewed again when it is retargeted midway", async () => {
    const { bench, clean: pull } = await stacked();
    bench.meanwhile(() => pull.retarget("main"));
    await bench.review(pull);
    expect(bench.repo.checkRuns).toMatchObject([{ conclusion: "failure" }]);
    expect(await isSettled(bench, pull)).toBe(true);
  });

  it("is not taken as reviewed against a base that it got while it was away", async () => {
    const { bench, clean: pull } = await stacked();
    const { head } = pull;
    bench.meanwhile(() => pull.push({ "README.md": "Later\n" }).then(() => pull.retarget("main")));
    await bench.review(pull);
    await pull.moveTo(head);
    expect(await isSettled(bench, pull)).toBe(false);
  });

  it("shows the worst of two pull requests, whichever is reviewed last", async () => {
    const { bench, clean, openAgainstMain } = await stacked();
    const broken = await openAgainstMain({ fork: "visitor" });
    for (const pull of [clean, broken, clean]) {
      await bench.review(pull);
      expect(clean.check?.conclusion).toBe("failure");
    }
    expect(clean.check?.summary).toContain("Pull requests 1, 2 share this commit");
    expect([clean.comments.length, broken.comments.length]).toEqual([0, 25]);
    expect(bench.repo.checkRuns).toHaveLength(1);
    expect(clean.check?.annotations).toHaveLength(5);
  });

  it("shows the worst when both are reviewed at once", async () => {
    const { bench, clean, openAgainstMain } = await stacked();
    const broken = await openAgainstMain();
    await Promise.all([bench.review(clean), bench.review(broken)]);
    expect(new Set(bench.repo.checkRuns.map(({ conclusion }) => conclusion))).toEqual(new Set(["failure"]));
    expect(clean.check?.annotations).toHaveLength(5);
  });

  it("remembers a sharer that has long been quiet", async () => {
    const { bench, clean, openAgainstMain } = await stacked();
    await bench.review(await openAgainstMain());
    const elsewhere = await bench.repo.tip("feature");
    for (let index = 0; index < 30; index++) await bench.repo.openPull({ head: elsewhere, fork: "visitor" });
    await bench.review(clean);
    expect(clean.check?.conclusion).toBe("failure");
  });

  it("passes again, without the other's annotations, once the other is closed", async () => {
    const { bench, clean, openAgainstMain } = await stacked();
    const broken = await openAgainstMain();
    await bench.review(broken);
    await broken.close();
    await bench.review(broken);
    expect(clean.check).toMatchObject({ conclusion: "success", annotations: [] });
    expect(await isSettled(bench, clean)).toBe(true);
  });

  it("is due for the sweep once the other is pushed elsewhere", async () => {
    const { bench, clean, openAgainstMain } = await stacked();
    const broken = await openAgainstMain();
    await bench.review(broken);
    expect(await isSettled(bench, clean)).toBe(true);
    await broken.push({ "README.md": "Later\n" });
    expect(await isSettled(bench, clean)).toBe(false);
    await bench.review(clean);
    expect(clean.check?.conclusion).toBe("success");
  });
});

describe("the sweep's question", () => {
  it("is no until the check is complete, and again after a tick that nobody delivered", async () => {
    const bench = await startBench();
    bench.report = { checklist: [item("tested", "confirm")] };
    const pull = await bench.repo.openPull({ files: BUG });
    const answers = [await isSettled(bench, pull)];
    bench.meanwhile(async () => answers.push(await isSettled(bench, pull)));
    await bench.review(pull);
    answers.push(await isSettled(bench, pull));
    await pull.tick();
    answers.push(await isSettled(bench, pull));
    await bench.review(pull);
    answers.push(await isSettled(bench, pull));
    expect(answers).toEqual([false, false, true, false, true]);
  });

  it("counts the reviews in a row that could not be finished, however they failed", async () => {
    const bench = await startBench();
    bench.meanwhile(() => Promise.reject(new Error("ENOSPC")));
    const pull = await bench.reviewed(BUG);
    expect(pull.check?.summary).toContain("Internal error: ENOSPC");
    expect(await standing(bench, pull)).toEqual({ kind: "failed", failures: 1 });
    for (const [index, on] of ["pulls/create-review", "checks/update"].entries()) {
      bench.github.faults.add({ on, fail: 503, times: Number.POSITIVE_INFINITY });
      await bench.review(pull);
      bench.github.faults.clear();
      expect(await standing(bench, pull)).toEqual({ kind: "failed", failures: index + 2 });
    }
    await bench.review(pull);
    expect(await standing(bench, pull)).toEqual({ kind: "holds" });
  });

  it("counts a review that is blocked by code which could not be fetched, or that failed for a sharer", async () => {
    const bench = await startBench();
    bench.report = { problems: [{ path: "Plugins/Shop", message: "Not fetched.", blocks: true, isUnreviewed: true }] };
    const pull = await bench.reviewed(BUG);
    expect(await standing(bench, pull)).toEqual({ kind: "failed", failures: 1 });

    bench.report = {};
    await bench.repo.openPull({ head: pull.head });
    bench.meanwhile(() => bench.meanwhile(() => Promise.reject(new Error("ENOSPC"))));
    await bench.review(pull);
    expect(await standing(bench, pull)).toEqual({ kind: "failed", failures: 2 });
  });

  it("is no once the base is rewound or replaced, but not when it only moves on", async () => {
    const bench = await startBench();
    const before = await bench.repo.tip("main");
    await bench.repo.commit("main", BUG);
    const pull = await bench.reviewed({ "README.md": "Hello." });
    await bench.repo.commit("main", { "Other.md": "Later." });
    expect(await isSettled(bench, pull)).toBe(true);
    await bench.repo.setBranch("main", before);
    expect(await isSettled(bench, pull)).toBe(false);
    await bench.review(pull);
    expect([pull.check?.conclusion, await isSettled(bench, pull)]).toEqual(["failure", true]);
    await bench.repo.setBranch("main", await bench.repo.git.commit(undefined, { "New.md": "Unrelated." }));
    expect(await isSettled(bench, pull)).toBe(false);
  });

  it("takes a version 1 record on trust, unless its base was rewound or its review failed", async () => {
    const bench = await startBench();
    const pull = await bench.reviewed(BUG);
    pull.check.externalId = writeRecord({ pulls: readRecord(pull.check.externalId).pulls });
    expect([await standing(bench, pull), await standing(bench, pull, true)]).toEqual([
      { kind: "holds" },
      { kind: "due" },
    ]);
    pull.check.title = "Blocked: could not review";
    expect(await standing(bench, pull)).toEqual({ kind: "failed", failures: 1 });
  });
});

describe("the merge base", () => {
  it("is asked for without the comparison's files, unless the server refuses that", async () => {
    const bench = await startBench();
    const pages = () =>
      bench.sent("repos/compare-commits-with-basehead").map(({ path }) => /&page=(\d)/.exec(path)?.[1]);
    const pull = await bench.reviewed(file({ 20: "int Fine;" }));
    expect(pages()).toEqual(["2"]);
    bench.github.faults.add({ on: "repos/compare-commits-with-basehead", fail: 404 });
    await bench.review(pull);
    expect([pages(), pull.check?.conclusion]).toEqual([["2", "2", "1"], "success"]);
  });
});

describe("a check's record", () => {
  it.each([
    [
      "v1 pulls=7:0d6e40:e3b0c4,12:aaaaaa:bbbbbb",
      {
        pulls: [
          { number: 7, base: "0d6e40", ticks: "e3b0c4" },
          { number: 12, base: "aaaaaa", ticks: "bbbbbb" },
        ],
      },
    ],
    [
      "v1 pulls=7:0d6e40:e3b0c4:y,12:aaaaaa:bbbbbb:n",
      {
        pulls: [
          { number: 7, base: "0d6e40", ticks: "e3b0c4", isApproved: true },
          { number: 12, base: "aaaaaa", ticks: "bbbbbb", isApproved: false },
        ],
      },
    ],
    [
      "v2 pulls=7:0d6e40:e3b0c4 from=aaaaaa replies=bbbbbb failures=2",
      { pulls: [{ number: 7, base: "0d6e40", ticks: "e3b0c4" }], mergeBases: "aaaaaa", replies: "bbbbbb", failures: 2 },
    ],
    ["v2 group=0123abcd pull=7", { pulls: [], mergeGroupBase: "0123abcd", queuedPull: 7 }],
    ["v1 group=0123abcd", { pulls: [], mergeGroupBase: "0123abcd" }],
  ])("keeps the form %s", (text, record) => {
    expect(readRecord(text)).toEqual(record);
    expect(writeRecord(record)).toBe(text);
  });

  it.each([null, "", "12", "v9 pulls=7:0d6e40:e3b0c4 from=aaaaaa"])("reads %j as nothing", (text) => {
    expect(readRecord(text)).toEqual({ pulls: [] });
  });
});
