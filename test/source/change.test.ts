import { rmSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterEach, describe, expect, test, vi } from "vitest";
import { DEFAULT_CONFIG } from "../../src/review/config/config.ts";
import { loadLocalChange } from "../../src/review/local.ts";
import { prepareChange } from "../../src/review/repository.ts";
import { ReviewError } from "../../src/support/errors.ts";
import { folderWith, gitIn, numberedLines, repositoryWith } from "../support/local-repository.ts";

afterEach(() => vi.unstubAllEnvs());

const TEXT = numberedLines(20);
const EDITED = TEXT.replace("Value10;", "Edited;");
const EDIT_HUNKS = [{ head: { start: 7, end: 13 }, addedLines: [10], deletedLines: [10] }];
const crlf = (text: string) => text.replaceAll("\n", "\r\n");
const utf16 = (text: string) => Buffer.from(`\ufeff${crlf(text)}`, "utf16le");

async function changeOf(before, after) {
  const { root, first, commit } = repositoryWith(before);
  return (await loadLocalChange({ dir: root, base: first, head: commit(after) })).change;
}

test("lists added, deleted, modified and renamed C++, and nothing else", async () => {
  const moved = numberedLines(20, "Moved");
  const change = await changeOf(
    { "Edit.h": TEXT, "Gone.h": "a;\n", "Old Name.h": moved, "Same.h": "s;\n", "Kept.h": "k;\n", "Map.umap": "1" },
    {
      "Edit.h": EDITED,
      "Gone.h": null,
      "Old Name.h": null,
      "새 이름.h": `${moved}b;`,
      "Same.h": null,
      "In/Same.h": "s;\n",
      "Empty.h": "",
      "Map.umap": "2",
    },
  );
  expect(change.files.map(({ path, basePath, status, hunks }) => [path, basePath, status, hunks])).toEqual([
    ["Edit.h", "Edit.h", "modified", EDIT_HUNKS],
    ["Empty.h", "Empty.h", "added", []],
    ["Gone.h", "Gone.h", "deleted", [{ addedLines: [], deletedLines: [1] }]],
    ["In/Same.h", "Same.h", "renamed", []],
    ["새 이름.h", "Old Name.h", "renamed", [{ head: { start: 18, end: 21 }, addedLines: [21], deletedLines: [] }]],
  ]);
  const kept = [change.base, change.head].map(({ files }) => files.find(({ path }) => path === "Kept.h"));
  expect(kept[0]?.text).toBe("k;\n");
  expect(kept[0]).toBe(kept[1]);
});

test.each([
  ["CRLF", crlf(TEXT), crlf(EDITED), EDIT_HUNKS, true],
  ["LF saved as CRLF with a mark", TEXT, `\ufeff${crlf(EDITED)}`, EDIT_HUNKS, true],
  ["only the line ends", TEXT, crlf(TEXT), [], true],
  ["UTF-16", utf16(TEXT), utf16(EDITED), EDIT_HUNKS, false],
  ["UTF-16 saved as UTF-8", utf16(TEXT), crlf(EDITED), EDIT_HUNKS, false],
  ["only the encoding", utf16(TEXT), TEXT, [], false],
  ["CR alone", TEXT.replaceAll("\n", "\r"), EDITED.replaceAll("\n", "\r"), EDIT_HUNKS, false],
  ["a file that becomes unreadable", "a;\n", Buffer.alloc(99), [{ addedLines: [], deletedLines: [1] }], false],
])("hunks hold the real edit: %s", async (_, before, after, hunks, hasTextDiff) => {
  const { files } = await changeOf({ "A.cpp": before }, { "A.cpp": after });
  expect(files).toEqual([{ path: "A.cpp", basePath: "A.cpp", status: "modified", hunks, hasTextDiff }]);
});

test("a renamed UTF-16 file is paired by its text", async () => {
  const { files } = await changeOf({ "A.h": utf16(TEXT) }, { "A.h": null, "B.h": utf16(EDITED) });
  expect(files).toMatchObject([{ path: "B.h", basePath: "A.h", hunks: EDIT_HUNKS }]);
});

test("attributes hide the diff just where git says that they do, and never the hunks", async () => {
  const paths = ["A.h", "B.cpp", "Sub/C.h", "Sub/D.inl", "Sub/Deep/E.cpp", "F.cc"];
  const { root, first, commit, git } = repositoryWith({
    ".gitattributes": "[attr]opaque -diff -merge\n*.h binary\n*.cpp diff=cpp\n/Sub/**/E.cpp opaque\n# F.cc -diff\n",
    "Sub/.gitattributes": "C.h diff\r\n*.[i]nl -diff\r\n",
    ...Object.fromEntries(paths.map((path) => [path, TEXT])),
  });
  const head = commit(Object.fromEntries(paths.map((path) => [path, EDITED])));
  const { files } = (await loadLocalChange({ dir: root, base: first, head })).change;
  const binary = [...git("diff", "--numstat", first, head).matchAll(/^-\t-\t(.*)/gm)].map((match) => match[1]);
  expect(binary).toHaveLength(3);
  expect(files.filter(({ hasTextDiff }) => !hasTextDiff).map(({ path }) => path)).toEqual(binary);
  expect(files.map(({ hunks }) => hunks)).toEqual(paths.map(() => EDIT_HUNKS));
});

test("a patch too large for GitHub to show takes no comments", async () => {
  expect((await changeOf({}, { "A.h": numberedLines(20_001) })).files).toMatchObject([{ hasTextDiff: false }]);
});

test("the user's git settings do not change the hunks", async () => {
  const home = folderWith({ config: "[diff]\ncontext = 9\nexternal = false\nnoprefix = true\n[color]\nui = always\n" });
  vi.stubEnv("GIT_CONFIG_GLOBAL", join(home, "config"));
  vi.stubEnv("GIT_DIFF_OPTS", "--unified=9");
  expect((await changeOf({ "A.h": TEXT }, { "A.h": EDITED })).files).toMatchObject([{ hunks: EDIT_HUNKS }]);
});

test("a changed ignored file is given apart, and one moved out of an ignored folder is all new", async () => {
  const change = await changeOf(
    { "ThirdParty/Stays.h": "a;\n", "ThirdParty/Moves.h": "b;\nc;\n" },
    { "ThirdParty/Stays.h": "z;\n", "ThirdParty/Moves.h": null, "Source/Moves.h": "b;\nc;\n" },
  );
  expect(change.ignored).toMatchObject([{ path: "ThirdParty/Stays.h", text: "z;\n" }]);
  expect(change.files).toMatchObject([
    { path: "Source/Moves.h", status: "added", hunks: [{ addedLines: [1, 2] }], hasTextDiff: false },
  ]);
});

test("a change to the table alone is reviewed against the code", async () => {
  const change = await changeOf({ "A.h": "a;", "AUTHORITY.md": TEXT }, { "AUTHORITY.md": EDITED });
  expect(change).toMatchObject({
    files: [{ path: "AUTHORITY.md", hunks: EDIT_HUNKS }],
    head: { files: [{ path: "A.h" }], table: { text: EDITED } },
  });
});

describe("the working tree", () => {
  test("has commits, staged, unstaged and untracked work, counted from the merge base", async () => {
    const { root, git, write, commit } = repositoryWith({ "Unstaged.H": TEXT, "Deleted.h": "d;\n", "Same.h": "s;\n" });
    git("branch", "topic");
    commit({ "OnMain.h": "m;\n" });
    git("switch", "--quiet", "topic");
    commit({ "Committed.h": "c;\n" });
    write({ "Staged.h": "t;\n", "Intended.h": "i;\n" });
    git("add", "Staged.h");
    git("add", "--intent-to-add", "Intended.h");
    write({ "Unstaged.H": EDITED, "Deleted.h": null, "Deep/Untracked.h": "u;\n" });
    const { change } = await loadLocalChange({ dir: root });
    expect(change.files.map(({ path, status, hunks }) => `${path} ${status} ${hunks[0]?.addedLines}`)).toEqual([
      "Committed.h added 1",
      "Deep/Untracked.h added 1",
      "Deleted.h deleted ",
      "Intended.h added 1",
      "Staged.h added 1",
      "Unstaged.H modified 10",
    ]);
  });

  test("checked out as CRLF by autocrlf shows only the edit", async () => {
    const { root, git, write } = repositoryWith({ "A.h": TEXT, "B.h": TEXT });
    git("config", "core.autocrlf", "true");
    write({ "A.h": null, "B.h": null });
    git("checkout", "--", ".");
    write({ "A.h": crlf(EDITED) });
    expect((await loadLocalChange({ dir: root, base: "HEAD" })).change.files).toMatchObject([
      { path: "A.h", hunks: EDIT_HUNKS },
    ]);
  });
});

describe("blobs", () => {
  function recording(root: string, base: string, head: string) {
    const calls: string[][] = [];
    const config = { ...DEFAULT_CONFIG, blueprints: false };
    const ensureBlobs = async (ids: readonly string[]) => void calls.push([...ids].sort());
    return prepareChange({ gitDir: root, baseTip: base, mergeBase: base, head, ensureBlobs, config }).then(() => calls);
  }

  test("are asked for once, without assets, and a second push asks only for what changed", async () => {
    const { root, first, commit, git } = repositoryWith({
      "Kept.h": "once kept",
      "A.h": "once 1",
      "Old.uasset": "asset",
    });
    const ids = (...names: string[]) => names.map((name) => git("rev-parse", name)).sort();
    const second = commit({ "A.h": "once 2", "Old.uasset": null, "New.uasset": "asset 2" });
    expect(await recording(root, first, second)).toEqual([ids(`${first}:A.h`, "HEAD:A.h", "HEAD:Kept.h")]);
    const third = commit({ "A.h": "once 3" });
    expect(await recording(root, first, third)).toEqual([ids(`${first}:A.h`, "HEAD:A.h")]);
  });

  test("are not read at all for a change with no C++", async () => {
    const { root, first, commit } = repositoryWith({ "A.h": "never read" });
    expect(await recording(root, first, commit({ "README.md": "Hello" }))).toEqual([]);
  });

  test("that a repository has lost are an error, never an empty file", async () => {
    const { root, first, commit, git } = repositoryWith({ "A.h": "lost 1" });
    const head = commit({ "A.h": "lost 2" });
    const id = git("rev-parse", "HEAD:A.h");
    rmSync(join(root, ".git", "objects", id.slice(0, 2), id.slice(2)), { force: true });
    await expect(recording(root, first, head)).rejects.toThrow(`lacks the contents of a file (blob ${id})`);
  });

  test("that a blobless clone lacks are an error for the App, and fetched by git for its user", async () => {
    const origin = repositoryWith({ "A.h": "lazy 1" });
    const head = origin.commit({ "A.h": "lazy 2" });
    origin.git("config", "uploadpack.allowFilter", "true");
    const clone = folderWith({});
    gitIn(clone, "clone", "--quiet", "--bare", "--filter=blob:none", pathToFileURL(origin.root).href, ".");
    await expect(recording(clone, origin.first, head)).rejects.toThrow(ReviewError);
    vi.stubEnv("GIT_NO_LAZY_FETCH", undefined);
    const { change } = await loadLocalChange({ dir: clone, base: origin.first, head });
    expect(change.head.files).toMatchObject([{ text: "lazy 2" }]);
  });
});

test("a work tree's assets are never hashed, and a file that was only touched is unchanged", async () => {
  const { root, git } = repositoryWith({
    "A.h": "int32 A;\n",
    "Map.umap": "map",
    ".gitattributes": "*.umap filter=big\n",
  });
  git("config", "filter.big.clean", "false");
  git("config", "filter.big.required", "true");
  for (const name of ["A.h", "Map.umap"]) utimesSync(join(root, name), 1, 1);
  const config = { ...DEFAULT_CONFIG, blueprints: false };
  expect((await loadLocalChange({ dir: root, config })).change.files).toEqual([]);
});
