import { describe, expect, it } from "vitest";
import { describeChanges } from "../../rules/shared/client-data/changes.ts";
import { reachOf } from "../../src/model/index.ts";
import { DEFAULT_CONFIG } from "../../src/review/config/config.ts";
import { writeTable } from "../../src/review/table/table.ts";
import { OWNING_CLIENT, SERVER } from "../../src/unreal/machines.ts";
import { reviewOf } from "../support/changes.ts";
import { projectOf, snapshotOf } from "../support/snapshots.ts";

const cannon = (body: string, more = "") => `UCLASS() class ACannon : public APawn { GENERATED_BODY()
  UFUNCTION(Server, Reliable) void ServerFire(bool bEager);
  int32 Ammo; int32 Shots; bool bJammed; AActor* Crew; FTimerHandle Fuse;
  void Spend() { Ammo--; }
  ${more}
};
void ACannon::ServerFire_Implementation(bool bEager) {\n${body}\n}`;

describe("what a Server RPC changes", () => {
  it.each([
    ["Ammo--;", ["changes `Ammo` with no test of state"]],
    ["if (Ammo <= 0 || bJammed) return; Spend();", ["changes `Ammo` after testing `Ammo` and `bJammed`"]],
    [
      "Shots++; if (Ammo > 0) GetWorld()->SpawnActor<AActor>(Ball);",
      ["changes `Shots` with no test of state", "calls `SpawnActor` after testing `Ammo`"],
    ],
    ["if (HasAuthority() && Crew && IsValid(Crew) && bEager) Spend();", ["changes `Ammo` with no test of state"]],
    ["if (bEager || !bJammed) Spend();", ["changes `Ammo` with no test of state"]],
    ["if (!bJammed) Spend(); Spend();", ["changes `Ammo` with no test of state"]],
    ["check(!bJammed); Spend();", ["changes `Ammo` with no test of state"]],
    ["#if !UE_BUILD_SHIPPING\nSpend();\n#endif", []],
  ])("%s", (body, expected) =>
    expect(describeChanges(projectOf(cannon(body)).classesNamed("ACannon")[0].rpcs[0])).toEqual(expected),
  );

  it("is on the surface and the checklist when a test goes", async () => {
    const { surface, checklist } = await reviewOf(cannon("if (!bJammed) Spend();"), cannon("Spend();"));
    expect(surface.map(({ detail }) => detail)).toEqual([
      "now changes `Ammo` with no test of state (was changes `Ammo` after testing `bJammed`)",
    ]);
    expect(checklist.find(({ id }) => id === "rpcs-validated")?.notes).toContain(
      "`ServerFire` changes `Ammo` with no test of state.",
    );
  });

  it("is no change on the surface when a member is renamed", async () => {
    const base = cannon("if (!bJammed) Spend();");
    expect((await reviewOf(base, base.replaceAll("bJammed", "bFouled"))).surface).toEqual([]);
  });
});

describe("a table without the columns on changes", () => {
  const source = cannon("Shots++; if (!bJammed) Spend();");
  const write = (table: string, addsColumns: boolean) =>
    writeTable(snapshotOf({ "Game.cpp": source, "AUTHORITY.md": table }), DEFAULT_CONFIG, undefined, { addsColumns });
  const older = async () =>
    (await write("", true))
      .replace(" Changes untested | Changes after a test | State tested | Notes |\n| --- | --- | --- |", " Notes |\n|")
      .replace("`Shots` | `Ammo` | `bJammed` | |", "Heard at the docks |");

  it("is not stale", async () => {
    const table = await older();
    expect(table).toContain("| Server RPC | Validation | Checked or harmless | Unchecked | Notes |");
    expect(await write(table, false)).toBe(table);
  });

  it("gains them, and keeps its notes", async () => {
    const table = await write(await older(), true);
    expect(table).toContain("| none | Heard at the docks | `Shots` | `Ammo` | `bJammed` |");
    expect(await write(table.replace("`Shots` |", "none |"), false)).toBe(table);
  });
});

it("runs a Remote RPC on the owning client too, once the server sends it", () => {
  const machinesOf = (sender: string) => {
    const more = `UFUNCTION(Remote, Reliable) void Signal(); void Signal_Implementation() {} void Send() { ${sender} }`;
    return reachOf(projectOf(cannon("", more)).functionsNamed("Signal_Implementation")[0]).possible;
  };
  expect(machinesOf("if (!HasAuthority()) Signal();")).toBe(SERVER);
  expect(machinesOf("if (HasAuthority()) Signal();")).toBe(SERVER | OWNING_CLIENT);
});
