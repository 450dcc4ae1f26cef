import { Facts } from "../../facts/facts.ts";
import type { Snapshot } from "../../source/snapshot.ts";
import { compareText, groupBy } from "../../support/collections.ts";
import { cached } from "../../support/memoize.ts";
import type { ClassInfo } from "./class-info.ts";
import type { FunctionInfo } from "./function-info.ts";
import { ProjectFile } from "./project-file.ts";
import { type StaleCopy, staleCopiesIn } from "./stale-copies.ts";
import { WordIndex } from "./word-index.ts";

/** What a project tells the model about itself. */
export interface ProjectSettings {
  readonly listenServer: boolean;
  /** The team says that players host, whatever the C++ shows. */
  readonly statesListenServer: boolean;
  /** Whether a player can join once a match has begun. */
  readonly lateJoin: boolean;
  /** Functions or macros that are true only with authority, as `Name` or `Class::Name`. */
  readonly guards: readonly string[];
  /** Likewise, true only without authority. */
  readonly clientGuards: readonly string[];
  /** Likewise, true only on the machine of the player who controls the actor. */
  readonly localPlayerGuards: readonly string[];
  readonly damageFunctions: readonly string[];
  /** For each base class whose source is not read, the engine class behind it. */
  readonly baseClasses: Readonly<Record<string, string>>;
  /** Functions that only the server runs, as `Name` or `Class::Name`. */
  readonly serverOnly: readonly string[];
  readonly pairs: readonly { readonly add: string; readonly remove: readonly string[] }[];
}

/** What stands before a call, qualified or not, and never before a definition. */
const BEFORE_A_CALL = /(?:->|[.(!=,?|+]|\breturn\s)\s*(?:\w+::)*$/;
/** As much of a line as is looked at, so that one endless line costs no more than many short ones. */
const LINE_WINDOW = 200;
const OPENS_CLASS = /^\s*(?:final\b|:(?!:)|[{/#<]|$)/;

/**
 * One snapshot as a whole. Every look-up starts with the index of words, and parses only the files that can hold the
 * answer. Answers never depend on the order of the questions: a review must agree with a full scan.
 */
export class Project {
  readonly files: readonly ProjectFile[];
  /** Left out of `files`. */
  readonly staleCopies: readonly StaleCopy[];
  /** The files and function bodies whose syntax was needed to answer the questions so far. */
  readonly parsedFiles = new Set<ProjectFile>();
  readonly parsedFunctions = new Set<FunctionInfo>();
  /** Switches off the tests of text that spare a parse, to check that none changes an answer. */
  readonly isExhaustive: boolean;
  readonly facts: Facts;
  private readonly index: WordIndex;
  private readonly filesById: ReadonlyMap<string, readonly ProjectFile[]>;
  private readonly filesByPath: ReadonlyMap<string, ProjectFile>;
  private readonly filesByWord = new Map<string, readonly ProjectFile[]>();
  private readonly classesByName = new Map<string, readonly ClassInfo[]>();
  private readonly functionsByName = new Map<string, readonly FunctionInfo[]>();
  private readonly functionsByWord = new Map<string, readonly FunctionInfo[]>();

  constructor(
    readonly snapshot: Snapshot,
    readonly settings: ProjectSettings,
    options: { readonly facts?: Facts; readonly index?: WordIndex; readonly isExhaustive?: boolean } = {},
  ) {
    this.facts = options.facts ?? new Facts();
    this.index = options.index ?? new WordIndex(snapshot.files, this.facts);
    this.isExhaustive = options.isExhaustive ?? false;
    this.staleCopies = staleCopiesIn(this);
    const stale = new Set(this.staleCopies.map(({ path }) => path));
    this.files = snapshot.files.filter(({ path }) => !stale.has(path)).map((source) => new ProjectFile(this, source));
    this.filesByPath = new Map(this.files.map((file) => [file.path, file]));
    this.filesById = groupBy(this.files, ({ source }) => source.id);
  }

  fileAt(path: string): ProjectFile | undefined {
    return this.filesByPath.get(path);
  }

  /** In code or in a comment. Sorted by path; nothing is parsed. */
  filesMentioning(word: string): readonly ProjectFile[] {
    return cached(this.filesByWord, word, () =>
      this.index
        .idsMentioning(word)
        .flatMap((id) => this.filesById.get(id) ?? [])
        .sort((left, right) => compareText(left.path, right.path)),
    );
  }

  /** The functions whose body has the word in its code. Their bodies are not parsed. */
  functionsMentioning(word: string): readonly FunctionInfo[] {
    return cached(this.functionsByWord, word, () =>
      this.filesMentioning(word).flatMap((file) => file.functionsWithBodies(file.bodiesMentioning(word))),
    );
  }

  /** The definitions of that name, in any class or none. */
  functionsNamed(name: string): readonly FunctionInfo[] {
    return cached(this.functionsByName, name, () =>
      this.filesMentioning(name)
        .filter((file) => this.isExhaustive || mayDefineFunction(file, name))
        .flatMap((file) => file.functionsNamed(name)),
    );
  }

  classesNamed(name: string): readonly ClassInfo[] {
    return cached(this.classesByName, name, () =>
      this.filesMentioning(name)
        .filter((file) => this.isExhaustive || mayDeclareClass(file, name))
        .flatMap((file) => file.classes.filter((info) => info.name === name)),
    );
  }

  /** Where a repository holds several projects with the same class names, the one nearest to `from` is meant. */
  classNamed(name: string, from: ProjectFile): ClassInfo | undefined {
    const candidates = this.classesNamed(name);
    if (candidates.length < 2) return candidates[0];
    return candidates.reduce((best, next) => (nearness(next.file, from) > nearness(best.file, from) ? next : best));
  }
}

/** Spares outlining the many files that only call the function. */
function mayDefineFunction(file: ProjectFile, name: string): boolean {
  const { text } = file.source;
  return file.occurrencesOf(name).some((offset) => !isCallAt(text, offset, name));
}

/** Only what the line itself shows counts, as the line above may end in a comment or a macro. */
function isCallAt(text: string, offset: number, name: string): boolean {
  const before =
    text
      .slice(Math.max(0, offset - LINE_WINDOW), offset)
      .split("\n")
      .at(-1) ?? "";
  if (before.endsWith(`${name}::`)) return false;
  if (BEFORE_A_CALL.test(before)) return true;
  const after = /^.*\n/.exec(text.slice(offset, offset + LINE_WINDOW))?.[0] ?? "";
  return /^\s*(?:\w+::)*$/.test(before) && /^[^{}]*\);\s*$/.test(after);
}

/** Spares outlining the many files that only use the class. */
function mayDeclareClass(file: ProjectFile, name: string): boolean {
  const { text } = file.source;
  return file
    .occurrencesOf(name)
    .some((offset) => OPENS_CLASS.test(text.slice(offset + name.length, offset + name.length + 40)));
}

/** How much of the two paths is the same, from the root. */
export function nearness(file: ProjectFile, other: ProjectFile): number {
  let length = 0;
  while (length < file.path.length && file.path[length] === other.path[length]) length++;
  return length;
}
