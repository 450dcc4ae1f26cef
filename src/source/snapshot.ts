export interface SourceFile {
  /** Relative to the root, with forward slashes. */
  readonly path: string;
  /** Equal ids mean equal text, across snapshots and repositories: the git blob id where there is one. */
  readonly id: string;
  /** Decoded, without a byte-order mark, and with LF line ends. */
  readonly text: string;
  /** It is ignored or in a submodule, and is read only because reviewed code needs it. Nothing is reported on it. */
  readonly isContext?: true;
}

/** A file with a C++ extension whose text is not available: too large, undecodable, or a Git LFS pointer. */
export interface UnreadFile {
  readonly path: string;
  readonly id: string;
  readonly reason: string;
}

/** The C++ of one commit or folder, less what the config ignores and nothing needs. Files are sorted by path. */
export interface Snapshot {
  readonly files: readonly SourceFile[];
  readonly unread: readonly UnreadFile[];
  /** Its .uproject, .uplugin, Config/*.ini, Build.cs and Target.cs files. */
  readonly settings: readonly SourceFile[];
  /** The authority table's text, when the repository has one. */
  readonly table?: SourceFile;
}

/** Inclusive, counted from 1. */
export interface LineRange {
  readonly start: number;
  readonly end: number;
}

export interface Hunk {
  /** The head lines that the hunk shows, context included; absent when it shows none. */
  readonly head?: LineRange;
  readonly addedLines: readonly number[];
  /** Numbered as at the base. */
  readonly deletedLines: readonly number[];
}

/** A changed C++ file or settings file, or the authority table. */
export interface FileChange {
  /** The head path, or the base path of a deleted file. */
  readonly path: string;
  /** Differs from `path` for a rename. */
  readonly basePath: string;
  readonly status: "added" | "deleted" | "modified" | "renamed";
  readonly hunks: readonly Hunk[];
  /** False when git shows no text diff for the file (UTF-16, a `-diff` attribute), so no comment can sit on it. */
  readonly hasTextDiff: boolean;
}

export interface Change {
  /** The merge base. */
  readonly base: Snapshot;
  readonly head: Snapshot;
  readonly files: readonly FileChange[];
  /** Changed C++ files that the config ignores, as they are at the head. */
  readonly ignored: readonly SourceFile[];
}
