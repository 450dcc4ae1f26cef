import { Project } from "../../src/model/symbols/project.ts";
import { DEFAULT_CONFIG } from "../../src/review/config/config.ts";
import { isSettingsPath } from "../../src/source/selection.ts";
import type { Snapshot } from "../../src/source/snapshot.ts";
import { digest } from "../../src/support/digest.ts";

export type Files = Record<string, string>;

/** A lone string is the file `Game.cpp`. `AUTHORITY.md` becomes the table, and project files the settings. */
export function snapshotOf(files: Files | string): Snapshot {
  const all = Object.entries(typeof files === "string" ? { "Game.cpp": files } : files)
    .map(([path, text]) => ({ path, text, id: digest(text) }))
    .sort((left, right) => (left.path < right.path ? -1 : 1));
  const table = all.find(({ path }) => path === DEFAULT_CONFIG.authorityTable);
  const settings = all.filter(({ path }) => isSettingsPath(path));
  return { files: all.filter((file) => file !== table && !settings.includes(file)), unread: [], settings, table };
}

export function projectOf(files: Files | string, settings = {}) {
  return new Project(snapshotOf(files), { ...DEFAULT_CONFIG, ...settings });
}

export function functionNamed(project: Project, name: string) {
  const [fn] = project.functionsNamed(name);
  if (!fn) throw new Error(`The sample has no function ${name}`);
  return fn;
}
