import { describe, expect, it } from "vitest";
import { standingOf } from "../../src/github/check/lookup.ts";
import { readCommand } from "../../src/github/comments/replies.ts";
import { listOpenPulls } from "../../src/github/pulls.ts";
import { page } from "../report/page.ts";
import { finding, item, policy } from "../report/sample.ts";
import { file, startBench, states } from "./bench.ts";

const BUG = { 20: "error(Buy);" };
const ALLOW = "/ue-authority allow prices are cosmetic";

async function commented(lines: Record<number, string> = BUG) {
  const bench = await startBench();
  const pull = await bench.reviewed(file(lines));
  const conclusion = async () => {
    await bench.review(pull);
    return pull.check?.conclusion;
  };
  return { bench, pull, thread: pull.comments[0], conclusion };
}

describe("the command", () => {
  it.each([
    "/ue-authority allow it is cosmetic",
    "\ufeff /UE-Authority\u00a0Allow:  it is\r\ncosmetic \r\n",
    "/ue-authority allow(server-rpc-unvalidated) — it is cosmetic",
    "> Deliberate? Reply `/ue-authority allow your reason`\n\nYes.\n/ue-authority allow it is cosmetic",
    "/ue-authority allow it is cosmetic\r\n\r\nOn Monday, the bot wrote:\r\n> Error",
  ])("is read from %j", (body) => {
    expect(readCommand(body)).toEqual({ reason: "it is cosmetic" });
  });

  it.each([
    "> /ue-authority allow quoted",
    "Should we /ue-authority allow this?",
    "```\n/ue-authority allow in a block\n```",
    "    /ue-authority allow in a block",
    "<!--\n/ue-authority allow hidden\n-->",
  ])("is not in %j", (body) => {
    expect(readCommand(body)).toBeUndefined();
  });

  it.each(["allow", "allow ...", "allow your reason", "allow <REASON>", "allowed by me", "ignore this"])(
    "has no reason in %j",
    (rest) => {
      expect(readCommand(`/ue-authority ${rest}`)).toEqual({ reason: undefined });
    },
  );
});

describe("a reply that allows a finding", () => {
  it("passes the check with no push, says who and why, and lapses when it is deleted", async () => {
    const { pull, thread, conclusion } = await commented();
    const original = thread.body;
    const reply = pull.reply(thread, ALLOW, "maintainer");
    expect(await conclusion()).toBe("success");
    expect(page(pull.check.summary).text).toContain("Accepted by maintainer in a reply: prices are cosmetic");
    expect(page(thread.body).text).toContain("Allowed by maintainer");
    expect([await conclusion(), thread.edits]).toEqual(["success", 1]);

    await pull.deleteComment(reply);
    expect([await conclusion(), pull.comments.map(({ body }) => body)]).toEqual(["failure", [original]]);
  });

  it("holds through a push, a rename and an outdated thread, and covers no other finding", async () => {
    const { pull, thread, conclusion } = await commented({ 20: "error(Buy, pay);" });
    pull.reply(thread, ALLOW);
    await pull.push(file({ 30: "error(Purchase, pay);" }));
    expect(await conclusion()).toBe("success");
    await pull.push(file({ 10: "error(Sell, pay);", 30: "error(Purchase, pay);" }));
    expect([await conclusion(), states(pull)]).toEqual(["failure", ["allowed", undefined, "open"]]);
  });

  it("changes nothing from a reader or a bot, or under someone else's copy of our comment", async () => {
    const { pull, thread, conclusion } = await commented();
    const { summary } = pull.check;
    for (const login of ["visitor", "stamp[bot]"]) pull.reply(thread, ALLOW, login);
    pull.reply(pull.comment(thread.path, 20, thread.body), ALLOW, "maintainer");
    expect([await conclusion(), pull.check.summary, thread.edits]).toEqual(["failure", summary, 0]);
  });

  it("lapses with its author's access", async () => {
    const { bench, pull, thread, conclusion } = await commented();
    pull.reply(thread, ALLOW, "maintainer");
    expect(await conclusion()).toBe("success");
    bench.repo.collaborators.set("maintainer", "read");
    expect(await conclusion()).toBe("failure");
  });

  it("needs a reason, and the check says so", async () => {
    const { pull, thread, conclusion } = await commented();
    pull.reply(thread, "/ue-authority allow", "maintainer");
    expect(await conclusion()).toBe("failure");
    expect(page(pull.check.summary).text).toContain("The reply by maintainer on Buy accepts nothing");
  });

  it("accepts nothing, and costs no other comment, when GitHub will not say who may write", async () => {
    const { bench, pull, thread, conclusion } = await commented();
    pull.reply(thread, ALLOW);
    bench.github.faults.add({ on: "repos/get-collaborator-permission-level", fail: 403 });
    await pull.push(file({ ...BUG, 30: "warning(Open);" }));
    expect([await conclusion(), states(pull)]).toEqual(["failure", ["open", undefined, "open"]]);
    expect(pull.check.summary).toContain("whether they have write access");
  });

  it("shows its reason as text", async () => {
    const { pull, thread, conclusion } = await commented();
    pull.reply(thread, "/ue-authority allow <img src=x> [a](http://b) @everyone");
    await conclusion();
    for (const shown of [page(thread.body), page(pull.check.summary)]) {
      expect(shown.text).toContain("<img src=x> [a](http://b) @everyone");
      expect(shown.scanned.join("\n")).not.toContain("@everyone");
    }
  });

  it.each([
    ["more severe", { severity: "error" }],
    ["harmful in another way", { harm: { kinds: ["sink:damage"], names: [], declared: [], isShared: false } }],
  ] as const)("lapses when the finding becomes %s, which can then be accepted anew", async (_, growth) => {
    const { bench, pull, thread, conclusion } = await commented({ 20: "warning(Buy);" });
    pull.reply(thread, ALLOW);
    bench.each = growth;
    await pull.push({ "README.md": "More\n" });
    for (const _run of [1, 2]) expect(await conclusion()).not.toBe("success");
    expect(states(pull)).toEqual(["closed", undefined, "open"]);
    expect(thread.body).toContain("has lapsed");
    pull.reply(pull.comments[2], ALLOW);
    expect(await conclusion()).toBe("success");
  });

  it("turns the item that it failed into a box", async () => {
    const { bench, pull, thread, conclusion } = await commented();
    bench.report = {
      checklist: [item("validated", "failed", { findings: ["Buy-0"] })],
      policy: policy({ checklistRequired: true }),
    };
    pull.reply(thread, ALLOW);
    expect([await conclusion(), page(pull.body).boxes]).toEqual(["failure", [false]]);
    await pull.tick();
    expect(await conclusion()).toBe("success");
  });

  it("waits for an approval under allow-needs-approval, in the merge queue too", async () => {
    const { bench, pull, thread, conclusion } = await commented();
    bench.report = { policy: policy({ allowNeedsApproval: true }) };
    pull.reply(thread, ALLOW);
    const group = await pull.enqueue(file(BUG));
    const both = async () => [await conclusion(), (await bench.reviewGroup(group)).conclusion];
    expect(await both()).toEqual(["failure", "failure"]);
    expect(pull.check.title).toContain("1 accepted risk awaiting approval");
    await pull.approve();
    expect(await both()).toEqual(["success", "success"]);
  });

  it("holds in the merge queue, for that finding of that pull request alone", async () => {
    const { bench, pull, thread } = await commented();
    const reply = pull.reply(thread, ALLOW);
    const other = await bench.reviewed(file(BUG));
    const queued = async (of: typeof pull, lines: Record<number, string>) =>
      (await bench.reviewGroup(await of.enqueue(file(lines)))).conclusion;
    expect(await queued(pull, { 25: "error(Buy);" })).toBe("success");
    expect(await queued(pull, { ...BUG, 30: "error(Sell);" })).toBe("failure");
    expect(await queued(other, BUG)).toBe("failure");
    await pull.deleteComment(reply);
    expect(await queued(pull, BUG)).toBe("failure");
  });

  it("counts when another pull request's job concludes their shared check", async () => {
    const { bench, pull, thread } = await commented();
    const twin = await bench.repo.openPull({ head: pull.head });
    await bench.review(twin);
    pull.reply(thread, ALLOW);
    twin.reply(twin.comments[0], ALLOW);
    expect((await bench.review(twin)).conclusion).toBe("success");
  });

  it("is found by the sweep when it comes or goes with no webhook", async () => {
    const { bench, pull, thread, conclusion } = await commented();
    const standing = async () => (await standingOf(bench.app(), await listOpenPulls(bench.app().client))).kind;
    pull.reply(thread, ALLOW, "visitor");
    expect(await standing()).toBe("holds");
    const reply = pull.reply(thread, ALLOW);
    expect(await standing()).toBe("due");
    await conclusion();
    expect(await standing()).toBe("rests-on-people");
    await pull.deleteComment(reply);
    expect(await standing()).toBe("due");
  });
});

describe("a finding with no line", () => {
  const ASSET = "Content/BP_Door.uasset";

  async function onAsset(count: number) {
    const bench = await startBench();
    const diff = [{ path: ASSET, basePath: ASSET, status: "added", hunks: [], hasTextDiff: false } as const];
    const place = { path: ASSET, line: 0 };
    const findings = Array.from({ length: count }, (_, index) =>
      finding({ ...place, fingerprint: `door${index}`, shape: "", evidence: [{ ...place, note: "Open" }] }),
    );
    bench.report = {
      diff,
      findings,
      stats: { filesIndexed: 0, filesParsed: 0, filesWithParseErrors: 0, blueprintsRead: 1 },
    };
    return { bench, pull: await bench.repo.openPull({ files: { [ASSET]: Buffer.from([0, 1, 2]) } }) };
  }

  it("is one comment on its file, even if the answer is lost, and a reply accepts it", async () => {
    const { bench, pull } = await onAsset(2);
    bench.github.faults.add({ on: "pulls/create-review-comment", fail: 502, when: "after" });
    for (const _run of [1, 2]) await bench.review(pull);
    expect(pull.comments).toMatchObject(Array(2).fill({ path: ASSET, isOnFile: true, edits: 0 }));
    expect(pull.check.annotations).toEqual([]);
    expect(pull.comments[0].body + pull.check.summary).not.toMatch(/:0|#L0|allow\(/);

    pull.reply(pull.comments[1], ALLOW);
    await pull.push({ [ASSET]: Buffer.from([0, 1, 3]) });
    bench.report = { ...bench.report, findings: bench.report.findings.slice(1) };
    await bench.review(pull);
    expect([pull.check.conclusion, states(pull)]).toEqual(["success", ["fixed", "allowed", undefined]]);
  });

  it("is an annotation past the tenth", async () => {
    const { bench, pull } = await onAsset(11);
    for (const _run of [1, 2]) await bench.review(pull);
    expect([pull.comments.length, pull.check.annotations.length]).toEqual([10, 1]);
  });
});
