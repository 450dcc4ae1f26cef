import type { CppFile } from "../cpp/cpp-file.ts";
import type { Declarations } from "../cpp/facts.ts";
import type { BodySpan } from "../cpp/outline.ts";
import { contains, lastAtOrBefore, type Span } from "../cpp/text.ts";
import type { SourceFile } from "../source/snapshot.ts";
import { ClassInfo } from "./class-info.ts";
import { FunctionInfo } from "./function-info.ts";
import { cppFileOf } from "./parse-cache.ts";
import type { Project } from "./project.ts";
import { occurrences } from "./word-index.ts";

/** One file of a project. Only `declarations`, `classes` and `functions` run the parser. */
export class ProjectFile {
  readonly path: string;
  private masked?: CppFile;
  private classList?: readonly ClassInfo[];
  private functionList?: readonly FunctionInfo[];
  private headStarts?: readonly number[];

  constructor(
    readonly project: Project,
    readonly source: SourceFile,
  ) {
    this.path = source.path;
  }

  get cpp(): CppFile {
    this.masked ??= cppFileOf(this.source);
    return this.masked;
  }

  get declarations(): Declarations {
    this.project.parsedFiles.add(this);
    return this.cpp.declarations;
  }

  get classes(): readonly ClassInfo[] {
    this.classList ??= this.declarations.classes.map((declaration) => new ClassInfo(this, declaration));
    return this.classList;
  }

  get functions(): readonly FunctionInfo[] {
    this.functionList ??= this.declarations.definitions.map((definition) => new FunctionInfo(this, definition));
    return this.functionList;
  }

  /** Where a word stands in code: not in a comment, a string, a directive or `#if 0`. */
  offsetsOf(word: string): number[] {
    return occurrences(this.source.text, word).filter((offset) => this.cpp.code[offset] !== " ");
  }

  /** The words of the code in a span. */
  wordsIn({ start, end }: Span): Set<string> {
    const { code, text } = this.cpp;
    const words = new Set<string>();
    for (const { 0: word, index } of code.slice(start, end).matchAll(/[A-Za-z_]\w*/g)) {
      // The mask spells non-ASCII letters as underscores.
      words.add(word.includes("_") ? text.slice(start + index, start + index + word.length) : word);
    }
    return words;
  }

  /** The function, signature included, around an offset. */
  bodyAround(offset: number): BodySpan | undefined {
    const { bodies } = this.cpp.outline;
    this.headStarts ??= bodies.map(({ headStart }) => headStart);
    const body = bodies[lastAtOrBefore(this.headStarts, offset)];
    return body && offset < body.end ? body : undefined;
  }

  functionsWithBodies(bodies: readonly BodySpan[]): FunctionInfo[] {
    return bodies.length === 0 ? [] : this.functions.filter(({ definition }) => bodies.includes(definition.body));
  }

  /** The bodies that hold the word, at an offset that `accepts` passes. */
  bodiesMentioning(word: string, accepts: (offset: number) => boolean = () => true): BodySpan[] {
    return this.offsetsOf(word).flatMap((offset) => {
      const body = this.bodyAround(offset);
      return body && contains(body, offset) && accepts(offset) ? [body] : [];
    });
  }

  /** The bodies whose signature has the word followed by `follower`. */
  bodiesHeadedBy(word: string, follower: RegExp): BodySpan[] {
    return this.offsetsOf(word).flatMap((offset) => {
      const body = this.bodyAround(offset);
      const isInHead = body !== undefined && offset < body.start;
      return isInHead && follower.test(this.cpp.code.slice(offset + word.length, body.start)) ? [body] : [];
    });
  }
}
