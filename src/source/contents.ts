import { LRUCache } from "lru-cache";
import { type ObjectStore, readBlobs } from "./blobs.ts";
import { checkTotalBytes, tooLargeReason } from "./limits.ts";
import type { Entry } from "./listing/entry.ts";
import { type Content, decode } from "./text/decode.ts";

/** Room for a dozen games of Lyra's size, in at most 64 MB. */
const CACHED_CHARACTERS = 32_000_000;

/** Counted for each entry's id and bookkeeping, so that empty files fill the cache too. */
const ENTRY_OVERHEAD = 200;

/** Decoded blobs by id. */
const cache = new LRUCache<string, Content>({
  maxSize: CACHED_CHARACTERS,
  sizeCalculation: (content) => ENTRY_OVERHEAD + ("text" in content ? content.text.length : 0),
});

/** What has been read, by entry. */
export interface Contents {
  readonly textOf: (entry: Entry) => Content;
  /** Only for the entries whose bytes were asked for. */
  readonly bytesOf: (entry: Entry) => Buffer | undefined;
}

/** Reads and decodes each distinct blob once. Text that an earlier review decoded is not read again. */
export async function readContents(
  store: ObjectStore,
  entries: readonly Entry[],
  withBytes: readonly Entry[] = [],
): Promise<Contents> {
  const texts = new Map<string, Content>();
  const kept = new Map<string, Buffer>();
  const needsBytes = new Set(withBytes.map(({ id }) => id));
  let totalBytes = 0;

  const take = (id: string, bytes: Buffer): void => {
    totalBytes += bytes.length;
    checkTotalBytes(totalBytes);
    if (needsBytes.has(id)) kept.set(id, bytes);
    const content = texts.get(id) ?? decode(bytes);
    texts.set(id, content);
    cache.set(id, content);
  };

  const unreadIds = new Set<string>();
  for (const { id, bytes, failure } of [...withBytes, ...entries]) {
    const known = failure === undefined ? (texts.get(id) ?? cache.get(id)) : { reason: failure };
    if (known) texts.set(id, known);
    if (failure !== undefined || (known && (!needsBytes.has(id) || kept.has(id)))) continue;
    if (bytes) {
      take(id, bytes);
      unreadIds.delete(id);
    } else {
      unreadIds.add(id);
    }
  }

  await readBlobs(store, [...unreadIds], ({ id, size, bytes }) => {
    if (bytes) take(id, bytes);
    else texts.set(id, { reason: tooLargeReason(size) });
  });

  return {
    textOf: ({ id }) => texts.get(id) ?? { reason: "it was not read" },
    bytesOf: ({ id }) => kept.get(id),
  };
}

export async function readContent(store: ObjectStore, entry: Entry): Promise<Content> {
  return (await readContents(store, [entry])).textOf(entry);
}
