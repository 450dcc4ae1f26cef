import { readFileSync } from "node:fs";
import Ajv from "ajv";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { DEFAULT_CONFIG } from "../../src/review/config/config.ts";
import { parseConfig } from "../../src/review/config/parse.ts";
import { configJsonSchema } from "../../src/review/config/schema.ts";

/** Users have files like this one. Every later release must read it the same way. */
const VERSION_1 = `version: 1
preset: coop
fail-on: warning
rules:
  multicast-for-state: error
  replication-cost: off
ignore:
  - Plugins/Marketplace
  - "!Source/ThirdParty/Ours"
listen-server: false
checklist:
  enabled: false
  require: true
allow-needs-approval: true
authority-table: ./Docs/Authority.md
guards: [IS_SERVER, UNetLibrary::IsHost]
server-only: [ARules::Score]
pairs:
  - add: AddBuff
    remove: RemoveBuff
  - add: UAura::Apply
    remove: [UAura::Lift, UAura::LiftAll]
`;

const read = (text: string) => parseConfig(text, "config.yml");

test("a version 1 file with every key", () => {
  expect(read(VERSION_1)).toEqual({
    ...DEFAULT_CONFIG,
    mentions: expect.arrayContaining([
      { kind: "function", key: "pairs", name: "UAura::LiftAll", path: "config.yml", line: 22 },
    ]),
    preset: "coop",
    failOn: "warning",
    rules: { "multicast-for-state": "error", "replication-cost": "off" },
    ignore: [...DEFAULT_CONFIG.ignore, "Plugins/Marketplace", "!Source/ThirdParty/Ours"],
    listenServer: false,
    lateJoin: true,
    checklistEnabled: false,
    checklistRequired: true,
    allowNeedsApproval: true,
    authorityTable: "Docs/Authority.md",
    guards: ["IS_SERVER", "UNetLibrary::IsHost"],
    serverOnly: ["ARules::Score"],
    pairs: [
      { add: "AddBuff", remove: ["RemoveBuff"] },
      { add: "UAura::Apply", remove: ["UAura::Lift", "UAura::LiftAll"] },
    ],
  });
});

test.each(["", "# Nothing yet\n", "---\n", "rules:\n#  replication-cost: off\nignore:\nchecklist:\n"])(
  "%j is the defaults",
  (text) => {
    expect(read(text)).toEqual(DEFAULT_CONFIG);
  },
);

test("a quoted version and pasted no-break spaces change nothing", () => {
  expect(read(VERSION_1.replace("version: 1", 'version: "1"').replaceAll(" ", "\u00a0"))).toEqual(read(VERSION_1));
});

test("strict asks for ticks and approval, unless the file says otherwise", () => {
  expect(read("preset: strict")).toMatchObject({ checklistRequired: true, allowNeedsApproval: true });
  expect(read("preset: strict\nchecklist: { require: false }\nallow-needs-approval: false")).toMatchObject({
    preset: "strict",
    checklistRequired: false,
    allowNeedsApproval: false,
  });
});

const REFUSALS = [
  ["preset: coop\nfail_on: error", "2: Unknown key `fail_on`. Did you mean `fail-on`?"],
  ["listenServer: false", "1: Unknown key `listenServer`. Did you mean `listen-server`?"],
  [
    "rules:\n  replication-cost: off\n  missing-removals: error",
    "3: Unknown rule `missing-removals`. Did you mean `missing-removal`?",
  ],
  ["checklist:\n  required: true", "2: Unknown key `required`. Did you mean `require`?"],
  ["rules:\nmissing-removal: error", "2: The rule `missing-removal` belongs under `rules`, indented."],
  ["checklist:\n  require: true\n  preset: coop", "3: The key `preset` belongs at the top level, unindented."],
  ["preset: stict", "1: `preset` must be `recommended`, `strict` or `coop`, not `stict`."],
  [
    "rules:\n  missing-removal: warn",
    "2: `rules.missing-removal` must be `off`, `notice`, `warning` or `error`, not `warn`.",
  ],
  ["listen-server: no", "1: `listen-server` must be `true` or `false`, not `no`."],
  ["ignore: Plugins", "1: `ignore` must be a list, not `Plugins`."],
  ["ignore:\n  - A\n  - Source\\Old", "3: `ignore` must be a glob with forward slashes, not `Source\\Old`."],
  ["ignore: [/]", "1: `ignore` must be a glob with forward slashes, not `/`."],
  [
    "guards:\n  - IsHost()",
    "2: `guards` must be `Name` or `Class::Name`, with no brackets or arguments, not `IsHost()`.",
  ],
  ["pairs:\n  - add: A\n    remove: B\n  - add: C", "4: `pairs.remove` is missing."],
  ["pairs:\n  - add: A\n    remove: []", "3: `pairs.remove` must name at least one function."],
  ["authority-table: ../Outside.md", "1: `authority-table` must be the path of a Markdown file inside the repository"],
  ["authority-table: /etc/Table.md", "1: `authority-table` must be the path of a Markdown file inside the repository"],
  [
    "authority-table: Source/Game.cpp",
    "1: `authority-table` must be the path of a Markdown file inside the repository",
  ],
  ["future: 1\nversion: 2", "2: This release reads config version `1`, not `2`."],
  ["- preset", "1: The config must be a set of `key: value` lines."],
  ["__proto__: { preset: coop }", "1: Unknown key `__proto__`."],
];

test.each(REFUSALS)("refuses %j", (text, message) => {
  expect(() => read(text)).toThrow(`config.yml:${message}`);
});

test.each([
  ["preset: coop\npreset: strict", /^config.yml:2: This is not valid YAML: .*unique/],
  ["rules:\n\tmissing-removal: off", /^config.yml:2: This is not valid YAML: Tabs/],
  ["ignore:\n  - **/Old/**", /^config.yml:2: .*Put quotes around/],
  ["ignore:\n  - !Source/Ours", /^config.yml:2: .*Put quotes around/],
  ["preset: coop\n---\npreset: strict", /^config.yml:2: This is not valid YAML: .*one document\.$/],
])("refuses the YAML %j", (text, message) => {
  expect(() => read(text)).toThrow(message);
});

const RULE = "house-rules:\n  - id: pay\n";

test.each([
  [`${RULE}    calls: Pay\n    only_on: server`, "4: Unknown key `only_on`. Did you mean `only-on`?"],
  [
    `${RULE}    calls: Pay\n    only-on: host`,
    "4: `house-rules.only-on` must be `server` or `local-player`, not `host`.",
  ],
  [`${RULE}    writes: Gold\n    only-on: server`, "3: `house-rules.writes` must be `Class::Member`, not `Gold`."],
  [`${RULE}    calls: Pay()\n    only-on: server`, "3: `house-rules.calls` must be `Name` or `Class::Name`"],
  [`${RULE}    only-on: server`, "2: The house rule `pay` needs `calls` or `writes`."],
  [`${RULE}    calls: Pay`, "2: The house rule `pay` needs `only-on`"],
  [
    `${RULE}    calls: A\n    only-on: server\n  - { id: pay, calls: B, only-on: server }`,
    "5: The house rule `pay` is declared twice.",
  ],
  [
    "house-rules:\n  - { id: missing-removal, calls: A, only-on: server }",
    "2: The house rule `missing-removal` has the id of a built-in rule.",
  ],
  ["house-rules:\n  - { id: Pay Up, calls: A, only-on: server }", "2: `house-rules.id` must be lowercase words"],
  [`${RULE}    calls: A\n    only-on: server\nrules:\n  pai: off`, "6: Unknown rule `pai`. Did you mean `pay`?"],
  ["overrides:\n  - paths: [Old]\n    rules: { missing-removals: off }", "3: Unknown rule `missing-removals`."],
  ["overrides:\n  - paths: [Old]", "2: `overrides.rules` is missing."],
  ["base-classes:\n  AStudioPawn: APwan", "2: `APwan` is not an engine class"],
])("refuses %j", (text, message) => {
  expect(() => read(text)).toThrow(`config.yml:${message}`);
});

test("names several faults at once, in order", () => {
  expect(() => read("presets: coop\nfail-on: 3")).toThrow(/^config.yml:1: Unknown key .* config.yml:2: `fail-on` must/);
});

describe("the JSON Schema", () => {
  const schema = JSON.parse(readFileSync("docs/config.schema.json", "utf8"));

  test("is current; `npm run schema` writes it", () => {
    expect(schema).toEqual(configJsonSchema());
  });

  test("accepts and refuses what the parser does", () => {
    const isValid = new Ajv().compile(schema);
    expect(isValid(parse(VERSION_1))).toBe(true);
    // Any id may be a house rule's.
    expect(REFUSALS.filter(([text, message]) => isValid(parse(text)) && !message.includes("Unknown rule"))).toEqual([]);
  });
});

test("docs/config.md names every key, and its samples are valid", () => {
  const page = readFileSync("docs/config.md", "utf8");
  expect(Object.keys(configJsonSchema().properties ?? {}).filter((key) => !page.includes(`| \`${key}`))).toEqual([]);
  const samples = [...page.matchAll(/```yaml\n(.*?)```/gs)].map((match) => match[1]);
  expect(samples.length).toBeGreaterThan(0);
  for (const sample of samples) expect(read(sample)).not.toEqual(DEFAULT_CONFIG);
});
