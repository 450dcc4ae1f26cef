import { existsSync, readdirSync, realpathSync } from "node:fs";
import { dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { configFilesOnDisk } from "../review/config/load.ts";

/** The folder that holds all of the project around a path, with or without git. */
export function projectAround(path: string): string | undefined {
  const folders = foldersAbove(resolve(path)).filter(isListable);
  const holding = (extension: RegExp): string | undefined =>
    folders.find((folder) => readdirSync(folder).some((name) => extension.test(name)));
  const configured = folders.find(isRepositoryRoot);
  // The config may lie above the game, but a repository further up, such as a home folder's, may not track it.
  if (configured && configFilesOnDisk(configured).length > 0) return configured;
  return holding(/\.uproject$/i) ?? holding(/\.uplugin$/i) ?? configured;
}

/** Git's, or that of a plain folder with a config. */
export function isRepositoryRoot(folder: string): boolean {
  return existsSync(join(folder, ".git")) || configFilesOnDisk(folder).length > 0;
}

/** The path itself, and each folder that holds it, nearest first. */
export function foldersAbove(path: string): string[] {
  return dirname(path) === path ? [path] : [path, ...foldersAbove(dirname(path))];
}

function isListable(path: string): boolean {
  try {
    readdirSync(path);
    return true;
  } catch {
    return false;
  }
}

/** As a report spells it. Nothing when it lies outside the root. */
export function pathFrom(root: string, path: string): string | undefined {
  // Git gives the root with its links followed, and Windows takes a name in any case.
  const real = (each: string): string => (existsSync(each) ? realpathSync.native(each) : resolve(each));
  const isInside = (inner: string): boolean => inner.split(sep)[0] !== ".." && !isAbsolute(inner);
  return [relative(real(root), real(path)), relative(root, path)].find(isInside)?.replaceAll(sep, "/");
}
