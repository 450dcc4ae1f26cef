import { describe, expect, it } from "vitest";
import { DEFAULT_CONFIG } from "../../src/review/config/config.ts";
import { scanSnapshot } from "../../src/review/engine.ts";
import { snapshotOf } from "../support/snapshots.ts";

async function findingIn(id: string, members: string, rest = "") {
  const text = `UCLASS() class AKiln : public AActor { GENERATED_BODY()\n${members}\n};\n${rest}`;
  const { findings } = await scanSnapshot(snapshotOf(text), DEFAULT_CONFIG);
  return findings.find(({ rule }) => rule === id);
}

describe("a lambda timer whose handle is dropped", () => {
  const timer = (body: string) =>
    findingIn(
      "missing-removal",
      `void Eject(AActor* Pot) { FTimerHandle Wait; GetWorldTimerManager().SetTimer(Wait, [this, Pot] { ${body} }, 4.f, false); }`,
    );

  it("is to be bound weakly, since one shared handle would cancel earlier timers", async () => {
    expect((await timer("Open();"))?.advice).toMatch(
      /^Bind it with `FTimerDelegate::CreateWeakLambda\(this[^`]*`[^`]*$/,
    );
  });

  it("names the pointer that the lambda really uses", async () => {
    const finding = await timer("Pot->Destroy();");
    expect(finding?.message).toContain("captures `Pot`");
    expect(finding?.advice).toMatch(/^Capture `Pot` through `TWeakObjectPtr`/);
  });

  it("has both mended when it uses both", async () => {
    expect((await timer("Shelve(Pot);"))?.advice).toMatch(/CreateWeakLambda.*Capture `Pot`/);
  });
});

describe("a multicast that shows its actor", () => {
  it.each([
    ["", "on the server alone"],
    ["if (!HasAuthority()) { SetActorHiddenInGame(true); }", "Keep the state in a `ReplicatedUsing` property"],
  ])("gets advice that works after `%s`", async (start, advice) => {
    const finding = await findingIn(
      "multicast-for-state",
      `UFUNCTION(NetMulticast, Reliable) void MulticastShow();\nvoid BeginPlay() { ${start} }`,
      "void AKiln::MulticastShow_Implementation() { SetActorHiddenInGame(false); }",
    );
    expect(finding?.advice).toContain(advice);
  });
});
