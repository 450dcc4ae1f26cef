import { LRUCache } from "lru-cache";
import type { AssetFacts } from "./facts.ts";
import { readAsset } from "./read-asset.ts";

/** Counted in the bytes of the assets, which are larger than their facts. */
const kept = new LRUCache<string, AssetFacts>({ maxSize: 64 * 1024 * 1024 });

/** Equal ids mean equal bytes, so an asset is read once. */
export function factsOfAsset(id: string, bytes: Buffer): AssetFacts {
  const facts = kept.get(id) ?? readAsset(bytes);
  kept.set(id, facts, { size: facts.kind === "blueprint" ? bytes.length : 1024 });
  return facts;
}
