import { expect, it } from "vitest";
import { parseConfig } from "../../src/review/config/parse.ts";
import { scanSnapshot } from "../../src/review/engine.ts";
import { snapshotOf } from "../support/snapshots.ts";

const GAME = {
  "Ferry.uproject": "{}",
  "Source/FerryServer.Target.cs":
    "public class FerryServerTarget : TargetRules { public FerryServerTarget(TargetInfo Target) : base(Target) { Type = TargetType.Server; } }",
  "Source/Ferry.cpp": `UCLASS() class AFerry : public APawn {
    GENERATED_BODY()
    UPROPERTY(ReplicatedUsing = OnRep_Moored) bool bMoored;
    UFUNCTION() void OnRep_Moored() { Rope->SetVisibility(bMoored); }
    void Moor() { if (HasAuthority()) { bMoored = true; } }
  };`,
};

it.each([
  ["", ["notice"]],
  ["listen-server: true", ["warning"]],
  ["listen-server: false", []],
])("grades a host's bug in a game with a server target, under %j", async (config, severities) => {
  const { findings } = await scanSnapshot(snapshotOf(GAME), parseConfig(config, "ue-authority.yml"));
  const skipped = findings.filter(({ rule }) => rule === "repnotify-skipped-on-server");
  expect(skipped.map(({ severity }) => severity)).toEqual(severities);
});
