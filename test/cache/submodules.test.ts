import { describe, expect, test } from "vitest";
import { submoduleRemote } from "../../src/source/cache/submodule-remote.ts";
import { startRunner } from "../action/runner.ts";
import { completed, setUpBench } from "../app/support/bench.ts";
import { repositoryWith } from "../support/local-repository.ts";
import { CHEATABLE, HARMLESS, STALL } from "../support/stall.ts";

describe("a submodule's address", () => {
  const parent = { url: "https://code.example.com/studio/game.git" };

  test.each([
    ["../market.git", "studio/market"],
    ["../../vendor/market", "vendor/market"],
    ["https://code.example.com/vendor/market.git/", "vendor/market"],
    ["https://someone@CODE.example.com/vendor/market", "vendor/market"],
    ["git@code.example.com:vendor/market.git", "vendor/market"],
    ["ssh://git@code.example.com:22/vendor/.market.v2.git", "vendor/.market.v2"],
  ])("%s is on the parent's host", (written, name) => {
    expect(submoduleRemote(parent, written)?.url).toBe(`https://code.example.com/${name}.git`);
  });

  test.each([
    "https://other.example.com/vendor/market.git",
    "https://code.example.com@other.example.com/vendor/market.git",
    "git@other.example.com:vendor/market.git",
    "https://code.example.com/vendor/market/more",
    "./market",
    "/srv/vendor/market.git",
    "",
  ])("%j is not fetched", (written) => expect(submoduleRemote(parent, written)).toBeUndefined());
});

const gitmodules = (url: string) => ({
  ".gitmodules": `[submodule "Market"]\n\tpath = Plugins/Market\n\turl = ${url}\n`,
});

/** A game on the stand-in whose submodule is the repository `name` there. */
async function gameWithSubmodule(github, name: string, url = `../../${name}.git`) {
  const plugin = repositoryWith(STALL);
  await github.createRepository(name, { borrowFrom: plugin.root, main: plugin.first });
  const game = repositoryWith({ ...HARMLESS, ...gitmodules(url) });
  game.git("update-index", "--add", "--cacheinfo", `160000,${plugin.first},Plugins/Market`);
  game.git("commit", "--quiet", "--message", "Add the market");
  return github.createRepository("studio/fair", { borrowFrom: game.root, main: game.git("rev-parse", "HEAD") });
}

describe("the App", () => {
  async function checkOf(name: string, files = {}, url?: string) {
    const { github, start } = await setUpBench();
    const repository = await gameWithSubmodule(github, name, url);
    await (await start()).idle();
    return completed(await repository.openPull({ files: { ...CHEATABLE, ...files } }));
  }

  test("reads a submodule that its token can", async () => {
    const { conclusion, summary } = await checkOf("studio/market");
    expect(conclusion).toBe("failure");
    expect(summary).toContain("ServerHaggle");
    expect(summary).not.toContain("ServerTip");
  });

  test("names the base class when its token cannot", async () => {
    const { conclusion, summary } = await checkOf("vendor/market");
    expect(conclusion).toBe("neutral");
    expect(summary).toMatch(/`AStall`.*was not found/);
  });

  test("takes no address from the pull request itself", async () => {
    const { conclusion } = await checkOf("studio/market", gitmodules("../market.git"), "../gone.git");
    expect(conclusion).toBe("neutral");
  });
});

test("the Action reads a submodule that its token can", async () => {
  const { github, runJob } = await startRunner({ "README.md": "" });
  const repository = await gameWithSubmodule(github, "studio/market");
  await repository.openPull({ files: CHEATABLE });
  const job = await runJob({ env: { GITHUB_REPOSITORY: repository.fullName } });
  expect(job).toMatchObject({ exitCode: 1, summary: expect.stringContaining("server-rpc-unvalidated") });
});
