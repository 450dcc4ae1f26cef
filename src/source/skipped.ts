import type { Contents } from "./contents.ts";
import { hasChangedTarget, type Link, leadsToOutsideFolder } from "./links.ts";
import { byPath, type Difference, isInScope, isSettingsEntry, type Listing } from "./listing/entry.ts";
import type { Selection } from "./selection.ts";

/** Something other than a C++ file that was left out, and that the user should hear of. */
export interface Skipped {
  readonly path: string;
  readonly message: string;
  /** It hides code or settings that the change alters. */
  readonly isChanged?: true;
}

export function skippedFolders(listing: Listing, links: readonly Link[], selection: Selection): Skipped[] {
  const nested = [...listing.values()].filter(({ path, kind }) => kind === "nested" && isInScope(path, selection));
  const message = "This is a submodule, another repository or a linked folder, so its code was not reviewed.";
  return [...nested, ...links.filter(leadsToOutsideFolder)].sort(byPath).map(({ path }) => ({ path, message }));
}

/** The submodules and links through which a change brings in code that is not reviewed. */
export function skippedChanges(
  differences: readonly Difference[],
  links: readonly Link[],
  selection: Selection,
): Skipped[] {
  const changedPaths = new Set(differences.map(({ path }) => path));
  const submodules = differences
    .filter(({ path, head }) => head?.kind === "nested" && isInScope(path, selection))
    .map(({ path, base }) => ({
      path,
      message: `This submodule ${base ? "moves to another commit" : "is new"}, and its code was not reviewed.`,
    }));
  const linked = links.flatMap((link) => {
    const { path } = link;
    if (changedPaths.has(path) && leadsToOutsideFolder(link))
      return { path, message: "This link now leads out of the repository, and the code there was not reviewed." };
    const message = "The change edits code that this link leads to, which lies outside the reviewed files.";
    return hasChangedTarget(link, differences, selection) ? { path, message } : [];
  });
  return [...submodules, ...linked].sort(byPath).map((skipped) => ({ ...skipped, isChanged: true }));
}

export function skippedFiles(
  listing: Listing,
  selection: Selection,
  contents: Contents,
  differences: readonly Difference[] = [],
): Skipped[] {
  const skipped = [...listing.values()].flatMap((entry) => {
    const isTable = entry.path === selection.table && entry.kind !== "nested";
    if (!isTable && !isSettingsEntry(entry, selection)) return [];
    const content = entry.kind === "link" ? { reason: "it is a symbolic link" } : contents.textOf(entry);
    const subject = isTable ? "The authority table" : "This settings file";
    if (!("reason" in content)) return [];
    const isChanged = !isTable && differences.some(({ path }) => path === entry.path);
    return [
      { path: entry.path, message: `${subject} was not read: ${content.reason}.`, ...(isChanged && { isChanged }) },
    ];
  });
  return skipped.sort(byPath);
}
