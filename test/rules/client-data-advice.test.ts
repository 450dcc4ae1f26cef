import { describe, expect, it } from "vitest";
import { DEFAULT_CONFIG } from "../../src/review/config/config.ts";
import { scanSnapshot } from "../../src/review/engine.ts";
import { snapshotOf } from "../support/snapshots.ts";

async function loudFindingsOn(members: string) {
  const text = `UCLASS() class AMiller : public APawn { GENERATED_BODY()\n${members}\n};`;
  const { findings } = await scanSnapshot(snapshotOf(text), DEFAULT_CONFIG);
  return findings.filter(({ severity }) => severity !== "notice");
}

describe("advice on a client's data", () => {
  it("keeps a -1 that the code gives a meaning", async () => {
    const [finding] = await loudFindingsOn(`int32 Gold;
      UFUNCTION(Server, Reliable) void ServerPay(int32 Sum);
      void ServerPay_Implementation(int32 Sum) { if (Sum > Gold) return; if (Sum == -1) Gold = 0; else Gold -= Sum; }`);
    expect(finding?.advice).toContain("`Sum` is below -1");
  });

  it("puts the test of a key where the map is in scope", async () => {
    const [finding] = await loudFindingsOn(`TMap<FName, int32> Sacks;
      UFUNCTION(Server, Reliable) void ServerGrind(FName Grain);
      void ServerGrind_Implementation(FName Grain) { Grind(Grain); }
      void Grind(FName Kind) { Sacks[Kind] = 0; }`);
    expect(finding?.advice).toContain("In `Grind`, index `Sacks` only with what it holds: test it with `Contains`.");
  });

  it("does not have a listen host refuse its own request", async () => {
    const [finding] = await loudFindingsOn(`bool bCanGrind; int32 Gold;
      UFUNCTION(Server, Reliable) void ServerGrind();
      void ServerGrind_Implementation() { Gold += 1; }
      void Press() { if (bCanGrind) { bCanGrind = false; ServerGrind(); } }`);
    expect(finding?.advice).toContain("Keep a separate copy of `bCanGrind`");
  });

  it("takes the untested nulls of one type for one mistake", async () => {
    const findings = await loudFindingsOn(`int32 Weight;
      UFUNCTION(Server, Reliable) void ServerWeigh(AActor* Sack);
      void ServerWeigh_Implementation(AActor* Sack) { if (Sack->GetOwner() == this) Weight = 1; }
      UFUNCTION(Server, Reliable) void ServerTare(AActor* Sack);
      void ServerTare_Implementation(AActor* Sack) { if (Sack->GetOwner() == this) Weight = 0; }`);
    expect(findings.map(({ habit }) => habit)).toEqual(["dereference AActor", "dereference AActor"]);
  });
});
