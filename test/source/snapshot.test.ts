import { rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { DEFAULT_CONFIG } from "../../src/review/config/config.ts";
import { loadLocalSnapshot } from "../../src/review/local.ts";
import {
  checkFileCount,
  checkTotalBytes,
  MAX_FILE_BYTES,
  MAX_FILES,
  MAX_TOTAL_BYTES,
} from "../../src/source/limits.ts";
import { select } from "../../src/source/selection.ts";
import { folderWith, gitIn, repositoryWith } from "../support/local-repository.ts";

const GAME = {
  "Source/My Game/무기.cpp": "int32 Ammo;\r\n",
  "Source/LOUD.CPP": "int32 Loud;\n",
  "Source/Wide.h": Buffer.from("\ufeffint32 Wide;\r\n", "utf16le"),
  "Source/Stored.inl": "version https://git-lfs.github.com/spec/v1\nsize 1\n",
  "Source/Game.Build.cs": "",
  "Source/Wide.generated.h": "",
  "Plugins/Audio/ThirdParty/Codec.h": "",
  "AUTHORITY.md": "# Authority\r\n",
};

const pathsIn = async (request) => (await loadLocalSnapshot(request)).snapshot.files.map(({ path }) => path);
const canLink = process.platform !== "win32";

test("a commit, a bare clone, a work tree and a plain folder give one snapshot", async () => {
  const { root, git } = repositoryWith(GAME);
  const bare = folderWith({});
  gitIn(bare, "clone", "--quiet", "--bare", root, ".");
  const file = (path, text) => ({ path, text, id: git("rev-parse", `HEAD:${path}`) });
  const expected = {
    files: [
      file("Source/LOUD.CPP", "int32 Loud;\n"),
      file("Source/My Game/무기.cpp", "int32 Ammo;\n"),
      file("Source/Wide.h", "int32 Wide;\n"),
    ],
    unread: [{ path: "Source/Stored.inl", id: expect.any(String), reason: expect.stringContaining("Git LFS") }],
    settings: [file("Source/Game.Build.cs", "")],
    table: file("AUTHORITY.md", "# Authority\n"),
  };
  for (const request of [
    { dir: bare, rev: "main" },
    { dir: root, rev: "HEAD" },
    { dir: root },
    { dir: folderWith(GAME) },
  ]) {
    expect((await loadLocalSnapshot(request)).snapshot).toEqual(expected);
  }
});

test("a work tree has edits and untracked files, but not deleted or git-ignored ones", async () => {
  const { root, write } = repositoryWith({ ".gitignore": "Built/\n", "Edited.h": "old", "Deleted.h": "" });
  write({ "Edited.h": "new", "Deleted.h": null, "New/Untracked.h": "", "Built/Copy.h": "" });
  const { snapshot } = await loadLocalSnapshot({ dir: root });
  expect(snapshot).toMatchObject({
    files: [{ path: "Edited.h", text: "new" }, { path: "New/Untracked.h" }],
    unread: [],
    settings: [],
  });
});

test("what a sparse checkout leaves out is read from git", async () => {
  const { root, git } = repositoryWith({ "In/A.h": "a", "Out/B.h": "b" });
  git("sparse-checkout", "set", "In");
  expect((await loadLocalSnapshot({ dir: root })).snapshot.files.map(({ text }) => text)).toEqual(["a", "b"]);
});

test("a plain folder's editor backups are left out, but not source folders of the same name", async () => {
  const dir = folderWith({ "Game.uproject": "", "Saved/Backup/A.h": "", "Source/Saved/A.h": "" });
  expect(await pathsIn({ dir })).toEqual(["Source/Saved/A.h"]);
});

describe("a subfolder", () => {
  const files = {
    ".github/ue-authority.yml": "ignore: [게임/Old]",
    "게임/A.h": "",
    "게임/Old/B.h": "",
    "게임2/C.h": "",
  };

  test("narrows what is read, and keeps the repository's paths and config", async () => {
    const dir = join(repositoryWith(files).root, "게임");
    expect(await pathsIn({ dir })).toEqual(["게임/A.h"]);
    expect(await pathsIn({ dir, rev: "HEAD" })).toEqual(["게임/A.h"]);
    expect(await pathsIn({ dir, wholeRepository: true })).toEqual(["게임/A.h", "게임2/C.h"]);
  });

  test("of which git tracks nothing is a plain folder", async () => {
    const { root, write } = repositoryWith({ ".gitignore": "Workspace/\n" });
    write({ "Workspace/Source/A.h": "" });
    expect(await pathsIn({ dir: join(root, "Workspace") })).toEqual(["Source/A.h"]);
  });
});

test.runIf(canLink)("a link is never followed, and is named unless its target is reviewed", async () => {
  const { root, commit } = repositoryWith({ "Real.h": "int32 Real;", "Hidden.txt": "int32 Hidden;" });
  symlinkSync("Real.h", join(root, "Alias.h"));
  symlinkSync("Hidden.txt", join(root, "Hidden.h"));
  commit();
  for (const rev of ["HEAD", undefined]) {
    expect((await loadLocalSnapshot({ dir: root, rev })).snapshot).toMatchObject({
      files: [{ path: "Real.h" }],
      unread: [{ path: "Hidden.h", reason: expect.stringContaining("symbolic link") }],
    });
  }
});

test.runIf(canLink)("a linked folder is named, and a loop ends", async () => {
  const dir = folderWith({ "Source/A.h": "" });
  symlinkSync(dir, join(dir, "Source", "Loop"));
  expect(await loadLocalSnapshot({ dir })).toMatchObject({
    snapshot: { files: [{}] },
    problems: [{ path: "Source/Loop", blocks: false }],
  });
});

test.runIf(process.platform === "linux")("names that are not UTF-8 stay apart, and are read", async () => {
  const { root, commit } = repositoryWith({ "%B0.h": "literal" });
  for (const name of ["\xb0\xa1.h", "\xb0\xa2.h"])
    writeFileSync(Buffer.concat([Buffer.from(`${root}/`), Buffer.from(name, "latin1")]), "");
  commit();
  const paths = ["%B0%A1.h", "%B0%A2.h", "%B0.h"];
  expect(await pathsIn({ dir: root, rev: "HEAD" })).toEqual(paths);
  expect(await pathsIn({ dir: root })).toEqual(paths);
  rmSync(join(root, ".git"), { recursive: true });
  expect(await pathsIn({ dir: root })).toEqual(paths);
});

test("submodules and nested repositories are named, unless ignored", async () => {
  const { root, git, write, commit } = repositoryWith({ "A.h": "" });
  const nest = (path: string) => {
    write({ [`${path}/Inner.h`]: "" });
    git("-C", path, "init", "--quiet");
    git("-C", path, "commit", "--quiet", "--allow-empty", "--message", "Inner");
  };
  nest("Plugins/Net");
  nest("ThirdParty/Codec");
  commit();
  nest("Plugins/Untracked");
  const named = async (rev?: string) => (await loadLocalSnapshot({ dir: root, rev })).problems.map(({ path }) => path);
  expect(await named("HEAD")).toEqual(["Plugins/Net"]);
  expect(await named()).toEqual(["Plugins/Net", "Plugins/Untracked"]);
});

test("a file over the limit is named, and its neighbours are read whole", async () => {
  const large = "a".repeat(300_000);
  const { root } = repositoryWith({ "A.h": large, "Huge.h": Buffer.alloc(MAX_FILE_BYTES + 1, "b"), "Z.h": "z" });
  for (const rev of ["HEAD", undefined]) {
    expect((await loadLocalSnapshot({ dir: root, rev })).snapshot).toMatchObject({
      files: [{ text: large }, { text: "z" }],
      unread: [{ path: "Huge.h", reason: expect.stringContaining("limit for one file is 16 MiB") }],
    });
  }
});

test("too many files or bytes are refused with the limit", () => {
  expect(() => [checkFileCount(MAX_FILES), checkTotalBytes(MAX_TOTAL_BYTES)]).not.toThrow();
  expect(() => checkFileCount(MAX_FILES + 1)).toThrow("limit is 100000");
  expect(() => checkTotalBytes(MAX_TOTAL_BYTES + 1)).toThrow("512 MiB");
});

test.each([
  [[], "Plugins/X/Source/thirdparty/A.h", true],
  [[], "Intermediate/A.h", true],
  [[], "Source/NotThirdParty/A.h", false],
  [[], "Source/ThirdPartyLogin/A.h", false],
  [["Legacy"], "Source/Legacy/Deep/A.h", true],
  [["Legacy/"], "Source/Legacy/A.h", true],
  [["Legacy"], "Source/LegacyWeapon.h", false],
  [["*.pb.h"], "Source/.hidden/Net.pb.h", true],
  [["/Tools"], "Tools/A.h", true],
  [["/Tools"], "Source/Tools/A.h", false],
  [["./Source/Old/**"], "Source/Old/A.h", true],
  [["Source/{Old,Older}"], "Source/Older/A.h", true],
  [["Game (Old)/**"], "Game (Old)/A.h", true],
  [["!Source/ThirdParty/Ours"], "Source/ThirdParty/Ours/A.h", false],
  [["!Source/ThirdParty/Ours"], "Source/ThirdParty/Theirs/A.h", true],
])("ignore %j: %s is ignored: %s", (globs, path, isIgnored) => {
  expect(select({ ignore: [...DEFAULT_CONFIG.ignore, ...globs], table: "" }).isIgnored(path)).toBe(isIgnored);
});
