import { describe, expect, it } from "vitest";
import { adviceFor, adviceIfNeverSent } from "../../rules/shared/client-data/advice.ts";
import { facetsOf } from "../../rules/shared/client-data/evidence.ts";
import { graded, openFlowsOf } from "../../rules/shared/client-data/grade.ts";
import { describeFlow, describeFlows, describeUse } from "../../rules/shared/client-data/wording.ts";
import { parameterFlowsOf } from "../../src/model/client-data/entry.ts";
import { flowOf, summariseArguments, uncheckedClientDataAt, validationOf } from "../../src/model/index.ts";
import { projectOf } from "../support/snapshots.ts";

const WORLD = `
#define RETURN_UNLESS(Test) if (!(Test)) { return; }
USTRUCT() struct FBid { GENERATED_BODY()
  UPROPERTY() int32 Count; UPROPERTY() int32 Lot; UPROPERTY() bool bRush;
  bool IsSane() const { return Count >= 0 && Count <= 9; }
  void Raise(int32 By) { Count += By; } };
USTRUCT() struct FMood { GENERATED_BODY() UPROPERTY() bool bGlad; UPROPERTY() EPose Pose; };
UCLASS() class UPurse : public UActorComponent { GENERATED_BODY() public:
  void Add(int32 Sum) { Coins += Sum; } int32 Coins; };
UCLASS() class AChest : public AActor { GENERATED_BODY() public:
  void Open() { bOpen = true; }
  void OpenFor(AActor* Who) { if (GetDistanceTo(Who) < 200.f) { bOpen = true; } }
  bool bOpen; int32 Worth; };`;

/** `helpers` go inside the class. */
function rpcOf(parameters: string, body: string, { validator = "", helpers = "" } = {}) {
  const project = projectOf(`${WORLD}
    UCLASS() class AHero : public ACharacter { GENERATED_BODY()
      UFUNCTION(Server, Reliable${validator && ", WithValidation"}) void ServerDo(${parameters});
      UFUNCTION(NetMulticast, Reliable) void MulticastSay(const FString& Line);
      int32 Gold; int32 Limit; int32 ChosenSlot; float Health; bool bReady; UPROPERTY(Replicated) FString Title; UPROPERTY(Replicated) FBid Bid; FMood Mood; EPose Pose;
      UPROPERTY(Replicated) TArray<int32> Slots; TMap<FName, int32> Prices; UPROPERTY(Replicated) TArray<FBid> Bids; TArray<AChest*> Nearby;
      UPurse* Purse; UPROPERTY(Replicated) AChest* Held;
      ${helpers}
    };
    void AHero::MulticastSay_Implementation(const FString& Line) { Board->SetText(Line); }
    void AHero::ServerDo_Implementation(${parameters}) {\n${body}\n}
    ${validator && `bool AHero::ServerDo_Validate(${parameters}) {\n${validator}\n}`}`);
  return project.classesNamed("AHero")[0].rpcs[0];
}

function worstOf(...sample: Parameters<typeof rpcOf>) {
  const [worst] = openFlowsOf(rpcOf(...sample));
  return worst ? `${worst.severity} ${worst.sink.role ?? worst.sink.kind}` : "covered";
}

describe("client data is followed", () => {
  it.each([
    ["through locals", "int32 A = N + 1; int32 B; B = A * 2; Gold = B;", ""],
    ["through a struct's field", "FBid B; B.Count = N; Gold = B.Count;", ""],
    ["through a struct's method", "Bid.Raise(N);", ""],
    ["through a reference", "FBid& B = Bids[0]; B.Count += N;", ""],
    ["into what is left of a count", "int32 Left = Bid.Count - N; Bid.Count = Left;", ""],
    ["through a return value", "Gold = Twice(N);", "int32 Twice(int32 V) { return V * 2; }"],
    ["through an out-parameter", "int32 R = 0; Fill(N, R); Gold = R;", "void Fill(int32 V, int32& Out) { Out = V; }"],
    ["through a lambda", "auto Pay = [this](int32 V) { Gold += V; }; Pay(N);", ""],
    ["through a timer's lambda", "GetWorldTimerManager().SetTimerForNextTick([this, N] { Gold = N; });", ""],
    [
      "through a delegate's payload",
      "Later(FTimerDelegate::CreateUObject(this, &AHero::Pay, N));",
      "void Pay(int32 V) { Gold += V; }",
    ],
    ["into another class", "Purse->Add(N);", ""],
    ["through the push model's macro", "COMPARE_ASSIGN_AND_MARK_PROPERTY_DIRTY(ThisClass, Gold, N, this);", ""],
    ["into a container", "Inventory.Add(N);", "TArray<int32> Inventory;"],
    ["through recursion", "Down(N);", "void Down(int32 V) { if (bReady) { Down(V); } Gold = V; }"],
    ["through one arm of a choice", "Gold = bReady ? N : 0;", ""],
  ])("%s", (_, body, helpers) => expect(worstOf("int32 N", body, { helpers })).toBe("error write"));

  it.each([
    ["another field of a struct", "FBid B; B.Count = N; Gold = B.Lot;"],
    ["a local that is overwritten", "int32 A = N; A = 1; Gold = A;"],
    ["a log line", 'UE_LOG(LogTemp, Log, TEXT("%d"), N);'],
    ["code that does not ship", "#if !UE_BUILD_SHIPPING\nGold = N;\n#endif"],
    ["code after a return that ships", "#if UE_BUILD_SHIPPING\nreturn;\n#endif\nGold = N;"],
  ])("but not into %s", (_, body) => expect(worstOf("int32 N", body)).toBe("covered"));
});

describe("where the trail ends, the argument is not passed as safe", () => {
  it.each(["MakePurchase(N);", "RemoveGold(N);", "SET_GOLD(N);", "Till.Execute(N);"])("%s", (body) =>
    expect(worstOf("int32 N", body)).toBe("warning unknown"),
  );

  it("is a notice where nothing shows a stake", () =>
    expect(worstOf("int32 N", "OnPaid.Broadcast(N);")).toBe("notice unknown"));

  it("ends in a call tree too large to walk", () => {
    const step = (at: number) => `void Step${at}(int32 V) { ${`Step${at + 1}(V);`.repeat(4)} }`;
    const helpers = Array.from({ length: 30 }, (_, at) => step(at)).join("\n");
    expect(worstOf("int32 N", "Step0(N);", { helpers })).toBe("warning unknown");
  });
});

describe("a check in the body", () => {
  it.each([
    ["if (N < 0 || N > Limit) return; Gold = N;", "covered"],
    ["const bool bFits = N >= 0 && N < 5; if (bFits) Gold = Slots[N];", "covered"],
    ["Gold = FMath::Clamp(N, 0, Limit);", "covered"],
    ["N = FMath::Min(N, Limit); Gold += N;", "covered"],
    ["if (N > Limit) { N = Limit; } Gold += N;", "covered"],
    ["Gold = N; Gold = FMath::Clamp(Gold, 0, 9);", "covered"],
    ["if (FMath::Abs(N) > 5) return; Gold -= N;", "covered"],
    ["if (!ensure(Slots.IsValidIndex(N))) return; Gold = Slots[N];", "covered"],
    ["RETURN_UNLESS(N >= 0 && N < 4); Gold = Slots[N];", "covered"],
    ["switch (N) { case 1: case 2: Gold = N; break; default: break; }", "covered"],
    ["for (const FBid& B : Bids) { if (B.Lot == N) { Gold = N; } }", "covered"],
    ["if (Bids.ContainsByPredicate([N](const FBid& B) { return B.Lot == N; })) Gold = N;", "covered"],
    ["if (!IsAllowedElsewhere(N)) return; Gold = N;", "covered"],
    ["if (N > 0) Gold += N;", "error write"],
    ["if (N <= Gold) Gold -= N;", "error write"],
    ["if (N < Slots.Num()) Gold = Slots[N];", "error index"],
    ["if (N != INDEX_NONE) Gold = Slots[N];", "error index"],
    ["if (bReady && Gold > 0) Gold = N;", "error write"],
    ["if (bReady || N < 9) Gold = N;", "warning write"],
    ["if (bReady) { if (N > 9) return; } if (bReady) Gold = N;", "warning write"],
    ["if (bReady && N > 9) { Warn(); } Gold = N;", "error write"],
    ["if (N > 0 || N < 9) Gold = N;", "error write"],
    ["if (N == FMath::Clamp(N, 0, 9)) Gold = N;", "covered"],
    ["Gold = std::clamp(N, 0, 9);", "covered"],
    ["if (Slots.Find(N) >= 0) Gold = N;", "covered"],
    ["if (Unseen(N)) Gold = N;", "notice unknown"],
    ["while (N-- > 0) { Gold++; }", "error loop"],
    ["if (N > 9) { Warn(); } Gold = N;", "error write"],
    ["Gold = N; if (N > 9) return;", "error write"],
    ["check(N >= 0 && N < 9); Gold = N;", "error write"],
    ["if (N > MAX_int32) return; Gold = N;", "error write"],
    ["const int32 Safe = FMath::Clamp(N, 0, 9); Gold = N;", "error write"],
    ["for (int32 I = 0; I < N; ++I) { Gold++; }", "error loop"],
  ])("%s: %s", (body, expected) => expect(worstOf("int32 N", body)).toBe(expected));

  it.each([
    ["bool Fits(int32 V) const { if (V < 0) return false; return V < 9; }", "if (!Fits(N)) return;", "covered"],
    [
      "EPayResult Try(int32 V) { if (V > 9) return EPayResult::TooMuch; return EPayResult::Ok; }",
      "if (Try(N) != EPayResult::Ok) return;",
      "covered",
    ],
    ["bool Fits(int32 V) const { if (bReady) return true; return V < 9; }", "if (!Fits(N)) return;", "warning write"],
    ["bool Fits(int32 V) const { return bReady; }", "if (!Fits(N)) return;", "error write"],
    [
      "int32 Seek(int32 V) { int32 At = INDEX_NONE; for (int32 I = 0; I < Bids.Num(); ++I) { if (Bids[I].Lot == V) At = I; } return At; }",
      "const int32 At = Seek(N); if (At == -1) return;",
      "covered",
    ],
  ])("counts inside %s", (helpers, test, expected) =>
    expect(worstOf("int32 N", `${test} Gold = N;`, { helpers })).toBe(expected),
  );
});

describe("each kind of argument needs its own check", () => {
  it.each([
    ["uint8 N", "if (N < Slots.Num()) Gold = Slots[N];", "covered"],
    ["int32 N, int32 Most", "if (N < 0 || N > Most) return; Gold = N;", "error write"],
    ["int32 N, int32 Most", "if (Most > 9 || N > Most) return; Gold = N;", "covered"],
    ["int32 N, int32 Other", "if (Other < 0 || Other > 9) return; Gold = N;", "error write"],
    ["int32 Price", "if (Price >= 0 && Price <= Gold) Gold -= Price;", "error write"],
    ["int32 Price", "if (Price >= Limit && Price <= Gold) Gold -= Price;", "covered"],
    ["FVector P", "if (P.Size() < 1000000.f) SetActorLocation(P);", "warning move"],
    [
      "int32 Row, int32 Column",
      "const int32 At = Row * 8 + Column; if (Slots.IsValidIndex(At)) Gold = Slots[At];",
      "covered",
    ],
    ["const TArray<int32>& In", "if (Algo::AllOf(In, [](int32 V) { return V < 9; })) Slots = In;", "covered"],
    [
      "const TArray<int32>& In",
      "if (In.ContainsByPredicate([](int32 V) { return V > 9; })) return; Slots = In;",
      "covered",
    ],
    ["FBid In", "if (In.Lot >= 0 && In.Lot < 9) Gold = In.Count;", "error write"],
    ["FBid In", "if (In.IsSane()) Gold = In.Count;", "covered"],
    ["FBid In", "if (In.IsSane()) Bid = In;", "error write"],
    ["FMood In", "Mood = In;", "covered"],
    ["const TArray<int32>& In", "if (In.Num() < 9) Slots = In;", "error write"],
    ["const TArray<int32>& In", "for (int32 V : In) { if (V < 0 || V > 9) return; } Slots = In;", "covered"],
    ["FName Id", "if (const int32* Price = Prices.Find(Id)) Gold -= *Price;", "covered"],
    ["FName Id", "Gold -= *Prices.Find(Id);", "warning dereference"],
    ["FName Id", "Inventory.FindOrAdd(Id)++;", "error write"],
    ["FName Id", "if (Prices.Contains(Id)) Inventory.FindOrAdd(Id)++;", "covered"],
    ["FName Id", "Gold -= Prices[Id];", "error index"],
    ["const FString& S", "if (!S.IsEmpty()) Title = S;", "warning write"],
    ["const FString& S", "Title = S.Left(20);", "covered"],
    ["const FString& S", "MulticastSay(S.ToUpper());", "warning relay"],
    ["const FString& S", "if (S.Len() < 99) MulticastSay(S);", "covered"],
    ["const FString& S", "if (S.Len() < 99) ConsoleCommand(S);", "error command"],
    ["FVector P", "if (!P.ContainsNaN() && !P.IsZero()) SetActorLocation(P);", "error move"],
    ["FVector P", "if ((P - GetActorLocation()).Size() < 300.f) SetActorLocation(P);", "covered"],
    ["FVector P", "GetWorld()->SpawnActor<AChest>(Kind, FTransform(P));", "warning spawn"],
    [
      "FVector P",
      "GetWorld()->SpawnActor<AChest>(Kind, GetActorLocation(), (P - GetActorLocation()).Rotation());",
      "covered",
    ],
    ["FVector Direction", "LaunchCharacter(Direction * 900.f, true, true);", "error move"],
    ["FVector Direction", "Direction.Normalize(); LaunchCharacter(Direction * 900.f, true, true);", "covered"],
    ["AChest* C", "Gold = C->bOpen ? 1 : 0;", "warning dereference"],
    ["AChest* C", "if (C) C->Open();", "warning action"],
    ["AChest* C", "if (IsValid(C) && !C->bOpen) C->Destroy();", "warning action"],
    ["AChest* C", "if (C) Held = C;", "error write"],
    ["AChest* C", "if (C && C->GetOwner() == this) C->Open();", "covered"],
    ["AChest* C", "if (Nearby.Contains(C)) Held = C;", "covered"],
    ["AChest* C", "if (C) C->OpenFor(this);", "covered"],
    ["AActor* A", "AChest* C = Cast<AChest>(A); if (!C || GetDistanceTo(C) > 200.f) return; C->Open();", "covered"],
  ])("(%s) %s: %s", (parameters, body, expected) => expect(worstOf(parameters, body)).toBe(expected));
});

describe("a validator", () => {
  it.each([
    ["return N >= 0 && N <= Limit;", "covered"],
    ["if (N > 100) { return false; } return true;", "covered"],
    ["RPC_VALIDATE(N < 9); return true;", "covered"],
    ["return N >= 0;", "error write"],
    ["return N == N;", "error write"],
    ["return IsValid(this);", "error write"],
    ["if (N > 100) { return true; } return bReady;", "error write"],
    ["if (Held) { return N <= Held->Worth; } return true;", "warning write"],
    ["return false;", "covered"],
  ])("%s: %s", (validator, expected) => expect(worstOf("int32 N", "Gold += N;", { validator })).toBe(expected));

  it.each([
    ["", "none"],
    ["return true;", "always-true"],
    ["return N > 0 || true;", "always-true"],
    ["return N > 0 ? true : true;", "always-true"],
    ["bool bOk = true; Inspect(N, bOk); return bOk;", "real"],
    ["for (int32 S : Slots) { if (S == N) return false; } return true;", "real"],
    ["bool bOk = true; bOk &= N > 0; return bOk;", "real"],
  ])("%s is %s", (validator, expected) => expect(validationOf(rpcOf("int32 N", "", { validator }))).toBe(expected));
});

describe("what is not a check", () => {
  it.each([
    ["if (Gold < Limit * N) return; Gold += -Limit * N;", "error write"],
    ["if (Gold < Limit * N) return; Purse->Add(Limit * N * -1);", "error write"],
    ["const int32 Change = -Limit; if (N > 9) return; Gold += Change * N;", "error write"],
    ["if (N < 1 || Gold < Limit * N) return; Gold += -Limit * N;", "covered"],
    ["Gold += FMath::Clamp(N, 0, N);", "error write"],
    ["Gold += FMath::Min(N, N + 1);", "error write"],
    ["Gold += FMath::Clamp(N, 0, MAX_int32);", "error write"],
    ["const int32 Most = TNumericLimits<int32>::Max(); Gold += FMath::Min(N, Most);", "error write"],
    ["if (N > 2147483647) return; Gold += N;", "error write"],
    ["Health = FMath::Clamp(Health + N, 0.f, 100.f);", "warning write"],
    ["Health += N; Health = FMath::Min(Health, 100.f);", "warning write"],
    ["if (GetDistanceTo(Held) <= N) Held->Open();", "error limit"],
  ])("%s: %s", (body, expected) => expect(worstOf("int32 N", body)).toBe(expected));

  it.each([
    ["int32 PitchforkPrice", "Gold += PitchforkPrice;", "error write"],
    ["float Pitch", "Gold = Pitch;", "error write"],
    ["int32 Roll", "Limit += Roll;", "error write"],
    ["float Yaw", "GetWorld()->SpawnActor<AChest>(Kind, GetActorLocation(), FRotator(0.f, Yaw, 0.f));", "covered"],
    ["float Yaw", "FRotator Facing; Facing.Yaw = Yaw; GetWorld()->SpawnActor<AChest>(Kind, Here, Facing);", "covered"],
    ["float Value", "AimPitch += Value;", "notice write"],
    ["int32 Step", "ChosenSlot += Step;", "notice write"],
    ["float Pitch", "Tilt(Pitch);", "notice unknown"],
  ])("a name yields to the use: (%s) %s: %s", (parameters, body, expected) =>
    expect(worstOf(parameters, body)).toBe(expected),
  );

  it.each([
    ["if (N > 9) goto Pay; return;\nPay: Gold += N;", "warning unread"],
    ['#include "Pay.inl"', "warning unread"],
    ["#define PAY_UP Gold += N\nPAY_UP;", "warning unread"],
    ["Gold += NARROW_TO(unsigned int, N);", "warning unknown"],
    ["#define BUMP_STAT(Stat, By) Stat += By\nBUMP_STAT(Gold, N);", "warning unknown"],
  ])("hidden code is said to be unfollowed: %s", (body, expected) => expect(worstOf("int32 N", body)).toBe(expected));
});

it.each([
  ["UWidgetComponent* Label;", "warning spawn"],
  ["UProjectileMovementComponent* Flight;", "error spawn"],
  ["float Damage;", "error spawn"],
])("a spawn at the client's place, of an actor with `%s`, is %s", (members, expected) => {
  const helpers = `UCLASS() class APing : public AActor { GENERATED_BODY() ${members} };`;
  expect(worstOf("FVector P", "GetWorld()->SpawnActor<APing>(Kind, FTransform(P));", { helpers })).toBe(expected);
});

it.each([
  ["if (!Prices.Contains(Key)) Prices.Add(Key, 0); Prices[Key]++;", false],
  ["Prices.FindOrAdd(Key); Prices[Key]++;", false],
  ["Others.Add(Key, 0); Prices[Key]++;", true],
  ["if (bReady) Prices.Add(Key, 0); Prices[Key]++;", true],
])("after `%s`, that the key may be missing is %s", (body, mayBeMissing) => {
  const flows = openFlowsOf(rpcOf("FName Key", body, { helpers: "TMap<FName, int32> Others;" }));
  expect(flows.some(({ sink }) => sink.kind === "index")).toBe(mayBeMissing);
});

it.each([
  ["if (!IsLocallyControlled()) return;\nGold = N;", "notice write"],
  ["if (IsLocallyControlled())\n{\nPurse->Add(N);\n}", "notice write"],
  ["if (!IsLocallyControlled())\n{\nGold = N;\n}", "error write"],
  ["if (IsLocallyControlled()) bReady = true; Gold = N;", "error write"],
])("what only the host's own call reaches is a notice: %s", (body, expected) =>
  expect(worstOf("int32 N", body)).toBe(expected),
);

it("records that are appended to a list are no running total", () => {
  const helpers = "TArray<FBid> Log;";
  expect(worstOf("const TArray<FBid>& More", "Log.Append(More);", { helpers })).toBe("notice write");
});

it.each([
  ["void PossessedBy(AController* By) override { ServerDo(5); }", true],
  ["void Click() { if (!HasAuthority()) ServerDo(5); }", false],
  ["", false],
])("beside `%s`, the advice to make the RPC a plain function is %s", (helpers, isGiven) =>
  expect(adviceIfNeverSent(rpcOf("int32 N", "Gold = N;", { helpers }), "error") !== undefined).toBe(isGiven),
);

it("a sum that a struct's method keeps is a running total", () => {
  const helpers = "FBid Private; void Use() { Show(Private.Lot); }";
  expect(worstOf("int32 N", "Private.Raise(N);", { helpers })).toBe("error write");
});

describe("a delegate", () => {
  const through = (binding: string, more = "") =>
    worstOf("int32 N", "OnPaid.Broadcast(N);", {
      helpers: `FOnPaid OnPaid; FOnPaid& GetPaid() { return OnPaid; } void Bank(int32 V) { Gold += V; }
        void Nod(int32 V) { bReady = true; } void BeginPlay() { ${binding} } ${more}`,
    });

  it.each([
    ["OnPaid.AddUObject(this, &AHero::Bank);", "error write"],
    ["GetPaid().AddDynamic(this, &AHero::Bank);", "error write"],
    ["OnPaid.AddLambda([this](int32 V) { Gold += V; });", "error write"],
    ["OnPaid.AddUObject(this, &AHero::Nod);", "covered"],
    ["OnPaid.AddUObject(this, &AHero::Nod); OnPaid.AddUObject(Vendor, &AVendor::Elsewhere);", "notice unknown"],
  ])("is followed to its listeners: %s", (binding, expected) => expect(through(binding)).toBe(expected));
});

describe("a stored value", () => {
  it.each([
    ["void Use() { Gold += Limit; }", "error write"],
    ["int32 Get() const { return Limit; } void Use() { Gold += Get(); }", "error write"],
    ["int32 Copy; void Keep() { Copy = Limit; } void Use() { Gold += Copy; }", "error write"],
    ["void Use() { Gold += FMath::Clamp(Limit, 0, 3); }", "notice write"],
    ["void Use() { if (Limit > 3) Held->Open(); }", "warning threshold"],
    ["void Use() { if (Limit == Gold) Held->Open(); }", "notice write"],
    ["void Use() { Board->SetText(FText::AsNumber(Limit)); }", "notice write"],
    ["void Use() { FRandomStream Dice(Limit); Gold += Dice.RandRange(1, 6); }", "notice write"],
    ["UFUNCTION(BlueprintPure) int32 Get() const { return Limit; }", "warning write"],
    ["", "notice write"],
  ])("is judged by its readers: %s", (helpers, expected) =>
    expect(worstOf("int32 N", "Limit = N;", { helpers })).toBe(expected),
  );
});

it("takes nothing from a field that does not travel", () => {
  const helpers = "USTRUCT() struct FTab { GENERATED_BODY() UPROPERTY() int32 Sent; int32 Kept; };";
  expect(worstOf("FTab Tab", "Gold += Tab.Sent;", { helpers })).toBe("error write");
  expect(worstOf("FTab Tab", "Gold += Tab.Kept;", { helpers })).toBe("covered");
});

it("says which of a call's arguments hold unchecked data", () => {
  const rpc = rpcOf("int32 Sum, int32 Cap", "Award(FMath::Clamp(Cap, 0, 9), Sum); Limit = Sum;");
  const reaching = flowOf(rpc.implementations[0]).sites.flatMap((site) =>
    uncheckedClientDataAt(site).map(({ flow: { input, sink } }) => `${input.name} ${sink.target} ${sink.position}`),
  );
  expect(reaching).toEqual(["Cap Clamp 0", "Sum Award 1", "Sum Limit undefined"]);
});

it("follows a parameter of any function", () => {
  const helpers = "void Pay(int32 Tip, int32 Sum) { Gold += FMath::Clamp(Tip, 0, 9) + Sum; }";
  const [pay] = rpcOf("", "", { helpers }).owner.definitionsOf("Pay");
  expect(graded(parameterFlowsOf(pay, [0]))).toEqual([]);
  expect(graded(parameterFlowsOf(pay, [1])).map(({ severity }) => severity)).toEqual(["error"]);
});

describe("facets", () => {
  const facets = (parameters: string, body: string) => facetsOf(openFlowsOf(rpcOf(parameters, body)));

  it("survive a rename", () =>
    expect(facets("int32 A", "Gold = A;")).toEqual(facets("int32 B", "int32 C = B; Gold = C;")));

  it("grow with an argument or a sink", () => {
    expect(facets("int32 A", "Gold = A;")).toEqual(["argument", "sink:write"]);
    expect(facets("int32 A", "Gold = A; Limit = Slots[A];")).toEqual(["argument", "sink:index", "sink:write"]);
    expect(facets("int32 A, int32 B", "Gold = A + B;")).toEqual(["argument", "argument", "sink:write", "sink:write"]);
  });
});

it("summarises each argument", () => {
  const rpc = rpcOf(
    "int32 Sum, int32 Cap, EPose NewPose, float Spare",
    "Purse->Add(Sum); Limit = FMath::Clamp(Cap, 0, 9); Pose = NewPose;",
  );
  const rows = summariseArguments(rpc).map(({ name, isChecked, needsCheck, sinks, writes }) => [
    name,
    isChecked,
    needsCheck,
    sinks.map(describeUse).join(),
    writes.map((write) => [write.property.owner.name, write.property.name, write.isChecked]),
  ]);
  expect(rows).toEqual([
    ["Sum", false, true, "is written to `Coins`", [["UPurse", "Coins", false]]],
    ["Cap", true, true, "is written to `Limit`", [["AHero", "Limit", true]]],
    ["NewPose", true, false, "is written to `Pose`", [["AHero", "Pose", false]]],
    ["Spare", true, true, "", []],
  ]);
});

describe("what a finding says", () => {
  it("does not say that an id which is looked up is taken on trust", () => {
    const [worst, ...rest] = openFlowsOf(
      rpcOf("int32 Sum, FName LotId", "Gold = Sum + Prices.FindRef(LotId); Lot = LotId;"),
    );
    expect(describeFlows([worst, ...rest])).toBe("`Sum` is written to `Gold` with no check");
  });

  it("does not say that a class is stored, when its instance is", () => {
    const [worst] = openFlowsOf(rpcOf("TSubclassOf<UPurse> Kind", "Purse = NewObject<UPurse>(this, Kind);"));
    expect(describeFlow(worst)).toContain("`Kind` decides what is written to `Purse`");
  });

  it("mends a dereference where it happens", () => {
    const [inValidator] = openFlowsOf(rpcOf("AChest* Box", "", { validator: "return Box->GetOwner() == this;" }));
    expect(adviceFor(inValidator)).toContain("Let the validator return true when `Box` is null");
    const [found] = openFlowsOf(rpcOf("FName Key", "int32* Cost = Prices.Find(Key); Gold -= *Cost;"));
    expect(adviceFor(found)).toContain("when the look-up by `Key` finds nothing");
  });

  it("lets a stored slot be an empty one", () => {
    expect(adviceFor(openFlowsOf(rpcOf("int32 NewSlot", "Limit = NewSlot;"))[0])).toContain("within the range");
  });

  it("names the array that a stored index later reaches", () => {
    const helpers = "void Use() { Slots[Limit] = 0; }";
    const [worst] = openFlowsOf(rpcOf("int32 Pick", "Limit = Pick;", { helpers }));
    expect(describeFlow(worst)).toBe("`Pick` is stored in `Limit`, and from `Use` it indexes `Slots` with no check");
  });

  it("is a notice when every later use is a tested index", () => {
    const helpers = "void Use() { if (Slots.IsValidIndex(Limit)) Slots[Limit] = 0; }";
    expect(worstOf("int32 Pick", "Limit = Pick;", { helpers })).toBe("notice write");
  });

  it("keeps to a notice when a long chain tests the value on the way", () => {
    const relays = [1, 2, 3, 4, 5].map((step) => `void Step${step}(int32 N) { Step${step + 1}(N); }`).join(" ");
    const helpers = `${relays} void Step6(int32 N) { Gold = N; }`;
    expect(worstOf("int32 N", "if (N > 0) Step1(N);", { helpers })).toBe("notice write");
    expect(worstOf("int32 N", "Step1(N);", { helpers })).toBe("warning write");
    const looping = `${relays} void Step6(int32 N) { for (int32 I = 0; I < N; ++I) Gold++; }`;
    expect(worstOf("int32 N", "Step1(N);", { helpers: looping })).toBe("notice loop");
  });
});
