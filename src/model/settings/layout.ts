import type { SourceFile } from "../../source/snapshot.ts";
import { groupBy } from "../../support/collections.ts";
import { memoize, memoizePair } from "../../support/memoize.ts";
import type { Place } from "../../support/place.ts";
import type { Project } from "../symbols/project.ts";

/** Anything that lies in a file: a class, a function, a property, or a bare path. */
export interface Located {
  readonly project: Project;
  readonly path: string;
}

/** A value, and the line of the settings file that gives it. */
export interface SettingValue<Value> extends Place {
  readonly value: Value;
}

/** A folder with a .uproject, or a plugin that lies in no project, or else the root of what was read. */
export interface Game {
  /** Empty for the root, and otherwise ending in a slash. */
  readonly folder: string;
  /** Its settings files, those of its plugins included. */
  readonly files: readonly SourceFile[];
}

/** A folder with a Build.cs. */
export interface Module {
  readonly name: string;
  readonly folder: string;
}

export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf("/") + 1);
}

/** The nearest game around a path. Code outside all games belongs to the repository's game, if there is just one. */
export function gameOf({ project, path }: Located): Game {
  const games = gamesOf(project);
  return games.get(gameFolderOf(project, folderOf(path))) ?? NO_GAME;
}

export function moduleOf({ project, path }: Located): Module | undefined {
  return nearest(modulesOf(project), folderOf(path));
}

const NO_GAME: Game = { folder: "", files: [] };

const gamesOf = memoize((project: Project): ReadonlyMap<string, Game> => {
  const byFolder = groupBy(project.snapshot.settings, ({ path }) => gameFolderOf(project, folderOf(path)));
  return new Map([...byFolder].map(([folder, files]) => [folder, { folder, files }]));
});

const gameFolderOf = memoizePair((project: Project, folder: string): string => {
  const projects = foldersHolding(project, ".uproject");
  const only = projects.size === 1 ? [...projects.keys()][0] : undefined;
  return nearest(projects, folder) ?? only ?? nearest(foldersHolding(project, ".uplugin"), folder) ?? "";
});

const foldersHolding = memoizePair((project: Project, extension: string): ReadonlyMap<string, string> => {
  const files = project.snapshot.settings.filter(({ path }) => path.toLowerCase().endsWith(extension));
  return new Map(files.map(({ path }) => [folderOf(path), folderOf(path)]));
});

const modulesOf = memoize(
  (project: Project): ReadonlyMap<string, Module> =>
    new Map(
      project.snapshot.settings.flatMap(({ path }): [string, Module][] => {
        const name = /([^/]+)\.build\.cs$/i.exec(path)?.[1];
        return name ? [[folderOf(path), { name, folder: folderOf(path) }]] : [];
      }),
    ),
);

function nearest<Value>(byFolder: ReadonlyMap<string, Value>, start: string): Value | undefined {
  let folder = start;
  while (folder !== "" && !byFolder.has(folder)) folder = folderOf(folder.slice(0, -1));
  return byFolder.get(folder);
}
