import type { SourceFile } from "../../source/snapshot.ts";
import { memoize } from "../../support/memoize.ts";
import { gameOf, moduleOf } from "../settings/layout.ts";
import type { Project } from "./project.ts";

/** A file that no module builds, and that defines what a module's file does. */
export interface StaleCopy {
  readonly path: string;
  readonly original: string;
}

const REFLECTED_CLASS = /^[ \t]*UCLASS\b[^;{}]{0,500}?\bclass\s+(?:\w+_API\s+)?(\w+)/gm;
const METHOD_DEFINITION = /^(?:\w[\w<>*&:, \t]{0,200}[ \t*&])?([AU][A-Z]\w*::~?\w+)[ \t]*\(/gm;

/**
 * Read as part of the game, a backup would stand in for the code that is built, and hide what was done to it.
 * Only the project's snapshot is used, so this can run while the project is being made.
 */
export function staleCopiesIn(project: Project): StaleCopy[] {
  const { files, settings } = project.snapshot;
  const hasModules = settings.some(({ path }) => /\.build\.cs$/i.test(path));
  const isBuilt = ({ path }: SourceFile): boolean =>
    hasModules ? moduleOf({ project, path }) !== undefined : /(?:^|\/)Source\//.test(path);
  const loose = files.filter((file) => !file.isContext && !isBuilt(file) && definitionsIn(file).length > 0);
  if (loose.length === 0) return [];

  const keysOf = (file: SourceFile): string[] => {
    const { folder } = gameOf({ project, path: file.path });
    return definitionsIn(file).map((name) => `${folder} ${name}`);
  };
  const originals = new Map(files.filter(isBuilt).flatMap((file) => keysOf(file).map((key) => [key, file.path])));
  return loose.flatMap((file) => {
    const original = keysOf(file)
      .map((key) => originals.get(key))
      .find(Boolean);
    return original === undefined ? [] : [{ path: file.path, original }];
  });
}

/** Unreal allows a game one class of each name, so two files that share one of these cannot both be built. */
const definitionsIn = memoize(({ text }: SourceFile): string[] =>
  [...text.matchAll(REFLECTED_CLASS), ...text.matchAll(METHOD_DEFINITION)].map(([, name = ""]) => name),
);
