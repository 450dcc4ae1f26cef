import { readdirSync } from "node:fs";
import { sep } from "node:path";
import { gitOptionsOf, type ObjectStore } from "../blobs.ts";
import { runGit } from "../git.ts";
import { listTree } from "../listing/commit.ts";
import { pathOfBytes, recordsOf } from "../listing/entry.ts";

/** An asset that has not been opened. Without an id, it is the file on disk. */
export interface AssetEntry {
  readonly path: string;
  readonly id?: string;
}

export interface AssetDifference {
  readonly path: string;
  readonly base?: AssetEntry;
  readonly head?: AssetEntry;
}

const ASSETS = ":(icase)*.uasset";
const ASSET_PATH = /\.uasset$/i;
/** The editor's autosaves and cooked copies. */
const EDITOR_FOLDER = /(?:^|\/)(?:Saved|Intermediate)\//;

/** The assets that differ between a commit and another, or the work tree. None of them is fetched. */
export async function changedAssets(store: ObjectStore, base: string, head?: string): Promise<AssetDifference[]> {
  const command = head === undefined ? ["diff", "--raw", "--no-relative"] : ["diff-tree", "-r"];
  const args = [...command, "-z", "--no-renames", "--no-abbrev", "--end-of-options", base, ...(head ? [head] : [])];
  const [output, untracked] = await Promise.all([
    runGit([...args, "--", ASSETS], gitOptionsOf(store)),
    head === undefined ? listFiles(store, ["--others"]) : [],
  ]);
  const records = recordsOf(output);
  const found = new Map<string, AssetDifference>();
  for (let index = 0; index < records.length; index += 2) {
    const [baseMode = "", headMode = "", baseId = "", headId = ""] = (records[index] ?? "").slice(1).split(" ");
    const path = pathOfBytes(records[index + 1] ?? "");
    const side = (mode: string, id: string): AssetEntry | undefined =>
      mode.startsWith("100") ? { path, id: /^0+$/.test(id) ? undefined : id } : undefined;
    const sides = { base: side(baseMode, baseId), head: side(headMode, headId) };
    if (baseId !== headId && (sides.base || sides.head)) found.set(path, { path, ...sides });
  }
  for (const path of untracked) found.set(path, { ...found.get(path), path, head: { path } });
  return [...found.values()];
}

/** Every asset of a commit, or of the work tree. */
export async function listAssets(store: ObjectStore, commit?: string): Promise<AssetEntry[]> {
  if (commit) return listTree(store, [commit], (path, kind) => kind === "file" && ASSET_PATH.test(path));
  const [paths, deleted] = await Promise.all([
    listFiles(store, ["--cached", "--others"]),
    listFiles(store, ["--deleted"]),
  ]);
  const gone = new Set(deleted);
  return [...new Set(paths)].filter((path) => !gone.has(path)).map((path) => ({ path }));
}

/** For a folder that is not in git. */
export function listAssetsOnDisk(root: string): AssetEntry[] {
  return readdirSync(root, { recursive: true, encoding: "utf8" })
    .map((path) => ({ path: path.replaceAll(sep, "/") }))
    .filter(({ path }) => ASSET_PATH.test(path) && !EDITOR_FOLDER.test(path));
}

async function listFiles(store: ObjectStore, kinds: readonly string[]): Promise<string[]> {
  const output = await runGit(["ls-files", "-z", ...kinds, "--exclude-standard", "--", ASSETS], gitOptionsOf(store));
  return recordsOf(output).map(pathOfBytes);
}
