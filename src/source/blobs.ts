import { ReviewError } from "../support/errors.ts";
import type { EnsureLfsObjects } from "./assets/lfs.ts";
import { type GitOptions, inRepository, runGit } from "./git.ts";
import { MAX_FILE_BYTES } from "./limits.ts";

export interface Submodule {
  /** As .gitmodules gives it. */
  readonly url: string;
  readonly commit: string;
}

/** With `submodule`, its commit is fetched too. That may fail without an error, and then the objects are missing. */
export type EnsureBlobs = (ids: readonly string[], submodule?: Submodule) => Promise<void>;
export type TryBlobs = (ids: readonly string[]) => Promise<void>;

/** A repository to read objects from. */
export interface ObjectStore {
  /** A bare repository, or the root of a work tree. */
  readonly gitDir: string;
  /** Told which blobs are about to be read, so that a blobless clone can fetch them together. */
  readonly ensureBlobs?: EnsureBlobs;
  /** As `ensureBlobs`, for those that a review can do without: if the fetch fails, they just stay missing. */
  readonly tryBlobs?: TryBlobs;
  /** Without it, only what is in the local Git LFS store can be read. */
  readonly ensureLfsObjects?: EnsureLfsObjects;
  /** Lets git fetch what a partial clone lacks, as it does for its user's other commands. */
  readonly mayFetchLazily?: boolean;
}

export interface Blob {
  readonly id: string;
  readonly size: number;
  /** Absent when the blob is over the size limit. */
  readonly bytes?: Buffer;
}

export class MissingBlobError extends ReviewError {
  override readonly name: string = "MissingBlobError";
}

export function gitOptionsOf({ gitDir, mayFetchLazily }: ObjectStore): GitOptions {
  // A git too old to know the first variable tries to fetch, and finds no protocol allowed.
  return { ...inRepository(gitDir), env: mayFetchLazily ? {} : { GIT_NO_LAZY_FETCH: "1", GIT_ALLOW_PROTOCOL: "" } };
}

/** Reads the blobs with one git process, and hands each over as it arrives. */
export async function readBlobs(
  store: ObjectStore,
  ids: readonly string[],
  onBlob: (blob: Blob) => void,
): Promise<void> {
  if (ids.length === 0) return;
  await store.ensureBlobs?.(ids);
  const input = `${ids.join("\n")}\n`;
  await runGit(["cat-file", "--batch", "--buffer"], { ...gitOptionsOf(store), input, onOutput: batchReader(onBlob) });
}

const LINE_FEED = 0x0a;

/** The stream holds, for each blob, a line `ID blob SIZE`, then its bytes and a line feed. */
function batchReader(onBlob: (blob: Blob) => void): (chunk: Buffer) => void {
  let header = "";
  let open: { id: string; size: number; remaining: number; parts: Buffer[] } | undefined;

  return (chunk) => {
    let offset = 0;
    while (offset < chunk.length) {
      if (!open) {
        const end = chunk.indexOf(LINE_FEED, offset);
        header += chunk.toString("latin1", offset, end < 0 ? chunk.length : end);
        if (end < 0) return;
        const [id = "", type, size] = header.split(" ");
        if (type !== "blob") throw new MissingBlobError(`The repository lacks the contents of a file (blob ${id}).`);
        open = { id, size: Number(size), remaining: Number(size) + 1, parts: [] };
        header = "";
        offset = end + 1;
      }
      const part = chunk.subarray(offset, offset + open.remaining);
      const isKept = open.size <= MAX_FILE_BYTES;
      if (isKept) open.parts.push(part);
      offset += part.length;
      open.remaining -= part.length;
      if (open.remaining > 0) return;
      onBlob({ id: open.id, size: open.size, bytes: isKept ? Buffer.concat(open.parts, open.size) : undefined });
      open = undefined;
    }
  };
}
