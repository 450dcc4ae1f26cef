import { describe, expect, it } from "vitest";
import { deliveryOf, usesOf } from "../../src/model/index.ts";
import { CLIENTS, LOCAL_PLAYER, NOWHERE, OTHER_CLIENT, SERVER } from "../../src/unreal/machines.ts";
import { projectOf } from "../support/snapshots.ts";

const project = projectOf({
  "Kiln.h": `
    class AKiln : public APawn {
    public:
      int32 Heat;
      int32 Logged;
      EGlaze Glaze;
      TArray<AActor*> Pots;
      bool bSealed;
      int32 Shelf;
      int32 Smoke;
      UClass* Crock;
      void Stack() { Pots[Shelf] = nullptr; }
      void Gauge(int32& Out) { Out = Smoke; }
      void Throw() { AActor* Made = GetWorld()->SpawnActor(Crock); }
      UPROPERTY(Replicated) int32 Fuel;
      UPROPERTY(Replicated) int32 Ash;
      int32 GetHeat() const { return Heat; }
      UFUNCTION(BlueprintPure) bool IsOpen() const { if (bSealed) return false; return true; }
      void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const {
        DOREPLIFETIME_CONDITION(AKiln, Fuel, COND_SkipOwner);
      }
      void Stoke() { if (HasAuthority()) Heat += Fuel; }
      void Tick(float Delta) {
        Stoke();
        UE_LOG(LogTemp, Log, TEXT("%d"), Logged);
        switch (Glaze) { case EGlaze::Blue: Body->SetMaterial(0, Blue); break; }
        for (AActor* Pot : Pots) Scorch(Pot);
      }
      void Scorch(AActor* Pot) { if (HasAuthority()) UGameplayStatics::ApplyDamage(Pot, 1.f, nullptr, this, nullptr); }
    };
    class UKilnPanel : public UUserWidget {
      void NativeTick() { const float Share = Kiln->GetHeat() / 100.f; Bar->SetPercent(Share); }
      AKiln* Kiln;
    };`,
});

function member(name: string) {
  const property = project.classesNamed("AKiln")[0]?.findProperty(name);
  if (!property) throw new Error(`The sample has no member ${name}`);
  return property;
}

const uses = (name: string) => usesOf(member(name)).map(({ purpose, site }) => `${purpose} in ${site.fn.name}`);

describe("what a member decides", () => {
  it("follows a getter and a local", () => expect(uses("Heat")).toEqual(["display in NativeTick"]));
  it("follows a switch", () => expect(uses("Glaze")).toEqual(["display in Tick"]));
  it("finds nothing for a value that is only logged", () => expect(uses("Logged")).toEqual([]));
  it("follows a test that decides a result", () => expect(uses("bSealed")).toEqual(["blueprint in IsOpen"]));
  it("counts an index as read by the write that it places", () => expect(uses("Shelf")).toEqual(["store in Stack"]));
  it("does not call harmless what leaves by a reference", () => expect(uses("Smoke")).toEqual(["unknown in Gauge"]));
  it("counts a spawn whose result is not used", () => expect(uses("Crock")).toEqual(["outcome in Throw"]));
  it("takes no registration for a read", () => expect(uses("Fuel")).toEqual(["store in Stoke"]));

  it("follows a loop's element into a helper, as far as the helper's guard lets it", () => {
    expect(uses("Pots")).toEqual(["outcome in Tick"]);
    expect(deliveryOf(member("Pots")).neededOn).toBe(SERVER);
  });
});

describe("a member's delivery", () => {
  it("shows a value that the server makes and a player's screen needs, with no carrier", () => {
    const { producedOn, carrier, receivers, neededOn } = deliveryOf(member("Heat"));
    expect([producedOn, receivers, neededOn]).toEqual([SERVER, NOWHERE, LOCAL_PLAYER]);
    expect(carrier).toEqual({ kind: "none", reason: "not-marked" });
  });

  it("goes by the registration", () => {
    expect(deliveryOf(member("Fuel")).receivers).toBe(OTHER_CLIENT);
    expect(deliveryOf(member("Ash")).receivers & CLIENTS).toBe(NOWHERE);
  });
});
