import type { ObjectStore } from "./blobs.ts";
import { type Contents, readContents } from "./contents.ts";
import { ContextReader } from "./context/read-context.ts";
import { submoduleOpener } from "./context/submodules.ts";
import { diffHiddenBy } from "./diff/attributes.ts";
import { fileChanges, type Versions } from "./diff/file-changes.ts";
import { type Link, linksIn } from "./links.ts";
import { compareCommits, listCommit } from "./listing/commit.ts";
import {
  byPath,
  type Difference,
  differencesBetween,
  type Entry,
  isAttributesPath,
  isInScope,
  isReviewed,
  isSettingsEntry,
  isSourceEntry,
  type Listing,
} from "./listing/entry.ts";
import { listPendingCommit } from "./listing/work-tree.ts";
import { entriesToRead, snapshotOf } from "./read-snapshot.ts";
import { isSourcePath, type Selection } from "./selection.ts";
import { type Skipped, skippedChanges, skippedFiles } from "./skipped.ts";
import type { Change, FileChange, Snapshot, SourceFile } from "./snapshot.ts";

/** Two sides, listed and not yet read. */
export interface Comparison {
  readonly head: Listing;
  readonly differences: readonly Difference[];
  /** At the head. */
  readonly links: readonly Link[];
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
  const sides = await listSides(store, base, head, selection);
  const links = await linksIn(store, sides.head, selection);
  // A link can make C++ of a file with any name, which the first listing passed over.
  const unlisted = links.flatMap(({ path, target }) =>
    target && isSourcePath(path) && !sides.head.has(target) ? target : [],
  );
  if (unlisted.length === 0) return { ...sides, links };
  return {
    ...(await listSides(store, base, head, { ...selection, namedFiles: [...selection.namedFiles, ...unlisted] })),
    links,
  };
}

async function listSides(
  store: ObjectStore,
  base: string,
  head: string | undefined,
  selection: Selection,
): Promise<Omit<Comparison, "links">> {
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

/**
 * When no reviewed C++, settings file, submodule or table differs, both snapshots are empty and their files are not
 * read. `baseTip` says where submodules are fetched from.
 */
export async function readChange(
  store: ObjectStore,
  comparison: Comparison,
  selection: Selection,
  baseTip: string,
): Promise<ChangeReading> {
  const { head, differences, links } = comparison;
  const isDiffed = (entry: Entry): boolean =>
    isReviewed(entry, selection) ||
    isSettingsEntry(entry, selection) ||
    (entry.path === selection.table && entry.kind === "file");
  const isIgnored = (entry: Entry): boolean => isSourceEntry(entry, selection) && !isDiffed(entry);
  const before = differences.flatMap((difference) => difference.base ?? []);
  const after = differences.flatMap((difference) => difference.head ?? []);
  const ignored = after.filter(isIgnored);
  const unreviewed = skippedChanges(differences, links, selection);
  const isSubmodule = ({ path, kind }: Entry): boolean => kind === "nested" && isInScope(path, selection);

  if (![...before, ...after].some((entry) => isDiffed(entry) || isSubmodule(entry))) {
    const change = {
      base: NOTHING,
      head: NOTHING,
      files: [],
      ignored: filesOf(ignored, await readContents(store, ignored)),
    };
    return { change, skipped: unreviewed };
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
  const context = new ContextReader(store, selection, submoduleOpener(store, baseTip));
  return {
    change: { ...(await withContext(snapshots, { base, head }, context)), files, ignored: filesOf(ignored, contents) },
    skipped: [...unreviewed, ...skippedFiles(head, selection, contents, differences)],
  };
}

type Snapshots = Pick<Change, "base" | "head">;

/** Asynchronous only so that a failure here and one in the diff that runs meanwhile are both caught. */
async function snapshotsOf(base: Listing, head: Listing, selection: Selection, contents: Contents): Promise<Snapshots> {
  const after = snapshotOf(head, selection, contents);
  return { base: snapshotOf(base, selection, contents, after), head: after };
}

async function withContext(
  snapshots: Snapshots,
  listings: Record<keyof Snapshots, Listing>,
  context: ContextReader,
): Promise<Snapshots> {
  const [before, after] = [await context.submodulesOf(listings.base), await context.submodulesOf(listings.head)];
  // Both sides read a submodule or neither does, or what it shows would count as new or as fixed.
  const isKept = (path: string): boolean => after.has(path) || !listings.head.has(path);
  const stayed = [...after].filter(([path]) => listings.base.get(path)?.kind === "nested");
  const atBase = new Map([...stayed, ...[...before].filter(([path]) => isKept(path))]);
  return {
    base: await context.addTo(snapshots.base, listings.base, atBase.values()),
    head: await context.addTo(snapshots.head, listings.head, after.values()),
  };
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
