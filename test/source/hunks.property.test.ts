import fc from "fast-check";
import { expect, test } from "vitest";
import { loadLocalChange } from "../../src/review/local.ts";
import { repositoryWith } from "../support/local-repository.ts";

/** Few distinct lines make the alignment ambiguous, and some of them look like a diff's own syntax. */
const line = fc.constantFrom(
  "{",
  "}",
  "",
  "\tFire();",
  "\treturn;",
  "void Run()",
  "// 체력",
  "-- a/b",
  "++ b/c",
  "@@ -1 +1 @@",
  "\\ No newline at end of file",
  "diff --git a b",
);
const lines = fc.array(line, { maxLength: 60, size: "max" });
const edits = fc.array(fc.record({ at: fc.nat(60), remove: fc.nat(3), insert: fc.array(line, { maxLength: 3 }) }), {
  maxLength: 5,
});
const form = fc.record({ end: fc.constantFrom("\n", "\r\n"), mark: fc.constantFrom("", "\ufeff") });
const FILES = 150;

function sample(seed: number) {
  const arbitrary = fc.record({
    lines,
    edits,
    forms: fc.tuple(form, form),
    endsLine: fc.tuple(fc.boolean(), fc.boolean()),
  });
  return fc.sample(arbitrary, { seed, numRuns: FILES }).map((file, index) => ({
    ...file,
    path: `File${index}.cpp`,
    edited: file.edits.reduce((all, { at, remove, insert }) => all.toSpliced(at, remove, ...insert), file.lines),
  }));
}

const saved = (all: string[], { end, mark }, endsLine: boolean) => mark + all.join(end) + (endsLine ? end : "");

/** Read without parse-diff, so that the two cannot share a mistake. */
function hunksByPath(patch: string) {
  const files = patch.split(/^diff --git a\//m).slice(1);
  return new Map(files.map((file) => [file.slice(0, file.indexOf(" ")), file.split(/\n@@ /).slice(1).map(hunkOf)]));
}

function hunkOf(text: string) {
  const [header = "", ...body] = text.split("\n");
  const [, oldStart, newStart, newLines = "1"] = /^-(\d+)(?:,\d+)? \+(\d+)(?:,(\d+))?/.exec(header) ?? [];
  const numbers = (sign: string, start: number) =>
    body
      .filter((row) => row[0] === sign || row[0] === " ")
      .flatMap((row, index) => (row[0] === sign ? start + index : []));
  const head = newLines === "0" ? undefined : { start: Number(newStart), end: Number(newStart) + Number(newLines) - 1 };
  return { head, addedLines: numbers("+", Number(newStart)), deletedLines: numbers("-", Number(oldStart)) };
}

/** All the samples go into one commit, since a repository for each would take minutes. */
async function bothDiffs(seed: number, headForm: 0 | 1) {
  const files = sample(seed);
  const { root, first, commit, git } = repositoryWith(
    Object.fromEntries(files.map((file) => [file.path, saved(file.lines, file.forms[0], file.endsLine[0])])),
  );
  const head = commit(
    Object.fromEntries(files.map((file) => [file.path, saved(file.edited, file.forms[headForm], file.endsLine[1])])),
  );
  const { change } = await loadLocalChange({ dir: root, base: first, head });
  expect(change.files.length).toBeGreaterThan(FILES / 2);
  return { change, shown: hunksByPath(git("diff", "-U3", first, head)) };
}

test.each([1, 2])("hunks are those of git's three-line diff (seed %i)", async (seed) => {
  const { change, shown } = await bothDiffs(seed, 0);
  expect(new Map(change.files.map(({ path, hunks }) => [path, hunks]))).toEqual(shown);
});

test.each([3, 4])(
  "when a file is also saved another way, hunks stay inside git's and hold every edit (seed %i)",
  async (seed) => {
    const { change, shown } = await bothDiffs(seed, 1);
    for (const { path, hunks } of change.files) {
      const theirs = shown.get(path) ?? [];
      for (const { head, deletedLines } of hunks) {
        expect(theirs.flatMap((hunk) => hunk.deletedLines)).toEqual(expect.arrayContaining([...deletedLines]));
        expect(
          !head || theirs.some((hunk) => hunk.head && hunk.head.start <= head.start && head.end <= hunk.head.end),
        ).toBe(true);
      }
      const untouched = (side: "base" | "head", changed: number[]) =>
        (change[side].files.find((file) => file.path === path)?.text.match(/[^\n]*\n|[^\n]+/g) ?? []).filter(
          (_, index) => !changed.includes(index + 1),
        );
      expect(
        untouched(
          "head",
          hunks.flatMap((hunk) => hunk.addedLines),
        ),
      ).toEqual(
        untouched(
          "base",
          hunks.flatMap((hunk) => hunk.deletedLines),
        ),
      );
    }
  },
);
