import { expect, test } from "vitest";
import { looseningsOf } from "../../src/review/config/edit.ts";
import { parseConfig } from "../../src/review/config/parse.ts";

const loosenings = (before: string, after: string) =>
  looseningsOf(parseConfig(before, "a.yml"), parseConfig(after, "b.yml"));

const house = (demand: string) => `house-rules: [{ id: pay, calls: Pay, ${demand} }]`;

test.each([
  ["fail-on: warning", "", "moves `fail-on` from `warning` to `error`"],
  ["", "preset: coop", "lowers the preset from `recommended` to `coop`"],
  ["rules: { missing-removal: error }", "rules: { missing-removal: notice }", "lowers `missing-removal` to `notice`"],
  ["", "rules: { missing-removal: off }", "turns off `missing-removal`"],
  ["rules: { missing-removal: error }", "", "no longer holds `missing-removal` at `error`"],
  ["", "ignore: [Source]", "ignores `Source`"],
  ["ignore: ['!ThirdParty/Ours']", "", "no longer brings back `ThirdParty/Ours`"],
  ["", "listen-server: false\nlate-join: false", "turns off `listen-server` and `late-join`"],
  ["allow-needs-approval: true", "", "turns off `allow-needs-approval`"],
  ["", "guards: [IsHost]", "trusts as a guard `IsHost`"],
  ["", "server-only: [Score]", "trusts as server-only `Score`"],
  ["pairs: [{ add: A, remove: B }]", "", "no longer asks for the removal of `A`"],
  ["pairs: [{ add: A, remove: B }]", "pairs: [{ add: A, remove: [B, C] }]", "accepts as a removal `C`"],
  ["", "overrides: [{ paths: [Old], rules: { missing-removal: off } }]", "turns off `missing-removal` in `Old`"],
  [house("only-on: server"), "", "deletes the house rule `pay`"],
  [house("only-on: server, severity: error"), house("only-on: server"), "lowers `pay` to `warning`"],
  [house("only-from: [AShop]"), house("only-from: [AShop, AHero]"), "asks less in the house rule `pay`"],
  ["damage-functions: [Hurt]", "", "no longer takes for damage `Hurt`"],
  ["", "client-guards: [IS_CLIENT]", "trusts as a guard `IS_CLIENT`"],
])("from %j to %j loosens, and the way back does not", (before, after, phrase) => {
  expect(loosenings(before, after)).toEqual([phrase]);
  expect(loosenings(after, before)).toEqual([]);
});
