import type { FileChange, Hunk } from "../snapshot.ts";
import type { Content } from "../text/decode.ts";
import { type DiffSide, diffFiles, type FileDiff } from "./git-diff.ts";

/** One side of a changed file. */
export interface Version {
  readonly id: string;
  readonly content: Content;
  readonly bytes: Buffer | undefined;
}

export type Versions = ReadonlyMap<string, Version>;

/** GitHub shows no diff for a file whose patch is larger. */
const MAX_PATCH_BYTES = 500_000;
const MAX_PATCH_LINES = 20_000;

/** `base` and `head` hold only the files that differ. */
export async function fileChanges(base: Versions, head: Versions): Promise<FileChange[]> {
  const shown = await diffFiles(sideOf(base, asGitStores), sideOf(head, asGitStores));
  const pairs = shown.map((diff) => ({
    diff,
    before: base.get(diff.basePath ?? ""),
    after: head.get(diff.headPath ?? ""),
  }));
  const textHunks = await diffAsText(pairs);

  const changes = pairs.map(({ diff, before, after }): FileChange => {
    const path = diff.headPath ?? diff.basePath ?? "";
    const isShown = [before, after].every((version) => !version || hasGitLines(version));
    const ofText = textHunks.get(path);
    return {
      path,
      basePath: diff.basePath ?? path,
      status: statusOf(diff),
      hunks: ofText && (!isShown || areWithin(ofText, diff.hunks)) ? ofText : diff.hunks,
      hasTextDiff: isShown && diff.patchBytes <= MAX_PATCH_BYTES && diff.patchLines <= MAX_PATCH_LINES,
    };
  });

  // Git prints nothing for these: they were saved anew with the same text, in an encoding that it cannot show.
  const listed = new Set(changes.map(({ path }) => path));
  const resaved = [...head.keys()].filter((path) => !listed.has(path));
  return [
    ...changes,
    ...resaved.map((path): FileChange => ({ path, basePath: path, status: "modified", hunks: [], hasTextDiff: false })),
  ];
}

interface Pair {
  readonly diff: FileDiff;
  readonly before: Version | undefined;
  readonly after: Version | undefined;
}

/** Where the encoding or the line ends changed, git marks lines whose text is the same. This finds the real edits. */
async function diffAsText(pairs: readonly Pair[]): Promise<Map<string, readonly Hunk[]>> {
  const hunks = new Map<string, readonly Hunk[]>();
  const [base, head] = [new Map<string, Buffer>(), new Map<string, Buffer>()];
  for (const { diff, before, after } of pairs) {
    if (isAlreadyAsText(before, after)) continue;
    const path = diff.headPath ?? diff.basePath ?? "";
    hunks.set(path, []);
    if (textOf(before) === textOf(after)) continue;
    base.set(path, Buffer.from(textOf(before)));
    head.set(path, Buffer.from(textOf(after)));
  }
  for (const diff of await diffFiles(base, head)) hunks.set(diff.headPath ?? "", diff.hunks);
  return hunks;
}

function isAlreadyAsText(before: Version | undefined, after: Version | undefined): boolean {
  const forms = [before, after].flatMap((version) => (version ? [version.content] : []));
  const [first, second] = forms.map((content) => ("text" in content ? content : undefined));
  if (forms.length === 1) return first !== undefined;
  return first?.form !== undefined && first.form === second?.form;
}

/** Every line that `inner` offers for a comment is one that `outer` shows. */
function areWithin(inner: readonly Hunk[], outer: readonly Hunk[]): boolean {
  const deleted = new Set(outer.flatMap(({ deletedLines }) => deletedLines));
  return inner.every(
    ({ head, deletedLines }) =>
      deletedLines.every((line) => deleted.has(line)) &&
      (!head || outer.some((hunk) => hunk.head && hunk.head.start <= head.start && head.end <= hunk.head.end)),
  );
}

function statusOf({ basePath, headPath }: FileDiff): FileChange["status"] {
  if (basePath === undefined) return "added";
  if (headPath === undefined) return "deleted";
  return basePath === headPath ? "modified" : "renamed";
}

function sideOf(versions: Versions, bytesOf: (version: Version) => Buffer): DiffSide {
  return new Map([...versions].map(([path, version]) => [path, bytesOf(version)]));
}

/** Its own bytes where git can show them. An unread file stands in as its id, which still pairs a plain move. */
function asGitStores(version: Version): Buffer {
  if (version.bytes && hasGitLines(version)) return version.bytes;
  return Buffer.from("text" in version.content ? version.content.text : version.id);
}

function hasGitLines({ content }: Version): boolean {
  return "text" in content && content.hasGitLines;
}

function textOf(version: Version | undefined): string {
  return version && "text" in version.content ? version.content.text : "";
}
