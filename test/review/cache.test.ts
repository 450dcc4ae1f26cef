import { randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { FactStore } from "../../src/facts/fact-store.ts";
import { cacheFileFor } from "../../src/review/cache/cache-folder.ts";
import { DEFAULT_CONFIG } from "../../src/review/config/config.ts";
import { reviewChange, scanSnapshot } from "../../src/review/engine.ts";
import type { Report } from "../../src/review/report.ts";
import { reportOf } from "../cli/run-cli.ts";
import { changeOf, edit, reviewOf } from "../support/changes.ts";
import { type Files, snapshotOf } from "../support/snapshots.ts";
import { scratchFolder } from "../support/temporary.ts";
import { anyEdit, applyEdits } from "./edits.ts";
import { GAME } from "./game.ts";

const SETTINGS = { numRuns: Number(process.env.EDIT_RUNS ?? 30), seed: Number(process.env.EDIT_SEED ?? 1) };

const outcomeOf = ({ stats: { filesParsed, ...stats }, ...rest }: Report) => ({ ...rest, stats });

/** Under a new name, so that this process knows no more of it than a new one would. */
function reopened(path: string) {
  const next = join(dirname(path), randomUUID());
  if (existsSync(path)) renameSync(path, next);
  return next;
}

const DAMAGE = {
  none: (bytes: Buffer) => bytes,
  cut: (bytes: Buffer, at: number) => bytes.subarray(0, at % bytes.length),
  flipped: (bytes: Buffer, at: number) =>
    Buffer.from(bytes.map((byte, index) => (index === at % bytes.length ? byte ^ 1 : byte))),
};

it("a review is the same with the cache, in memory, on disk or damaged, as without", async () => {
  let cacheFile = join(scratchFolder(), "facts");
  let findings = 0;
  const property = fc.asyncProperty(
    fc.array(anyEdit, { maxLength: 3 }),
    fc.array(anyEdit, { minLength: 1, maxLength: 3 }),
    fc.constantFrom(undefined, "none", "none", "cut", "flipped"),
    fc.nat(),
    async (earlier, later, damage, at) => {
      const base = applyEdits(GAME, earlier);
      const change = await changeOf(base, applyEdits(base, later));
      const expected = outcomeOf(await reviewChange(change, DEFAULT_CONFIG));
      await scanSnapshot(change.base, DEFAULT_CONFIG, { cacheFile });
      if (damage) {
        cacheFile = reopened(cacheFile);
        writeFileSync(cacheFile, DAMAGE[damage](readFileSync(cacheFile), at));
      }
      expect(outcomeOf(await reviewChange(change, DEFAULT_CONFIG, { cacheFile })), "base kept").toEqual(expected);
      expect(outcomeOf(await reviewChange(change, DEFAULT_CONFIG, { cacheFile })), "both kept").toEqual(expected);
      findings += expected.findings.length;
    },
  );
  await fc.assert(property, SETTINGS);
  expect(findings).toBeGreaterThan(SETTINGS.numRuns / 4);
}, 240_000);

const BELL: Files = {
  "Bell.h": `
    UCLASS() class ABell : public APawn {
      GENERATED_BODY()
      UPROPERTY(Replicated) int32 Rings;
      UFUNCTION(Server, Reliable) void ServerRing(int32 Count);
    };`,
  "Bell.cpp": `
    void ABell::ServerRing_Implementation(int32 Count) { Rings += 1; }
    void ABell::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const {
      Super::GetLifetimeReplicatedProps(OutLifetimeProps);
      DOREPLIFETIME(ABell, Rings);
    }`,
};

describe("once the base has been seen", () => {
  async function reviewAfterScan(head: Files, config = {}) {
    const cacheFile = join(scratchFolder(), "facts");
    await reviewOf({}, BELL, {}, { cacheFile });
    return reviewOf(BELL, head, config, { cacheFile: reopened(cacheFile) });
  }

  it.each([
    ["an edited body", edit(BELL, ["Rings += 1", "Rings += Count"]), 1],
    ["code that only moved down", edit(BELL, [/^/, "// Tolls.\n\n"]), 0],
    ["no change", BELL, 0],
  ])("a review parses only what is new, given %s", async (_, head, parsed) => {
    expect((await reviewAfterScan(head)).stats.filesParsed).toBe(parsed);
  });

  it("findings kept under one config do not stand in for another's", async () => {
    const [cacheFile, snapshot] = [join(scratchFolder(), "facts"), snapshotOf(edit(BELL, ["+= 1", "+= Count"]))];
    const gradeUnder = async (config: object) =>
      (await scanSnapshot(snapshot, { ...DEFAULT_CONFIG, ...config }, { cacheFile })).findings.find(
        ({ rule }) => rule === "server-rpc-unvalidated",
      )?.severity;
    expect([await gradeUnder({}), await gradeUnder({ preset: "coop" })]).toEqual(["error", "notice"]);
  });
});

it("a member that does not parse is named again when the findings come from the cache", async () => {
  const [cacheFile, snapshot] = [
    join(scratchFolder(), "facts"),
    snapshotOf(edit(BELL, ["int32 Rings;", "int32 Rings = = 1;"])),
  ];
  const first = await scanSnapshot(snapshot, DEFAULT_CONFIG, { cacheFile });
  expect(first.stats.filesWithParseErrors).toBe(1);
  expect(outcomeOf(await scanSnapshot(snapshot, DEFAULT_CONFIG, { cacheFile: reopened(cacheFile) }))).toEqual(
    outcomeOf(first),
  );
});

it("a change with nothing to analyse parses nothing, with no cache too", async () => {
  expect((await reviewOf(GAME, GAME)).stats.filesParsed).toBe(0);
});

it("a cache that cannot be written changes no result, and its folder is not made", async () => {
  const cacheFile = join(scratchFolder(), "dropped", "facts");
  const scan = async (options = {}) => outcomeOf(await scanSnapshot(snapshotOf(GAME), DEFAULT_CONFIG, options));
  expect(await scan({ cacheFile })).toEqual(await scan());
  expect(existsSync(dirname(cacheFile))).toBe(false);
});

describe("the store", () => {
  const storeOf = (build: string, saved?: FactStore) =>
    new FactStore(build, 100, saved && Buffer.concat([...saved.serialise()]));

  it("is empty for another build", () => {
    const store = storeOf("one");
    store.set("key", ["Größe\n"]);
    expect([storeOf("one", store).get("key"), storeOf("two", store).get("key")]).toEqual([["Größe\n"], undefined]);
  });

  it("lets the least recently used entry go when it is full, across a save", () => {
    const store = storeOf("one");
    for (const key of ["a", "b"]) store.set(key, key.repeat(40));
    store.get("a");
    const later = storeOf("one", store);
    later.set("c", "c".repeat(40));
    expect(["a", "b", "c"].filter((key) => later.get(key))).toEqual(["a", "c"]);
  });
});

describe("the command line's cache", () => {
  it("drops the oldest of other folders' files past its bound", async () => {
    const cacheDir = scratchFolder();
    const [old, recent] = [await cacheFileFor("old", cacheDir), await cacheFileFor("recent", cacheDir)];
    for (const path of [old, recent]) writeFileSync(path, "x".repeat(60));
    utimesSync(old, 1, 1);
    await cacheFileFor("new", cacheDir, 100);
    expect([old, recent].map((path) => existsSync(path))).toEqual([false, true]);
  });

  it("serves processes that run at once and later, unless --no-cache is given", async () => {
    const folder = scratchFolder();
    const [game, CACHE_DIR] = [join(folder, "game"), join(folder, "cache")];
    mkdirSync(game);
    for (const [path, text] of Object.entries(edit(BELL, ["+= 1", "+= Count"]))) writeFileSync(join(game, path), text);
    const scan = async (...flags: string[]) =>
      (await reportOf(["scan", game, ...flags], { env: { CACHE_DIR } })).report;

    const uncached = await scan("--no-cache");
    expect(existsSync(CACHE_DIR)).toBe(false);
    const reports = [...(await Promise.all([scan(), scan(), scan()])), await scan()];
    for (const { findings } of reports) expect(findings).toEqual(uncached.findings);
    expect([reports[3], await scan("--no-cache")].map(({ stats }) => stats.filesParsed)).toEqual([0, 2]);
    expect(readdirSync(join(CACHE_DIR, "facts-v1"))).toHaveLength(1);
  });
});
