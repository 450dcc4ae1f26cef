import type { ObjectStore } from "./blobs.ts";
import { type Contents, readContents } from "./contents.ts";
import { diffHiddenBy } from "./diff/attributes.ts";
import { fileChanges, type Versions } from "./diff/file-changes.ts";
import { compareCommits, listCommit } from "./listing/commit.ts";
import {
  type Difference,
  differencesBetween,
  type Entry,
  isAttributesPath,
  isSettingsEntry,
  isSourceEntry,
  type Listing,
} from "./listing/entry.ts";
import { listPendingCommit } from "./listing/work-tree.ts";
import {
  byPath,
  entriesToRead,
  isReviewed,
  type Skipped,
  skippedFiles,
  skippedFolders,
  snapshotOf,
} from "./read-snapshot.ts";
import type { Selection } from "./selection.ts";
import type { Change, FileChange, Snapshot, SourceFile } from "./snapshot.ts";

/** Two sides, listed and not yet read. */
export interface Comparison {
  readonly head: Listing;
  readonly differences: readonly Difference[];
}

export interface ChangeReading {
  readonly change: Change;
  readonly skipped: readonly Skipped[];
}

const NOTHING: Snapshot = { files: [], unread: [], settings: [] };

/** Without `head`, the other side is the work tree. */
export async function compare(
  store: ObjectStore,
  base: string,
  head: string | undefined,
  selection: Selection,
): Promise<Comparison> {
  if (head === undefined) {
    const [before, after] = await Promise.all([
      listCommit(store, base, selection),
      listPendingCommit(store.gitDir, selection),
    ]);
    return { head: after, differences: differencesBetween(before, after) };
  }
  const [after, differences] = await Promise.all([
    listCommit(store, head, selection),
    compareCommits(store, base, head, selection),
  ]);
  return { head: after, differences };
}

/** When no reviewed C++, settings file or table differs, both snapshots are empty and their files are not read. */
export async function readChange(
  store: ObjectStore,
  comparison: Comparison,
  selection: Selection,
): Promise<ChangeReading> {
  const { head, differences } = comparison;
  const isDiffed = (entry: Entry): boolean =>
    isReviewed(entry, selection) ||
    isSettingsEntry(entry, selection) ||
    (entry.path === selection.table && entry.kind === "file");
  const isIgnored = (entry: Entry): boolean => isSourceEntry(entry, selection) && !isDiffed(entry);
  const before = differences.flatMap((difference) => difference.base ?? []);
  const after = differences.flatMap((difference) => difference.head ?? []);
  const ignored = after.filter(isIgnored);
  const folders = skippedFolders(after, selection);

  if (![...before, ...after].some(isDiffed)) {
    const change = {
      base: NOTHING,
      head: NOTHING,
      files: [],
      ignored: filesOf(ignored, await readContents(store, ignored)),
    };
    return { change, skipped: folders };
  }

  // A file that moves into or out of an ignored folder is a rename to GitHub, so its other end is diffed too.
  const deleted = differences.flatMap((difference) => (difference.head ? [] : (difference.base ?? [])));
  const added = differences.flatMap((difference) => (difference.base ? [] : (difference.head ?? [])));
  const oldVersions = [...before.filter(isDiffed), ...(added.some(isDiffed) ? deleted.filter(isIgnored) : [])];
  const newVersions = [...after.filter(isDiffed), ...(deleted.some(isDiffed) ? added.filter(isIgnored) : [])];

  const base = baseOf(comparison);
  const attributes = attributeFilesOver([...oldVersions, ...newVersions], head);
  const wanted = [...entriesToRead(head, selection), ...ignored, ...attributes];
  const contents = await readContents(store, wanted, [...oldVersions, ...newVersions]);

  const pendingChanges = fileChanges(versionsOf(oldVersions, contents), versionsOf(newVersions, contents));
  const [changes, snapshots] = await Promise.all([pendingChanges, snapshotsOf(base, head, selection, contents)]);
  const isDiffHidden = diffHiddenBy(new Map(filesOf(attributes, contents).map(({ path, text }) => [path, text])));
  const files = changes
    .flatMap((file) => withoutIgnoredEnd(file, snapshots, selection))
    .map((file) => (isDiffHidden(file.path) ? { ...file, hasTextDiff: false } : file))
    .sort(byPath);
  return {
    change: { ...snapshots, files, ignored: filesOf(ignored, contents) },
    skipped: [...folders, ...skippedFiles(head, selection, contents)],
  };
}

type Snapshots = Pick<Change, "base" | "head">;

/** Asynchronous only so that a failure here and one in the diff that runs meanwhile are both caught. */
async function snapshotsOf(base: Listing, head: Listing, selection: Selection, contents: Contents): Promise<Snapshots> {
  const after = snapshotOf(head, selection, contents);
  return { base: snapshotOf(base, selection, contents, after), head: after };
}

function baseOf({ head, differences }: Comparison): Listing {
  const listing = new Map(head);
  for (const { path, base } of differences) {
    if (base) listing.set(path, base);
    else listing.delete(path);
  }
  return listing;
}

function attributeFilesOver(entries: readonly Entry[], listing: Listing): Entry[] {
  return [...listing.values()].filter(({ path, kind }) => {
    if (kind !== "file" || !isAttributesPath(path)) return false;
    const folder = path.slice(0, path.lastIndexOf("/") + 1);
    return entries.some((entry) => entry.path.startsWith(folder));
  });
}

function versionsOf(entries: readonly Entry[], contents: Contents): Versions {
  return new Map(
    entries.map((entry) => {
      const content = entry.kind === "link" ? { reason: "it is a symbolic link" } : contents.textOf(entry);
      return [entry.path, { id: entry.id, content, bytes: contents.bytesOf(entry) }];
    }),
  );
}

function filesOf(entries: readonly Entry[], contents: Contents): SourceFile[] {
  return entries
    .flatMap((entry) => {
      const content = contents.textOf(entry);
      return entry.kind === "file" && "text" in content ? { path: entry.path, id: entry.id, text: content.text } : [];
    })
    .sort(byPath);
}

/** To the review such a rename adds or deletes a whole file, though GitHub shows only what was edited. */
function withoutIgnoredEnd(file: FileChange, { base, head }: Snapshots, selection: Selection): FileChange[] {
  const isIgnored = (path: string): boolean => path !== selection.table && selection.isIgnored(path);
  const [wasIgnored, isNowIgnored] = [isIgnored(file.basePath), isIgnored(file.path)];
  if (wasIgnored === isNowIgnored) return wasIgnored ? [] : [file];

  const path = wasIgnored ? file.path : file.basePath;
  const text = (wasIgnored ? head : base).files.find((candidate) => candidate.path === path)?.text ?? "";
  const lines =
    text === ""
      ? []
      : text
          .replace(/\n$/, "")
          .split("\n")
          .map((_, index) => index + 1);
  const hunk = wasIgnored
    ? { head: { start: 1, end: lines.length }, addedLines: lines, deletedLines: [] }
    : { addedLines: [], deletedLines: lines };
  const hunks = lines.length > 0 ? [hunk] : [];
  return [{ path, basePath: path, status: wasIgnored ? "added" : "deleted", hunks, hasTextDiff: false }];
}
