import { editorOnlyNames } from "../../facts/settings/descriptor.ts";
import { memoize } from "../../support/memoize.ts";
import { folderOf, type Game, gameOf, type Located, moduleOf } from "./layout.ts";

const PLUGIN = /([^/]+)\.uplugin$/i;

/** The name of the game's plugin that holds a file. */
export function pluginOf(at: Located): string | undefined {
  const descriptor = gameOf(at).files.findLast(({ path }) => PLUGIN.test(path) && at.path.startsWith(folderOf(path)));
  return descriptor && PLUGIN.exec(descriptor.path)?.[1];
}

/** The module or plugin around a file, if it is built for the editor alone. */
export function editorOnlyUnitOf(at: Located): string | undefined {
  const names = editorOnlyIn(gameOf(at));
  return [moduleOf(at)?.name, pluginOf(at)].find((name) => name !== undefined && names.has(name));
}

const editorOnlyIn = memoize(
  ({ files }: Game): ReadonlySet<string> =>
    new Set(
      files.filter(({ path }) => /\.u(?:project|plugin)$/i.test(path)).flatMap(({ text }) => editorOnlyNames(text)),
    ),
);
