import picomatch from "picomatch";
import { cached } from "../support/memoize.ts";

export const SOURCE_EXTENSIONS = ["h", "hpp", "inl", "cpp", "cc", "cxx"] as const;

const SOURCE_PATH = new RegExp(`\\.(?:${SOURCE_EXTENSIONS.join("|")})$`, "i");

export function isSourcePath(path: string): boolean {
  return SOURCE_PATH.test(path);
}

/** As git pathspecs, in which a star also matches slashes. */
export const SETTINGS_PATHSPECS = ["*.uproject", "*.uplugin", "*.Build.cs", "*.Target.cs", "*Config/*.ini"] as const;

const SETTINGS_PATH = /\.(?:uproject|uplugin|(?:build|target)\.cs)$|(?:^|\/)Config\/[^/]+\.ini$/i;

export function isSettingsPath(path: string): boolean {
  return SETTINGS_PATH.test(path);
}

/** Not what the build generates, nor the engine, whose classes are known without their source. */
export function mayHoldContext(path: string): boolean {
  return !/(?:^|\/)(?:Intermediate\/|Engine\/(?:Source|Plugins(?!\/(?:Marketplace\/|$)))\/)|\.(?:generated\.h|gen\.cpp)$/i.test(
    path,
  );
}

/** Which files of a repository are read. */
export interface Selection {
  /** Only C++ below this folder is reviewed: empty for the root, and otherwise ending in a slash. */
  readonly folder: string;
  readonly table: string;
  /** Single files that are listed wherever they are: the table, and any that the caller asks for. */
  readonly namedFiles: readonly string[];
  readonly isIgnored: (path: string) => boolean;
  /** Everything below the folder is ignored, so it need not be opened. */
  readonly isIgnoredFolder: (path: string) => boolean;
}

export interface SelectionOptions {
  readonly ignore: readonly string[];
  readonly table: string;
  readonly folder?: string;
  readonly alsoList?: readonly string[];
}

export function select({ ignore, table, folder = "", alsoList = [] }: SelectionOptions): Selection {
  const exceptions = ignore.filter((glob) => glob.startsWith("!")).map((glob) => glob.slice(1));
  const matches = matcherOf(ignore.filter((glob) => !glob.startsWith("!")));
  const isException = matcherOf(exceptions);
  const answers = new Map<string, boolean>();
  return {
    folder,
    table,
    namedFiles: [table, ...alsoList],
    isIgnored: (path) => cached(answers, path, () => matches(path) && !isException(path)),
    isIgnoredFolder: (path) => exceptions.length === 0 && matches(path),
  };
}

/** As in .gitignore: a glob with no inner slash applies at any depth, and one that names a folder covers all of it. */
function matcherOf(globs: readonly string[]): (path: string) => boolean {
  const patterns = globs
    .flatMap((glob) => {
      // Round brackets are common in folder names, and picomatch would take them for a group.
      const trimmed = glob.replace(/\/+$/, "").replace(/[()]/g, "\\$&");
      const rooted = trimmed.includes("/") ? trimmed.replace(/^\.?\//, "") : `**/${trimmed}`;
      return rooted.endsWith("/**") ? [rooted] : [rooted, `${rooted}/**`];
    })
    .map((pattern) => picomatch.makeRe(pattern, { dot: true, nocase: true, nonegate: true, windows: false }));
  return (path) => patterns.some((pattern) => pattern.test(path));
}
