import { describe, expect, it } from "vitest";
import type { Config } from "../../src/review/config/config.ts";
import { edit, reviewOf } from "../support/changes.ts";
import type { Files } from "../support/snapshots.ts";
import { BUGS, GAME, withRpc } from "./game.ts";

const HEADS = {
  unvalidated: edit(GAME, BUGS.rpc),
  unguarded: edit(GAME, BUGS.write),
  multicast: edit(GAME, BUGS.multicast),
  noArguments: withRpc("ServerWave()", "HearQuake();"),
  bools: withRpc("ServerDuck(bool bDown)", "SetActorHiddenInGame(bDown);"),
  clamped: withRpc("ServerTilt(float To)", "Lean = FMath::Clamp(To, 0.f, 1.f);"),
  cheat: withRpc("ServerCheat()", 'GetController()->ConsoleCommand(TEXT("God"));'),
} satisfies Record<string, Files>;

describe("severities", () => {
  it.each<[keyof typeof HEADS, Partial<Config>, string[], string]>([
    ["unvalidated", {}, ["error"], "failure"],
    ["unguarded", {}, ["warning"], "neutral"],
    ["clamped", {}, ["notice"], "success"],
    ["unguarded", { preset: "strict" }, ["error"], "failure"],
    ["clamped", { preset: "strict" }, ["error"], "failure"],
    ["noArguments", { preset: "strict" }, ["notice"], "success"],
    ["bools", { preset: "strict" }, ["notice"], "success"],
    ["multicast", { preset: "strict" }, ["warning"], "neutral"],
    ["unvalidated", { preset: "coop" }, ["notice"], "success"],
    ["cheat", { preset: "coop" }, ["warning"], "neutral"],
    ["unguarded", { preset: "coop" }, ["warning"], "neutral"],
    ["multicast", { rules: { "multicast-for-state": "error" } }, ["error"], "failure"],
    ["unvalidated", { rules: { "server-rpc-unvalidated": "off" } }, [], "success"],
    ["unguarded", { preset: "strict", rules: { "unguarded-replicated-write": "notice" } }, ["notice"], "success"],
    ["unvalidated", { preset: "coop", rules: { "server-rpc-unvalidated": "warning" } }, ["warning"], "neutral"],
    ["unguarded", { failOn: "warning" }, ["warning"], "failure"],
    ["clamped", { failOn: "notice" }, ["notice"], "failure"],
    ["unvalidated", { failOn: "never" }, ["error"], "neutral"],
  ])("%s with %j", async (head, config, severities, conclusion) => {
    const report = await reviewOf(GAME, HEADS[head], config);
    expect(report.findings.map(({ severity }) => severity)).toEqual(severities);
    expect(report.conclusion).toBe(conclusion);
  });

  it("a fixed error blocks nothing", async () => {
    expect(await reviewOf(HEADS.unvalidated, GAME)).toMatchObject({
      conclusion: "success",
      findings: [{ status: "fixed" }],
    });
  });

  it.each([{ preset: "strict" }, { rules: { "server-rpc-unvalidated": "error" } }] as const)(
    "a harmless RPC that turns harmful is new though %j made it an error already",
    async (config) => {
      const { findings } = await reviewOf(HEADS.clamped, withRpc("ServerTilt(float To)", "Lean = To;"), config);
      expect(findings).toMatchObject([{ status: "new", symbol: "ServerTilt" }]);
    },
  );
});
