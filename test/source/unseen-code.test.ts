import { rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { reviewChange, scanSnapshot } from "../../src/review/engine.ts";
import { loadLocalChange, loadLocalSnapshot } from "../../src/review/local.ts";
import { writeTable } from "../../src/review/table/table.ts";
import { folderWith, gitIn, repositoryWith } from "../support/local-repository.ts";
import { below, CHEATABLE, fishStall, HARMLESS, STALL } from "../support/stall.ts";

const CONFIG = ".github/ue-authority.yml";
const IGNORED = { [CONFIG]: "ignore: [Plugins]\n", ...below("Plugins/Market", STALL) };
const POINTER = "version https://git-lfs.github.com/spec/v1\nsize 1\n";
const canLink = process.platform !== "win32";

async function review(dir: string, base = "HEAD~", head: string | null = "HEAD") {
  const { change, config, problems } = await loadLocalChange({ dir, base, head: head ?? undefined });
  return reviewChange(change, config, { problems });
}

async function scan(dir: string, rev?: string) {
  const { snapshot, config, problems } = await loadLocalSnapshot({ dir, rev });
  return scanSnapshot(snapshot, config, { problems });
}

const contextOf = async (dir: string, rev?: string) =>
  (await loadLocalSnapshot({ dir, rev })).snapshot.files.filter(({ isContext }) => isContext).map(({ path }) => path);
const errorsOf = ({ findings }) => findings.filter(({ severity }) => severity === "error").map(({ path }) => path);
const NEEDED = ["Private/Stall.cpp", "Public/Counter.h", "Public/Stall.h"].map((path) => `Plugins/Market/${path}`);

function withSubmodule(files = {}) {
  const repository = repositoryWith({ ...HARMLESS, ...files });
  const inner = (...args: string[]) => gitIn(join(repository.root, "Plugins/Market"), ...args);
  const commitInner = (changes = {}) => {
    repository.write(below("Plugins/Market", changes));
    inner("init", "--quiet");
    inner("add", "--all");
    inner("commit", "--quiet", "--message", "Inner");
  };
  commitInner(STALL);
  repository.commit();
  return { ...repository, commitInner };
}

describe("ignored code", () => {
  test("is read as far as reviewed code needs it, from a commit, a work tree and a plain folder", async () => {
    const files = {
      ...IGNORED,
      ...fishStall("", '#include "Stall.h"\n#include "zip/zip.h"\n#include "GameFramework/Pawn.h"'),
      "ThirdParty/zip/zip.h": "int unzip();",
      "Plugins/UE/Engine/Source/Runtime/GameFramework/Pawn.h": "UCLASS()\nclass APawn : public AActor {};",
    };
    const { root } = repositoryWith(files);
    for (const found of [contextOf(root, "HEAD"), contextOf(root), contextOf(folderWith(files))])
      expect(await found).toEqual(NEEDED);
  });

  test("is found by a base's name where nothing includes it", async () => {
    expect(await contextOf(folderWith({ ...IGNORED, ...fishStall("", "") }))).toEqual(NEEDED);
  });

  test("is not read where it is a copy of reviewed code", async () => {
    expect(await contextOf(folderWith({ ...IGNORED, ...HARMLESS, ...below("Source/Market", STALL) }))).toEqual([]);
  });

  test("shows an override to be an RPC's, and is itself never reported on", async () => {
    const { root, commit } = repositoryWith({ ...IGNORED, ...HARMLESS });
    expect(await scan(root)).toMatchObject({ conclusion: "success", findings: [], problems: [] });
    commit(CHEATABLE);
    const report = await review(root);
    expect(errorsOf(report)).toEqual([expect.stringMatching(/^Source\/FishStall/)]);
    expect(report.findings.filter(({ path }) => path.startsWith("Plugins"))).toEqual([]);
  });

  test("hides no fault of an override behind a fault of its own", async () => {
    const faulty = {
      "Plugins/Market/Private/Stall.cpp": "void AStall::ServerHaggle_Implementation(int32 Offer) { Gold += Offer; }\n",
    };
    const { root, commit } = repositoryWith({ ...IGNORED, ...faulty, ...HARMLESS });
    expect(errorsOf(await scan(root))).toEqual([]);
    commit(CHEATABLE);
    expect(errorsOf(await review(root))).toEqual(["Source/FishStall.cpp"]);
  });

  test("stays off the surface and the table when a change first needs it", async () => {
    const { root, commit } = repositoryWith({ ...IGNORED, "Source/Empty.h": "" });
    commit(HARMLESS);
    expect((await review(root)).surface.filter(({ path }) => path.startsWith("Plugins"))).toEqual([]);
    const { snapshot, config } = await loadLocalSnapshot({ dir: root });
    expect(await writeTable(snapshot, config)).not.toContain("ServerTip");
  });

  test("and code beside the scanned folder are read alike", async () => {
    const { root } = repositoryWith({ ...below("Plugins/Market", STALL), ...CHEATABLE });
    expect(await contextOf(join(root, "Source"))).toEqual(NEEDED);
  });
});

describe("a submodule", () => {
  test("that is checked out is context", async () => {
    const { root, commit } = withSubmodule();
    commit(CHEATABLE);
    expect(await contextOf(root)).toEqual(NEEDED);
    expect(errorsOf(await review(root))).toEqual([expect.stringMatching(/^Source\/FishStall/)]);
  });

  test("that is not checked out has its class named, and a change that needs it does not pass", async () => {
    const { root, commit } = withSubmodule();
    commit(CHEATABLE);
    rmSync(join(root, "Plugins/Market"), { recursive: true });
    expect(await review(root)).toMatchObject({
      conclusion: "neutral",
      problems: [
        { path: "Source/FishStall.cpp", message: expect.stringMatching(/`AStall`.*not found.*`ServerHaggle`/) },
      ],
    });
  });

  test.each([
    ["", "neutral"],
    ["preset: strict\n", "failure"],
    ["ignore: [Plugins]\n", "success"],
  ])("that moves under the config %j is %s", async (config, conclusion) => {
    const { root, commit, commitInner } = withSubmodule({ [CONFIG]: config });
    commitInner({ "Private/More.cpp": "" });
    const problems = conclusion === "success" ? [] : [{ path: "Plugins/Market" }];
    expect(await review(root, "HEAD", null)).toMatchObject({ conclusion, problems });
    commit();
    expect(await review(root)).toMatchObject({ conclusion, problems });
  });
});

describe("a base class that is not found", () => {
  const subclass = (base: string) => ({
    "Crate.h": `UCLASS()\nclass ACrate : public ${base}\n{\n  GENERATED_BODY()\n};\n`,
  });

  test("is named if it may have RPCs, unless the config describes it", async () => {
    const problemsOf = async (files) => (await scan(folderWith(files))).problems.map(({ message }) => message);
    expect(await problemsOf(subclass("AVendorProp"))).toEqual([expect.stringContaining("`AVendorProp`")]);
    expect(await problemsOf(subclass("AActor"))).toEqual([]);
    expect(await problemsOf(subclass("UVendorSettings"))).toEqual([]);
    expect(await problemsOf({ ...subclass("AVendorProp"), [CONFIG]: "base-classes: { AVendorProp: AActor }" })).toEqual(
      [],
    );
  });
});

test("a change to a body whose header is a Git LFS pointer does not pass, and one elsewhere does", async () => {
  const { root, commit } = repositoryWith({ "Well.h": POINTER, "Bucket.cpp": '#include "Well.h"\n', "Rope.cpp": "" });
  commit({ "Rope.cpp": "int32 Length;\n" });
  expect(await review(root)).toMatchObject({ conclusion: "success" });
  commit({ "Bucket.cpp": '#include "Well.h"\nvoid AWell::Draw_Implementation(int32 Litres) { Water += Litres; }\n' });
  expect(await review(root)).toMatchObject({ conclusion: "neutral", problems: [{ path: "Well.h" }] });
});

test("a change to a settings file that cannot be read does not pass", async () => {
  const { root, commit } = repositoryWith({ "Rope.cpp": "", "Well.uproject": POINTER });
  commit({ "Well.uproject": `${POINTER}\n` });
  expect(await review(root)).toMatchObject({ conclusion: "neutral", problems: [{ path: "Well.uproject" }] });
});

test("a change to code that cannot be parsed does not pass", async () => {
  const { root, commit } = repositoryWith({ "Rope.cpp": "void Pull()\n{\n}\n" });
  commit({ "Rope.cpp": "void Pull()\n{\n  Length = = 2 3;\n}\n" });
  expect(await review(root)).toMatchObject({ conclusion: "neutral", problems: [{ path: "Rope.cpp" }] });
});

describe.runIf(canLink)("a link", () => {
  test.each([
    ["Well.cpp", "notes.txt", "notes.txt", "neutral"],
    ["Well.cpp", "ThirdParty/Well.cpp", "ThirdParty/Well.cpp", "neutral"],
    ["Shared", "ThirdParty", "ThirdParty/Well.cpp", "neutral"],
    ["Well.cpp", "Source/Well.cpp", "Source/Well.cpp", "success"],
    ["Shared", "Source", "Source/Well.cpp", "success"],
  ])("%s to %s makes a change to %s %s", async (link, target, edited, conclusion) => {
    const { root, commit } = repositoryWith({ [edited]: "" });
    symlinkSync(target, join(root, link));
    commit();
    commit({ [edited]: "int32 Depth;\n" });
    expect(await review(root)).toMatchObject({
      conclusion,
      problems: conclusion === "neutral" ? [{ path: link }] : [],
    });
  });

  test("to a Source folder is followed in a plain folder, once", async () => {
    const [dir, elsewhere] = [folderWith({}), folderWith({ "Well.h": "" })];
    symlinkSync(elsewhere, join(dir, "Source"));
    symlinkSync(elsewhere, join(dir, "Twin"));
    expect(await loadLocalSnapshot({ dir })).toMatchObject({
      snapshot: { files: [{ path: "Source/Well.h" }] },
      problems: [],
    });
  });

  test("out of a repository is named, and a scan that read nothing fails", async () => {
    const { root, commit } = repositoryWith({ "README.md": "" });
    symlinkSync(folderWith({ "Well.h": "" }), join(root, "Source"));
    const failed = { conclusion: "failure", problems: [{ path: "Source" }, { blocks: true }] };
    expect(await scan(root)).toMatchObject(failed);
    commit();
    expect(await scan(root, "HEAD")).toMatchObject(failed);
    expect(await review(root)).toMatchObject({ conclusion: "neutral", problems: [{ path: "Source" }] });
  });
});
