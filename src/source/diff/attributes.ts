import picomatch from "picomatch";

/** Git skips longer lines too. */
const MAX_LINE_LENGTH = 2048;

interface DiffSetting {
  readonly folder: string;
  readonly matches: (path: string) => boolean;
  readonly hidesDiff: boolean;
}

/**
 * Tells which paths have `-diff` or `binary`, from the texts of .gitattributes files by path.
 * `git check-attr` cannot read a commit's attributes before git 2.40.
 */
export function diffHiddenBy(attributeFiles: ReadonlyMap<string, string>): (path: string) => boolean {
  const macros = new Map<string, boolean | undefined>([["binary", true]]);
  const settings: DiffSetting[] = [];
  // The outermost file first, since the last match wins.
  for (const [path, text] of [...attributeFiles].sort(([left], [right]) => left.length - right.length)) {
    const folder = path.slice(0, path.lastIndexOf("/") + 1);
    for (const line of text.split("\n").filter(({ length }) => length < MAX_LINE_LENGTH)) {
      const [, quoted, bare, attributes = ""] = /^\s*(?:"([^"]+)"|([^\s#!]\S*))\s(.*)/.exec(line) ?? [];
      const pattern = quoted ?? bare;
      const hidesDiff = effectOf(attributes, macros);
      if (pattern === undefined || hidesDiff === undefined) continue;
      if (pattern.startsWith("[attr]")) macros.set(pattern.slice("[attr]".length), hidesDiff);
      else settings.push({ folder, matches: matcherOf(pattern), hidesDiff });
    }
  }
  return (path) =>
    settings.findLast(({ folder, matches }) => path.startsWith(folder) && matches(path.slice(folder.length)))
      ?.hidesDiff ?? false;
}

function effectOf(attributes: string, macros: ReadonlyMap<string, boolean | undefined>): boolean | undefined {
  const effects = attributes
    .split(/\s+/)
    .map((name) => (/^[-!]?diff(=|$)/.test(name) ? name === "-diff" : macros.get(name)));
  return effects.findLast((effect) => effect !== undefined);
}

function matcherOf(pattern: string): (path: string) => boolean {
  // Most lines are about assets, and compiling each glob takes longer than the rest of the work.
  const extension = /^\*(\.\w+)$/.exec(pattern)?.[1];
  if (extension) return (path) => path.endsWith(extension);
  const glob = pattern.includes("/") ? pattern.replace(/^\/(?=.)/, "") : `**/${pattern}`;
  return picomatch(glob, { dot: true, nobrace: true, noextglob: true, windows: false });
}
