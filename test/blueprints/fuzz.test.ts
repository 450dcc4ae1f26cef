import fc from "fast-check";
import { expect, it } from "vitest";
import { readAsset } from "../../src/facts/blueprint/read-asset.ts";
import { sampleAsset } from "./sample.ts";
import { blueprintReviewOf, CHARACTER } from "./support.ts";
import { writeBlueprint } from "./writer/blueprint.ts";
import { ENGINES } from "./writer/package.ts";

/** `FUZZ_RUNS=1000000 FUZZ_SEED=7` runs it for longer, on other inputs. */
const options = { numRuns: Number(process.env.FUZZ_RUNS ?? 2000), seed: Number(process.env.FUZZ_SEED ?? 1) };
const assets = Object.keys(ENGINES).map(sampleAsset);
const word = fc.oneof(
  fc.integer({ min: -40, max: 80 }),
  fc.constantFrom(2 ** 31 - 1, -(2 ** 31), 2 ** 16),
  fc.integer(),
);
const edits = fc.array(fc.tuple(fc.noBias(fc.nat()), word, fc.boolean()), { minLength: 1, maxLength: 4 });

function mutate(asset, changes) {
  const bytes = Buffer.from(asset);
  for (const [at, value, isByte] of changes) {
    if (isByte) bytes[at % bytes.length] = value;
    else bytes.writeInt32LE(value, at % (bytes.length - 3));
  }
  return bytes;
}

it("reads or refuses an asset with bytes changed", { timeout: 30_000 + 20 * options.numRuns }, () => {
  const kinds = new Set();
  fc.assert(
    fc.property(fc.constantFrom(...assets), edits, (asset, changes) => {
      const facts = readAsset(mutate(asset, changes));
      kinds.add(facts.kind);
      const nodes = facts.blueprint?.nodes ?? [];
      return nodes.every(({ pins }) => pins.every(({ links }) => links.every(([node, pin]) => nodes[node].pins[pin])));
    }),
    options,
  );
  expect([...kinds]).toEqual(expect.arrayContaining(["blueprint", "unreadable"]));
});

it("reviews whatever a changed asset is read as", { timeout: 30_000 + 20 * options.numRuns }, async () => {
  const BP_Door = writeBlueprint("BP_Door", { parent: CHARACTER });
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...assets), edits, async (asset, changes) => {
      const { problems } = await blueprintReviewOf(
        { BP_Door, BP_Gate: asset },
        { BP_Door, BP_Gate: mutate(asset, changes) },
      );
      expect(problems.filter(({ message }) => !message.includes("not read"))).toEqual([]);
    }),
    { ...options, numRuns: options.numRuns / 20 },
  );
});

it("takes no cut asset for a whole one", () => {
  for (const asset of assets) {
    for (let length = 0; length < asset.length; length += 23) {
      expect(readAsset(asset.subarray(0, length)).kind).toBe("unreadable");
    }
  }
});
