import { describe, expect, it } from "vitest";
import { DEFAULT_CONFIG } from "../../src/review/config/config.ts";
import { scanSnapshot } from "../../src/review/engine.ts";
import { type Files, snapshotOf } from "../support/snapshots.ts";

async function gradesOf(files: Files, rule: string) {
  const { findings } = await scanSnapshot(snapshotOf(files), DEFAULT_CONFIG);
  return findings.filter((finding) => finding.rule === rule).map(({ severity }) => severity);
}

describe("a trusting RPC in a plugin", () => {
  const game = (reference: object, module: object): Files => ({
    "Reef.uproject": JSON.stringify({ Plugins: [{ Name: "Probe", Enabled: true, ...reference }] }),
    "Plugins/Probe/Probe.uplugin": JSON.stringify({ Modules: [{ Name: "ProbeCore", Type: "Runtime", ...module }] }),
    "Plugins/Probe/Source/ProbeCore/ProbeCore.Build.cs": "",
    "Plugins/Probe/Source/ProbeCore/Diver.h": `
      UCLASS() class ADiver : public APawn {
        GENERATED_BODY()
        UPROPERTY(Replicated) int32 Gold;
        UFUNCTION(Server, Reliable) void ServerSell(int32 Price);
      };
      void ADiver::ServerSell_Implementation(int32 Price) { Gold += Price; }`,
  });

  it.each([
    ["that ships", {}, {}, "error"],
    ["that is also for the game", { TargetAllowList: ["Editor", "Game"] }, {}, "error"],
    ["that the project keeps to the editor", { TargetAllowList: ["Editor"] }, {}, "notice"],
    ["whose module is the editor's", {}, { Type: "Editor" }, "notice"],
  ])("%s", async (_, reference, module, severity) => {
    expect(await gradesOf(game(reference, module), "server-rpc-unvalidated")).toEqual([severity]);
  });
});

describe("a crash on clients", () => {
  const game = (count: number, more: Files = {}): Files => ({
    "Reef.uproject": "{}",
    ...Object.fromEntries(
      Array.from({ length: count }, (_, index) => [`Source/Reef/Fish${index}.h`, `class FFish${index} {};`]),
    ),
    "Source/Reef/Diver.h": `
      UCLASS() class ADiver : public APawn { GENERATED_BODY() };
      void ADiver::BeginPlay() { Greet(GetPlayerState()->GetPlayerName()); }`,
    ...more,
  });
  const guarded = "void AEel::Bite() { if (HasAuthority()) { Chew(); } }";

  it.each([
    ["in a game with no networking", game(30), "notice"],
    [
      "where only a plugin has some",
      game(30, { "Plugins/Eel/Eel.uplugin": "{}", "Plugins/Eel/Eel.cpp": guarded }),
      "notice",
    ],
    ["where the game tests for authority", game(30, { "Source/Reef/Eel.cpp": guarded }), "warning"],
    ["where the game has a server target", game(30, { "Source/ReefServer.Target.cs": "" }), "warning"],
    ["in a game too small to tell", game(3), "warning"],
  ])("%s", async (_, files, severity) => {
    expect(await gradesOf(files, "used-before-arrival")).toEqual([severity]);
  });
});
