import { randomUUID } from "node:crypto";
import { readdir, readFile, rm, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { ReviewError } from "../../support/errors.ts";
import { lfsStoreBytes } from "../assets/lfs.ts";
import { GitError, type GitOptions, gitText } from "../git.ts";
import { withFolderLock } from "./folder-lock.ts";
import { configEnv, fetchObjects, PARTIAL_CLONE, type Remote } from "./remote.ts";

const OBJECT_ID = /^[0-9a-f]{40}$/;
/** A ref for each commit proves that its fetch finished, and lets the next one skip the trees that it shares. */
const COMMIT_REFS = "refs/commits";
/** Written last when a clone is made and removed first when it is deleted, so it marks a whole one. */
const GENERATION_FILE = "generation";

export interface FetchLimits {
  /** For one fetch, with its retries and the wait for other jobs. */
  readonly timeoutMs: number;
  /** How long the host may send nothing. */
  readonly stallSeconds: number;
  /** The pause before each further try. */
  readonly retryDelaysMs?: readonly number[];
}

export interface Source extends FetchLimits {
  readonly remote: Remote;
  readonly signal: AbortSignal | undefined;
}

/** A bare repository with single commits, their trees, and only the blobs that were asked for. Reads take no lock. */
export class BloblessClone {
  readonly gitDir: string;

  constructor(gitDir: string) {
    this.gitDir = gitDir;
  }

  /** Changes whenever the clone is made anew; undefined while there is none. */
  generation(): Promise<string | undefined> {
    return readFile(join(this.gitDir, GENERATION_FILE), "utf8").catch(() => undefined);
  }

  /** Returns the generation. */
  async create(deadline: number): Promise<string> {
    const make = async (): Promise<string> => {
      await this.#delete();
      await this.#git(["init", "--quiet", "--bare", "--template=", "--object-format=sha1"], {
        // Leftover locks are looked for among loose refs. An older git has no flag for this, and no other format.
        env: { GIT_DEFAULT_REF_FORMAT: "files" },
      });
      const generation = randomUUID();
      await writeFile(join(this.gitDir, GENERATION_FILE), generation);
      return generation;
    };
    return (
      (await this.generation()) ??
      withFolderLock(this.gitDir, deadline, async () => (await this.generation()) ?? make())
    );
  }

  /** Deletes the clone if `isWanted`, which is asked once nobody is writing to it. */
  discard(deadline: number, isWanted: () => Promise<boolean>): Promise<void> {
    return withFolderLock(this.gitDir, deadline, async () => {
      if (await isWanted()) await this.#delete();
    });
  }

  /** Returns how many it had to fetch. */
  ensureCommits(ids: readonly string[], source: Source): Promise<number> {
    return this.#ensure(ids, source, ["--depth=1"], async (wanted) => {
      const refs = wanted.map((id) => `${COMMIT_REFS}/${id}`);
      const present = await this.#git(["for-each-ref", "--format=%(objectname)", ...refs]);
      return wanted.filter((id) => !present.includes(id)).map((id) => `+${id}:${COMMIT_REFS}/${id}`);
    });
  }

  /** Returns how many it had to fetch. */
  ensureBlobs(ids: readonly string[], source: Source): Promise<number> {
    return this.#ensure(ids, source, [], async (wanted) => {
      const lines = await this.#git(["cat-file", "--buffer", "--batch-check=%(objectname)"], {
        input: `${wanted.join("\n")}\n`,
      });
      return lines.match(/^\w+(?= missing$)/gm) ?? [];
    });
  }

  /** Every stored object is intact, and every commit has all its trees. */
  async isSound(): Promise<boolean> {
    try {
      await this.#git(["rev-list", "--quiet", "--objects", "--all", "--filter=blob:none"]);
      await this.#git(["fsck", "--no-dangling", "--no-progress"], { env: configEnv(PARTIAL_CLONE) });
      return true;
    } catch (error) {
      if (error instanceof GitError) return false;
      throw error;
    }
  }

  /** Git keeps each partial fetch as a pack, so the packs, the facts and the files from Git LFS are all that has any size. */
  async measure(): Promise<{ bytes: number; packs: number }> {
    const folder = join(this.gitDir, "objects", "pack");
    const names = await readdir(folder).catch(() => []);
    const paths = [...names.map((name) => join(folder, name)), factsFileIn(this.gitDir)];
    const files = await Promise.all(paths.map((path) => stat(path).catch(() => ({ size: 0 }))));
    const bytes = files.reduce((sum, { size }) => sum + size, await lfsStoreBytes(join(this.gitDir, "lfs")));
    return { bytes, packs: names.filter((name) => name.endsWith(".pack")).length };
  }

  async #ensure(
    ids: readonly string[],
    source: Source,
    options: readonly string[],
    findWants: (ids: readonly string[]) => Promise<readonly string[]>,
  ): Promise<number> {
    const wanted = [...new Set(ids)];
    if (!wanted.every((id) => OBJECT_ID.test(id))) throw new ReviewError("Only full git object ids can be fetched.");
    if (wanted.length === 0 || (await findWants(wanted)).length === 0) return 0;

    const deadline = Date.now() + source.timeoutMs;
    return withFolderLock(this.gitDir, deadline, async () => {
      // The job that we waited for may have fetched them.
      const wants = await findWants(wanted);
      if (wants.length === 0) return 0;
      await this.#removeLeftovers();
      await fetchObjects({ ...source, gitDir: this.gitDir, options, wants, deadline });
      return wants.length;
    });
  }

  /** We hold the only right to write, so git's own locks and half-written packs are those of a fetch that died. */
  async #removeLeftovers(): Promise<void> {
    for (const folder of [".", COMMIT_REFS, "objects/pack"].map((path) => join(this.gitDir, path))) {
      const names = await readdir(folder).catch(() => []);
      const leftovers = names.filter((name) => /\.lock$|\.keep$|^tmp_/.test(name));
      await Promise.all(leftovers.map((name) => rm(join(folder, name), { force: true })));
    }
  }

  async #delete(): Promise<void> {
    await rm(join(this.gitDir, GENERATION_FILE), { force: true });
    await rm(this.gitDir, { recursive: true, force: true, maxRetries: 3 });
  }

  /** With `--git-dir`, a damaged clone is an error. Git would otherwise settle for a repository above it. */
  #git(args: readonly string[], options?: GitOptions): Promise<string> {
    return gitText(args, { ...options, gitDir: this.gitDir });
  }
}

/** What was parsed of a clone's source lies in the clone, so that it is counted, trimmed and dropped with it. */
export function factsFileIn(gitDir: string): string {
  return join(gitDir, "facts");
}
