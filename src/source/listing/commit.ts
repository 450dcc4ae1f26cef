import { gitOptionsOf, type ObjectStore } from "../blobs.ts";
import { runGit } from "../git.ts";
import type { Selection } from "../selection.ts";
import {
  type Difference,
  type Entry,
  gitEntry,
  isListed,
  kindOfMode,
  type Listing,
  pathOfBytes,
  recordsOf,
} from "./entry.ts";

/** Reads trees alone, so a blobless clone has all that it needs. */
export async function listCommit(store: ObjectStore, commit: string, selection: Selection): Promise<Listing> {
  const entries = await listTree(store, [commit], (path, kind) => isListed(path, kind, selection));
  return new Map(entries.map((entry) => [entry.path, entry]));
}

export async function findInCommit(store: ObjectStore, commit: string, path: string): Promise<Entry | undefined> {
  return (await listTree(store, [commit, path], (found) => found === path))[0];
}

/** Renames are left to the diff of the source files, because here git would read assets to find them. */
export async function compareCommits(
  store: ObjectStore,
  base: string,
  head: string,
  selection: Selection,
): Promise<Difference[]> {
  const args = ["diff-tree", "-r", "-z", "--no-renames", "--no-abbrev", "--ignore-submodules=none"];
  const records = recordsOf(await runGit([...args, "--end-of-options", base, head, "--"], gitOptionsOf(store)));
  const differences: Difference[] = [];
  for (let index = 0; index < records.length; index += 2) {
    const [baseMode = "", headMode = "", baseId = "", headId = ""] = (records[index] ?? "").slice(1).split(" ");
    const path = pathOfBytes(records[index + 1] ?? "");
    const side = (mode: string, id: string): Entry | undefined =>
      mode !== "000000" && isListed(path, kindOfMode(mode), selection)
        ? gitEntry(path, id, kindOfMode(mode))
        : undefined;
    const [before, after] = [side(baseMode, baseId), side(headMode, headId)];
    const either = after ?? before;
    const isModeOnly = before?.id === after?.id && before?.kind === after?.kind;
    if (either && !isModeOnly) differences.push({ path: either.path, base: before, head: after });
  }
  return differences;
}

export async function listTree(
  store: ObjectStore,
  operands: readonly string[],
  keeps: (path: string, kind: Entry["kind"]) => boolean,
): Promise<Entry[]> {
  const output = await runGit(["ls-tree", "-r", "-z", "--full-tree", "--", ...operands], gitOptionsOf(store));
  const entries: Entry[] = [];
  // Each record is `MODE TYPE ID<tab>PATH`.
  for (const record of recordsOf(output)) {
    const tab = record.indexOf("\t");
    const path = pathOfBytes(record.slice(tab + 1));
    const kind = kindOfMode(record.slice(0, 6));
    if (keeps(path, kind)) entries.push(gitEntry(path, record.slice(record.lastIndexOf(" ", tab) + 1, tab), kind));
  }
  return entries;
}
