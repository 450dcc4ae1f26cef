import { describe, expect, test } from "vitest";
import { renderCheck } from "../../src/report/markdown/summary.ts";
import { CONFIG_PATH, DEFAULT_CONFIG } from "../../src/review/config/config.ts";
import { prepareChange, reviewCommits } from "../../src/review/repository.ts";
import { UNREGISTERED } from "../cli/samples.ts";
import { repositoryWith } from "../support/local-repository.ts";

const BROKEN = "# Ours\npresets: strict\n";

/** The config at the merge base, at the head, and later at the base's tip; null is no file. */
function pullRequest(atMergeBase, atHead, atTip = atMergeBase) {
  const { root, first, commit, git } = repositoryWith({ [CONFIG_PATH]: atMergeBase });
  const baseTip = commit({ [CONFIG_PATH]: atTip });
  git("switch", "--quiet", "--detach", first);
  return {
    gitDir: root,
    baseTip,
    mergeBase: first,
    head: commit({ [CONFIG_PATH]: atHead, "Source/Lamp.cpp": UNREGISTERED }),
  };
}

test("the config is that of the base's tip, even for a branch that started before it", async () => {
  expect(await prepareChange(pullRequest(BROKEN, BROKEN, "preset: coop"))).toMatchObject({
    config: { preset: "coop" },
    problems: [],
    unusedConfig: undefined,
  });
});

test.each(["fail-on: never", "rules: { property-not-registered: off }", "ignore: [Source]"])(
  "a pull request cannot switch off its own review with %s",
  async (edit) => {
    expect(await reviewCommits(pullRequest(null, edit))).toMatchObject({
      conclusion: "failure",
      blockers: [{ kind: "findings" }],
      problems: [{ path: CONFIG_PATH, configEdit: "loosens", blocks: false }],
    });
  },
);

test("nor by deleting the config", async () => {
  expect((await prepareChange(pullRequest("preset: strict", null))).config.preset).toBe("strict");
});

test("a broken edit blocks whatever fail-on says, and the code is still reviewed", async () => {
  const report = await reviewCommits(pullRequest("fail-on: never", BROKEN));
  expect(report).toMatchObject({
    conclusion: "failure",
    problems: [{ path: CONFIG_PATH, line: 2, message: "Unknown key `presets`. Did you mean `preset`?", blocks: true }],
  });
  expect(report.findings.map(({ rule }) => rule)).toContain("property-not-registered");
});

test("a broken base is mended by a valid edit, which is used and said so", async () => {
  expect(await prepareChange(pullRequest(BROKEN, "ignore: [Source]"))).toMatchObject({
    change: { files: [], ignored: [{ path: "Source/Lamp.cpp" }] },
    problems: [{ message: expect.stringContaining("this change's own was used"), blocks: false }],
  });
  expect((await prepareChange(pullRequest(BROKEN, null))).config).toEqual(DEFAULT_CONFIG);
});

test("a broken base that is not mended is refused", async () => {
  await expect(prepareChange(pullRequest("fail-on: never", "fail-on: never", BROKEN))).rejects.toThrow(
    `${CONFIG_PATH}:2: Unknown key`,
  );
  await expect(prepareChange(pullRequest(BROKEN, "preset: lax"))).rejects.toThrow(`${CONFIG_PATH}:1: \`preset\` must`);
});

test("a config that PowerShell saved as UTF-16 is read, and an oversized one is refused", async () => {
  const wide = Buffer.from("\ufeffpreset: coop\r\n", "utf16le");
  expect((await prepareChange(pullRequest(wide, wide))).config.preset).toBe("coop");
  expect((await prepareChange(pullRequest(null, "#".repeat(300_000)))).problems).toMatchObject([{ blocks: true }]);
});

test("an edit is named with what it loosens, and not with what the base changed meanwhile", async () => {
  const messageOf = async (...configs) => (await prepareChange(pullRequest(...configs))).problems[0]?.message;
  expect(await messageOf(null, "fail-on: never\nignore: [Source]")).toBe(
    "This change edits the config. Once merged, that loosens later reviews: it moves `fail-on` from `error` to `never`; ignores `Source`.",
  );
  expect(await messageOf("# Ours", "fail-on: warning", "preset: strict")).toContain("loosens nothing");
  expect(await messageOf("fail-on: notice", null)).toMatch(/deletes the config.*from `notice` to `error`/);
  expect(await messageOf(BROKEN, "fail-on: never")).toContain("Against the defaults, this one moves `fail-on`");
});

describe("a config spelled .yaml", () => {
  const YAML = ".github/ue-authority.yaml";
  function prepare(atBase, edits) {
    const { root, first, commit } = repositoryWith(atBase);
    return prepareChange({ gitDir: root, baseTip: first, mergeBase: first, head: commit({ "A.h": "", ...edits }) });
  }

  test("is obeyed, and may be renamed", async () => {
    expect(
      await prepare({ [YAML]: "preset: strict" }, { [YAML]: null, [CONFIG_PATH]: "preset: strict" }),
    ).toMatchObject({
      config: { preset: "strict" },
      problems: [{ path: CONFIG_PATH, configEdit: "keeps" }],
    });
  });

  test("cannot stand beside a .yml", async () => {
    expect((await prepare({ [CONFIG_PATH]: "# One" }, { [YAML]: "# Two" })).problems).toMatchObject([
      { path: YAML, message: expect.stringContaining("second config"), blocks: true },
    ]);
    const both = { [CONFIG_PATH]: "# One", [YAML]: "preset: coop" };
    await expect(prepare(both, {})).rejects.toThrow("second config");
    expect((await prepare(both, { [CONFIG_PATH]: null })).config.preset).toBe("coop");
  });
});

test("a change that only loosens the config is neutral, and its check says so first", async () => {
  const { root, first, commit } = repositoryWith({ "A.h": "" });
  const head = commit({ [CONFIG_PATH]: "ignore: ['@team <b>']" });
  const report = await reviewCommits({ gitDir: root, baseTip: first, mergeBase: first, head });
  const { title, summary } = renderCheck(report);
  expect([report.conclusion, title.split(" · ")[0]]).toEqual(["neutral", "Passed; loosens the config"]);
  expect(summary).toMatch(/Config\n\n- .*it ignores `@\u200bteam <b>`/);
});
