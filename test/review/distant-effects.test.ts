import { describe, expect, it } from "vitest";
import { edit, placeOf, reviewOf } from "../support/changes.ts";
import type { Files } from "../support/snapshots.ts";

/** Copies share the engine's names and a few common ones, as the features of a large game do. */
function feature(suffix: string): Files {
  const files = {
    "Torch#.h": `
      UCLASS() class ATorch# : public AActor {
        GENERATED_BODY()
      public:
        UPROPERTY(Replicated) int32 Fuel#;
        int32 Count;
        void Light#();
        void Refresh();
        UAbilitySystemComponent* Abilities;
      };`,
    "Torch#.cpp": `
      static const float Delay = 2.f;
      void ATorch#::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const {
        Super::GetLifetimeReplicatedProps(OutLifetimeProps);
        DOREPLIFETIME(ATorch#, Fuel#);
      }
      void ATorch#::Light#() { Abilities->AddLooseGameplayTag(Tags::Burning#); Wait(Delay); }
      void ATorch#::Refresh() { Fuel# = 3; Count = 1; }`,
    "Bucket#.cpp": `
      class ABucket# : public AActor {
        UAbilitySystemComponent* Abilities;
      public:
        void Take#(FGameplayTag Tag);
        void Pass#(FGameplayTag Tag);
      };
      void ABucket#::Take#(FGameplayTag Tag) { Abilities->RemoveLooseGameplayTag(Tag); }
      void ABucket#::Pass#(FGameplayTag Tag) { Take#(Tag); }`,
    "Rain#.cpp": `
      class ARain# : public AActor { ABucket#* Bucket#; ATorch#* Torch#; };
      void ARain#::Tick(float Seconds) { Bucket#->Pass#(Tags::Burning#); }
      void ARain#::BeginPlay() { Torch#->Refresh(); Log(Torch#->Count); Torch#->SetReplicates(true); }`,
  };
  return Object.fromEntries(Object.entries(files).map((entry) => entry.map((text) => text.replaceAll("#", suffix))));
}

const GAME = feature("");
const OTHERS = { ...feature("B"), ...feature("C") };

describe("a review in a larger game", () => {
  it.each([
    ["the removal is deleted", "Abilities->RemoveLooseGameplayTag(Tag);", ""],
    ["a caller, two classes away, names another tag", "Pass(Tags::Burning)", "Pass(Tags::Wet)"],
  ])("still finds the addition that loses its removal when %s", async (_, from, to) => {
    const { findings } = await reviewOf({ ...GAME, ...OTHERS }, { ...edit(GAME, [from, to]), ...OTHERS });
    expect(findings.map(({ status, rule, symbol }) => `${status} ${rule} ${symbol}`)).toEqual([
      "new missing-removal Light",
    ]);
  });
});

it("finds a setter that loses its notify when a caller in another class stops running it", async () => {
  const base = {
    "Clock.h": `
      UCLASS() class AClock : public AGameStateBase {
        GENERATED_BODY()
      public:
        UPROPERTY(ReplicatedUsing = OnRep_Hour) int32 Hour;
        FOnChime OnChime;
        void Advance() { if (HasAuthority()) { Hour += 1; } }
        UFUNCTION() void OnRep_Hour() { OnChime.Broadcast(); }
      };`,
    "Keeper.cpp": `
      class AKeeper : public AGameModeBase { AClock* Clock; virtual void Tick(float Seconds) override; };
      void AKeeper::Tick(float Seconds) { Clock->Advance(); Clock->OnChime.Broadcast(); }`,
  };
  const { findings } = await reviewOf(base, edit(base, ["Clock->OnChime.Broadcast();", ""]));
  expect(findings.map(({ status, rule, symbol }) => `${status} ${rule} ${symbol}`)).toEqual([
    "new repnotify-skipped-on-server Advance",
  ]);
});

it("judges a function anew when it moves away from its file's constant", async () => {
  const blink = `void ULamp::Blink() { GetWorld()->GetTimerManager().SetTimer(Timer, [this] { Dim(); }, Pause, false); }`;
  const rest = "static const float Pause = 0.2f; class ULamp : public UObject { void Blink(); FTimerHandle Timer; };";
  const { findings } = await reviewOf({ "Lamp.cpp": rest + blink }, { "Lamp.cpp": rest, "Blink.cpp": blink });
  expect(findings.map(({ status, severity, rule }) => `${status} ${severity} ${rule}`)).toEqual([
    "new warning missing-removal",
  ]);
});

it.each([
  ["by address", "BindUObject(this, &APump::Pulse)"],
  ["by name", 'BindUFunction(this, FName("Pulse"))'],
])("reviews a function that a delegate binds %s when its timer starts to loop", async (_, binding) => {
  const base = {
    "Pump.cpp": `
      UCLASS() class APump : public APawn {
        GENERATED_BODY()
        virtual void BeginPlay() override;
        UFUNCTION() void Pulse() { ServerPulse(); }
        UFUNCTION(Server, Reliable) void ServerPulse();
      };
      void APump::ServerPulse_Implementation() {}
      void APump::BeginPlay() {
        FTimerDelegate Beat;
        Beat.${binding};
        GetWorldTimerManager().SetTimer(Timer, Beat, 0.01f, false);
      }`,
  };
  const { findings } = await reviewOf(base, edit(base, ["0.01f, false", "0.01f, true"]));
  expect(findings.map(({ status, rule }) => `${status} ${rule}`)).toEqual(["new reliable-rpc-in-tick"]);
});

it("reviews a write behind a pointer when clients start to set that pointer", async () => {
  const base = {
    "Gauge.h": `
      UCLASS() class UGauge : public UActorComponent {
        GENERATED_BODY()
        UPROPERTY(Replicated) int32 Level;
      public:
        void Drain() { Level -= 1; }
      };`,
    "Valve.h": `
      class AValve : public AActor {
        UGauge* Gauge;
      public:
        void Fit(UGauge* Fitted) { Gauge = Fitted; }
        virtual void Tick(float Seconds) override { if (Gauge) { Gauge->Drain(); } }
      };`,
    "Pipe.h": `
      class APipe : public AActor {
        AValve* Valve;
        virtual void BeginPlay() override { if (HasAuthority()) { Valve->Fit(nullptr); } }
      };`,
  };
  const head = edit(base, ["if (HasAuthority()) ", ""]);
  const { findings } = await reviewOf(base, head);
  expect(findings.map(({ status, severity, symbol }) => `${status} ${severity} ${symbol}`)).toEqual([
    "new warning Drain",
  ]);
});

describe("a change where damage arrives", () => {
  const spikes = (name: string): Files => ({
    [`${name}.cpp`]: `
      UCLASS() class A${name} : public AActor { GENERATED_BODY() A${name}(); virtual void Tick(float Seconds) override; };
      A${name}::A${name}() { bReplicates = true; }
      void A${name}::Tick(float Seconds) { UGameplayStatics::ApplyDamage(Victim, 5.f, nullptr, this, nullptr); }`,
  });
  const health = "UPROPERTY(Replicated) float Health;";
  const receivers = {
    "an override": `
      UCLASS() class ACrate : public AActor {
        GENERATED_BODY()
        ${health}
        virtual float TakeDamage(float Amount, const FDamageEvent& Event, AController* By, AActor* Causer) override {
          if (HasAuthority()) { Health -= Amount; }
          return Amount;
        }
      };`,
    "a listener": `
      UCLASS() class ACrate : public AActor {
        GENERATED_BODY()
        ${health}
        virtual void BeginPlay() override { OnTakeAnyDamage.AddDynamic(this, &ACrate::Hurt); }
        UFUNCTION() void Hurt(AActor* Self, float Amount) { if (HasAuthority()) { Health -= Amount; } }
      };`,
  };

  describe.each(Object.entries(receivers))("in %s", (_, crate) => {
    const base = { "Crate.h": crate, ...spikes("Spikes"), ...spikes("Thorns") };

    it("reviews every dealer once clients no longer refuse it", async () => {
      const { findings } = await reviewOf(base, edit(base, ["if (HasAuthority()) ", ""]));
      const dealers = findings.filter(({ rule, symbol }) => rule === "outcome-without-authority" && symbol === "Tick");
      expect(dealers.map(({ status, severity, class: owner }) => `${status} ${severity} ${owner}`)).toEqual([
        "new warning ASpikes",
        "new warning AThorns",
      ]);
    });
  });
});

describe("a function that becomes a notify", () => {
  const base = {
    "Shelf.h": `
      UCLASS() class UJar : public UObject {
        GENERATED_BODY()
      public:
        UFUNCTION() void OnRep_Level() { OnFilled.Broadcast(); }
        UPROPERTY(Replicated) int32 Level;
        UPROPERTY(BlueprintAssignable) FOnFilled OnFilled;
      };
      UCLASS() class AShelf : public AActor {
        GENERATED_BODY()
        void Pour(UJar* Jar) { if (!HasAuthority()) { return; } --Jar->Level; }
      };`,
  };

  it("has the property's writers reviewed", async () => {
    const { findings } = await reviewOf(
      base,
      edit(base, ["UPROPERTY(Replicated)", "UPROPERTY(ReplicatedUsing = OnRep_Level)"]),
    );
    const skipped = findings.filter(({ rule }) => rule === "repnotify-skipped-on-server");
    expect(skipped.map(({ status, severity, symbol }) => `${status} ${severity} ${symbol}`)).toEqual([
      "new warning Pour",
    ]);
  });
});

describe("a finding in code that the change does not touch", () => {
  const charm = {
    "Charm.h": `
      UCLASS() class ACharm : public AActor {
        GENERATED_BODY()
      public:
        void Equip(UAbilitySystemComponent* Wearer);
        // More
        UPROPERTY(EditAnywhere) TSubclassOf<UGameplayEffect> Luck;
      };`,
    "Charm.cpp": `
      void ACharm::Equip(UAbilitySystemComponent* Wearer) {
        if (HasAuthority()) { Wearer->ApplyGameplayEffectToSelf(Luck.GetDefaultObject(), 1.f, Wearer->MakeEffectContext()); }
      }`,
  };
  const tide = {
    "Tide.h": `
      class FTideLog {
        static FTideLog Shared;
        void Listen();
      };`,
    "Tide.cpp": "void FTideLog::Listen() { FWorldDelegates::OnWorldCleanup.AddRaw(this, &FTideLog::Flush); }",
  };
  const buoy = {
    "Buoy.h": `
      UCLASS() class ABuoy : public AActor {
        GENERATED_BODY()
        auto IsJudge() const { return HasAuthority(); }
        virtual void Tick(float Seconds) override { if (IsJudge()) { Umpire->Recall(); } }
        UPROPERTY() UUmpire* Umpire;
      };`,
    "Umpire.h": `
      UCLASS() class UUmpire : public UObject {
        GENERATED_BODY()
      public:
        void Recall() { GetWorld()->GetAuthGameMode()->ResetLevel(); }
      };`,
  };

  it.each([
    ["gains an opposite that does not undo it", charm, "// More", "void Unequip() { Dim(); }", "missing-removal"],
    ["loses the instance that kept it alive", tide, "static FTideLog Shared;", "", "missing-removal"],
    ["loses a guard two calls away", buoy, "return HasAuthority();", "return IsLit();", "game-mode-on-client"],
  ])("is anchored at the edit when it %s", async (_, base, from, to, rule) => {
    const { findings } = await reviewOf({ ...base, ...OTHERS }, { ...edit(base, [from, to]), ...OTHERS });
    expect(findings).toMatchObject([{ status: "new", severity: "warning", rule, cause: placeOf(base, from) }]);
  });
});
