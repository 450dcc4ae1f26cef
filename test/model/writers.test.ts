import { describe, expect, it } from "vitest";
import { readersOf, writersOf } from "../../src/model/state/writers.ts";
import { projectOf } from "../support/snapshots.ts";

const project = projectOf({
  "Orchard.h": `
    struct FTree { int32 Apples; void Shake() { Apples = 0; } int32 Count() const { return Apples; } };
    class AOrchard : public AActor {
    public:
      TArray<FTree> Trees;
      int32 Baskets;
      TArray<FTree>& EditTrees() { return Trees; }
      void Plant() { Trees.Add(FTree()); }
      void Prune() { Trees[0].Apples -= 1; }
      void Harvest() { for (FTree& Tree : Trees) Tree.Shake(); }
      void Survey() { for (FTree Tree : Trees) Tree.Shake(); Log(Trees[0].Count()); }
      void Weave() { if (++Baskets > 3) Rest(); }
      bool HasBasket() { return Baskets > 0; }
      void Shadow(int32 Baskets) { Baskets = 1; }
    };`,
  "Farmer.cpp": `
    void AFarmer::Fell(AOrchard* Orchard) { Orchard->EditTrees().Pop(); }
    void AFarmer::Borrow(AOrchard* Orchard) { Orchard->Baskets--; }`,
  "Shop.cpp": "class AShop : public AActor { int32 Baskets; void Sell() { Baskets--; } };",
});

function propertyNamed(name: string) {
  const property = project.classesNamed("AOrchard")[0]?.findProperty(name);
  if (!property) throw new Error(`The sample has no property ${name}`);
  return property;
}

const writers = (name: string) => writersOf(propertyNamed(name)).map(({ site }) => site.fn.name);

describe("a property's users", () => {
  it("finds writes through elements, references, struct methods and getters, but not through copies", () => {
    expect(writers("Trees").sort()).toEqual(["Fell", "Harvest", "Plant", "Prune"]);
  });

  it("finds writes from other classes, but not those of a namesake", () => {
    expect(writers("Baskets").sort()).toEqual(["Borrow", "Weave"]);
  });

  it("counts no write as a read", () => {
    expect(readersOf(propertyNamed("Baskets")).map(({ fn }) => fn.name)).toEqual(["HasBasket"]);
  });
});
