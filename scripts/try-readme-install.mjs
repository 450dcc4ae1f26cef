// Runs the README's install line in a fresh clone of the last commit, with a global folder of its own.
import assert from "node:assert/strict";
import { execFileSync, execSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const PROJECT = fileURLToPath(new URL("..", import.meta.url));
/** In a code span, or on a line of a code block, less any comment. */
const INSTALL_LINE = /(?:^|`)(npm [^`#\n]*install (?:-g|--global) \.)/m;

const scratch = mkdtempSync(join(tmpdir(), "ue-authority-readme-"));
const [clone, prefix] = [join(scratch, "clone"), join(scratch, "global")];
try {
  execFileSync("git", ["clone", "--quiet", PROJECT, clone]);
  const line = INSTALL_LINE.exec(readFileSync(join(clone, "README.md"), "utf8"))?.[1];
  assert.ok(line, "The README has no install line");
  execSync(line, { cwd: clone, env: { ...process.env, npm_config_prefix: prefix }, stdio: "inherit" });

  const command = join(prefix, process.platform === "win32" ? "" : "bin", "ue-authority");
  const scan = `"${command}" scan demo/game --format json --fail-on never --no-cache`;
  const { stats } = JSON.parse(execSync(scan, { cwd: clone, encoding: "utf8" }));
  assert.ok(stats.filesParsed > 0, "The installed command parsed nothing");
  console.log(`\`${line}\` installs a command that scans the sample game.`);
} finally {
  rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
}
