import { describe, expect, it } from "vitest";
import {
  engineVersionOf,
  gameOf,
  holdsInShipping,
  iniValues,
  isEngineAtLeast,
  moduleOf,
  networkSwitch,
  redirectsOf,
  targetsOf,
} from "../../src/model/index.ts";
import { loadLocalChange, loadLocalSnapshot } from "../../src/review/local.ts";
import { folderWith, repositoryWith } from "../support/local-repository.ts";
import { type Files, projectOf } from "../support/snapshots.ts";

const at = (files: Files, path = "Source/Farm/Barn.cpp") => ({ project: projectOf(files), path });
const uproject = (version: string) => `{\n\t"FileVersion": 3,\n\t"EngineAssociation": "${version}",\n}`;
const target = (body: string) =>
  `using UnrealBuildTool;\npublic class FarmTarget : TargetRules\n{\n\tpublic FarmTarget(TargetInfo Target) : base(Target)\n\t{\n${body}\n\t}\n}\n`;
const engineIni = (text: string) => at({ "Farm.uproject": "{}", "Config/DefaultEngine.ini": text });

describe("the engine version", () => {
  it.each([
    ["5.6", [5, 6]],
    ["4.27", [4, 27]],
    ["5.10.1", [5, 10]],
    ["UE_5.4-Studio", [5, 4]],
    ["{0A1B2C3D-4E5F-6A7B-8C9D-0E1F2A3B4C5D}", undefined],
    ["", undefined],
  ])("of %j", (association, expected) => {
    const version = engineVersionOf(at({ "Farm.uproject": uproject(association) }));
    expect(version && [version.major, version.minor]).toEqual(expected);
  });

  it("is that of the nearest project, whatever its plugins say", () => {
    const files = {
      "Old/Old.uproject": uproject("4.27"),
      "New/New.uproject": uproject("5.6"),
      "New/Plugins/Hay/Hay.uplugin": '{ "EngineVersion": "5.1.0" }',
      "Loose/Loose.uplugin": '{ "EngineVersion" : "5.3.0" }',
    };
    expect(engineVersionOf(at(files, "Old/Source/A.h"))).toMatchObject({
      minor: 27,
      path: "Old/Old.uproject",
      line: 3,
    });
    expect(engineVersionOf(at(files, "New/Plugins/Hay/Source/A.h"))).toMatchObject({ minor: 6 });
    expect(engineVersionOf(at(files, "Loose/Source/A.h"))).toMatchObject({ minor: 3 });
    expect(engineVersionOf(at(files, "Tools/A.h"))).toBeUndefined();
    expect(gameOf(at(files, "New/Plugins/Hay/Source/A.h")).folder).toBe("New/");
  });

  it("of a source build is at least what its targets need", () => {
    const place = at({
      "Farm.uproject": uproject(""),
      "Source/Farm.Target.cs": target("IncludeOrderVersion = EngineIncludeOrderVersion.Unreal5_4;"),
    });
    expect([isEngineAtLeast(place, 5, 4), isEngineAtLeast(place, 5, 6)]).toEqual([true, undefined]);
    expect(isEngineAtLeast(at({ "Farm.uproject": uproject("5.4") }), 5, 6)).toBe(false);
  });
});

describe("the engine config", () => {
  it.each([
    ["[SystemSettings]\nnet.IsPushModelEnabled=1", true],
    ["[ConsoleVariables]\n  Net.IsPushModelEnabled = True ", true],
    ["[SystemSettings] ; network\nnet.IsPushModelEnabled=1 ; saves time", true],
    ["[SystemSettings]\nnet.IsPushModelEnabled=1\n[Other]\n[SystemSettings]\nnet.IsPushModelEnabled=0", false],
    ["[SystemSettings]\n;net.IsPushModelEnabled=1", undefined],
    ["[/Script/Engine.Engine]\nnet.IsPushModelEnabled=1", undefined],
  ])("%j sets the push model to %s", (text, expected) => {
    expect(networkSwitch(engineIni(text), "pushModel")?.value).toBe(expected);
  });

  it("builds arrays as the engine does", () => {
    const place = engineIni("[S]\n+K=gone\n!K=ClearArray\n+K=a\n+K=b\n+K=\\\\\n  c\n-K=b");
    expect(iniValues(place, "Engine", "S", "K").map(({ value, line }) => [value, line])).toEqual([
      ["a", 4],
      ["c", 6],
    ]);
  });

  it("takes the quotes off a value", () => {
    const place = engineIni('[S]\nMode="/Script/Farm.FarmMode"');
    expect(iniValues(place, "Engine", "S", "Mode")).toMatchObject([{ value: "/Script/Farm.FarmMode", line: 2 }]);
  });

  it("gathers redirects of both forms, from plugins too", () => {
    const place = at({
      "Farm.uproject": "{}",
      "Config/DefaultEngine.ini": `[/Script/Engine.Engine]\n+ActiveClassRedirects=(OldClassName="Shed",NewClassName="Barn")\n+ProfileRedirects=(OldName="A",NewName="B")`,
      "Plugins/Hay/Config/DefaultHay.ini": `[CoreRedirects]\n+PropertyRedirects=(OldName="Bale.Mass ", NewName="Weight")`,
    });
    expect(redirectsOf(place).map(({ kind, oldName, newName }) => [kind, oldName, newName])).toEqual([
      ["Class", "Shed", "Barn"],
      ["Property", "Bale.Mass", "Weight"],
    ]);
  });
});

describe("build scripts", () => {
  it("give the targets and modules", () => {
    const place = at({
      "Source/Farm.Target.cs": target("// Type = TargetType.Client;\nType = TargetType.Game;\nbWithPushModel = true;"),
      "Source/FarmServer.Target.cs": target(""),
      "Source/Farm/Farm.Build.cs": "",
    });
    expect(targetsOf(place).map(({ type }) => type)).toEqual(["Game", "Server"]);
    expect(targetsOf(place)[0]?.options.get("bWithPushModel")).toMatchObject({ value: "true", line: 8 });
    expect(moduleOf(place)).toEqual({ name: "Farm", folder: "Source/Farm/" });
  });

  const SHIPPING = "Target.Configuration == UnrealTargetConfiguration.Shipping";
  it.each([
    ['PublicDefinitions.Add("TOOLS=1");', true],
    ['PrivateDefinitions.Add( "TOOLS" );', true],
    ['PublicDefinitions.AddRange(new string[]\n{\n"OTHER=0", // why\n"TOOLS=1",\n});', true],
    ['/* PublicDefinitions.Add("TOOLS=1"); */', false],
    [`if (${SHIPPING}) { PublicDefinitions.Add("TOOLS=0"); } else { PublicDefinitions.Add("TOOLS=1"); }`, false],
    [`if (!(${SHIPPING})) Other(); else PublicDefinitions.Add("TOOLS=1");`, true],
    [
      'if (Target.bBuildEditor && Target.Platform == UnrealTargetPlatform.Win64) PublicDefinitions.Add("TOOLS=1");',
      false,
    ],
    [`bool bShips = ${SHIPPING};\nPublicDefinitions.Add("TOOLS=" + (bShips ? "1" : "0"));`, true],
    [`PublicDefinitions.Add(${SHIPPING} ? "TOOLS=0" : "TOOLS=1");`, false],
    ['bool bOn = false;\nif (Exists("x")) bOn = true;\nif (bOn) PublicDefinitions.Add("TOOLS=1");', undefined],
    ['if (Target.Platform == UnrealTargetPlatform.Linux) PublicDefinitions.Add("TOOLS=1");', undefined],
    ['PublicDefinitions.Add(string.Format("TOOLS={0}", Level));', undefined],
    ["if (( { ) } else", false],
  ])("%j makes a macro with a default of 0 %s in shipping", (body, expected) => {
    const project = projectOf({ "Tools.h": "#ifndef TOOLS\n#define TOOLS 0\n#endif\n", "Farm.Build.cs": target(body) });
    expect(holdsInShipping(project, "TOOLS")).toBe(expected);
  });

  it("do not ship what the editor's target defines", () => {
    const project = projectOf({
      "FarmEditor.Target.cs": target('Type = TargetType.Editor;\nGlobalDefinitions.Add("TOOLS=1");'),
    });
    expect(holdsInShipping(project, "TOOLS")).toBe(false);
  });
});

describe("reading settings", () => {
  const FILES = {
    "Farm.uproject": uproject("5.4"),
    "Config/DefaultEngine.ini": "[SystemSettings]\n",
    "Saved/Config/Windows/Engine.ini": "",
    "Source/Farm/Farm.Build.cs": "",
    "Source/Farm/Barn.h": "",
  };
  const PATHS = ["Config/DefaultEngine.ini", "Farm.uproject", "Source/Farm/Farm.Build.cs"];

  it("finds them in a folder, in a commit, and above the folder that is scanned", async () => {
    const { root } = repositoryWith(FILES);
    for (const request of [{ dir: folderWith(FILES) }, { dir: root, rev: "HEAD" }, { dir: `${root}/Source` }]) {
      const { snapshot } = await loadLocalSnapshot(request);
      expect(snapshot.settings.map(({ path }) => path)).toEqual(PATHS);
      expect(snapshot.files.map(({ path }) => path)).toEqual(["Source/Farm/Barn.h"]);
    }
  });

  it("reviews a change to them alone", async () => {
    const { root, write } = repositoryWith(FILES);
    write({ "Config/DefaultEngine.ini": "[SystemSettings]\nnet.IsPushModelEnabled=1\n" });
    const { change } = await loadLocalChange({ dir: root, base: "main" });
    expect(change.files).toMatchObject([{ path: "Config/DefaultEngine.ini", hunks: [{ addedLines: [2] }] }]);
    expect(change.head.files).toHaveLength(1);
  });

  it("names one that cannot be read", async () => {
    const dir = folderWith({ ...FILES, "Farm.uproject": "version https://git-lfs.github.com/spec/v1\n" });
    expect((await loadLocalSnapshot({ dir })).problems).toMatchObject([{ path: "Farm.uproject", blocks: false }]);
  });
});
