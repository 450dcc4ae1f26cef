import { posix } from "node:path";
import { compareText } from "../support/collections.ts";
import type { ObjectStore } from "./blobs.ts";
import { type Contents, readContents } from "./contents.ts";
import { checkFileCount } from "./limits.ts";
import { type Entry, isSettingsEntry, isSourceEntry, type Listing } from "./listing/entry.ts";
import type { Selection } from "./selection.ts";
import type { Snapshot, SourceFile, UnreadFile } from "./snapshot.ts";

/** Something other than a C++ file that was left out, and that the user should hear of. */
export interface Skipped {
  readonly path: string;
  readonly message: string;
}

export interface SnapshotReading {
  readonly snapshot: Snapshot;
  readonly skipped: readonly Skipped[];
}

export async function readSnapshot(
  store: ObjectStore,
  listing: Listing,
  selection: Selection,
): Promise<SnapshotReading> {
  const contents = await readContents(store, entriesToRead(listing, selection));
  return {
    snapshot: snapshotOf(listing, selection, contents),
    skipped: [...skippedFolders([...listing.values()], selection), ...skippedFiles(listing, selection, contents)],
  };
}

export function isReviewed(entry: Entry, selection: Selection): boolean {
  return isSourceEntry(entry, selection) && !selection.isIgnored(entry.path);
}

export function entriesToRead(listing: Listing, selection: Selection): Entry[] {
  const entries = [...listing.values()].filter((entry) => isReviewed(entry, selection));
  checkFileCount(entries.length);
  const table = tableIn(listing, selection);
  return [...entries, ...settingsIn(listing, selection), ...(table ? [table] : [])];
}

/** A file that `shareWith` has at the same path, with the same id, is the same object in both. */
export function snapshotOf(listing: Listing, selection: Selection, contents: Contents, shareWith?: Snapshot): Snapshot {
  const shared = new Map(
    [...(shareWith?.files ?? []), ...(shareWith?.settings ?? [])].map((file) => [file.path, file]),
  );
  const files: SourceFile[] = [];
  const unread: UnreadFile[] = [];
  const settings: SourceFile[] = [];
  let table: SourceFile | undefined;

  for (const entry of entriesToRead(listing, selection).sort(byPath)) {
    const { path, id } = entry;
    const content = contents.textOf(entry);
    const twin = shared.get(path);
    if (path === selection.table) {
      table = "text" in content && entry.kind === "file" ? { path, id, text: content.text } : undefined;
    } else if (isSettingsEntry(entry, selection)) {
      if ("text" in content) settings.push(twin?.id === id ? twin : { path, id, text: content.text });
    } else if ("reason" in content) {
      unread.push({ path, id, reason: content.reason });
    } else if (entry.kind === "file") {
      files.push(twin?.id === id ? twin : { path, id, text: content.text });
    } else if (!leadsToReviewedFile(path, content.text, listing, selection)) {
      unread.push({ path, id, reason: "it is a symbolic link to something outside the reviewed files" });
    }
  }
  return table ? { files, unread, settings, table } : { files, unread, settings };
}

export function skippedFolders(entries: readonly Entry[], selection: Selection): Skipped[] {
  const message = "This is a submodule, another repository or a linked folder, so its code was not read.";
  return entries
    .filter(({ path, kind }) => kind === "nested" && !selection.isIgnored(path))
    .sort(byPath)
    .map(({ path }) => ({ path, message }));
}

export function skippedFiles(listing: Listing, selection: Selection, contents: Contents): Skipped[] {
  const settings = settingsIn(listing, selection).flatMap((entry) => {
    const content = contents.textOf(entry);
    return "reason" in content
      ? [{ path: entry.path, message: `These settings were not read: ${content.reason}.` }]
      : [];
  });
  return [...settings.sort(byPath), ...skippedTable(listing, selection, contents)];
}

function skippedTable(listing: Listing, selection: Selection, contents: Contents): Skipped[] {
  const table = tableIn(listing, selection);
  if (!table) return [];
  const content = table.kind === "link" ? { reason: "it is a symbolic link" } : contents.textOf(table);
  return "reason" in content
    ? [{ path: table.path, message: `The authority table was not read: ${content.reason}.` }]
    : [];
}

export function byPath(left: { readonly path: string }, right: { readonly path: string }): number {
  return compareText(left.path, right.path);
}

function settingsIn(listing: Listing, selection: Selection): Entry[] {
  return [...listing.values()].filter((entry) => isSettingsEntry(entry, selection));
}

function tableIn(listing: Listing, selection: Selection): Entry | undefined {
  const entry = listing.get(selection.table);
  return entry?.kind === "nested" ? undefined : entry;
}

/** Such a link hides nothing: its code is reviewed at the target's own path. */
function leadsToReviewedFile(path: string, target: string, listing: Listing, selection: Selection): boolean {
  const entry = posix.isAbsolute(target) ? undefined : listing.get(posix.join(posix.dirname(path), target));
  return entry?.kind === "file" && isReviewed(entry, selection);
}
