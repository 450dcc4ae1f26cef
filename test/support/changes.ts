import { type Config, DEFAULT_CONFIG } from "../../src/review/config/config.ts";
import { type EngineOptions, reviewChange } from "../../src/review/engine.ts";
import { fileChanges } from "../../src/source/diff/file-changes.ts";
import type { Change } from "../../src/source/snapshot.ts";
import { decode } from "../../src/source/text/decode.ts";
import { digest } from "../../src/support/digest.ts";
import { type Files, snapshotOf } from "./snapshots.ts";

const asFiles = (files: Files | string): Files => (typeof files === "string" ? { "Game.cpp": files } : files);

/** With git's own hunks and renames. A lone string is the file `Game.cpp`. */
export async function changeOf(before: Files | string, after: Files | string): Promise<Change> {
  const [base, head] = [asFiles(before), asFiles(after)];
  const differing = (files: Files, other: Files) =>
    new Map(
      Object.entries(files)
        .filter(([path, text]) => other[path] !== text)
        .map(([path, text]) => {
          const bytes = Buffer.from(text);
          return [path, { id: digest(text), content: decode(bytes), bytes }];
        }),
    );
  const files = await fileChanges(differing(base, head), differing(head, base));
  return { base: snapshotOf(base), head: snapshotOf(head), files, ignored: [] };
}

export async function reviewOf(
  before: Files | string,
  after: Files | string,
  config: Partial<Config> = {},
  options?: EngineOptions,
) {
  return reviewChange(await changeOf(before, after), { ...DEFAULT_CONFIG, ...config }, options);
}

/** Replaces the first match in each file, or every match of a global pattern. An edit that finds nothing throws. */
export function edit(files: Files, ...edits: (readonly [string | RegExp, string])[]): Files {
  return edits.reduce((current, [from, to]) => {
    const entries = Object.entries(current).map(([path, text]) => [path, text.replace(from, to)] as const);
    if (entries.every(([path, text]) => text === current[path])) throw new Error(`The sample has no ${from}`);
    return Object.fromEntries(entries);
  }, files);
}

/** The first line that holds `text`. */
export function placeOf(files: Files, text: string) {
  for (const [path, content] of Object.entries(files)) {
    const line = content.split("\n").findIndex((candidate) => candidate.includes(text)) + 1;
    if (line > 0) return { path, line };
  }
  throw new Error(`The sample has no ${text}`);
}
