import { execFileSync } from "node:child_process";
import { mkdirSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Files, GIT_ENV } from "../stand-in/git-store.ts";
import { scratchFolder } from "./temporary.ts";

const IDENTITY = ["-c", "user.name=Author", "-c", "user.email=author@example.com"];

export function writeFiles(root: string, files: Files) {
  for (const [path, content] of Object.entries(files)) {
    const file = join(root, path);
    rmSync(file, { force: true });
    if (content === null) continue;
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, content);
  }
}

export function folderWith(files: Files) {
  const root = realpathSync(scratchFolder());
  writeFiles(root, files);
  return root;
}

export function gitIn(root: string, ...args: string[]) {
  return execFileSync("git", [...IDENTITY, ...args], {
    cwd: root,
    env: GIT_ENV,
    encoding: "utf8",
    stdio: "pipe",
  }).trim();
}

/** A repository with a work tree, whose branch `main` holds one commit: `first`. */
export function repositoryWith(files: Files) {
  const root = folderWith({});
  const git = (...args: string[]) => gitIn(root, ...args);
  const write = (changes: Files) => writeFiles(root, changes);
  const commit = (changes: Files = {}) => {
    write(changes);
    git("add", "--all");
    git("commit", "--quiet", "--allow-empty", "--message", "Change");
    return git("rev-parse", "HEAD");
  };
  git("init", "--quiet", "--template=", "--initial-branch=main");
  return { root, git, write, commit, first: commit(files) };
}

export function numberedLines(count: number, name = "Value") {
  return Array.from({ length: count }, (_, index) => `int32 ${name}${index + 1};\n`).join("");
}
