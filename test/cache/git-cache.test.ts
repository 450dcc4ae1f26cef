import { execFileSync, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import * as fs from "node:fs";
import { delimiter, join } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { type CachedRepository, GitCache, type GitCacheOptions } from "../../src/source/cache/git-cache.ts";
import { gitText } from "../../src/source/git.ts";
import { ReviewError } from "../../src/support/errors.ts";
import { scratchFolder, serveOnLoopback } from "../support/temporary.ts";
import { CREDENTIALS, startOrigin, TOKEN } from "./origin.ts";

afterEach(() => vi.unstubAllEnvs());

async function readSource({ gitDir, ensureBlobs }: CachedRepository, commit: string) {
  const listing = await gitText(["--git-dir", gitDir, "ls-tree", "-r", commit, "Source"]);
  const ids = listing.match(/\b[0-9a-f]{40}\b/g) ?? [];
  await ensureBlobs(ids);
  return Promise.all(ids.map((id) => gitText(["--git-dir", gitDir, "cat-file", "blob", id])));
}

async function setUp(options: Partial<GitCacheOptions> = {}) {
  const origin = await startOrigin();
  const root = scratchFolder();
  const warnings: string[] = [];
  const limits = { timeoutMs: 50_000, stallSeconds: 50, retryDelaysMs: [1, 1, 1] };
  const cache = new GitCache({ root, limits, onWarning: (message) => warnings.push(message), ...options });
  const read = (commit: string, key = "game", remote = origin.remote) =>
    cache.withCommits({ key, remote, commits: [commit] }, (repository) => readSource(repository, commit));
  const gitDir = join(root, "git-v1", "game.git");
  const stored = (type: string) =>
    execFileSync("git", ["--git-dir", gitDir, "cat-file", "--batch-all-objects", "--batch-check"], { encoding: "utf8" })
      .split("\n")
      .filter((line) => line.includes(type));
  return { origin, root, cache, read, gitDir, stored, warnings };
}

const FIRST_SOURCE = ["void Open();", "class ADoor;", "void Light();"];

function filesUnder(folder: string) {
  const entries = fs.readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) => join(folder, name));
  return entries.filter((path) => fs.statSync(path).isFile());
}

describe("fetching", () => {
  test("takes two fetches, and brings neither history nor assets", async () => {
    const { origin, read, stored } = await setUp();
    const second = origin.commit({ "Source/Door.cpp": "void Close();\n" });
    expect(await read(second)).toEqual(["void Close();", "class ADoor;", "void Light();"]);
    expect(origin.fetches()).toBe(2);
    expect(stored("commit")).toHaveLength(1);
    expect(stored("blob")).toHaveLength(3);
  });

  test("a second push brings only what changed, and a repeat brings nothing", async () => {
    const counts: number[] = [];
    const { origin, read, gitDir } = await setUp({ onBlobsFetched: (count) => counts.push(count) });
    await read(origin.first);
    const second = origin.commit({ "Source/Door.cpp": "void Close();\n", "Content/Map.umap": randomBytes(1000) });
    await read(second);
    expect(counts).toEqual([3, 1]);
    // The first commit has 4 trees and 3 source files; the second changes 3 of the trees and 1 file.
    expect(await gitText(["--git-dir", gitDir, "count-objects", "-v"])).toContain(`in-pack: ${8 + 5}\n`);

    origin.stop();
    expect(await read(second)).toContain("void Close();");
  });

  test("an ancestor can be fetched after its descendant", async () => {
    const { origin, read } = await setUp();
    await read(origin.commit({ "Source/Door.cpp": "void Close();\n" }));
    expect(await read(origin.first)).toEqual(FIRST_SOURCE);
  });

  test("git cannot fetch a missing blob by itself", async () => {
    const { origin, read, gitDir } = await setUp();
    await read(origin.first);
    const asset = origin.git("rev-parse", "HEAD:Content/Map.umap");
    await expect(gitText(["--git-dir", gitDir, "cat-file", "blob", asset])).rejects.toThrow();
    expect(origin.fetches()).toBe(2);
  });

  test("takes nothing but object ids", async () => {
    const { origin, read } = await setUp();
    await expect(read("main")).rejects.toThrow("Only full git object ids");
    expect(origin.requests).toEqual([]);
  });
});

describe("the token", () => {
  test.skipIf(process.platform === "win32")("reaches neither git's arguments nor the disk", async () => {
    const { origin, root, read } = await setUp();
    const bin = scratchFolder();
    const realGit = execFileSync("sh", ["-c", "command -v git"], { encoding: "utf8" }).trim();
    fs.writeFileSync(join(bin, "git"), `#!/bin/sh\necho "$@" >> ${bin}/calls\nexec ${realGit} "$@"\n`, { mode: 0o755 });
    vi.stubEnv("PATH", `${bin}${delimiter}${process.env.PATH}`);
    await read(origin.first);

    expect(fs.readFileSync(join(bin, "calls"), "utf8")).toContain(" fetch ");
    for (const path of [join(bin, "calls"), ...filesUnder(root)]) {
      expect(fs.readFileSync(path, "latin1")).not.toMatch(new RegExp(`${TOKEN}|${CREDENTIALS}`));
    }
  });

  test("does not follow a redirect", async () => {
    const { origin, read } = await setUp();
    const elsewhere = await startOrigin();
    origin.intercept = (request, response) =>
      response.writeHead(301, { location: `http://${elsewhere.host}${request.url}` }).end();
    await expect(read(origin.first)).rejects.toThrow("redirect");
    expect(elsewhere.requests).toEqual([]);
  });

  test("is not sent to a host that git's own config puts in place of ours", async () => {
    const { origin, read } = await setUp();
    const seen: unknown[] = [];
    const mirror = await serveOnLoopback((request, response) => {
      seen.push(request.headers.authorization);
      response.writeHead(404).end();
    });
    vi.stubEnv("GIT_CONFIG_COUNT", "1");
    vi.stubEnv("GIT_CONFIG_KEY_0", `url.http://${mirror.host}/.insteadOf`);
    vi.stubEnv("GIT_CONFIG_VALUE_0", `http://${origin.host}/`);
    await expect(read(origin.first)).rejects.toThrow(ReviewError);
    expect([...new Set(seen)]).toEqual([undefined]);
  });

  test("is renewed when the host refuses it", async () => {
    const { origin, read } = await setUp();
    const token = async (wasRefused?: boolean) => (wasRefused ? TOKEN : "ghs_expired");
    expect(await read(origin.first, "game", { ...origin.remote, token })).toEqual(FIRST_SOURCE);
  });
});

describe("a host in trouble", () => {
  test("a passing fault is ridden out", async () => {
    const { origin, read } = await setUp();
    origin.intercept = (request, response) =>
      (origin.requests.length === 1 && response.writeHead(403).end()) ||
      (origin.requests.length === 3 && request.socket.destroy());
    expect(await read(origin.first)).toEqual(FIRST_SOURCE);
  });

  test("an unreachable host is named, and what was cached is kept", async () => {
    const { origin, read, warnings } = await setUp();
    await read(origin.first);
    const second = origin.commit({ "Source/Door.cpp": "void Close();\n" });
    origin.stop();
    await expect(read(second)).rejects.toThrow(new RegExp(`^Could not fetch the source from ${origin.host}: .*onnect`));
    expect(await read(origin.first)).toEqual(FIRST_SOURCE);
    expect(warnings).toEqual([]);
  });

  test("a silent host is given up on", async () => {
    const { origin, read } = await setUp({ limits: { timeoutMs: 1000, stallSeconds: 20 } });
    origin.intercept = () => true;
    await expect(read(origin.first)).rejects.toThrow("did not finish in 1 s");
  });

  test("a missing permission is named, after a bounded number of tries", async () => {
    const { origin, read } = await setUp();
    origin.intercept = (_, response) => response.writeHead(403).end();
    await expect(read(origin.first)).rejects.toThrow("Contents read permission");
    expect(origin.requests).toHaveLength(4);
  });

  test("a commit that is gone is said to be", async () => {
    const { read } = await setUp();
    await expect(read("1".repeat(40))).rejects.toThrow("no longer has a commit");
  });
});

describe("recovery", () => {
  const overwrite = (path: string, content: string | Buffer) => {
    fs.rmSync(path);
    fs.writeFileSync(path, content);
  };
  const packs = (gitDir: string, ending: string) =>
    filesUnder(join(gitDir, "objects")).filter((path) => path.endsWith(ending));
  const damages: Record<string, (gitDir: string) => unknown> = {
    "flipped bytes in the packs": (gitDir) =>
      packs(gitDir, ".pack").map((path) => overwrite(path, fs.readFileSync(path).fill(7, 16, 40))),
    "truncated indexes": (gitDir) => packs(gitDir, ".idx").map((path) => overwrite(path, "")),
    "lost packs": (gitDir) => packs(gitDir, ".pack").map((path) => fs.rmSync(path)),
    "a lost HEAD": (gitDir) => fs.rmSync(join(gitDir, "HEAD")),
    "a garbled config": (gitDir) => overwrite(join(gitDir, "config"), "[[["),
    "a garbled shallow file": (gitDir) => overwrite(join(gitDir, "shallow"), "nonsense\n"),
    "empty refs": (gitDir) => filesUnder(join(gitDir, "refs")).map((path) => overwrite(path, "")),
    "a half-made clone": (gitDir) => fs.rmSync(join(gitDir, "generation")),
  };

  test.each(Object.keys(damages))("from %s, with several jobs at once", async (name) => {
    const { origin, read, gitDir } = await setUp();
    await read(origin.first);
    damages[name](gitDir);
    const second = origin.commit({ "Source/Door.h": "class AGate;\n" });
    const results = await Promise.all([read(origin.first), read(second), read(origin.first)]);
    expect(results).toEqual([FIRST_SOURCE, ["void Open();", "class AGate;", "void Light();"], FIRST_SOURCE]);
  });

  test("from the locks of a killed fetch, without losing the cache", async () => {
    const { origin, read, gitDir, warnings } = await setUp();
    await read(origin.first);
    const second = origin.commit({ "Source/Door.h": "class AGate;\n" });
    const leftovers = ["shallow.lock", `refs/commits/${second}.lock`, "objects/pack/tmp_pack_x"];
    for (const name of leftovers) fs.writeFileSync(join(gitDir, name), "");
    fs.mkdirSync(`${gitDir}.lock`);
    fs.utimesSync(`${gitDir}.lock`, new Date(Date.now() - 11_000), new Date(Date.now() - 11_000));

    expect(await read(second)).toContain("class AGate;");
    expect(leftovers.filter((name) => fs.existsSync(join(gitDir, name)))).toEqual([]);
    expect(warnings).toEqual([]);
  });

  test("is not attempted when the cache is sound", async () => {
    const { origin, cache } = await setUp();
    const use = vi.fn(() => Promise.reject(new ReviewError("The config is broken.")));
    const request = { key: "game", remote: origin.remote, commits: [origin.first] };
    await expect(cache.withCommits(request, use)).rejects.toThrow("The config is broken.");
    expect(use).toHaveBeenCalledOnce();
  });
});

describe("sharing", () => {
  test("jobs that want the same objects fetch them once", async () => {
    const { origin, read } = await setUp();
    const results = await Promise.all([1, 2, 3, 4].map(() => read(origin.first)));
    expect(results).toEqual(Array(4).fill(FIRST_SOURCE));
    expect(origin.fetches()).toBe(2);
  });

  test("several processes can fill one clone at once", async () => {
    const { origin, root, stored } = await setUp();
    const commits = Array.from({ length: 9 }, (_, index) => origin.commit({ "Source/Door.h": `// ${index}\n` }));
    const script = `
      import { GitCache } from ${JSON.stringify(new URL("../../src/source/cache/git-cache.ts", import.meta.url))};
      const [root, url, ...commits] = process.argv.slice(1);
      const cache = new GitCache({ root, onWarning: () => process.exit(3) });
      const remote = { url, token: async () => "${TOKEN}" };
      for (const commit of commits) await cache.withCommits({ key: "game", remote, commits: [commit] }, async () => {});`;
    const exits = [0, 3, 6].map((start) => {
      const args = ["--import=tsx", "--input-type=module", "--eval", script, root, origin.remote.url];
      return once(spawn(process.execPath, [...args, ...commits.slice(start, start + 3)], { stdio: "inherit" }), "exit");
    });
    expect(await Promise.all(exits)).toEqual(Array(3).fill([0, null]));
    expect(stored("commit")).toHaveLength(9);
  });
});

describe("size", () => {
  test("the least recently used clone goes first", async () => {
    const { origin, cache, read } = await setUp({ maxBytes: 250_000 });
    const large = origin.commit({ "Source/Table.inl": randomBytes(100_000) });
    for (const key of ["1/a", "1/b", "1/a", "2/c"]) await read(large, key);
    expect((await cache.keys()).sort()).toEqual(["1/a", "2/c"]);
  });

  test("a clone in use outlives the bound, but only until its job ends", async () => {
    const { origin, cache, read, warnings } = await setUp({ maxBytes: 1 });
    await cache.withCommits({ key: "busy", remote: origin.remote, commits: [origin.first] }, async (repository) => {
      await read(origin.first, "other");
      expect(await cache.keys()).toEqual(["busy"]);
      expect(await readSource(repository, origin.first)).toEqual(FIRST_SOURCE);
    });
    expect(await cache.keys()).toEqual([]);
    expect(warnings).toEqual([]);
  });

  test("dropping a repository leaves none of its files, and nothing else is touched", async () => {
    const { origin, cache, root, read } = await setUp();
    fs.writeFileSync(join(root, "notes.txt"), "not ours");
    await read(origin.first);
    await cache.drop("game");
    expect(filesUnder(root)).toEqual([join(root, "notes.txt")]);
  });
});
