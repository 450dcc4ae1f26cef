import { describe, expect, it } from "vitest";
import { checkPullRequest } from "../../src/github/check/check.ts";
import { type EditEvent, editNeedsReview } from "../../src/github/description.ts";
import { heading, seal } from "../../src/report/description/lines.ts";
import { page } from "../report/page.ts";
import { item, policy, report } from "../report/sample.ts";
import type { Delivery } from "../stand-in/webhooks.ts";
import { file, startBench } from "./bench.ts";

const CHANGE = file({ 20: "int Changed;" });
const needsReview = ({ payload }: Delivery) => editNeedsReview(payload as unknown as EditEvent);

async function withChecklist(vouchesFor = "first") {
  const bench = await startBench();
  const checklist = [item("latency", "confirm", { vouchesFor }), item("owners", "confirm")];
  bench.report = { checklist, policy: policy({ checklistRequired: true }) };
  return bench;
}

describe("the checklist", () => {
  it("turns the check green on the last tick, and red on an untick, with no push and no write", async () => {
    const bench = await withChecklist();
    const pull = await bench.reviewed(CHANGE, { body: "My words.  \r\n" });
    expect(pull.body?.startsWith("My words.  \r\n")).toBe(true);
    const conclusions = [pull.check?.conclusion];
    for (const deed of [() => pull.tick("latency"), () => pull.tick("owners"), () => pull.untick("latency")]) {
      expect(needsReview(await deed())).toBe(true);
      await bench.review(pull);
      conclusions.push(pull.check?.conclusion);
    }
    expect(conclusions).toEqual(["failure", "failure", "success", "failure"]);
    expect(bench.sent("pulls/update")).toHaveLength(1);
    expect(bench.repo.checkRuns).toHaveLength(1);
  });

  it("keeps a tick through a push, until the code behind it changes", async () => {
    const bench = await withChecklist();
    const pull = await bench.reviewed(CHANGE);
    await pull.tick();
    await pull.push({ "README.md": "More\n" });
    await bench.review(pull);
    expect(pull.check?.conclusion).toBe("success");
    bench.report = { ...bench.report, checklist: [item("latency", "confirm", { vouchesFor: "second" })] };
    await bench.review(pull);
    expect(pull.check?.conclusion).toBe("failure");
    expect(pull.body).toContain("withdrawn");
  });

  it("keeps what was typed during the review, and during a retry", async () => {
    const bench = await withChecklist();
    const pull = await bench.repo.openPull({ files: CHANGE, body: "First" });
    bench.meanwhile(() => pull.edit("Second"));
    bench.github.faults.add({ on: "pulls/update", fail: 502 });
    bench.github.onRequest = ({ operation }) =>
      operation === "pulls/update" && pull.body === "Second" && pull.edit("Third");
    await bench.review(pull);
    expect(bench.sent("pulls/update").map(({ body }) => body.body.split("\n")[0])).toEqual(["Second", "Third"]);
  });

  it("goes into the check alone when the description is full", async () => {
    const bench = await withChecklist();
    const body = "x".repeat(65_500);
    const pull = await bench.reviewed(CHANGE, { body });
    expect(pull.body).toBe(body);
    expect(pull.check).toMatchObject({ conclusion: "failure", summary: expect.stringContaining("no room") });
  });
});

describe("a tick that earlier rules gave another digest", () => {
  it.each([
    ["holds on the same head", undefined, "first", true],
    ["holds through a push that leaves its code alone", { "README.md": "More\n" }, "first", true],
    ["is withdrawn by a push that changes its code", file({ 20: "int Other;" }), "second", false],
  ])("%s", async (_, push, atHead, holds) => {
    const bench = await withChecklist("by the earlier rules");
    const pull = await bench.reviewed(CHANGE);
    await pull.tick("latency");
    const ticked = pull.head;
    const link = seal(`  - [Vendor.cpp:20](${bench.repo.url}/blob/${ticked}/Vendor.cpp#L20)`);
    pull.body = pull.body.replace(heading(), `${seal("### UE Authority checklist")}\n${push ? link : ""}`);
    if (push) await pull.push(push);

    const analyse = async ({ head }) =>
      report({ checklist: [item("latency", "confirm", { vouchesFor: head === ticked ? "first" : atHead })] });
    for (const _run of [1, 2]) await checkPullRequest({ ...bench.app(), analyse }, pull.number);
    expect(page(pull.body).boxes).toEqual([holds]);
  });
});

describe("an edit", () => {
  it("needs a review only for a new base, a tick, or a person's harm to the block", async () => {
    const bench = await withChecklist();
    await bench.repo.commit("release", {});
    const pull = await bench.reviewed(CHANGE, { body: "Words" });
    const own = bench.github.webhooks.deliveries.at(-1);
    expect(own.payload).toMatchObject({ action: "edited", sender: { login: "ue-authority[bot]" } });
    expect(needsReview(own)).toBe(false);

    const body = pull.body;
    expect(needsReview(await pull.edit(`More words\n${body}`.replaceAll("\n", "\r\n")))).toBe(false);
    expect(needsReview(await pull.edit("Rewritten", "summariser[bot]"))).toBe(false);
    await pull.edit(body);
    expect(needsReview(await pull.edit(null))).toBe(true);
    expect(needsReview(await pull.retarget("release"))).toBe(true);
    expect(editNeedsReview({ changes: {}, pull_request: { body } })).toBe(false);
  });
});

describe("allow-needs-approval", () => {
  async function awaitingApproval() {
    const bench = await startBench();
    bench.report = { policy: policy({ allowNeedsApproval: true }) };
    const pull = await bench.repo.openPull({ files: file({ 20: "error(Buy); // prices are cosmetic" }) });
    const conclusion = async () => {
      await bench.review(pull);
      return pull.check?.conclusion;
    };
    return { pull, conclusion };
  }

  it("takes no approval from the author, a reader or a bot", async () => {
    const { pull, conclusion } = await awaitingApproval();
    for (const login of ["author", "visitor", "stamp[bot]"]) await pull.approve(login);
    expect(await conclusion()).toBe("failure");
    expect(pull.check?.summary).toContain("awaiting approval");
    await pull.approve("maintainer");
    await pull.submitReview("maintainer", "COMMENTED");
    expect(await conclusion()).toBe("success");
  });

  it.each(["dismissal", "change of mind", "push"])("ends with a %s", async (cause) => {
    const { pull, conclusion } = await awaitingApproval();
    const approval = await pull.approve();
    expect(await conclusion()).toBe("success");
    if (cause === "dismissal") await pull.dismiss(approval);
    if (cause === "change of mind") await pull.submitReview("maintainer", "CHANGES_REQUESTED");
    if (cause === "push") await pull.push({ "README.md": "More\n" });
    expect(await conclusion()).toBe("failure");
  });
});
