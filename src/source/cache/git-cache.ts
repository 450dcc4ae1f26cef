import { resolve } from "node:path";
import { ReviewError } from "../../support/errors.ts";
import { type EnsureLfsObjects, lfsStoreOf } from "../assets/lfs.ts";
import { downloadLfsObjects } from "../assets/lfs-download.ts";
import type { EnsureBlobs, Submodule, TryBlobs } from "../blobs.ts";
import type { BloblessClone, FetchLimits, Source } from "./blobless-clone.ts";
import { CloneStore } from "./clone-store.ts";
import type { Remote } from "./remote.ts";
import { submoduleRemote } from "./submodule-remote.ts";

/** Within the two minutes in which a fault has to reach the check. */
const DEFAULT_LIMITS: FetchLimits = { timeoutMs: 100_000, stallSeconds: 20 };
/** For all the submodules of one review, which goes on without those that did not come. */
const SUBMODULES_MS = 60_000;

export interface GitCacheOptions {
  readonly root: string;
  /** Clones in use are kept even past it. By default there is no bound. */
  readonly maxBytes?: number;
  readonly limits?: FetchLimits;
  readonly onBlobsFetched?: (count: number) => void;
  /** Hears of trouble that did not fail the review. */
  readonly onWarning?: (message: string, cause: unknown) => void;
}

export interface CommitsRequest {
  /** Names the repository in the cache. */
  readonly key: string;
  readonly remote: Remote;
  readonly commits: readonly string[];
  readonly signal?: AbortSignal;
}

export interface CachedRepository {
  readonly gitDir: string;
  /** Fetches, in one go, those that the cache lacks. */
  readonly ensureBlobs: EnsureBlobs;
  readonly tryBlobs: TryBlobs;
  readonly ensureLfsObjects: EnsureLfsObjects;
}

/** A blobless bare clone for each repository. Any number of jobs and processes may share one root. */
export class GitCache {
  readonly #options: GitCacheOptions;
  readonly #limits: FetchLimits;
  readonly #clones: CloneStore;

  constructor(options: GitCacheOptions) {
    this.#options = options;
    this.#limits = options.limits ?? DEFAULT_LIMITS;
    this.#clones = new CloneStore(resolve(options.root));
  }

  /** Fetches the commits and calls `use`. If that fails because the clone is damaged, it is rebuilt and tried again. */
  async withCommits<T>(request: CommitsRequest, use: (repository: CachedRepository) => Promise<T>): Promise<T> {
    const { key, remote, commits, signal } = request;
    const clone = this.#clones.cloneOf(key);
    const source: Source = { ...this.#limits, remote, signal };
    const fetchSubmodule = this.#submoduleFetcher(clone, source);
    const ensureBlobs: EnsureBlobs = async (ids, submodule) => {
      const count = await (submodule ? fetchSubmodule(ids, submodule) : clone.ensureBlobs(ids, source));
      this.#options.onBlobsFetched?.(count);
    };
    const tryBlobs: TryBlobs = (ids) =>
      ensureBlobs(ids).catch((error: unknown) => {
        if (signal?.aborted || !(error instanceof ReviewError)) throw error;
        this.#options.onWarning?.("Some assets could not be fetched", error);
      });
    const ensureLfsObjects: EnsureLfsObjects = async (pointers) =>
      downloadLfsObjects(remote, await lfsStoreOf(clone.gitDir), pointers);
    const attempt = async (): Promise<T> => {
      await clone.ensureCommits(commits, source);
      return use({ gitDir: clone.gitDir, ensureBlobs, tryBlobs, ensureLfsObjects });
    };

    const release = await this.#clones.lease(key);
    try {
      const generation = await clone.create(this.#deadline());
      return await attempt().catch(async (error: unknown) => {
        if (signal?.aborted || !(await this.#rebuildIfDamaged(clone, generation))) throw error;
        this.#options.onWarning?.("The git cache of a repository was damaged, and is being fetched again", error);
        return attempt();
      });
    } finally {
      await release();
      await this.#clones
        .trim(key, this.#options.maxBytes ?? Number.POSITIVE_INFINITY)
        .catch((error: unknown) => this.#options.onWarning?.("Could not trim the git cache", error));
    }
  }

  keys(): Promise<string[]> {
    return this.#clones.keys();
  }

  /** Deletes a repository's source, even while it is in use. */
  drop(key: string): Promise<void> {
    return this.#clones.cloneOf(key).discard(this.#deadline(), async () => true);
  }

  /** A submodule's objects go into its parent's clone, so that they are counted, trimmed and dropped with it. */
  #submoduleFetcher(
    clone: BloblessClone,
    parent: Source,
  ): (ids: readonly string[], submodule: Submodule) => Promise<number> {
    let timeLeftMs = Math.min(SUBMODULES_MS, parent.timeoutMs);
    return async (ids, { url, commit }) => {
      const remote = submoduleRemote(parent.remote, url);
      if (!remote || timeLeftMs <= 0) return 0;
      // One more try only: most often the token cannot read it.
      const source = { ...parent, remote, timeoutMs: timeLeftMs, retryDelaysMs: [250] };
      const startedAt = Date.now();
      try {
        await clone.ensureCommits([commit], source);
        return await clone.ensureBlobs(ids, source);
      } catch (error) {
        if (parent.signal?.aborted) throw error;
        this.#options.onWarning?.("Could not fetch a submodule", error);
        return 0;
      } finally {
        timeLeftMs -= Date.now() - startedAt;
      }
    };
  }

  async #rebuildIfDamaged(clone: BloblessClone, generation: string): Promise<boolean> {
    // Another job that met the same damage may have rebuilt it already.
    const isSameClone = async (): Promise<boolean> => (await clone.generation()) === generation;
    if ((await clone.isSound()) && (await isSameClone())) return false;
    await clone.discard(this.#deadline(), isSameClone);
    await clone.create(this.#deadline());
    return true;
  }

  #deadline(): number {
    return Date.now() + this.#limits.timeoutMs;
  }
}
