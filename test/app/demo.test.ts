import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { renderMarkdown } from "../../demo/markdown.ts";
import { scratchFolder } from "../support/temporary.ts";
import { SAMPLE_RULES } from "./support/bench.ts";

function demo(args: string[], INIT_CWD?: string) {
  const env = { ...process.env, NO_COLOR: "1", FORCE_COLOR: undefined, INIT_CWD };
  return spawnSync(process.execPath, ["--import=tsx", "demo/main.ts", ...args], { env, encoding: "utf8" });
}

test("the demo shows the sample change's comments, check and checklist", () => {
  const { status, stdout } = demo([]);
  expect(status).toBe(0);
  const [comments, check, description] = stdout.split(/Check "UE Authority": failure|\nDescription\n/);
  // The demo is a whole game, in which no client reads the unregistered property.
  const commented = SAMPLE_RULES.filter((rule) => rule !== "property-not-registered");
  expect(comments.match(/(?<=^ {2}(?:Error|Warning) · )[\w-]+/gm)?.sort()).toEqual(
    [...commented, "action-never-reaches-server", "rpc-argument-unchecked"].sort(),
  );
  expect(comments).toMatch(/^Content\/Crew\/BP_Sailor.uasset\n\n/m);
  expect(check).toMatch(/Fixed by this change \(1\)\s+- `AHarborBoat::ServerSetThrottle`/);
  expect(check).toContain("property-not-registered");
  expect(description).toContain("- [ ] ");
  expect(stdout).not.toMatch(/<!--|<details|\]\(http/);
});

test("it reviews a local repository without changing it, and explains a bad revision", () => {
  const folder = scratchFolder();
  const git = (...args: string[]) =>
    execFileSync("git", ["-C", folder, "-c", "user.name=test", "-c", "user.email=test@example.com", ...args]);
  git("init", "--quiet", "work");
  for (const step of ["game", "change"]) {
    cpSync(join("demo", step), join(folder, "work"), { recursive: true });
    git("-C", "work", "add", "--all");
    git("-C", "work", "commit", "--quiet", "--message", step);
  }
  git("clone", "--quiet", "--bare", "work", "my game.git");
  const state = () =>
    readdirSync(folder, { recursive: true, encoding: "utf8" }).map((path) => [
      path,
      statSync(join(folder, path)).mtimeMs,
    ]);
  const before = state();

  expect(demo(["my game.git", "--base", "HEAD~1"], folder).stdout).toContain("Review comments (4)");
  expect(state()).toEqual(before);
  expect(demo(["work", "--base", "nowhere"], folder)).toMatchObject({
    status: 2,
    stderr: "work has no commit called nowhere.\n",
  });
});

test("Markdown is wrapped, and its tables are aligned", () => {
  const markdown = "1. one two three\n\n| A | B |\n|-|-|\n| wider | [x](http://a) |";
  expect(renderMarkdown(markdown, 12)).toEqual(["1. one two", "   three", "", "A       B", "wider   x"]);
});
