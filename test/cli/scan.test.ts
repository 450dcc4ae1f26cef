import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { writeBlueprint } from "../blueprints/writer/blueprint.ts";
import { call, inputAction } from "../blueprints/writer/graph.ts";
import { folderWith, repositoryWith } from "../support/local-repository.ts";
import { reportOf, runCli } from "./run-cli.ts";

const CONFIG = ".github/ue-authority.yml";
const RULES = `house-rules:
  - { id: loud, calls: Shout, only-from: Crier, severity: error, message: Only the crier shouts. }
  - { id: quiet, calls: Whisper, only-from: Crier, severity: notice }
`;
const calling = (name: string, count = 1) =>
  Array.from({ length: count }, (_, index) => `void Do${name}${index}() { ${name}(); }\n`).join("");

describe("what is listed", () => {
  const output = async (...args: string[]) => {
    const cwd = folderWith({ [CONFIG]: RULES, "A.cpp": calling("Shout", 6) + calling("Whisper") });
    return (await runCli(["scan", ...args], { cwd })).stdout;
  };

  test("the text opens with what to look at, and only counts notices", async () => {
    const text = await output();
    expect(text).toMatch(/^Look first at\n {2}1\. error loud in DoShout0, and 5 more like it\n {5}A\.cpp:1\n/);
    expect(text).toContain("Not listed: 1 notice.");
    expect(text).not.toContain("Whisper");
  });

  test.each([
    [["--min-severity", "notice"], true],
    [["--rule", "quiet"], true],
    [["--fail-on", "notice"], true],
    [["--format", "json"], true],
    [["--format", "sarif"], true],
    [["--format", "msvc"], false],
    [["--format", "json", "--min-severity", "warning"], false],
  ])("with %j, notices are listed: %s", async (args, isListed) => {
    expect((await output(...args)).includes("DoWhisper0")).toBe(isListed);
  });

  test("SARIF and explain have a house rule's page", async () => {
    const [loud] = JSON.parse(await output("--format", "sarif")).runs[0].tool.driver.rules;
    expect(loud.shortDescription.text).toBe("Only the crier shouts.");
    const cwd = join(folderWith({ [CONFIG]: RULES, "Source/A.h": "" }), "Source");
    expect((await runCli(["explain", "quiet"], { cwd })).stdout).toContain(
      "Code may call `Whisper` only from `Crier`.",
    );
    expect((await runCli(["explain"], { cwd })).stdout).toMatch(/House rules\n {2}loud +Only the crier shouts\./);
  });
});

describe("scan FILE...", () => {
  const GAME = {
    [CONFIG]: "house-rules: [{ id: paid, calls: Pay, only-on: server, severity: error }]",
    "Town.uproject": "{}",
    "Source/Start.cpp": "class ATown : public AActor { void BeginPlay() override { Buy(); } };",
    "Source/Shop/Buy.cpp": "void Buy() { Pay(); }",
    "Source/ThirdParty/Lib.cpp": "",
  };

  test.each([
    ["a plain folder", () => folderWith(GAME)],
    ["a repository", () => repositoryWith(GAME).root],
  ])("in %s reports on the file, knowing its callers elsewhere", async (_, make) => {
    const root = make();
    expect(await reportOf(["scan", "Buy.cpp"], { cwd: join(root, "Source/Shop") })).toMatchObject({
      code: 1,
      found: ["existing paid Source/Shop/Buy.cpp:1"],
    });
    expect(await reportOf(["scan", join(root, "Source/Start.cpp")])).toMatchObject({ code: 0, found: [] });
  });

  test("reads a Blueprint that is named", async () => {
    const asset = writeBlueprint("BP_Hero", {
      parent: "/Script/Engine.Character",
      graph: [inputAction("Buy").runs(call("Pay"))],
    });
    const cwd = folderWith({ ...GAME, "Content/BP_Hero.uasset": asset });
    expect((await reportOf(["scan", "Content/BP_Hero.uasset"], { cwd })).found).toEqual([
      "existing paid Content/BP_Hero.uasset:0",
    ]);
  });

  test.each([
    [["Source/ThirdParty/Lib.cpp"], "was not read"],
    [["Source/Gone.cpp"], "does not exist"],
    [["My", "Game"], "Put quotes"],
  ])("refuses %j", async (args, cause) => {
    expect(await runCli(["scan", ...args], { cwd: folderWith(GAME) })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(cause),
    });
  });
});
