import { expect, test } from "vitest";
import { looseningsOf } from "../../src/review/config/edit.ts";
import { parseConfig } from "../../src/review/config/parse.ts";

const loosenings = (before: string, after: string) =>
  looseningsOf(parseConfig(before, "a.yml"), parseConfig(after, "b.yml"));

const house = (demand: string) => `house-rules: [{ id: pay, calls: Pay, ${demand} }]`;

const overrides = (...items: string[]) => `overrides: [${items}]`;
const OFF = "{ paths: [Old], rules: { missing-removal: off } }";
const KEPT = "{ paths: [Old/Kept], rules: { missing-removal: error } }";

test.each([
  ["fail-on: warning", "", "moves `fail-on` from `warning` to `error`"],
  ["", "preset: coop", "lowers the preset from `recommended` to `coop`"],
  ["rules: { missing-removal: error }", "rules: { missing-removal: notice }", "lowers `missing-removal` to `notice`"],
  ["", "rules: { missing-removal: off }", "turns off `missing-removal`"],
  ["rules: { missing-removal: error }", "", "no longer holds `missing-removal` at `error`"],
  ["", "ignore: [Source]", "ignores `Source`"],
  ["ignore: ['!ThirdParty/Ours']", "", "no longer brings back `ThirdParty/Ours`"],
  ["", "listen-server: false\nlate-join: false", "turns off `listen-server` and `late-join`"],
  ["listen-server: true", "", "no longer says that players host"],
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
  ["", "client-guards: [IS_CLIENT]", "trusts as a client guard `IS_CLIENT`"],
  [overrides(OFF, KEPT), overrides(KEPT, OFF), "turns off `missing-removal` in `Old/Kept`"],
  [overrides(OFF.replace("[Old]", "[Old, '!Old/*.h']")), overrides(OFF), "turns off `missing-removal` in `Old/*.h`"],
])("from %j to %j loosens, and the way back does not", (before, after, phrase) => {
  expect(loosenings(before, after)).toEqual([phrase]);
  expect(loosenings(after, before)).toEqual([]);
});

test("the largest edit gives a short list, and a larger one is refused", () => {
  const many = (count: number, item: (index: number) => string) =>
    Array.from({ length: count }, (_, index) => item(index));
  const declared = `house-rules: [${many(200, (index) => `{ id: r${index}, calls: A, only-on: server }`)}]\n`;
  const turnedOff = (count: number) =>
    overrides(
      ...many(
        count,
        (index) =>
          `{ paths: [${many(6, (path) => `P${index}/${path}`)}], rules: { ${many(200, (id) => `r${id}: off`)} } }`,
      ),
    );
  expect(loosenings(declared, declared + turnedOff(50))).toHaveLength(21);
  expect(() => loosenings("", declared + turnedOff(51))).toThrow("`overrides` must have at most 50 items");
});
