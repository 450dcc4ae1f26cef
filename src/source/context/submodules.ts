import { existsSync } from "node:fs";
import { join } from "node:path";
import type { ObjectStore } from "../blobs.ts";
import { readContent } from "../contents.ts";
import { GitError, runGit } from "../git.ts";
import { findInCommit, listCommit } from "../listing/commit.ts";
import type { Entry } from "../listing/entry.ts";
import { isSourcePath, select } from "../selection.ts";

/** A submodule whose commit is at hand. */
export interface OpenSubmodule {
  readonly store: ObjectStore;
  /** Its C++, with paths from the root of the repository around it. */
  readonly entries: readonly Entry[];
}

export type SubmoduleOpener = (entry: Entry) => Promise<OpenSubmodule | undefined>;

const EVERYTHING = select({ ignore: [], table: "" });

/**
 * Opens submodules where they are checked out, or has a cache fetch them. Addresses come from `trustedCommit` alone,
 * or a pull request could point one at any repository that the token can read.
 */
export function submoduleOpener(store: ObjectStore, trustedCommit?: string): SubmoduleOpener {
  let urls: Promise<ReadonlyMap<string, string>> | undefined;

  const storeOf = async ({ path, id }: Entry): Promise<ObjectStore | undefined> => {
    const { gitDir, ensureBlobs } = store;
    if (!ensureBlobs) return existsSync(join(gitDir, path, ".git")) ? { gitDir: join(gitDir, path) } : undefined;
    urls ??= submoduleUrls(store, trustedCommit);
    const url = (await urls).get(path);
    if (url === undefined) return undefined;
    const fetch = (ids: readonly string[]): Promise<void> => ensureBlobs(ids, { url, commit: id });
    await fetch([]);
    return { gitDir, ensureBlobs: fetch };
  };

  return async (entry) => {
    const inner = entry.id === "" ? undefined : await storeOf(entry);
    const listing = inner && (await listCommit(inner, entry.id, EVERYTHING).catch(unlessGitFailed));
    if (!inner || !listing) return undefined;
    const sources = [...listing.values()].filter(({ path, kind }) => kind === "file" && isSourcePath(path));
    return { store: inner, entries: sources.map((source) => ({ ...source, path: `${entry.path}/${source.path}` })) };
  };
}

/** By path. Git parses the file, whose quoting is its own. */
async function submoduleUrls(store: ObjectStore, commit: string | undefined): Promise<ReadonlyMap<string, string>> {
  const entry = commit === undefined ? undefined : await findInCommit(store, commit, ".gitmodules");
  const content = entry && (await readContent(store, entry));
  if (!content || !("text" in content)) return new Map();
  const args = ["config", "--file", "-", "--no-includes", "--null", "--list"];
  const output = await runGit(args, { gitDir: store.gitDir, input: content.text }).catch(unlessGitFailed);
  const values = new Map(
    [...String(output ?? "").matchAll(/([^\n\0]+)\n([^\0]*)\0/g)].map(([, key = "", value = ""]) => [key, value]),
  );
  return new Map(
    [...values].flatMap(([key, path]): [string, string][] => {
      const url = key.endsWith(".path") ? values.get(key.replace(/path$/, "url")) : undefined;
      return url === undefined ? [] : [[path.replace(/\/$/, ""), url]];
    }),
  );
}

function unlessGitFailed(error: unknown): undefined {
  if (error instanceof GitError) return undefined;
  throw error;
}
