import { type Dirent, type PathLike, readdirSync, realpathSync, statSync } from "node:fs";
import { sep } from "node:path";
import { messageOf, ReviewError } from "../../support/errors.ts";
import { isSettingsPath, isSourcePath, mayHoldContext, type Selection } from "../selection.ts";
import { findOnDisk, locate, readEntries } from "./disk.ts";
import { type Entry, type Listing, pathOfBytes, unopenedEntry } from "./entry.ts";

const TOOL_FOLDERS = new Set([".git", ".svn", ".hg", ".plastic", ".vs"]);
/** Beside a .uproject or .uplugin these are the editor's own, and hold at most stale copies of the source. */
const EDITOR_FOLDERS = new Set(["Saved", "DerivedDataCache", "Binaries"]);

/** Lists a folder without git's help, as for a Perforce workspace. Linked folders are followed, each once. */
export function listFolder(root: string, selection: Selection): Listing {
  const paths: string[] = [];
  const unread: Entry[] = [];
  const walked = [realFolder(root) ?? root];
  // One character for each byte, as git's listings are, since a name need not be UTF-8.
  const pending = [""];
  for (let folder = pending.pop(); folder !== undefined; folder = pending.pop()) {
    const children = childrenOf(root, pathOfBytes(folder), selection);
    const isProject = children.some(({ name }) => /\.u(project|plugin)$/i.test(name));
    for (const child of children) {
      const path = pathOfBytes(folder + child.name);
      // On Windows a junction or a OneDrive folder is listed as a link too.
      const target = child.isSymbolicLink() ? realFolder(locate(root, path)) : undefined;
      if (child.isDirectory() || target !== undefined) {
        const isSkipped = TOOL_FOLDERS.has(child.name) || (isProject && EDITOR_FOLDERS.has(child.name));
        if (isSkipped || (selection.isIgnoredFolder(path) && !mayHoldContext(`${path}/`))) continue;
        if (target === undefined || isOwnPlace(target, realFolder(locate(root, pathOfBytes(folder))), child.name)) {
          pending.push(`${folder}${child.name}/`);
        } else if (walked.some((other) => other.startsWith(target))) {
          if (!walked.slice(1).includes(target)) unread.push({ path, id: "", kind: "nested" });
        } else if (!walked.some((other) => target.startsWith(other))) {
          walked.push(target);
          pending.push(`${folder}${child.name}/`);
        }
      } else if (selection.isIgnored(path)) {
        if (isSourcePath(path)) unread.push(unopenedEntry(path));
      } else if (isSourcePath(path) || isSettingsPath(path)) {
        paths.push(path);
      }
    }
  }
  const named = selection.namedFiles.flatMap((path) => findOnDisk(root, path) ?? []);
  return new Map([...readEntries(root, paths), ...unread, ...named].map((entry) => [entry.path, entry]));
}

function childrenOf(root: string, folder: string, selection: Selection): Dirent[] {
  try {
    return readdirSync(locate(root, folder), { withFileTypes: true, encoding: "latin1" });
  } catch (error) {
    if (selection.isIgnored(folder.slice(0, -1))) return [];
    throw new ReviewError(`Cannot list a folder, so leave it out with \`ignore\` or allow access: ${messageOf(error)}`);
  }
}

/** With every link resolved, and ending in a separator. Nothing when it is no folder. */
function realFolder(path: PathLike): string | undefined {
  try {
    if (!statSync(path).isDirectory()) return undefined;
    const real = realpathSync.native(path, "latin1");
    return real.endsWith(sep) ? real : real + sep;
  } catch {
    return undefined;
  }
}

/** It only looked like a link. */
function isOwnPlace(target: string, parent: string | undefined, name: string): boolean {
  return target === `${parent}${name}${sep}`;
}
