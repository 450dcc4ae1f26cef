import { describe, expect, it } from "vitest";
import { readCommentMarker } from "../../src/report/markdown/markers.ts";
import { finding } from "../report/sample.ts";
import type { Pull } from "../stand-in/pull.ts";
import { file, many, PATH, source, startBench, states } from "./bench.ts";

const annotated = (pull: Pull) => pull.check?.annotations.map(({ start_line }) => start_line);

describe("the review", () => {
  it("is one, worst first, with notices left to the summary", async () => {
    const bench = await startBench();
    const pull = await bench.reviewed(file({ 5: "warning(Mild);", 20: "notice(Faint);", 30: "error(Grave);" }));
    expect(pull.reviews).toMatchObject([{ state: "COMMENTED", commit: pull.head, author: "ue-authority[bot]" }]);
    expect(pull.comments.map(({ path, line, side }) => [path, line, side])).toEqual([
      [PATH, 30, "RIGHT"],
      [PATH, 5, "RIGHT"],
    ]);
    expect(pull.check).toMatchObject({
      name: "UE Authority",
      status: "completed",
      conclusion: "failure",
      annotations: [],
    });
    expect(pull.check?.summary).toContain("Faint");
    expect(pull.check?.summary).toContain(`${bench.repo.url}/blob/${pull.head}/${PATH}#L30`);
  });

  it("makes one comment of a warning that a class repeats, and hands it on when that place is mended", async () => {
    const bench = await startBench();
    bench.each = { habit: "same" };
    const rest = { 20: "warning(Second);", 25: "warning(Third);", 30: "error(Grave);", 35: "error(Dire);" };
    const pull = await bench.reviewed(file({ 5: "warning(First);", ...rest }));
    expect(pull.comments.map(({ line }) => line)).toEqual([30, 35, 5]);
    expect(pull.comments[2]?.body).toMatch(/The same goes for `Second` at .*#L20\) and `Third` at .*#L25\)\./);
    expect(annotated(pull)).toEqual([20, 25]);

    await pull.push(file({ 2: "warning(Earlier);", 5: "warning(First);", ...rest }));
    await bench.review(pull);
    expect(pull.comments).toHaveLength(3);
    expect(pull.comments[2]?.body).toContain("`Earlier`");

    await pull.push(file(rest));
    await bench.review(pull);
    expect(states(pull)).toEqual(["open", "open", "fixed", "open"]);
    expect(pull.comments[3]).toMatchObject({ line: 20, body: expect.stringContaining("The same goes for `Third`") });
  });

  it("is not posted when there is nothing to say", async () => {
    const bench = await startBench();
    const pull = await bench.reviewed({ "README.md": "Hello\n" }, { body: "Docs only." });
    expect(pull).toMatchObject({ reviews: [], body: "Docs only.", check: { conclusion: "success" } });
  });

  it("stops at 25 comments, annotates the rest in fifties, and adds nothing on a second delivery", async () => {
    const bench = await startBench();
    const pull = await bench.reviewed({ "Source/Big.cpp": many(130, "warning", "Mild") + many(10) });
    await bench.review(pull);
    expect(pull.reviews).toHaveLength(1);
    expect(pull.comments).toHaveLength(25);
    expect(pull.comments.slice(0, 10).map(({ line }) => line)).toEqual([
      131, 132, 133, 134, 135, 136, 137, 138, 139, 140,
    ]);
    expect(pull.comments.every(({ edits }) => edits === 0)).toBe(true);
    expect(annotated(pull)).toEqual(Array.from({ length: 115 }, (_, index) => 16 + index));
    expect(bench.repo.checkRuns).toHaveLength(1);
  });

  it("fits thousands of findings into GitHub's limits", async () => {
    const bench = await startBench();
    bench.each = { message: "한글 ".repeat(40) };
    const pull = await bench.reviewed({ "Source/Big.cpp": many(2000) });
    expect(pull.check?.title).toContain("2000");
    expect(pull.check?.annotations).toHaveLength(1000);
  });

  it("finds its comments beyond the first page", async () => {
    const bench = await startBench();
    const pull = await bench.repo.openPull({ files: file({ 5: "error(Buy);" }) });
    for (let index = 0; index < 120; index++) pull.comment(PATH, 5, `Remark ${index}`);
    await bench.review(pull);
    await bench.review(pull);
    expect(pull.comments).toHaveLength(121);
  });
});

describe("a comment's place", () => {
  const FIX = { path: PATH, startLine: 19, endLine: 20, replacement: "int Mended;" };
  const withoutLine20 = { [PATH]: source().replace("int Quiet20;\n", "") };

  it("may be a context line, but not the line after it", async () => {
    const bench = await startBench();
    bench.report = { findings: [23, 24].map((line) => finding({ path: PATH, line, fingerprint: `at${line}` })) };
    const pull = await bench.reviewed(file({ 20: "int Changed;" }));
    expect(pull.comments.map(({ line }) => line)).toEqual([23]);
    expect(annotated(pull)).toEqual([24]);
  });

  it("is the deleted line that caused a finding elsewhere", async () => {
    const bench = await startBench();
    bench.report = { findings: [finding({ cause: { path: PATH, line: 20, side: "base" } })] };
    const pull = await bench.reviewed(withoutLine20);
    expect(pull.comments).toMatchObject([{ path: PATH, line: 20, side: "LEFT" }]);
    expect(pull.comments[0]?.body).toContain("this change affects");
  });

  it("moves from a deleted line to the fix beside it, to offer a suggestion", async () => {
    const bench = await startBench();
    bench.report = { findings: [finding({ cause: { path: PATH, line: 20, side: "base" }, fix: FIX })] };
    const pull = await bench.reviewed(withoutLine20);
    expect(pull.comments).toMatchObject([{ startLine: 19, line: 20, side: "RIGHT" }]);
    expect(pull.comments[0]?.body).toContain("```suggestion\nint Mended;");
  });

  it.each([
    ["around the finding", FIX, 19, true],
    ["partly outside the hunk", { ...FIX, startLine: 10 }, undefined, false],
    ["in an unchanged file", { ...FIX, path: "Source/Other.cpp" }, undefined, false],
  ])("with a fix %s", async (_, fix, startLine, suggests) => {
    const bench = await startBench();
    bench.each = { fix };
    const pull = await bench.reviewed(file({ 20: "error(Buy);" }));
    expect(pull.comments).toMatchObject([{ startLine, line: 20 }]);
    expect(pull.comments[0]?.body.includes("```suggestion")).toBe(suggests);
  });

  it("is the fix in another changed file, with a link to the finding", async () => {
    const bench = await startBench();
    bench.each = { fix: { ...FIX, path: "Source/Other.cpp" } };
    const pull = await bench.reviewed({ ...file({ 5: "error(Buy);" }), "Source/Other.cpp": many(30, "int") });
    await bench.review(pull);
    expect(pull.comments).toMatchObject([{ path: "Source/Other.cpp", startLine: 19, line: 20, edits: 0 }]);
    expect(pull.comments[0]?.body).toMatch(/Vendor\.cpp#L5[\s\S]*```suggestion/);
  });

  it("loses its suggestion once the fix is on other lines", async () => {
    const bench = await startBench();
    bench.each = { fix: FIX };
    const pull = await bench.reviewed(file({ 20: "error(Buy);" }));
    bench.each = { fix: { ...FIX, endLine: 21 } };
    await pull.push(file({ 20: "error(Buy);", 21: "int More;" }));
    await bench.review(pull);
    expect(pull.comments[0]?.body).not.toContain("```suggestion");
  });

  it("is nowhere in a UTF-16 file, for which GitHub shows no diff", async () => {
    const bench = await startBench();
    const pull = await bench.reviewed({
      "Source/Wide.cpp": Buffer.from("\ufefferror(Wide);\r\n", "utf16le"),
      "Source/상점 주인.cpp": "error(Narrow);\r\n",
    });
    expect(pull.comments.map(({ path }) => path)).toEqual(["Source/상점 주인.cpp"]);
    expect(pull.check?.annotations.map(({ path }) => path)).toEqual(["Source/Wide.cpp"]);
  });

  it("is under the new name of a renamed file", async () => {
    const bench = await startBench();
    const pull = await bench.reviewed({ [PATH]: null, "Source/Shop.cpp": source({ 20: "error(Buy);" }) });
    expect(pull.comments).toMatchObject([{ path: "Source/Shop.cpp", line: 20 }]);
  });
});

describe("a finding's one comment", () => {
  async function commented(lines: Record<number, string> = { 20: "error(Buy, pay);" }) {
    const bench = await startBench();
    const pull = await bench.reviewed(file(lines));
    const push = async (next: Record<number, string>) => {
      await pull.push(file(next));
      await bench.review(pull);
    };
    return { bench, pull, push };
  }

  it("is left alone by a push that only shifts it", async () => {
    const { pull, push } = await commented();
    await push({ 2: "int One;\nint Two;", 20: "error(Buy, pay);" });
    expect(pull.comments).toMatchObject([{ line: 21, edits: 0 }]);
    expect(annotated(pull)).toEqual([]);
  });

  it("is left alone when its line is edited, or before GitHub has carried it to the new head", async () => {
    const { bench, pull, push } = await commented();
    await pull.push(file({ 2: "int One;\nint Two;", 20: "error(Buy, pay);" }));
    Object.assign(pull.comments[0], { commit: pull.comments[0].originalCommit, line: 20 });
    await bench.review(pull);
    expect(annotated(pull)).toEqual([]);
    await push({ 20: "error(Buy, pay); int More;" });
    expect(pull.comments).toMatchObject([{ line: undefined, edits: 0 }]);
    expect(annotated(pull)).toEqual([20]);
  });

  it("says fixed, then open again, then allowed, and keeps its replies", async () => {
    const { pull, push } = await commented();
    const reply = pull.reply(pull.comments[0], "On it.");
    await push({ 20: "int Mended;" });
    expect(states(pull)).toEqual(["fixed", undefined]);
    await push({ 20: "int Mended;", 30: "int More;" });
    expect(pull.comments[0]?.edits).toBe(1);
    await push({ 20: "error(Buy, pay);" });
    expect(states(pull)).toEqual(["open", undefined]);
    await push({ 20: "error(Buy, pay); // prices are cosmetic" });
    expect(states(pull)).toEqual(["allowed", undefined]);
    expect(pull.comments[0]?.body).toContain("prices are cosmetic");
    await push({ 20: "error(Buy, pay); // prices are cosmetic", 30: "int More;" });
    expect(pull.comments[0]?.edits).toBe(3);
    expect(reply).toMatchObject({ body: "On it.", edits: 0 });
  });

  it("follows a rename, and an annotation stands in once it is outdated", async () => {
    const { pull, push } = await commented();
    await push({ 30: "error(Purchase, pay);" });
    expect(pull.comments).toHaveLength(1);
    expect(readCommentMarker(pull.comments[0]?.body)).toMatchObject({ fingerprint: "Purchase-0", state: "open" });
    expect(annotated(pull)).toEqual([30]);
  });

  it("is not revived for a later finding that only looks alike", async () => {
    const { pull, push } = await commented();
    await push({});
    await push({ 30: "error(Sell, pay);" });
    expect(states(pull)).toEqual(["fixed", "open"]);
  });

  it("says fixed on the right one of two twins", async () => {
    const { pull, push } = await commented({ 10: "error(Buy);", 30: "error(Buy);" });
    await push({ 30: "error(Buy);" });
    expect(states(pull)).toEqual(["fixed", "open"]);
  });

  it("from an earlier release is kept for whichever rule now reports its line", async () => {
    const { bench, pull } = await commented();
    const [thread] = pull.comments;
    thread.body = thread.body.replace(/^<!-- ue-authority:harm.*\n/m, "");
    bench.each = { rule: "client-damage-input", fingerprint: "other", shape: "other" };
    await bench.review(pull);
    expect(pull.comments.map(({ body }) => readCommentMarker(body))).toMatchObject([
      { rule: "client-damage-input", state: "open" },
    ]);
  });

  it("shows a new severity", async () => {
    const { bench, pull, push } = await commented({ 20: "warning(Buy);" });
    bench.each = { severity: "error" };
    await push({ 20: "warning(Buy);", 30: "int More;" });
    expect(pull.comments).toHaveLength(1);
    expect(pull.comments[0]?.body).toContain("**Error**");
  });

  it("does not say fixed after a review that was incomplete", async () => {
    const { bench, pull, push } = await commented();
    bench.report = { problems: [{ path: "", message: "A rule crashed.", blocks: true }] };
    await push({});
    expect(states(pull)).toEqual(["open"]);
  });

  it("does not say fixed when other code went unreviewed, or when the code is the same", async () => {
    const { bench, pull, push } = await commented({ 10: "error(Buy);", 30: "error(Sell);" });
    bench.report = { findings: [finding({ path: PATH, line: 30, fingerprint: "Sell-0" })] };
    await bench.review(pull);
    bench.report = { problems: [{ path: "Plugins/Shop", message: "Not read.", blocks: false, isUnreviewed: true }] };
    await push({});
    expect(states(pull)).toEqual(["closed", "closed"]);
    bench.report = {};
    await push({ 10: "error(Buy);" });
    expect(states(pull)).toEqual(["open", "closed"]);
  });

  it("is never someone else's, whatever marker they copy", async () => {
    const { bench, pull: first } = await commented();
    const pull = await bench.repo.openPull({ files: file({ 20: "error(Buy, pay);" }) });
    const copies = ["maintainer", "other-app[bot]"].map((login) =>
      pull.comment(PATH, 20, first.comments[0].body, login),
    );
    await bench.review(pull);
    await pull.push(file({}));
    await bench.review(pull);
    expect(states(pull)).toEqual(["open", "open", "fixed"]);
    expect(copies.map(({ edits }) => edits)).toEqual([0, 0]);
  });

  it("may be deleted just before its edit", async () => {
    const { bench, pull, push } = await commented();
    bench.github.onRequest = ({ operation }) => operation === "pulls/update-review-comment" && pull.comments.pop();
    await push({});
    expect(pull.check?.conclusion).toBe("success");
    expect(pull.check?.summary).not.toContain("Could not");
  });
});
