import { posix } from "node:path";
import { groupBy } from "../../support/collections.ts";
import { memoize } from "../../support/memoize.ts";
import type { SourceFile } from "../snapshot.ts";

const INCLUDE = /^[ \t]*#[ \t]*include[ \t]*["<]([^">\n]+)[">]/gm;
const CLASS_HEAD = /\b(?:class|struct)\s+(?:\w+_API\s+)?(\w+)\s*(?:final\s*)?(?:\{|:(?!:)([^{;]{0,400})\{)/g;

/** What a file needs from others, by a quick search of its text: a comment can add one too many. */
export interface Needs {
  /** With forward slashes, and without a leading `../`. */
  readonly includes: readonly string[];
  readonly declared: readonly string[];
  readonly bases: readonly string[];
}

export const needsOf: (file: SourceFile) => Needs = memoize(({ text }: SourceFile): Needs => {
  const heads = [...text.matchAll(CLASS_HEAD)];
  return {
    includes: [...text.matchAll(INCLUDE)].map(([, path = ""]) => path.replaceAll("\\", "/").replace(/^(?:\.*\/)+/, "")),
    declared: heads.map(([, name = ""]) => name),
    bases: heads.flatMap(([, , bases = ""]) => bases.match(/\b[AUFI][A-Z]\w*/g) ?? []),
  };
});

/** Finds files by the end of their path, as an include path would. Case does not matter, as on Windows. */
export class PathIndex<File extends { readonly path: string }> {
  private readonly byName: ReadonlyMap<string, readonly File[]>;

  constructor(files: Iterable<File>) {
    this.byName = groupBy(files, ({ path }) => posix.basename(path).toLowerCase());
  }

  /** Of those whose path ends in `ending`, the one nearest to `from`. */
  find(ending: string, from: string): File | undefined {
    const wanted = `/${ending.toLowerCase()}`;
    const found = this.byName
      .get(posix.basename(wanted))
      ?.filter(({ path }) => `/${path.toLowerCase()}`.endsWith(wanted));
    return found?.reduce<File | undefined>(
      (best, next) => (best && sharedLength(best.path, from) >= sharedLength(next.path, from) ? best : next),
      undefined,
    );
  }
}

/** A file's name without its folder or extension. */
export function stemOf(path: string): string {
  return posix.parse(path).name;
}

function sharedLength(left: string, right: string): number {
  let length = 0;
  while (length < left.length && left[length] === right[length]) length++;
  return length;
}
