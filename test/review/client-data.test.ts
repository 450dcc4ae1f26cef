import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { reviewOf } from "../support/changes.ts";

const example = (rule: string, name: string): string => readFileSync(`rules/${rule}/examples/${name}.cpp`, "utf8");

it.each([
  [
    "a range test goes",
    example("server-rpc-unvalidated", "stored"),
    "GetDistanceTo(Admired) < 200.f",
    "true",
    "error ServerAdmire",
  ],
  [
    "a member gains a reader",
    example("server-rpc-unvalidated", "stored"),
    "Shine = Glazes[Glaze];",
    "Shine += LastMood;",
    "error ServerNote",
  ],
  [
    "a constructor puts the client's value in another field",
    example("server-rpc-unvalidated", "wrapped"),
    "Amount(InAmount) { Furrow = InFurrow; }",
    "Furrow(InAmount) { Amount = InFurrow; }",
    "error ServerSowHere",
  ],
])("an untouched RPC is reported when %s", async (_, base, before, after, expected) => {
  const { findings } = await reviewOf({ "Game.cpp": base }, { "Game.cpp": base.replace(before, after) });
  expect(findings.map(({ severity, symbol }) => `${severity} ${symbol}`)).toContain(expected);
});

it("says that the harm needs an owner where C++ gives none", async () => {
  const { findings } = await reviewOf("", example("server-rpc-unvalidated", "unowned"));
  const hedged = findings.filter(({ message }) => message.includes("once a player owns the actor"));
  expect(hedged.map(({ severity, symbol }) => `${severity} ${symbol}`)).toEqual([
    "warning ServerSetPressure",
    "warning ServerSetHeat",
  ]);
});

it("does not deny a test that is there, but too weak", async () => {
  const { findings } = await reviewOf(
    "",
    `UCLASS() class AForager : public APawn {
      GENERATED_BODY()
      UFUNCTION(Server, Reliable) void ServerPick(AActor* Berry);
      AActor* Held;
    };
    void AForager::ServerPick_Implementation(AActor* Berry) { if (Berry && !Berry->IsHidden()) { Held = Berry; } }`,
  );
  const picked = findings.find(({ rule }) => rule === "server-rpc-unvalidated");
  expect(picked?.message).toContain("no test that it is the sender's or within reach");
  expect(picked?.evidence.map(({ note }) => note)).toContain("A null test is not enough for `Berry`");
});
