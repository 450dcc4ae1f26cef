import { resolve } from "node:path";
import { listAssets, listAssetsOnDisk } from "../source/assets/listing.ts";
import type { ObjectStore } from "../source/blobs.ts";
import { GitMissingError } from "../source/git.ts";
import { listCommit } from "../source/listing/commit.ts";
import { listFolder } from "../source/listing/folder.ts";
import { listWorkTree } from "../source/listing/work-tree.ts";
import {
  findDefaultBranch,
  findMergeBase,
  type LocalRepository,
  NotARepositoryError,
  openRepository,
  resolveCommits,
  tracksAnythingIn,
} from "../source/local-repository.ts";
import { readSnapshot } from "../source/read-snapshot.ts";
import type { Snapshot } from "../source/snapshot.ts";
import { ReviewError } from "../support/errors.ts";
import { type Assets, loadAssets } from "./blueprints/load.ts";
import type { Config } from "./config/config.ts";
import { configFilesIn, configFilesOnDisk, loadConfig } from "./config/load.ts";
import type { Problem } from "./report.ts";
import { type PreparedChange, prepareChange, selectionFor, skippedProblem } from "./repository.ts";

export interface LocalRequest {
  /** A repository, bare or not, or a folder in one. */
  readonly dir: string;
  /** Reads all of the repository that holds `dir`, rather than only what is below `dir`. */
  readonly wholeRepository?: boolean;
  /** Used in place of the repository's. */
  readonly config?: Config;
}

export interface LocalChangeRequest extends LocalRequest {
  /** Without it, the default branch. */
  readonly base?: string;
  /** Without it, the work tree. */
  readonly head?: string;
}

export interface LocalSnapshotRequest extends LocalRequest {
  /** Without it, the files on disk, and `dir` need not be in a repository. */
  readonly rev?: string;
  /** Also reads every Blueprint, whatever the config says. */
  readonly blueprints?: boolean;
}

export interface LocalChange extends PreparedChange {
  /** The folder that paths are relative to. */
  readonly root: string;
  /** The revision that was compared against. */
  readonly base: string;
}

export interface LocalSnapshot {
  readonly root: string;
  readonly snapshot: Snapshot;
  readonly assets?: Assets;
  readonly config: Config;
  readonly problems: readonly Problem[];
}

/** What a pull request from `head` to `base` would be reviewed with. */
export async function loadLocalChange(request: LocalChangeRequest): Promise<LocalChange> {
  const repository = await openRepository(request.dir);
  const { root, hasWorkTree } = repository;
  const base = request.base ?? (await findDefaultBranch(root));
  const revisions = [base, request.head ?? "HEAD"] as const;
  const resolving = resolveCommits(root, revisions);
  const merging = findMergeBase(root, ...revisions);
  // They run side by side, and are then taken in order, since an earlier failure explains the later ones.
  await Promise.allSettled([resolving, merging]);

  if (request.head === undefined && !hasWorkTree) {
    throw new ReviewError(`${root} has no work tree. Name a commit with \`--head\`.`);
  }
  const [baseTip = "", head] = await resolving;
  const prepared = await prepareChange({
    ...storeAt(root),
    baseTip,
    mergeBase: await merging,
    head: request.head === undefined ? undefined : head,
    folder: request.wholeRepository ? "" : repository.folder,
    config: request.config,
  });
  return { ...prepared, root, base };
}

export async function loadLocalSnapshot(request: LocalSnapshotRequest): Promise<LocalSnapshot> {
  const { rev } = request;
  const repository = rev === undefined ? await workTreeAround(request.dir) : await openRepository(request.dir);
  const root = repository?.root ?? resolve(request.dir);
  const store = storeAt(root);
  const [commit] = rev === undefined ? [] : await resolveCommits(root, [rev]);

  const config =
    request.config ?? (await loadConfig(store, commit ? await configFilesIn(store, commit) : configFilesOnDisk(root)));
  const selection = selectionFor(config, request.wholeRepository ? "" : repository?.folder);
  const listOnDisk = repository ? listWorkTree : listFolder;
  const listing = await (commit ? listCommit(store, commit, selection) : listOnDisk(root, selection));
  const { snapshot, skipped } = await readSnapshot(store, listing, selection);
  const allAssets = request.blueprints && (repository ? await listAssets(store, commit) : listAssetsOnDisk(root));
  const assets = allAssets ? await loadAssets(store, allAssets, selection) : undefined;
  return { root, snapshot, assets, config, problems: skipped.map(skippedProblem) };
}

/** Nothing when the folder is to be read as a plain one. */
async function workTreeAround(dir: string): Promise<LocalRepository | undefined> {
  try {
    const repository = await openRepository(dir);
    if (!repository.hasWorkTree)
      throw new ReviewError(`${repository.root} has no work tree. Name a commit with \`--rev\`.`);
    return repository.folder === "" || (await tracksAnythingIn(repository)) ? repository : undefined;
  } catch (error) {
    if (error instanceof NotARepositoryError || error instanceof GitMissingError) return undefined;
    throw error;
  }
}

function storeAt(root: string): ObjectStore {
  return { gitDir: root, mayFetchLazily: true };
}
