import { posix } from "node:path";
import type { ObjectStore } from "./blobs.ts";
import { readContents } from "./contents.ts";
import { type Difference, type Entry, isInScope, isReviewed, type Listing } from "./listing/entry.ts";
import { isSourcePath, type Selection } from "./selection.ts";

/** A symbolic link among the reviewed files. */
export interface Link {
  readonly path: string;
  /** Where it leads in the end, from the root. Absent when that is outside the repository. */
  readonly target?: string;
}

/** Ends a loop of links. */
const MAX_HOPS = 8;

export async function linksIn(store: ObjectStore, listing: Listing, selection: Selection): Promise<Link[]> {
  const links = [...listing.values()].filter(({ kind }) => kind === "link");
  const contents = await readContents(store, links);
  const follow = (link: Entry, hops: number): string | undefined => {
    const content = contents.textOf(link);
    if (!("text" in content) || /^(?:\/|[A-Za-z]:)/.test(content.text)) return undefined;
    const target = posix.join(posix.dirname(link.path), content.text).replace(/\/$/, "");
    const next = listing.get(target);
    if (target === ".." || target.startsWith("../")) return undefined;
    return next?.kind === "link" && hops < MAX_HOPS ? follow(next, hops + 1) : target;
  };
  return links
    .filter(({ path }) => isInScope(path, selection))
    .map((link) => ({ path: link.path, target: follow(link, 0) }));
}

/** Git cannot show what lies outside the repository, so a name with no extension is taken for a folder's. */
export function leadsToOutsideFolder({ path, target }: Link): boolean {
  return target === undefined && posix.extname(path) === "";
}

/** The change edits code that the link brings in, and that is not reviewed at its own path. */
export function hasChangedTarget(
  { path, target }: Link,
  differences: readonly Difference[],
  selection: Selection,
): boolean {
  return differences.some(({ path: changed, head }) => {
    const isBehindLink =
      changed === target ? isSourcePath(path) : changed.startsWith(`${target}/`) && isSourcePath(changed);
    return target !== undefined && head !== undefined && isBehindLink && !isReviewed(head, selection);
  });
}
