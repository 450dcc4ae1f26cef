import { describe, expect, it } from "vitest";
import { callsNamed } from "../../src/model/flow/sites.ts";
import { holdsInShipping, macroDefinitions, ships } from "../../src/model/symbols/macros.ts";
import { functionNamed, projectOf } from "../support/snapshots.ts";

describe("a project's macro definitions", () => {
  it("are found with their conditions, and without parsing", () => {
    const project = projectOf({
      "Tools.h": "#if WITH_EDITOR\n#define TOOLS 1 // for now\n#endif\n#define TOOLS_TOO 2\n// #define TOOLS 3\n",
    });
    expect(macroDefinitions(project, "TOOLS")).toEqual([{ replacement: "1", conditions: ["WITH_EDITOR"] }]);
    expect(project.parsedFiles.size).toBe(0);
  });
});

describe("a macro in a shipping build", () => {
  it.each([
    ["made of the engine's", "#define TOOLS !(UE_BUILD_SHIPPING || UE_BUILD_TEST)", false],
    ["made of another", "#define INNER WITH_SERVER_CODE\n#define TOOLS (1 && INNER)", true],
    ["with a default", "#ifndef TOOLS\n#define TOOLS (!UE_BUILD_SHIPPING)\n#endif", false],
    ["set in each arm", "#if UE_BUILD_SHIPPING\n#define TOOLS 0\n#else\n#define TOOLS 1\n#endif", false],
    ["set only in other builds", "#if WITH_EDITOR\n#define TOOLS 1\n#endif", false],
    ["continued on a second line", "#define TOOLS \\\n  (!UE_BUILD_SHIPPING)", false],
    ["whose arms rest on a build script", "#if OUTSIDE\n#define TOOLS 0\n#else\n#define TOOLS 1\n#endif", undefined],
    ["set only when a build script says so", "#if OUTSIDE\n#define TOOLS 1\n#endif", undefined],
    ["inside an include guard", "#ifndef TOOLS_H\n#define TOOLS_H\n#define TOOLS 0\n#endif", false],
    ["that the C++ never sets", "", undefined],
  ])("%s", (_name, text, expected) => {
    expect(holdsInShipping(projectOf({ "Tools.h": `${text}\n` }), "TOOLS")).toBe(expected);
  });
});

describe("whether a call ships", () => {
  it.each([
    ["Act();", true],
    ["if (bOn) Act();", true],
    ["#if !UE_BUILD_SHIPPING\nAct();\n#endif", false],
    ["#if WITH_EDITOR\nOther();\n#else\nAct();\n#endif", true],
    ["#if UE_BUILD_SHIPPING\nreturn;\n#endif\nAct();", false],
    ["#if WITH_EDITOR\nreturn;\n#endif\nAct();", true],
    ["#if OUTSIDE\nAct();\n#endif", undefined],
    ["#if OUTSIDE\n#if WITH_EDITOR\nAct();\n#endif\n#endif", false],
  ])("%j is %s", (body, expected) => {
    const project = projectOf(`void Run()\n{\n${body}\n}\n`);
    const [call] = callsNamed(functionNamed(project, "Run"), "Act");
    expect(ships(project, call.conditions)).toBe(expected);
  });
});
