import { readFile } from "node:fs/promises";
import { gitOptionsOf, type ObjectStore, readBlobs } from "../blobs.ts";
import { gitText } from "../git.ts";
import { MAX_FILE_BYTES, tooLargeReason } from "../limits.ts";
import { readEntries } from "../listing/disk.ts";
import { type LfsPointer, lfsObjectPath, lfsPointerIn, lfsStoreOf } from "./lfs.ts";
import type { AssetEntry } from "./listing.ts";

/** `id` stands for the bytes, and `reason` completes "it was not read:". */
export type AssetContent = { readonly id: string; readonly bytes: Buffer } | { readonly reason: string };

export interface Budget {
  readonly bytes: number;
  readonly files: number;
}

const MIB = 1024 * 1024;
/** For one review, both sides and parents together. GitHub bills LFS downloads by size. */
export const REVIEW_BUDGET: Budget = { bytes: 64 * MIB, files: 500 };
export const NO_BUDGET: Budget = { bytes: Number.POSITIVE_INFINITY, files: Number.POSITIVE_INFINITY };
/** Git does not tell a blob's size before it has fetched it, so one batch is how far a budget can be overrun. */
const BATCH = 20;

/** Reads assets from the disk, git or Git LFS, until its budget is spent. What cannot be read gets a reason. */
export class AssetReader {
  private readonly store: ObjectStore;
  private readonly spent = { bytes: 0, files: 0 };
  private lfsStore?: Promise<string>;

  constructor(
    store: ObjectStore,
    private readonly budget: Budget,
  ) {
    // A user's partial clone would fetch each asset by itself, unasked.
    this.store = { ...store, mayFetchLazily: false };
  }

  /** In the order given, a few at a time, so that the caller need not keep their bytes. */
  async *read(entries: readonly AssetEntry[]): AsyncGenerator<readonly [AssetEntry, AssetContent]> {
    for (let start = 0; start < entries.length; start += BATCH) {
      const batch = entries.slice(start, start + BATCH);
      const affordable = batch.filter(
        () => this.spent.bytes < this.budget.bytes && this.spent.files++ < this.budget.files,
      );
      const contents = await this.throughLfs(await this.stored(affordable));
      for (const entry of batch) yield [entry, contents.get(entry) ?? this.overBudget()];
    }
  }

  private async stored(entries: readonly AssetEntry[]): Promise<Map<AssetEntry, AssetContent>> {
    const blobs = await this.blobs(entries.flatMap(({ id }) => id ?? []));
    const onDisk = (path: string): AssetContent => {
      const [file] = readEntries(this.store.gitDir, [path]);
      this.spent.bytes += file?.bytes?.length ?? 0;
      return file?.bytes ? { id: file.id, bytes: file.bytes } : { reason: file?.failure ?? "it could not be opened" };
    };
    const absent = { reason: this.store.tryBlobs ? "git could not fetch it" : "the clone lacks its contents" };
    return new Map(entries.map((entry) => [entry, entry.id ? (blobs.get(entry.id) ?? absent) : onDisk(entry.path)]));
  }

  private async blobs(ids: readonly string[]): Promise<Map<string, AssetContent>> {
    const found = new Map<string, AssetContent>();
    if (ids.length === 0) return found;
    await this.store.tryBlobs?.(ids);
    const input = `${ids.join("\n")}\n`;
    const sizes = await gitText(["cat-file", "--batch-check"], { ...gitOptionsOf(this.store), input });
    const wanted = [...sizes.matchAll(/^(\w+) blob (\d+)$/gm)].flatMap(([, id = "", size]) => {
      this.spent.bytes += Number(size);
      if (Number(size) <= MAX_FILE_BYTES) return [id];
      found.set(id, { reason: tooLargeReason(Number(size)) });
      return [];
    });
    await readBlobs({ gitDir: this.store.gitDir }, wanted, ({ id, bytes }) => bytes && found.set(id, { id, bytes }));
    return found;
  }

  private async throughLfs(contents: Map<AssetEntry, AssetContent>): Promise<Map<AssetEntry, AssetContent>> {
    const pointers = new Map<AssetEntry, LfsPointer>();
    for (const [entry, content] of contents) {
      const pointer = "bytes" in content ? lfsPointerIn(content.bytes) : undefined;
      if (!pointer) continue;
      if (pointer.size > MAX_FILE_BYTES) contents.set(entry, { reason: tooLargeReason(pointer.size) });
      else if (this.spent.bytes + pointer.size > this.budget.bytes) contents.set(entry, this.overBudget());
      else {
        this.spent.bytes += pointer.size;
        pointers.set(entry, pointer);
      }
    }
    if (pointers.size === 0) return contents;
    const failures = (await this.store.ensureLfsObjects?.([...pointers.values()])) ?? {};
    this.lfsStore ??= lfsStoreOf(this.store.gitDir);
    for (const [entry, { oid }] of pointers) {
      const bytes = await this.lfsStore.then((store) => readFile(lfsObjectPath(store, oid))).catch(() => undefined);
      const reason = failures[oid] ?? "it is in Git LFS, and not on this machine (`git lfs fetch` brings it)";
      contents.set(entry, bytes ? { id: oid, bytes } : { reason });
    }
    return contents;
  }

  private overBudget(): AssetContent {
    return { reason: `a review reads at most ${this.budget.files} assets and ${this.budget.bytes / MIB} MiB of them` };
  }
}
