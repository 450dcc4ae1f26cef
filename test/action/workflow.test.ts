import { execFileSync, spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { scratchFolder } from "../support/temporary.ts";

const manual = readFileSync("docs/action.md", "utf8");
const workflow = /```yaml\n([\s\S]*?)```/.exec(manual)?.[1] ?? "";
const action = parse(readFileSync("action.yml", "utf8"));
const hasActionlint = spawnSync("actionlint", ["-version"]).status === 0;

describe("action.yml", () => {
  it("hands each input to the entry point, and the manual lists it", () => {
    const { run, env } = action.runs.steps.at(-1);
    const names = Object.keys(action.inputs);
    expect(run).toBe("node dist/action.js");
    expect(env).toEqual(
      Object.fromEntries(names.map((name) => [`INPUT_${name.toUpperCase()}`, `\${{ inputs.${name} }}`])),
    );
    for (const name of names) expect(manual).toContain(`| \`${name}\` |`);
  });

  it("pins the actions that it uses to a commit", () => {
    const used = action.runs.steps.flatMap(({ uses }) => uses ?? []);
    expect(used).toEqual([expect.stringMatching(/@[\da-f]{40}$/)]);
  });

  it.skipIf(!hasActionlint)("passes actionlint with the manual's workflow (skipped without actionlint)", () => {
    const cwd = scratchFolder();
    execFileSync("git", ["init", "--quiet"], { cwd });
    mkdirSync(join(cwd, ".github/workflows"), { recursive: true });
    copyFileSync("action.yml", join(cwd, "action.yml"));
    const variants = {
      sample: workflow,
      // actionlint reads an action's metadata only when the action is local.
      local: workflow.replace("OWNER/ue-authority@main", "./"),
      forks: workflow.replace("pull_request:", "pull_request_target:"),
    };
    for (const [name, text] of Object.entries(variants))
      writeFileSync(join(cwd, `.github/workflows/${name}.yml`), text);
    expect(spawnSync("actionlint", { cwd, encoding: "utf8" })).toMatchObject({ status: 0, stdout: "" });
  });
});
