import { randomUUID } from "node:crypto";
import { readFile, rename, rm, writeFile } from "node:fs/promises";
import { LRUCache } from "lru-cache";
import { FactStore } from "../../facts/fact-store.ts";
import { Facts } from "../../facts/facts.ts";
import { BUILD_ID } from "../../support/build-id.ts";

/** Room for the facts of one snapshot about twice over, and for the findings of many. */
const BYTES_PER_CHARACTER = 6;
const MIN_BYTES = 8 * 2 ** 20;
const MAX_BYTES = 256 * 2 ** 20;
/** Characters of source that a long-lived process keeps parsed. Parsed code takes about twenty times its text. */
const MAX_CHARACTERS_IN_MEMORY = 6_000_000;
/** What a repository counts for at least, since its store may be larger than its source. */
const MIN_CHARACTERS = 400_000;

const inMemory = new LRUCache<string, Facts>({
  maxSize: MAX_CHARACTERS_IN_MEMORY,
  sizeCalculation: ({ characters }) => Math.max(MIN_CHARACTERS, characters),
});

/**
 * Runs `use` with the facts kept in a file, and saves what it adds. `characters` is the size of the source.
 * A file that is missing, damaged or cannot be written only costs time.
 */
export async function withCacheFile<Result>(
  path: string,
  characters: number,
  use: (facts: Facts) => Promise<Result>,
): Promise<Result> {
  const kept = inMemory.get(path);
  // Taken out while in use, so that two runs at once do not share one.
  inMemory.delete(path);
  const facts = kept ?? new Facts(await open(path, characters));
  facts.beginRun();
  const result = await use(facts);
  if (facts.store?.hasGrown) await save(path, facts.store);
  inMemory.set(path, facts);
  return result;
}

async function open(path: string, characters: number): Promise<FactStore> {
  const maxBytes = Math.min(MAX_BYTES, MIN_BYTES + BYTES_PER_CHARACTER * characters);
  return new FactStore(BUILD_ID, maxBytes, await readFile(path).catch(() => undefined));
}

/** Renamed into place, so that of two processes the later wins whole. It makes no folder: one that is gone was dropped. */
async function save(path: string, store: FactStore): Promise<void> {
  const draft = `${path}.${randomUUID()}`;
  try {
    await writeFile(draft, store.serialise(), { mode: 0o600 });
    await rename(draft, path);
    store.hasGrown = false;
  } catch {
    await rm(draft, { force: true }).catch(() => undefined);
  }
}
