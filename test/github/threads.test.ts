// What becomes of a thread from push to push, with the real rules.
import { describe, expect, it } from "vitest";
import { checkPullRequest } from "../../src/github/check/check.ts";
import { reviewCommits } from "../../src/review/repository.ts";
import { page } from "../report/page.ts";
import type { Files } from "../stand-in/git-store.ts";
import { startBench, states } from "./bench.ts";

const CONFIG = ".github/ue-authority.yml";

function stall({ parameters = "int32 Price", body = "Coins -= Price;", validator = "", members = "Coins Gems" } = {}) {
  const rpc = `\tUFUNCTION(Server, Reliable${validator && ", WithValidation"})\n\tvoid ServerBuy(${parameters});\n`;
  const fields = members.split(" ").map((name) => `\tUPROPERTY(Replicated)\n\tint32 ${name};\n`);
  const registrations = members.split(" ").map((name) => `\tDOREPLIFETIME(AStall, ${name});\n`);
  return {
    "Stall.h": `UCLASS()\nclass AStall : public APawn\n{\n\tGENERATED_BODY()\n${fields.join("")}${body && rpc}};\n`,
    "Stall.cpp": [
      "void AStall::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const",
      `{\n\tSuper::GetLifetimeReplicatedProps(OutLifetimeProps);\n${registrations.join("")}}`,
      body && `void AStall::ServerBuy_Implementation(${parameters})\n{\n\t${body}\n}`,
      validator && `bool AStall::ServerBuy_Validate(${parameters})\n{\n\treturn ${validator};\n}\n`,
    ].join("\n"),
  };
}

async function commented(rulePages?: string) {
  const bench = await startBench(stall({ body: "" }));
  const analyse = (commits) => reviewCommits({ gitDir: bench.repo.git.dir, ...commits });
  const pull = await bench.repo.openPull({ files: stall() });
  const review = () => checkPullRequest({ ...bench.app(), analyse, rulePages }, pull.number);
  await review();
  expect(states(pull)).toEqual(["open"]);
  const push = async (files: Files) => {
    await pull.push(files);
    await review();
  };
  return { bench, pull, thread: pull.comments[0], review, push };
}

describe("a thread on an RPC", () => {
  it.each([
    ["another argument", { parameters: "int32 Price, int32 Tip", body: "Coins -= Tip;" }],
    ["another member", { body: "Gems -= Price;" }],
    ["one more member", { body: "Coins -= Price;\n\tGems += Price;" }],
  ])("gives way to a new one for %s, and a reply on it lapses", async (_, change) => {
    const { pull, thread, push, review } = await commented();
    pull.reply(thread, "/ue-authority allow coins buy nothing");
    await push(stall(change));
    await review();
    expect([pull.check.conclusion, states(pull)]).toEqual(["failure", ["closed", undefined, "open"]]);
    expect(page(thread.body).text).toMatch(/^\s*Closed[\s\S]*Price[\s\S]*Coins/);
  });

  it.each([
    ["its argument is renamed", { parameters: "int32 Cost", body: "Coins -= Cost;" }],
    ["its member is renamed", { members: "Gold Gems", body: "Gold -= Price;" }],
    ["its body gains a harmless line", { body: "Coins -= Price;\n\tForceNetUpdate();" }],
  ])("stays, and stays accepted, when %s", async (_, change) => {
    const { pull, thread, push } = await commented();
    pull.reply(thread, "/ue-authority allow coins buy nothing");
    await push(stall(change));
    expect([pull.check.conclusion, states(pull)]).toEqual(["success", ["allowed", undefined]]);
  });

  it("is not called fixed by a validator that rejects nothing, but is by a real one", async () => {
    const { pull, thread, push } = await commented();
    await push(stall({ validator: "true" }));
    expect(states(pull)).toEqual(["closed", "open"]);
    expect(page(thread.body).text).toContain("It is not mended: validate-always-true reports it now.");
    await push(stall({ validator: "Price == 10" }));
    expect(states(pull)).toEqual(["closed", "fixed"]);
  });

  it.each([
    ["the rule is switched off", { [CONFIG]: "rules:\n  server-rpc-unvalidated: off\n" }, "The config no longer"],
    ["its file is ignored", { [CONFIG]: "ignore: [Stall.h, Stall.cpp]\n" }, "The config no longer"],
    [
      "the rule is off in its file",
      { [CONFIG]: "overrides:\n  - paths: [Stall.h]\n    rules: { server-rpc-unvalidated: off }\n" },
      "The config no longer",
    ],
    ["the base has it too", stall(), "the base branch has such a finding"],
  ])("is not called fixed when %s", async (_, files, why) => {
    const { bench, pull, thread, review } = await commented();
    await bench.repo.commit("main", files);
    await pull.forcePush({ ...stall(), "Other.cpp": "int Other;\n" });
    await review();
    expect([states(pull), thread.body]).toEqual([["closed"], expect.stringContaining(why)]);
  });

  it("links its rule where there is an address, and else folds in the page's right example", async () => {
    const linked = page((await commented("https://git.example/tools/rules/")).thread.body);
    expect(linked.links[0]).toBe("https://git.example/tools/rules/server-rpc-unvalidated/README.md");
    expect(linked.texts("details")).toEqual([]);
    const folded = page((await commented()).thread.body);
    expect(folded.texts("details")).toEqual([expect.stringMatching(/^An example done right[\s\S]*_Validate/)]);
  });
});
