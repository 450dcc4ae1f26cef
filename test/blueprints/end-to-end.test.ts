import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { startRunner } from "../action/runner.ts";
import { CONFIG, completed, rulesCommented, running } from "../app/support/bench.ts";
import { reportOf, runCli } from "../cli/run-cli.ts";
import { folderWith, repositoryWith } from "../support/local-repository.ts";
import { CHARACTER } from "./support.ts";
import { writeBlueprint } from "./writer/blueprint.ts";
import { customEvent, set } from "./writer/graph.ts";

const HERO = "Content/Héros/BP Hero.uasset";
const FOUND = `rpc-argument-unchecked ${HERO}:0`;

function hero(trustsClient: boolean) {
  const heal = customEvent("Heal", "server", { Amount: "real" });
  const graph = [heal.runs(set("Health", trustsClient ? heal.result() : "100"))];
  return writeBlueprint("BP Hero", { parent: CHARACTER, variables: { Health: { isReplicated: true } }, graph });
}

describe("the command line", () => {
  it("reviews an asset on disk against its earlier version in the local LFS store", async () => {
    const [bytes, oid] = [hero(false), hash("sha256", hero(false))];
    const { root, write } = repositoryWith({
      [HERO]: `version https://git-lfs.github.com/spec/v1\noid sha256:${oid}\nsize ${bytes.length}\n`,
    });
    write({ [HERO]: hero(true) });
    const lacking = await reportOf(["review", "--base", "HEAD"], { cwd: root });
    expect([lacking.code, lacking.found]).toEqual([0, []]);
    expect(lacking.report.problems[0].message).toContain("`git lfs fetch`");

    write({ [`.git/lfs/objects/${oid.slice(0, 2)}/${oid.slice(2, 4)}/${oid}`]: bytes });
    expect((await reportOf(["review", "--base", "HEAD"], { cwd: root })).found).toEqual([`new ${FOUND}`]);
    const { stdout } = await runCli(["review", "--base", "HEAD"], { cwd: root });
    expect(stdout).toMatch(/Heal`? → `?Set Health/);
    expect(stdout).toContain("Read 1 Blueprint.");
    expect(stdout).not.toContain(".uasset:0");
  });

  it("reviews an untracked asset, unless the config turns Blueprints off", async () => {
    const { root, write, commit } = repositoryWith({});
    write({ [HERO]: hero(true) });
    expect((await reportOf(["review", "--base", "HEAD"], { cwd: root })).found).toEqual([`new ${FOUND}`]);
    commit({ [HERO]: null, [CONFIG]: "blueprints: false\n" });
    write({ [HERO]: hero(true) });
    expect((await reportOf(["review", "--base", "HEAD"], { cwd: root })).report).toMatchObject({
      findings: [],
      surface: [],
    });
  });

  it("scans Blueprints only with --blueprints, and leaves out the editor's autosaves", async () => {
    const root = folderWith({ [HERO]: hero(true), "Saved/Autosaves/BP_Hero_Auto1.uasset": hero(true) });
    expect((await reportOf(["scan", root])).found).toEqual([]);
    expect(await reportOf(["scan", root, "--blueprints"])).toMatchObject({ code: 0, found: [`existing ${FOUND}`] });
  });

  it("tables them with --blueprints, and leaves their rows alone without it", async () => {
    const { root, write } = repositoryWith({ [HERO]: hero(true), "Source/Keep.cpp": "int32 Answer;\n" });
    const table = async (...flags) => {
      expect((await runCli(["table", ...flags], { cwd: root })).code).toBe(0);
      return readFileSync(join(root, "AUTHORITY.md"), "utf8");
    };
    const written = await table("--blueprints");
    expect(written).toContain("| `BP Hero_C::Health` | client | everyone |");
    expect(written).toContain("| `BP Hero_C::Heal` | `Amount` | `Amount` |");
    expect(await table()).toBe(written);
    write({ [HERO]: null });
    expect(await table("--blueprints")).not.toContain("Hero");
  });
});

it("the App comments on an asset in LFS, and calls it fixed only once it has read the fix", async () => {
  const { github, repository, app } = await running();
  const pull = await repository.openPull({ files: { [HERO]: repository.inLfs(hero(true)) } });
  expect(await completed(pull)).toMatchObject({ conclusion: "neutral" });
  expect(pull.comments).toMatchObject([{ path: HERO, body: expect.stringContaining("`Heal` → `Set Health`") }]);

  github.faults.add({ on: "lfs/batch", fail: 403 });
  await pull.push({ [HERO]: repository.inLfs(hero(false)) });
  await app.idle();
  expect((await completed(pull)).summary).toContain("was not read");
  expect(rulesCommented(pull)).toEqual(["rpc-argument-unchecked"]);

  await pull.push({ "README.md": "Again" });
  await app.idle();
  expect(rulesCommented(pull, "fixed")).toEqual(["rpc-argument-unchecked"]);
});

it("the App fetches no asset once the config turns Blueprints off, and calls nothing fixed for that", async () => {
  const { github, repository, app } = await running();
  const pull = await repository.openPull({ files: { [HERO]: repository.inLfs(hero(true)) } });
  await completed(pull);
  await repository.commit("main", { [CONFIG]: "blueprints: false\n" });
  await pull.push({ [HERO]: repository.inLfs(hero(false)) });
  await app.idle();
  expect(rulesCommented(pull, "closed")).toEqual(["rpc-argument-unchecked"]);
  expect(github.requests.filter(({ operation }) => operation === "lfs/download")).toHaveLength(1);
});

it("the App goes on without an asset that git cannot fetch", async () => {
  const { github, repository, app } = await running();
  const pull = await repository.openPull({ files: { "README.md": "First" } });
  await completed(pull);
  // The C++ is in the clone by now, so only the commit and the asset are still to come.
  let fetches = 0;
  const isLaterFetch = ({ operation, method }) => operation === "git" && method === "GET" && ++fetches > 1;
  github.faults.add({ on: isLaterFetch, fail: 500, times: Number.POSITIVE_INFINITY });
  await pull.push({ [HERO]: hero(true) });
  await app.idle();
  expect((await completed(pull)).summary).toContain("git could not fetch it");
  expect(pull.check.conclusion).not.toBe("failure");
});

it("the Action reads an asset in LFS", async () => {
  const { repo, runJob } = await startRunner({ "README.md": "" });
  const pull = await repo.openPull({ files: { [HERO]: repo.inLfs(hero(true)) } });
  expect((await runJob()).summary).toContain("BP Hero");
  expect(pull.comments).toMatchObject([{ path: HERO }]);
});
