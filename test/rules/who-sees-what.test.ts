import { describe, expect, it } from "vitest";
import { type Config, DEFAULT_CONFIG } from "../../src/review/config/config.ts";
import { scanSnapshot } from "../../src/review/engine.ts";
import { snapshotOf } from "../support/snapshots.ts";
import { pageExample } from "./examples.ts";

async function findings(rule: string, files: Record<string, string>, settings: Partial<Config> = {}) {
  const report = await scanSnapshot(snapshotOf(files), { ...DEFAULT_CONFIG, ...settings });
  return report.findings.filter((finding) => finding.rule === rule);
}

describe("listen-server: false", () => {
  it.each(["listen-host-left-out", "runs-twice-on-host"])("silences %s, whose advice says so", async (rule) => {
    const { files } = pageExample(rule, "Wrong");
    expect((await findings(rule, files))[0]?.advice).toContain("`listen-server: false`");
    expect(await findings(rule, files, { listenServer: false })).toEqual([]);
  });

  it("leaves what clients miss, and what a standalone game misses", async () => {
    const { files } = pageExample("server-only-presentation", "Wrong");
    expect(await findings("server-only-presentation", files, { listenServer: false })).toHaveLength(1);
    const fog = { "Fog.cpp": "void AFog::Tick(float Delta) { if (GetNetMode() > NM_DedicatedServer) { Redraw(); } }" };
    const [finding] = await findings("listen-host-left-out", fog, { listenServer: false });
    expect(finding?.advice).toBe("Test `GetNetMode() != NM_DedicatedServer`.");
  });
});

describe("late-join: false", () => {
  const gateOn = (base: string, body = "Bars->SetVisibility(false);") => ({
    "Gate.cpp": `class AGate : public ${base} {
      UFUNCTION(NetMulticast, Reliable) void MulticastRaise();
      UPROPERTY(Replicated) int32 Height;
    };
    void AGate::MulticastRaise_Implementation() { ${body} }`,
  });
  const grades = async (files: Record<string, string>) =>
    (await findings("multicast-for-state", files, { lateJoin: false })).map(({ severity }) => severity);

  it("is named by the warning that it would lower", async () => {
    const [finding] = await findings("multicast-for-state", gateOn("AGameStateBase"));
    expect(finding).toMatchObject({ severity: "warning", advice: expect.stringContaining("`late-join: false`") });
    expect(finding?.message).toContain("a player who joins later never gets the call");
  });

  it("silences an actor that is always relevant, and lowers one that can come into range", async () => {
    expect(await grades(gateOn("AGameStateBase"))).toEqual([]);
    expect(await grades(gateOn("APawn"))).toEqual(["notice"]);
  });

  it("keeps a repeat of replicated state", async () => {
    expect(await grades(gateOn("AGameStateBase", "Height = 3;"))).toEqual(["warning"]);
  });
});

describe("a multicast that sets a member", () => {
  const bell = (reader: string) => ({
    "Bell.cpp": `class ABell : public APawn {
      UFUNCTION(NetMulticast, Reliable) void MulticastMuffle();
      void Tick(float Delta) override { ${reader} }
      bool bMuffled;
    };
    void ABell::MulticastMuffle_Implementation() { bMuffled = true; }`,
  });

  it.each([
    ["if (!bMuffled) { UGameplayStatics::PlaySound2D(this, Toll); }", "warning"],
    ["if (HasAuthority() && !bMuffled) { Destroy(); }", "notice"],
    ["if (IsLocallyControlled() && !bMuffled) { Jump(); }", "notice"],
    ["", "notice"],
  ])("is graded by who reads it: %s", async (reader, severity) => {
    expect(await findings("multicast-for-state", bell(reader))).toMatchObject([{ severity }]);
  });
});

describe("what only the server presents", () => {
  it("names the member behind it, the way there and what remote players see", async () => {
    const [finding] = await findings("server-only-presentation", {
      "Bed.cpp": `class ABed : public APawn {
        float TakeDamage(float Amount) override { Wilt(2); }
        void Wilt(int32 Days) { Age = Days; Leaves->SetMaterial(0, Looks[Age]); }
        int32 Age;
      };`,
    });
    expect(finding?.message).toBe(
      "`Wilt` calls `SetMaterial` on `Leaves` on the server alone, from `TakeDamage`. " +
        "`Age` does not replicate and nothing else carries that to clients, so remote players keep the old material.",
    );
    expect(finding?.advice).toContain("Replicate `Age` with `ReplicatedUsing`");
  });
});

it("finds the member that picks what the server presents, behind several locals", async () => {
  const [finding] = await findings("server-only-presentation", {
    "Bed.cpp": `class ABed : public APawn {
      float TakeDamage(float Amount) override { Wilt(2); }
      void Wilt(int32 Days) { Age = Days; auto* Found = Looks.Find(Age); auto* Look = *Found; Leaves->SetMaterial(0, Look); }
      int32 Age;
    };`,
  });
  expect(finding?.message).toContain("`Age` does not replicate");
});
