import { existsSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { loadLocalChange, loadLocalSnapshot } from "../../src/review/local.ts";
import { prepareChange } from "../../src/review/repository.ts";
import { GitCache } from "../../src/source/cache/git-cache.ts";
import { startOrigin } from "../cache/origin.ts";
import { folderWith, gitIn, repositoryWith, writeFiles } from "../support/local-repository.ts";
import { scratchFolder } from "../support/temporary.ts";

afterEach(() => vi.unstubAllEnvs());

/** What git's BreakingChanges plans for version 3. */
function useComingDefaults() {
  vi.stubEnv("GIT_DEFAULT_HASH", "sha256");
  vi.stubEnv("GIT_DEFAULT_REF_FORMAT", "reftable");
  vi.stubEnv("GIT_CONFIG_COUNT", "1");
  vi.stubEnv("GIT_CONFIG_KEY_0", "safe.bareRepository");
  vi.stubEnv("GIT_CONFIG_VALUE_0", "explicit");
}

test("the cache fetches and reads a change", async () => {
  const origin = await startOrigin();
  const commits = {
    baseTip: origin.first,
    mergeBase: origin.first,
    head: origin.commit({ "Source/Door.h": "int32 A;\n" }),
  };
  useComingDefaults();
  const request = { key: "game", remote: origin.remote, commits: Object.values(commits) };
  const { change } = await new GitCache({ root: scratchFolder() }).withCommits(request, (repository) => {
    expect(existsSync(join(repository.gitDir, "reftable"))).toBe(false);
    return prepareChange({ ...repository, ...commits });
  });
  expect(change.files).toMatchObject([{ path: "Source/Door.h", status: "modified" }]);
});

test("a bare repository that is named is read", async () => {
  const { root, commit } = repositoryWith({ "A.h": "int32 A;\n" });
  commit({ "A.h": "int32 B;\n" });
  const dir = folderWith({});
  gitIn(dir, "clone", "--quiet", "--bare", root, ".");
  useComingDefaults();
  expect((await loadLocalSnapshot({ dir, rev: "main" })).snapshot.files).toMatchObject([{ text: "int32 B;\n" }]);
  expect((await loadLocalChange({ dir, base: "main~", head: "main" })).change.files).toMatchObject([{ path: "A.h" }]);
});

test("a SHA-256 repository gives its work tree the ids of its commits", async () => {
  const dir = folderWith({ "A.h": "int32 A;\n", "B.h": "int32 B;\n" });
  gitIn(dir, "init", "--quiet", "--object-format=sha256", "--initial-branch=main");
  gitIn(dir, "add", "--all");
  gitIn(dir, "commit", "--quiet", "--message", "First");
  useComingDefaults();
  expect((await loadLocalSnapshot({ dir })).snapshot).toEqual((await loadLocalSnapshot({ dir, rev: "HEAD" })).snapshot);
  writeFiles(dir, { "B.h": "int32 C;\n" });
  expect((await loadLocalChange({ dir })).change.files).toMatchObject([{ path: "B.h", hunks: [{ addedLines: [1] }] }]);
});
