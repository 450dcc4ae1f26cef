import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { DEFAULT_CONFIG } from "../../src/review/config/config.ts";
import { parseConfig } from "../../src/review/config/parse.ts";
import { starterConfig } from "../../src/review/init/starter-config.ts";
import { suggestionsFor } from "../../src/review/init/suggestions.ts";
import { pathsMatcher } from "../../src/review/severity.ts";
import { folderWith, repositoryWith } from "../support/local-repository.ts";
import { snapshotOf } from "../support/snapshots.ts";
import { runCli } from "./run-cli.ts";

const GAME = { "Reef.uproject": "{}", "Source/Reef.cpp": "" };
const SERVER = {
  "Source/ReefServer.Target.cs": "class ReefServerTarget { ReefServerTarget() {\nType = TargetType.Server; } }",
};
const STORE = '{\n"MarketplaceURL": "https://store.example/tide" }';
const CONFIG = ".github/ue-authority.yml";
const WORKFLOW = ".github/workflows/ue-authority.yml";

const textFor = (files) => starterConfig(suggestionsFor(snapshotOf({ ...GAME, ...files })));
const configFor = (files) => parseConfig(textFor(files), CONFIG);

test.each([
  [{}, {}],
  [SERVER, { listenServer: false }],
  [{ ...SERVER, "Source/Menu.cpp": 'void Host() { Travel("Lobby?listen"); }' }, {}],
  [{ ...SERVER, "Source/Menu.cpp": '// Travel("Lobby?listen");' }, { listenServer: false }],
  [{ "Source/Menu.cpp": "void Host() { S.bAllowJoinInProgress = false; }" }, { lateJoin: false }],
  [{ "Source/Menu.cpp": "void Host() { S.bAllowJoinInProgress = false; T.bAllowJoinInProgress = bOpen; }" }, {}],
  [{ "Config/DefaultGame.ini": "[Project]\nDescription=A co-op dive" }, { preset: "coop" }],
  [{ "Config/DefaultGame.ini": "[Project]\nDescription=PvP and co-op" }, {}],
  [{ "Plugins/Tide/Tide.uplugin": STORE }, { ignore: [...DEFAULT_CONFIG.ignore, "Plugins/Tide"] }],
  [{ "Plugins/Ours/Ours.uplugin": '{ "MarketplaceURL": "", "Installed": false }' }, {}],
])("%j suggests %j", (files, settings) => {
  const expected = { ...DEFAULT_CONFIG, ...settings };
  expect(configFor(files)).toEqual({ ...expected, statesListenServer: expected.listenServer });
});

test("each suggestion has its evidence, and an odd folder name is still matched", () => {
  const files = { ...SERVER, "Plugins/[v2] Tide: #1/Tide.uplugin": STORE };
  expect(textFor(files)).toContain("Source/ReefServer.Target.cs:2\nlisten-server: false");
  expect(pathsMatcher(configFor(files).ignore)("Plugins/[v2] Tide: #1/Source/Tide.cpp")).toBe(true);
});

test("init writes at the repository's root, asks nothing without a terminal, and overwrites nothing", async () => {
  const { root, write } = repositoryWith(GAME);
  const read = (path: string) => readFileSync(join(root, path), "utf8");
  expect(await runCli(["init"], { cwd: join(root, "Source") })).toMatchObject({ code: 0, stderr: "" });
  expect(read(CONFIG)).toContain("preset: recommended");
  expect(existsSync(join(root, WORKFLOW))).toBe(false);

  write({ [CONFIG]: "broken: [" });
  expect(await runCli(["init", root, "--action", "reef/ue-authority@v1"])).toMatchObject({ code: 0 });
  expect(read(WORKFLOW)).toMatch(/^name: UE Authority\n.*uses: reef\/ue-authority@v1\n/s);
  await runCli(["init", root, "--workflow"]);
  expect([read(CONFIG), read(WORKFLOW).includes("OWNER")]).toEqual(["broken: [", false]);
});

test("init writes no second config beside a .yaml, and nothing where there is no game", async () => {
  const [game, empty] = [folderWith({ ...GAME, ".github/ue-authority.yaml": "" }), folderWith({})];
  expect([(await runCli(["init", game])).code, (await runCli(["init", empty])).code]).toEqual([0, 2]);
  expect([game, empty].filter((dir) => existsSync(join(dir, CONFIG)))).toEqual([]);
});
