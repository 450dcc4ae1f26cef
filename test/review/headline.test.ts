import { describe, expect, test } from "vitest";
import { headlinePhrase } from "../../src/report/wording.ts";
import { DEFAULT_CONFIG } from "../../src/review/config/config.ts";
import { scanSnapshot } from "../../src/review/engine.ts";
import { headlineCounts } from "../../src/review/headline.ts";
import { reviewOf } from "../support/changes.ts";
import { snapshotOf } from "../support/snapshots.ts";

interface Rpc {
  name: string;
  parameters?: string;
  body?: string;
  validator?: string;
  comment?: string;
}

function knight(...rpcs: Rpc[]) {
  const declarations = rpcs.map(
    ({ name, parameters = "", validator, comment = "" }) =>
      `\t${comment}\n\tUFUNCTION(Server, Reliable${validator ? ", WithValidation" : ""})\n\tvoid ${name}(${parameters});\n`,
  );
  const definitions = rpcs.flatMap(({ name, parameters = "", body = "", validator }) => [
    `void AKnight::${name}_Implementation(${parameters})\n{\n\t${body}\n}\n`,
    validator ? `bool AKnight::${name}_Validate(${parameters})\n{\n\treturn ${validator};\n}\n` : "",
  ]);
  const members = "\tint32 Gold;\n\tint32 Ammo;\n";
  return `UCLASS()\nclass AKnight : public ACharacter\n{\n\tGENERATED_BODY()\n${members}${declarations.join("")}};\n${definitions.join("")}`;
}

const LOOT = { name: "ServerLoot", parameters: "int32 Count", body: "Gold += Count;" };
const SAFE_LOOT = { ...LOOT, validator: "Count > 0 && Count < 10" };
const STRIKE = {
  name: "ServerStrike",
  parameters: "AActor* Target, float Damage",
  body: "UGameplayStatics::ApplyDamage(Target, Damage, GetController(), this, nullptr);",
};
const WAVE = { name: "ServerWave" };
const BOW = { name: "ServerBow", validator: "true" };

async function counts(before: Rpc[], after: Rpc[], config = {}) {
  const { unvalidatedRpcs, blockingRpcs } = headlineCounts(await reviewOf(knight(...before), knight(...after), config));
  return [unvalidatedRpcs, blockingRpcs];
}

describe("new unvalidated RPCs, and how many block", () => {
  test("are every added one with no real validator, whichever rule speaks", async () => {
    const added = [LOOT, STRIKE, WAVE, BOW, { ...SAFE_LOOT, name: "ServerPick" }];
    const report = await reviewOf(knight(), knight(...added));
    expect(report.findings.map(({ rule }) => rule)).toContain("client-damage-input");
    expect(headlinePhrase(report)).toMatch(/^4 new unvalidated RPCs \(2 block\), /);
    const scanned = await scanSnapshot(snapshotOf(knight(...added)), DEFAULT_CONFIG);
    expect(headlinePhrase(scanned)).toMatch(/^4 unvalidated RPCs \(2 block\), /);
  });

  test.each([
    ["a validator is deleted", [SAFE_LOOT], [LOOT], [1, 1]],
    ["a validator is emptied", [SAFE_LOOT], [{ ...LOOT, validator: "true" }], [1, 1]],
    ["it is allowed", [], [{ ...LOOT, comment: "// ue-authority: allow(server-rpc-unvalidated) a toy" }], [1, 0]],
    ["an old one is renamed", [LOOT], [{ ...LOOT, name: "ServerGrab" }], [0, 0]],
    ["an old one does more harm", [LOOT], [{ ...LOOT, body: "Gold += Count;\n\tAmmo += Count;" }], [0, 0]],
    ["an old one gains an empty validator", [LOOT], [{ ...LOOT, validator: "true" }], [0, 0]],
    ["one is validated and one deleted", [LOOT, WAVE], [SAFE_LOOT], [0, 0]],
  ])("when %s", async (_, before, after, expected) => {
    expect(await counts(before, after)).toEqual(expected);
  });

  test("follow the config only in whether they block", async () => {
    expect(await counts([], [LOOT], { rules: { "server-rpc-unvalidated": "off" } })).toEqual([1, 0]);
    expect(await counts([], [LOOT], { failOn: "never" })).toEqual([1, 0]);
  });
});

test("a failed checklist item lists only what fails it", async () => {
  const { checklist, findings } = await reviewOf(knight(), knight(LOOT, WAVE));
  const item = checklist.find(({ id }) => id === "rpcs-validated");
  expect(findings.map(({ symbol }) => symbol)).toContain("ServerWave");
  expect(findings.filter(({ fingerprint }) => item?.findings.includes(fingerprint))).toMatchObject([
    { symbol: "ServerLoot" },
  ]);
});
