import { factsOfAsset } from "../../facts/blueprint/cache.ts";
import type { AssetFacts } from "../../facts/blueprint/facts.ts";
import { type AssetEntry, changedAssets, listAssets } from "../../source/assets/listing.ts";
import { AssetReader, type Budget, NO_BUDGET, REVIEW_BUDGET } from "../../source/assets/reader.ts";
import type { ObjectStore } from "../../source/blobs.ts";
import type { Selection } from "../../source/selection.ts";
import { compareText, groupBy } from "../../support/collections.ts";
import { once } from "../../support/memoize.ts";
import { assetFileOf, fileNameOf } from "../../unreal/blueprint-nodes.ts";
import { looksLikeBlueprint, mayBeBlueprint } from "../../unreal/conventions/blueprints.ts";

/** What was learnt of each asset of one snapshot that was opened, by path. */
export type Assets = ReadonlyMap<string, AssetFacts>;

export interface AssetChange {
  readonly base: Assets;
  readonly head: Assets;
  /** The assets that the change adds, alters or deletes. The rest were read as their parents. */
  readonly paths: ReadonlySet<string>;
  /** Changed assets that the config ignores. */
  readonly ignored: readonly string[];
}

export interface AssetRequest extends ObjectStore {
  readonly mergeBase: string;
  /** Without it, the work tree. */
  readonly head?: string;
}

/** A parent is looked for by its file name, among this many assets that share it. */
const MAX_NAMESAKES = 4;
const CHANGES_AT_ONCE = 40;

/** Reads the changed assets that may be Blueprints, on both sides, and their Blueprint parents. */
export async function loadAssetChange(
  request: AssetRequest,
  selection: Selection,
  budget: Budget = REVIEW_BUDGET,
): Promise<AssetChange> {
  const changed = await changedAssets(request, request.mergeBase, request.head);
  const differences = changed
    .filter(({ path }) => isWanted(path, selection))
    .sort((left, right) => Number(looksLikeBlueprint(right.path)) - Number(looksLikeBlueprint(left.path)));
  const reader = new AssetReader(request, budget);
  const [base, head] = [new Map<string, AssetFacts>(), new Map<string, AssetFacts>()];
  const listings = {
    base: once(() => listAssets(request, request.mergeBase)),
    head: once(() => listAssets(request, request.head)),
  };
  // A few at a time and whole, so that what the budget does cover can be compared.
  for (let start = 0; start < differences.length; start += CHANGES_AT_ONCE) {
    const some = differences.slice(start, start + CHANGES_AT_ONCE);
    await readInto(
      head,
      reader,
      some.flatMap((sides) => sides.head ?? []),
    );
    const promising = some.filter(({ path }) => (head.get(path)?.kind ?? "blueprint") === "blueprint");
    await readInto(
      base,
      reader,
      promising.flatMap((sides) => sides.base ?? []),
    );
    await readParents(head, reader, listings.head);
    await readParents(base, reader, listings.base);
  }
  const ignored = changed.map(({ path }) => path).filter((path) => mayBeBlueprint(path) && selection.isIgnored(path));
  return { base, head, paths: new Set(differences.map(({ path }) => path)), ignored };
}

/** Reads every listed asset that may be a Blueprint. */
export async function loadAssets(store: ObjectStore, listing: AssetEntry[], selection: Selection): Promise<Assets> {
  const assets = new Map<string, AssetFacts>();
  const reader = new AssetReader(store, NO_BUDGET);
  await readInto(
    assets,
    reader,
    listing.filter(({ path }) => isWanted(path, selection)),
  );
  await readParents(assets, reader, async () => listing);
  return new Map([...assets].sort(([left], [right]) => compareText(left, right)));
}

function isWanted(path: string, { folder, isIgnored }: Selection): boolean {
  return path.startsWith(folder) && mayBeBlueprint(path) && !isIgnored(path);
}

async function readInto(assets: Map<string, AssetFacts>, reader: AssetReader, entries: AssetEntry[]): Promise<void> {
  for await (const [{ path }, content] of reader.read(entries.filter((entry) => !assets.has(entry.path)))) {
    assets.set(path, "bytes" in content ? factsOfAsset(content.id, content.bytes) : { kind: "unreadable", ...content });
  }
}

/** One generation at a time. The listing is asked for only if some Blueprint has a Blueprint for a parent. */
async function readParents(
  assets: Map<string, AssetFacts>,
  reader: AssetReader,
  list: () => Promise<AssetEntry[]>,
): Promise<void> {
  let byName: ReadonlyMap<string, AssetEntry[]> | undefined;
  for (let known = 0; known < assets.size; ) {
    const newest = [...assets.values()].slice(known);
    known = assets.size;
    const names = newest.flatMap((facts) => (facts.kind === "blueprint" && assetFileOf(facts.blueprint.parent)) || []);
    if (names.length === 0) return;
    byName ??= groupBy(await list(), ({ path }) => fileNameOf(path));
    const entries = [...new Set(names)].flatMap((name) => byName?.get(name)?.slice(0, MAX_NAMESAKES) ?? []);
    await readInto(assets, reader, entries);
  }
}
