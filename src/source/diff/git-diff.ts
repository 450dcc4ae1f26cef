import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, posix } from "node:path";
import parseDiff from "parse-diff";
import { runGit } from "../git.ts";
import type { Hunk } from "../snapshot.ts";

/** Bytes by path. */
export type DiffSide = ReadonlyMap<string, Buffer>;

export interface FileDiff {
  /** Absent for an added file. */
  readonly basePath?: string;
  /** Absent for a deleted file. */
  readonly headPath?: string;
  readonly hunks: readonly Hunk[];
  readonly patchBytes: number;
  readonly patchLines: number;
}

/** Git's defaults, which are GitHub's, except that nothing counts as binary. */
const DIFF = ["diff", "--no-index", "--text", "--unified=3", "--find-renames"];

/**
 * Diffs two sets of files with one git process, and pairs the renames among them. Any other diff would place some
 * hunks differently from GitHub's, and a comment outside GitHub's hunks is refused.
 */
export async function diffFiles(base: DiffSide, head: DiffSide): Promise<FileDiff[]> {
  if (base.size + head.size === 0) return [];
  const names = standInNames([...base.keys(), ...head.keys()]);
  const paths = new Map([...names].map(([path, name]) => [name, path]));
  const pathOf = (name = ""): string | undefined => paths.get(name.slice(name.indexOf("/") + 1));
  const folder = mkdtempSync(join(tmpdir(), "ue-authority-"));
  try {
    writeSide(join(folder, "base"), base, names);
    writeSide(join(folder, "head"), head, names);
    const patch = await runGit([...DIFF, "base", "head"], { cwd: folder, env: withoutConfig(folder), okStatuses: [1] });
    return parseDiff(patch.toString("latin1")).map((file) => {
      const lines = file.chunks.flatMap((chunk) => chunk.changes);
      return {
        basePath: pathOf(file.from),
        headPath: pathOf(file.to),
        hunks: file.chunks.map(hunkOf),
        patchBytes: lines.reduce((sum, { content }) => sum + content.length + 1, 0),
        patchLines: lines.length,
      };
    });
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

/** A repository's own names may not be safe or possible here. These keep what git's pairing uses: order and base name. */
function standInNames(paths: readonly string[]): Map<string, string> {
  const numbers = new Map<string, number>();
  const numberOf = (name: string): number => {
    if (!numbers.has(name)) numbers.set(name, numbers.size);
    return numbers.get(name) ?? 0;
  };
  const sorted = [...new Set(paths)].sort();
  return new Map(
    sorted.map((path, index) => [path, `${String(index).padStart(7, "0")}/${numberOf(posix.basename(path))}`]),
  );
}

function writeSide(folder: string, side: DiffSide, names: ReadonlyMap<string, string>): void {
  mkdirSync(folder);
  for (const [path, name] of names) {
    const bytes = side.get(path);
    if (!bytes) continue;
    mkdirSync(join(folder, posix.dirname(name)));
    writeFileSync(join(folder, name), bytes);
  }
}

/** The user's settings and attributes would change the diff. */
function withoutConfig(folder: string): Record<string, string | undefined> {
  return {
    HOME: folder,
    XDG_CONFIG_HOME: folder,
    GIT_DIR: join(folder, "none"),
    GIT_CONFIG_NOSYSTEM: "1",
    GIT_ATTR_NOSYSTEM: "1",
    GIT_CONFIG_GLOBAL: undefined,
    GIT_CONFIG_COUNT: undefined,
    GIT_CONFIG_PARAMETERS: undefined,
    GIT_EXTERNAL_DIFF: undefined,
  };
}

function hunkOf({ changes, newStart, newLines }: parseDiff.Chunk): Hunk {
  // parse-diff gives `\ No newline at end of file` as one more changed line.
  const linesOf = (type: "add" | "del"): number[] =>
    changes.flatMap((change) =>
      change.type !== "normal" && change.type === type && change.content[0] !== "\\" ? change.ln : [],
    );
  const lines = { addedLines: linesOf("add"), deletedLines: linesOf("del") };
  return newLines > 0 ? { head: { start: newStart, end: newStart + newLines - 1 }, ...lines } : lines;
}
