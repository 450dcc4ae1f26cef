import { type Dirent, type PathLike, readdirSync, statSync } from "node:fs";
import { messageOf, ReviewError } from "../../support/errors.ts";
import { isSettingsPath, isSourcePath, type Selection } from "../selection.ts";
import { findOnDisk, locate, readEntries } from "./disk.ts";
import { type Entry, type Listing, pathOfBytes } from "./entry.ts";

const TOOL_FOLDERS = new Set([".git", ".svn", ".hg", ".plastic", ".vs"]);
/** Beside a .uproject or .uplugin these are the editor's own, and hold at most stale copies of the source. */
const EDITOR_FOLDERS = new Set(["Saved", "DerivedDataCache", "Binaries"]);

/** Lists a folder without git's help, as for a Perforce workspace. */
export function listFolder(root: string, selection: Selection): Listing {
  const paths: string[] = [];
  const linkedFolders: Entry[] = [];
  // One character for each byte, as git's listings are, since a name need not be UTF-8.
  const pending = [""];
  for (let folder = pending.pop(); folder !== undefined; folder = pending.pop()) {
    const children = childrenOf(locate(root, pathOfBytes(folder)));
    const isProject = children.some(({ name }) => /\.u(project|plugin)$/i.test(name));
    for (const child of children) {
      const path = pathOfBytes(folder + child.name);
      if (child.isDirectory()) {
        const isSkipped = TOOL_FOLDERS.has(child.name) || (isProject && EDITOR_FOLDERS.has(child.name));
        if (!isSkipped && !selection.isIgnoredFolder(path)) pending.push(`${folder}${child.name}/`);
      } else if (child.isSymbolicLink() && leadsToFolder(locate(root, path))) {
        linkedFolders.push({ path, id: "", kind: "nested" });
      } else if ((isSourcePath(path) || isSettingsPath(path)) && !selection.isIgnored(path)) {
        paths.push(path);
      }
    }
  }
  const named = selection.namedFiles.flatMap((path) => findOnDisk(root, path) ?? []);
  return new Map([...readEntries(root, paths), ...linkedFolders, ...named].map((entry) => [entry.path, entry]));
}

function childrenOf(folder: PathLike): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true, encoding: "latin1" });
  } catch (error) {
    throw new ReviewError(`Cannot list a folder, so leave it out with \`ignore\` or allow access: ${messageOf(error)}`);
  }
}

function leadsToFolder(link: PathLike): boolean {
  try {
    return statSync(link).isDirectory();
  } catch {
    return false;
  }
}
