import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { RULE_IDS } from "../../src/review/catalogue.ts";
import { GIT_ENV } from "../stand-in/git-store.ts";
import { encode } from "../support/encode.ts";
import { folderWith, gitIn, repositoryWith, writeFiles } from "../support/local-repository.ts";
import { CLI, reportOf, runCli } from "./run-cli.ts";
import { lamp, REGISTERED, UNREGISTERED } from "./samples.ts";

const RULE = "property-not-registered";
const ONLY = ["--rule", RULE];
const PATH = "Source/My Game/등불.cpp";
const CONFIG = ".github/ue-authority.yml";

describe("scan", () => {
  test("exits 1 on a blocking finding and 0 without, and needs no git", async () => {
    const env = { PATH: folderWith({}) };
    expect(await reportOf(["scan", folderWith({ [PATH]: UNREGISTERED }), ...ONLY], { env })).toMatchObject({
      code: 1,
      found: [`existing ${RULE} ${PATH}:8`],
      stderr: "",
    });
    expect(await reportOf(["scan", ...ONLY], { cwd: folderWith({ [PATH]: REGISTERED }) })).toMatchObject({
      code: 0,
      found: [],
    });
  });

  test("finds the same on the same line however a file is saved", async () => {
    const source = (name: string) => lamp(name, "").replaceAll("\n", "\r\n");
    const files = {
      "A.cpp": `\ufeff${source("AOne")}`,
      "B.cpp": encode(`\ufeff${source("ATwo")}`, "utf-16le"),
      "C.cpp": encode(`\ufeff${source("AThree")}`, "utf-16be"),
      "D.cpp": encode(source("AFour"), "euc-kr"),
      "E.CPP": encode(source("AFive").replace("등불", "").replace("()\r\n\r\n", "()\r\n// 複製可能\r\n"), "shift_jis"),
      "F.cpp": source("ASix").replaceAll("\n", ""),
    };
    const { found, report } = await reportOf(["scan", repositoryWith(files).root, "--rev", "HEAD", ...ONLY]);
    expect(found).toEqual(Object.keys(files).map((path) => `existing ${RULE} ${path}:8`));
    expect(report.problems).toEqual([]);
  });

  test("prints each format", async () => {
    const cwd = folderWith({ [PATH]: UNREGISTERED });
    const output = async (format: string, env = {}) =>
      (await runCli(["scan", "--format", format, ...ONLY], { cwd, env })).stdout;
    const text = await output("text");
    expect(text).toContain(`${PATH}:8: error:`);
    expect(text).toContain("8 | float Fuel;");
    expect(text).not.toContain("\x1b");
    expect(await output("text", { FORCE_COLOR: "1" })).toContain("\x1b[31m");
    expect(await output("msvc")).toContain(`${join(cwd, PATH)}(8): error ${RULE}:`);
    expect(await output("markdown")).toContain("`Fuel`");
    expect(JSON.parse(await output("sarif")).runs[0].tool.driver.rules[0].help.markdown).toContain(`# ${RULE}`);
  });

  test("--config replaces the repository's, and --fail-on and --rule go over either", async () => {
    const cwd = folderWith({
      [PATH]: UNREGISTERED,
      [CONFIG]: `rules: { ${RULE}: off }`,
      "soft.yml": `rules: { ${RULE}: warning }`,
    });
    const outcome = async (...args: string[]) => {
      const { code, report } = await reportOf(["scan", ...args], { cwd });
      return [code, ...report.findings.filter(({ rule }) => rule === RULE).map(({ severity }) => severity)];
    };
    expect(await outcome("--fail-on", "never")).toEqual([0]);
    expect(await outcome(...ONLY)).toEqual([1, "error"]);
    expect(await outcome("--config", "soft.yml", ...ONLY)).toEqual([0, "warning"]);
    expect(await outcome("--config", "soft.yml", "--fail-on", "warning", ...ONLY)).toEqual([1, "warning"]);
    expect(await outcome("--config", "soft.yml", "--rule", "missing-removal")).toEqual([0]);
  });

  test("does not pass when there is nothing to scan", async () => {
    expect(await runCli(["scan", folderWith({})])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("No C++ file was read"),
    });
  });

  test("large output reaches a pipe whole, and a reader that leaves changes no exit code", async () => {
    const count = 600;
    const dir = folderWith({
      "Lamps.cpp": Array.from({ length: count }, (_, index) => lamp(`ALamp${index}`, "")).join(""),
    });
    expect((await reportOf(["scan", dir, ...ONLY])).found).toHaveLength(count);

    const child = spawn(process.execPath, [CLI, "scan", dir, "--fail-on", "never"], {
      stdio: ["ignore", "pipe", "inherit"],
    });
    child.stdout.destroy();
    expect(await once(child, "exit")).toEqual([0, null]);
  });
});

describe("review", () => {
  test("compares from the merge base, also in a bare repository", async () => {
    const { root, git, commit } = repositoryWith({ [PATH]: REGISTERED, "Old.cpp": lamp("AOld", "") });
    git("branch", "topic");
    commit({ "Old.cpp": null });
    git("switch", "--quiet", "topic");
    commit({ [PATH]: UNREGISTERED });
    const bare = folderWith({});
    gitIn(bare, "clone", "--quiet", "--bare", root, ".");
    expect(await reportOf(["review", bare, "--base", "main", "--head", "topic", ...ONLY])).toMatchObject({
      code: 1,
      found: [`new ${RULE} ${PATH}:8`],
    });
  });

  test("with no arguments covers untracked work in the whole repository, against the remote's default branch", async () => {
    const origin = repositoryWith({ "Docs/Notes.txt": "" });
    origin.git("branch", "--move", "live");
    const clone = folderWith({});
    gitIn(clone, "clone", "--quiet", origin.root, ".");
    writeFiles(clone, { [PATH]: UNREGISTERED });
    expect(await runCli(["review", ...ONLY], { cwd: join(clone, "Docs") })).toMatchObject({
      code: 1,
      stdout: expect.stringContaining(`${PATH}:8: error:`),
      stderr: "ue-authority: Comparing with origin/live.\n",
    });
  });

  test("says that an edit to the config is not yet obeyed", async () => {
    const { root, write } = repositoryWith({});
    write({ [CONFIG]: "fail-on: never", [PATH]: UNREGISTERED });
    expect(await reportOf(["review", root])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(`--config ${CONFIG}`),
    });
  });

  test("when incomplete prints its report and exits 2, whatever --fail-on says", async () => {
    const { root, write } = repositoryWith({});
    write({ [CONFIG]: "presets: coop", [PATH]: UNREGISTERED });
    expect(await reportOf(["review", root, "--fail-on", "never", ...ONLY])).toMatchObject({
      code: 2,
      report: { conclusion: "failure" },
      found: [`new ${RULE} ${PATH}:8`],
      stderr: expect.stringContaining(`The review is incomplete. ${CONFIG}:1: Unknown key`),
    });
  });

  test("of a file that cannot be read is incomplete", async () => {
    const { root, write } = repositoryWith({ [PATH]: REGISTERED });
    write({ [PATH]: "version https://git-lfs.github.com/spec/v1\n" });
    expect(await runCli(["review", root])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("Git LFS pointer"),
    });
  });
});

describe("one clear line and exit 2", () => {
  async function expectRefusal(args: string[], cause: string, options = {}) {
    const { code, stdout, stderr } = await runCli(args, options);
    expect({ code, stdout, stderr }).toEqual({
      code: 2,
      stdout: "",
      stderr: expect.stringMatching(/^ue-authority: .*\n$/),
    });
    expect(stderr).toContain(cause);
  }

  test("for a folder that is missing, a file, or not a repository", async () => {
    const cwd = folderWith({ "A.cpp": "" });
    await expectRefusal(["scan", "Nowhere"], "The folder Nowhere does not exist", { cwd });
    await expectRefusal(["review", "A.cpp"], "A.cpp is a file", { cwd });
    await expectRefusal(["review"], "is not in a git repository", { cwd });
    await expectRefusal(["scan", "--config", "none.yml"], "none.yml does not exist", { cwd });
  });

  test("for a bad revision, no default branch, a bare repository or missing git", async () => {
    const { root, git } = repositoryWith({});
    await expectRefusal(["review", root, "--base", "mian"], '"mian" names no commit');
    await expectRefusal(["scan", root, "--rev=-h"], '"-h" names no commit');
    await expectRefusal(["review", root], "git was not found", { env: { PATH: folderWith({}) } });
    await expectRefusal(["scan", join(root, ".git")], "Name a commit with `--rev`");
    git("branch", "--move", "work");
    await expectRefusal(["review", root], "Name it with `--base`");
  });

  test("for a repository that another user owns", async () => {
    const env = {
      GIT_TEST_ASSUME_DIFFERENT_OWNER: "1",
      GIT_CONFIG_NOSYSTEM: "1",
      GIT_CONFIG_GLOBAL: GIT_ENV.GIT_CONFIG_GLOBAL,
    };
    await expectRefusal(["review", repositoryWith({}).root], "run: git config --global --add safe.directory", { env });
  });

  test("for a shallow clone", async () => {
    const { root, git, commit } = repositoryWith({});
    git("branch", "topic");
    commit({ "A.h": "" });
    git("switch", "--quiet", "topic");
    commit({ "B.h": "" });
    const clone = folderWith({});
    gitIn(clone, "clone", "--quiet", "--depth=1", "--no-single-branch", pathToFileURL(root).href, ".");
    await expectRefusal(["review", clone, "--base", "origin/main"], "git fetch --unshallow");
    await expectRefusal(["review", clone, "--base", "HEAD~1"], "git fetch --unshallow");
  });

  test("for a broken config, and for an App with no settings", async () => {
    const cwd = folderWith({ [CONFIG]: "rules:\n  nope: off" });
    await expectRefusal(["scan"], `${CONFIG}:2: Unknown rule`, { cwd });
    await expectRefusal(["scan", "--rule", "multicast"], "Did you mean `multicast-for-state`?", {
      cwd: folderWith({ "A.h": "" }),
    });
    await expectRefusal(["serve"], "APP_ID is not set", { cwd, env: { APP_ID: "" } });
    await expectRefusal(["setup"], "needs `--url URL`", { cwd });
  });
});

test("explain lists every rule, and shows a rule's page", async () => {
  const { stdout } = await runCli(["explain"]);
  expect(RULE_IDS.filter((id) => !stdout.includes(`\n  ${id}`))).toEqual([]);
  const page = await runCli(["explain", RULE]);
  expect(page).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(new RegExp(`^# ${RULE}\n.*// reported: ${RULE}`, "s")),
  });
});

test("--version and --help exit 0, and no command is a mistake", async () => {
  const { version } = JSON.parse(readFileSync("package.json", "utf8"));
  expect(await runCli(["--version"])).toEqual({ code: 0, stdout: `${version}\n`, stderr: "" });
  expect(await runCli(["review", "--help"])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/--base <REV>.*Examples:/s),
  });
  expect(await runCli(["help", "scan"])).toMatchObject({ code: 0, stderr: "" });
  expect(await runCli(["sacn", "-h"])).toMatchObject({ code: 2, stdout: "" });
  expect(await runCli([])).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining("Usage:") });
});

test("a review loads neither the App's libraries nor, with no config, the config's parser", async () => {
  const { root, write } = repositoryWith({});
  const heavyModulesOfReview = async () => {
    const { stderr } = await runCli(["review", root], { env: { NODE_DEBUG: "esm,module" } });
    const modules = { probot: "/probot/", bullmq: "/bullmq/", iconv: "/iconv-lite/", config: /\/parse-\w+\.js/ };
    return Object.entries(modules).flatMap(([name, path]) => (stderr.match(path) ? name : []));
  };
  write({ [PATH]: UNREGISTERED });
  expect(await heavyModulesOfReview()).toEqual([]);
  write({ [CONFIG]: "preset: coop" });
  expect(await heavyModulesOfReview()).toEqual(["config"]);
});
