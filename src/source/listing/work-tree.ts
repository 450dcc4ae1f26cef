import { existsSync, lstatSync } from "node:fs";
import { join } from "node:path";
import { gitText, runGit } from "../git.ts";
import { isSourcePath, SETTINGS_PATHSPECS, type Selection, SOURCE_EXTENSIONS } from "../selection.ts";
import { readEntries } from "./disk.ts";
import {
  type Entry,
  gitEntry,
  isInScope,
  isListed,
  kindOfMode,
  type Listing,
  pathOfBytes,
  recordsOf,
  unopenedEntry,
} from "./entry.ts";

/** The tags of `git ls-files -t`. */
const DELETED = "R";
const UNTRACKED = "?";
const NOT_CHECKED_OUT = "S";
/** Each record is `XY PATH`, where Y compares the work tree. `ls-files --modified` would hash files past its pathspecs. */
const STATUS = ["status", "--porcelain", "-z", "--untracked-files=no", "--no-renames", "--ignore-submodules=all"];
const SHA256_DIGITS = 64;

interface IndexRecord {
  readonly tag: string;
  readonly entry: Entry;
  readonly isUnmerged: boolean;
}

/** What `git add -A && git commit` would hold. Unmodified files keep git's ids and are not opened. */
export async function listPendingCommit(root: string, selection: Selection): Promise<Listing> {
  // Narrowed to what is read, or git would hash every modified asset.
  const pathspecs = [
    ...SOURCE_EXTENSIONS.map((extension) => `:(icase)*.${extension}`),
    ...SETTINGS_PATHSPECS.map((pathspec) => `:(icase)${pathspec}`),
    ...selection.namedFiles.map((path) => `:(literal)${path}`),
  ];
  const [records, output] = await Promise.all([
    listIndex(root, selection),
    runGit([...STATUS, "--", ...pathspecs], { cwd: root }),
  ]);
  const modified = new Set(
    recordsOf(output).flatMap((record) => (record[1] === " " ? [] : pathOfBytes(record.slice(3)))),
  );
  return listingOf(
    root,
    records,
    ({ tag, entry, isUnmerged }) =>
      tag === UNTRACKED || entry.kind === "link" || isUnmerged || modified.has(entry.path),
  );
}

/** Tracked and untracked files as they are on disk, which is quicker than git for reading them all. */
export async function listWorkTree(root: string, selection: Selection): Promise<Listing> {
  const records = await listIndex(root, selection);
  const isWanted = ({ path, kind }: Entry): boolean =>
    kind !== "file" || !isSourcePath(path) || isInScope(path, selection);
  const lazy = records.map((record) =>
    record.tag === NOT_CHECKED_OUT || isWanted(record.entry)
      ? record
      : { ...record, entry: unopenedEntry(record.entry.path) },
  );
  return listingOf(root, lazy, ({ entry }) => !entry.isUnopened);
}

async function listingOf(
  root: string,
  records: readonly IndexRecord[],
  isReadFromDisk: (record: IndexRecord) => boolean,
): Promise<Listing> {
  const onDisk = records.filter(
    (record) => record.entry.kind !== "nested" && record.tag !== NOT_CHECKED_OUT && isReadFromDisk(record),
  );
  const listing = new Map(records.map(({ entry }) => [entry.path, entry]));
  const format = records.some(({ entry }) => entry.id.length === SHA256_DIGITS) ? "sha256" : "sha1";
  const paths = onDisk.map((record) => record.entry.path);
  for (const entry of readEntries(root, paths, format)) {
    // Where links are off, as on Windows, git checks a link out as a file that holds its target.
    const indexed = listing.get(entry.path);
    if (indexed?.kind !== "link" || indexed.id !== entry.id) listing.set(entry.path, entry);
  }
  for (const { entry } of records.filter((record) => record.entry.kind === "nested")) {
    listing.set(entry.path, { ...entry, id: (await checkedOutCommit(join(root, entry.path))) ?? entry.id });
  }
  return listing;
}

async function checkedOutCommit(folder: string): Promise<string | undefined> {
  if (!existsSync(join(folder, ".git"))) return undefined;
  const id = await gitText(["rev-parse", "--verify", "--quiet", "HEAD"], { cwd: folder, okStatuses: [1, 128] });
  return id === "" ? undefined : id;
}

/** Git gives no mode for an untracked path. Only one that could be a folder's is looked at, as assets are many. */
function kindOfUntracked(root: string, path: string): Entry["kind"] {
  const stats = /\.[^/]*$/.test(path) ? undefined : lstatSync(join(root, path), { throwIfNoEntry: false });
  return stats?.isSymbolicLink() ? "link" : "file";
}

async function listIndex(root: string, selection: Selection): Promise<IndexRecord[]> {
  const args = ["ls-files", "-z", "-t", "--stage", "--deleted", "--others", "--exclude-standard"];
  const records = new Map<string, IndexRecord>();
  // Each is `? PATH` or `TAG MODE ID STAGE<tab>PATH`; a deleted file has a second record after its first.
  for (const record of recordsOf(await runGit(args, { cwd: root }))) {
    const tag = record.charAt(0);
    const pathStart = tag === UNTRACKED ? 2 : record.indexOf("\t") + 1;
    const isRepository = record.endsWith("/");
    const path = pathOfBytes(record.slice(pathStart, isRepository ? -1 : undefined));
    const kind = isRepository
      ? "nested"
      : tag === UNTRACKED
        ? kindOfUntracked(root, path)
        : kindOfMode(record.slice(2, 8));
    if (!isListed(path, kind, selection)) continue;
    const [, , id = "", stage = "0"] = record.slice(0, pathStart - 1).split(" ");
    if (tag === DELETED) records.delete(path);
    else records.set(path, { tag, entry: gitEntry(path, id, kind), isUnmerged: stage !== "0" });
  }
  return [...records.values()];
}
