import { posix } from "node:path";
import type { ObjectStore } from "./blobs.ts";
import { type Contents, readContents } from "./contents.ts";
import { ContextReader } from "./context/read-context.ts";
import { submoduleOpener } from "./context/submodules.ts";
import { checkFileCount } from "./limits.ts";
import { linksIn } from "./links.ts";
import { byPath, type Entry, isReviewed, isSettingsEntry, type Listing } from "./listing/entry.ts";
import type { Selection } from "./selection.ts";
import { type Skipped, skippedFiles, skippedFolders } from "./skipped.ts";
import type { Snapshot, SourceFile, UnreadFile } from "./snapshot.ts";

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
  const context = new ContextReader(store, selection, submoduleOpener(store));
  const submodules = await context.submodulesOf(listing);
  const links = await linksIn(store, listing, selection);
  return {
    snapshot: await context.addTo(snapshotOf(listing, selection, contents), listing, submodules.values()),
    skipped: [...skippedFolders(listing, links, selection), ...skippedFiles(listing, selection, contents)],
  };
}

export function entriesToRead(listing: Listing, selection: Selection): Entry[] {
  const entries = [...listing.values()].filter((entry) => isReviewed(entry, selection));
  checkFileCount(entries.length);
  const isTable = ({ path, kind }: Entry): boolean => path === selection.table && kind !== "nested";
  return [...entries, ...[...listing.values()].filter((entry) => isSettingsEntry(entry, selection) || isTable(entry))];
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

/** Such a link hides nothing: its code is reviewed at the target's own path. */
function leadsToReviewedFile(path: string, target: string, listing: Listing, selection: Selection): boolean {
  const entry = posix.isAbsolute(target) ? undefined : listing.get(posix.join(posix.dirname(path), target));
  return entry?.kind === "file" && isReviewed(entry, selection);
}
