import { describe, expect, it } from "vitest";
import { DEFAULT_CONFIG } from "../../src/review/config/config.ts";
import { scanSnapshot } from "../../src/review/engine.ts";
import { reviewOf } from "../support/changes.ts";
import { projectOf, snapshotOf } from "../support/snapshots.ts";
import { below } from "../support/stall.ts";

const header = (members: string) =>
  `UCLASS()\nclass AKiln : public APawn\n{\n  GENERATED_BODY()\n  ${members}\n  int32 Gold;\n};\n`;
const BODY = "void AKiln::ServerFire_Implementation(int32 Bricks)\n{\n  Gold += Bricks;\n}\n";
const PLAIN = { "Kiln.h": header(""), "Kiln.cpp": "" };
const OPEN = { "Kiln.h": header("UFUNCTION(Server, Reliable) void ServerFire(int32 Bricks);"), "Kiln.cpp": BODY };
const validated = (test: string) => ({
  "Kiln.h": header("UFUNCTION(Server, Reliable, WithValidation) void ServerFire(int32 Bricks);"),
  "Kiln.cpp": `${BODY}bool AKiln::ServerFire_Validate(int32 Bricks)\n{\n  return ${test};\n}\n`,
});
const SOUND = validated("Bricks > 0 && Bricks < 9");

const errorsOf = ({ findings }) =>
  findings.filter(({ severity }) => severity === "error").map(({ status, path }) => `${status} ${path}`);

describe("a stale copy", () => {
  it.each([
    ["of one file", { "Backup/Kiln.cpp": SOUND["Kiln.cpp"] }],
    ["under another name", { "Attic/Kiln_old.cpp": SOUND["Kiln.cpp"] }],
    ["with its header", below("Backup", SOUND)],
    ["beside the module", { "Source/Game/Game.Build.cs": "", "Source/Backup/Kiln.cpp": SOUND["Kiln.cpp"] }],
    [
      "of the whole module",
      { "Source/Game/Game.Build.cs": "", ...below("Old/Source/Game", { ...SOUND, "Game.Build.cs": "" }) },
    ],
  ])("%s hides nothing", async (_, copy) => {
    const sides = [SOUND, validated("true")].map((files) => ({ ...below("Source/Game", files), ...copy }));
    expect(errorsOf(await reviewOf(sides[0], sides[1]))).toEqual(["new Source/Game/Kiln.cpp"]);
  });

  it("is named, and a change to it does not pass", async () => {
    const game = { ...below("Source", SOUND), "Backup/Kiln.cpp": BODY };
    const problems = [{ path: "Backup/Kiln.cpp", message: expect.stringContaining("`Source/Kiln.cpp`") }];
    expect(await scanSnapshot(snapshotOf(game), DEFAULT_CONFIG)).toMatchObject({ problems });
    const edited = { ...game, "Backup/Kiln.cpp": `${BODY}int32 More;\n` };
    expect(await reviewOf(game, edited)).toMatchObject({ conclusion: "neutral", problems });
  });

  it("is not a file outside the modules that only shares a name with one inside", () => {
    const project = projectOf({
      ...below("Source", SOUND),
      "Tools/Kiln.cpp": "void AKiln::Bake() {}\nint main() {}\n",
    });
    expect(project.fileAt("Tools/Kiln.cpp")).toBeDefined();
  });
});

describe("classes of one name in two projects", () => {
  const games = (north, south) => ({ ...below("North/Source", north), ...below("South/Source", south) });

  it("are two classes when an RPC goes from one to the other", async () => {
    const report = await reviewOf(games(OPEN, PLAIN), games(PLAIN, OPEN));
    expect(errorsOf(report).sort()).toEqual(["fixed North/Source/Kiln.h", "new South/Source/Kiln.h"]);
    expect(report.surface.map(({ change, path }) => `${change} ${path}`)).toEqual([
      "removed North/Source/Kiln.h",
      "added South/Source/Kiln.h",
    ]);
  });

  it("are two classes when one gains what the other has", async () => {
    const report = await reviewOf(games(PLAIN, OPEN), games(OPEN, OPEN));
    expect(errorsOf(report)).toEqual(["new North/Source/Kiln.h"]);
    expect(report.surface).toMatchObject([{ change: "added", path: "North/Source/Kiln.h" }]);
  });

  it("each stay themselves when one moves", async () => {
    const moved = { ...below("North/Source", PLAIN), ...below("South/Source/Ovens", OPEN) };
    expect(await reviewOf(games(PLAIN, OPEN), moved)).toMatchObject({ findings: [], surface: [] });
  });
});
