import { once } from "node:events";
import { createServer } from "node:http";
import { describe, expect, it, onTestFinished } from "vitest";
import { loadAssetChange } from "../../src/review/blueprints/load.ts";
import { DEFAULT_CONFIG } from "../../src/review/config/config.ts";
import { selectionFor } from "../../src/review/repository.ts";
import { GitCache } from "../../src/source/cache/git-cache.ts";
import { startStandIn } from "../stand-in/stand-in.ts";
import { scratchFolder } from "../support/temporary.ts";
import { classOf, pathOf } from "./support.ts";
import { writeBlueprint, writeMesh } from "./writer/blueprint.ts";

const [BASE, DOOR, WALL] = [pathOf("BP_Base"), pathOf("BP_Door"), pathOf("Wall")];
const door = (defaults = {}) => writeBlueprint("BP_Door", { parent: classOf("BP_Base"), defaults });

/** `draw` gives the files of the base and of the change, and is handed the means to put one in LFS. */
async function setUp(draw) {
  const github = await startStandIn();
  onTestFinished(async () => {
    await github.close();
    expect(github.violations).toEqual([]);
  });
  const repository = await github.createRepository("studio/keep", { files: { "README.md": "" } });
  const [before, after] = draw((bytes) => repository.inLfs(bytes));
  const mergeBase = await repository.commit("main", before);
  const head = await repository.commit("topic", after);
  const cache = new GitCache({ root: scratchFolder() });
  const remote = {
    url: `${repository.url}.git`,
    token: async () => github.workflowToken(repository, { contents: "read" }),
  };
  const blobs = [];
  const load = (budget?) =>
    cache.withCommits({ key: "keep", remote, commits: [mergeBase, head] }, (store) => {
      const tryBlobs = (ids) => blobs.push(...ids) && store.tryBlobs(ids);
      return loadAssetChange({ ...store, tryBlobs, mergeBase, head }, selectionFor(DEFAULT_CONFIG), budget);
    });
  const count = (operation) => github.requests.filter((request) => request.operation === operation).length;
  return { github, repository, load, blobs, count };
}

const outline = (assets) => Object.fromEntries([...assets].map(([path, facts]) => [path, facts.reason ?? facts.kind]));
const game = (store) => [
  {
    [BASE]: store(writeBlueprint("BP_Base", {})),
    [DOOR]: store(door()),
    [WALL]: store(writeMesh("Wall")),
    [pathOf("BP_Untouched")]: store(writeBlueprint("BP_Untouched", {})),
  },
  {
    [DOOR]: store(door({ bReplicates: true })),
    [WALL]: store(writeMesh("Wall", "5.7")),
    [pathOf("SM_Rock")]: store(writeMesh("SM_Rock")),
    [pathOf("Textures/Moss")]: store(writeMesh("Moss")),
  },
];
const oneDoor = (inLfs) => [{}, { [DOOR]: inLfs(door()) }];

describe("fetching assets", () => {
  it("from git, takes only changed ones that may be Blueprints, and their parents", async () => {
    const { load, blobs } = await setUp(() => game((bytes) => bytes));
    const { base, head } = await load();
    expect(outline(head)).toEqual({ [DOOR]: "blueprint", [WALL]: "other", [BASE]: "blueprint" });
    expect(outline(base)).toEqual({ [DOOR]: "blueprint", [BASE]: "blueprint" });
    expect(new Set(blobs).size).toBe(4);
  });

  it("from LFS, downloads each of the same once, over two reviews", async () => {
    const { load, count } = await setUp(game);
    await load();
    const { head } = await load();
    expect(head.get(DOOR).blueprint.defaults).toEqual({ bReplicates: true });
    expect(count("lfs/download")).toBe(4);
  });

  it("names what is over the budget or the limit for one file, and does not download it", async () => {
    const huge = `version https://git-lfs.github.com/spec/v1\noid sha256:${"a".repeat(64)}\nsize 900000000\n`;
    const { load, count } = await setUp((inLfs) => [
      {},
      { [pathOf("Cliff")]: inLfs(writeMesh("Cliff", "5.4", 2 ** 20)), [DOOR]: inLfs(door()), [WALL]: huge },
    ]);
    expect(outline((await load({ bytes: 2 ** 20, files: 9 })).head)).toEqual({
      [DOOR]: "blueprint",
      [pathOf("Cliff")]: "a review reads at most 9 assets and 1 MiB of them",
      [WALL]: expect.stringContaining("the limit for one file is 16 MiB"),
    });
    expect(count("lfs/download")).toBe(1);
    expect(Object.values(outline((await load({ bytes: 2 ** 30, files: 1 })).head))).toEqual([
      "blueprint",
      expect.stringContaining("at most 1 assets"),
      expect.stringContaining("at most 1 assets"),
    ]);
  });

  it("sends a download host the action's header, and never the token", async () => {
    const { github, load } = await setUp(oneDoor);
    const seen = [];
    const storage = createServer((request, response) => {
      seen.push(request.headers);
      response.writeHead(200, { connection: "close" }).end(door());
    }).listen(0, "127.0.0.1");
    onTestFinished(() => void storage.close());
    await once(storage, "listening");
    github.lfsDownloadUrl = `http://127.0.0.1:${storage.address().port}`;
    expect(outline((await load()).head)).toEqual({ [DOOR]: "blueprint" });
    expect(seen.map((headers) => [headers["x-signature"] !== undefined, headers.authorization])).toEqual([
      [true, undefined],
    ]);
  });

  it("gives a reason for each way in which LFS fails, and outlasts one fault", async () => {
    const { github, repository, load } = await setUp(oneDoor);
    const outcome = async () => outline((await load()).head)[DOOR];
    const [[oid, bytes]] = repository.lfsObjects;

    github.faults.add({ on: "lfs/batch", fail: 403 });
    expect(await outcome()).toContain("answered 403, as it does when the LFS allowance is used up");
    github.faults.add({ on: "lfs/download", fail: "drop", times: 2 });
    expect(await outcome()).toBe("it is in Git LFS, and the server gave no usable answer");
    repository.lfsObjects.set(oid, Buffer.alloc(bytes.length));
    expect(await outcome()).toContain("the server sent other bytes");
    repository.lfsObjects.clear();
    expect(await outcome()).toContain("the server does not have it");
    repository.lfsObjects.set(oid, bytes);
    github.faults.add({ on: "lfs/batch", fail: 502 });
    expect(await outcome()).toBe("blueprint");
  });
});
