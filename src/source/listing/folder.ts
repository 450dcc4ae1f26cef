import { type Dirent, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { messageOf, ReviewError } from "../../support/errors.ts";
import { isSourcePath, type Selection } from "../selection.ts";
import { findOnDisk, readEntries } from "./disk.ts";
import type { Entry, Listing } from "./entry.ts";

const VERSION_CONTROL_FOLDERS = new Set([".git", ".svn", ".hg", ".plastic", ".vs"]);
/** Beside a .uproject or .uplugin these are the editor's own, and hold at most stale copies of the source. */
const EDITOR_FOLDERS = new Set(["Saved", "DerivedDataCache", "Binaries"]);

/** Lists a folder without git's help, as for a Perforce workspace. */
export function listFolder(root: string, selection: Selection): Listing {
  const paths: string[] = [];
  const linkedFolders: Entry[] = [];
  const pending = [selection.folder];
  for (let folder = pending.pop(); folder !== undefined; folder = pending.pop()) {
    const children = childrenOf(join(root, folder));
    const isProject = children.some(({ name }) => /\.u(project|plugin)$/i.test(name));
    for (const child of children) {
      const path = folder + child.name;
      if (child.isDirectory()) {
        const isSkipped = VERSION_CONTROL_FOLDERS.has(child.name) || (isProject && EDITOR_FOLDERS.has(child.name));
        if (!isSkipped && !selection.isIgnoredFolder(path)) pending.push(`${path}/`);
      } else if (child.isSymbolicLink() && leadsToFolder(join(root, path))) {
        linkedFolders.push({ path, id: "", kind: "nested" });
      } else if (isSourcePath(path) && !selection.isIgnored(path)) {
        paths.push(path);
      }
    }
  }
  const named = selection.namedFiles.flatMap((path) => findOnDisk(root, path) ?? []);
  return new Map([...readEntries(root, paths), ...linkedFolders, ...named].map((entry) => [entry.path, entry]));
}

function childrenOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch (error) {
    throw new ReviewError(`Cannot list a folder, so leave it out with \`ignore\` or allow access: ${messageOf(error)}`);
  }
}

function leadsToFolder(link: string): boolean {
  try {
    return statSync(link).isDirectory();
  } catch {
    return false;
  }
}
