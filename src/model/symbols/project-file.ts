import type { CppFile } from "../../facts/cpp/cpp-file.ts";
import type { Annotation, Orphan, ParsedDeclaration, VariableDeclaration } from "../../facts/cpp/facts.ts";
import type { BodySpan, DeclarationSpan } from "../../facts/cpp/outline.ts";
import { contains, lastAtOrBefore, type Span } from "../../facts/cpp/text.ts";
import type { SourceFile } from "../../source/snapshot.ts";
import { groupBy, unique } from "../../support/collections.ts";
import { cached } from "../../support/memoize.ts";
import { ClassInfo } from "./class-info.ts";
import { FunctionInfo } from "./function-info.ts";
import { LazyFunction } from "./lazy-function.ts";
import type { Project } from "./project.ts";

/** One file of a project. Its classes and functions are known from its outline; `parse` runs the parser on one declaration. */
export class ProjectFile {
  readonly path: string;
  /** Read only for what reviewed code needs of it, and never reported on. */
  readonly isContext: boolean;
  /** What could not be parsed, of the parts that were needed so far. */
  readonly faults = new Set<Span>();
  private readonly offsetsByWord = new Map<string, readonly number[]>();
  private functionsByName?: ReadonlyMap<string, readonly FunctionInfo[]>;
  private functionsByBody?: ReadonlyMap<BodySpan, FunctionInfo>;
  private globalSpans?: readonly DeclarationSpan[];
  private masked?: CppFile;
  private classList?: readonly ClassInfo[];
  private functionList?: readonly FunctionInfo[];
  private headStarts?: readonly number[];

  constructor(
    readonly project: Project,
    readonly source: SourceFile,
  ) {
    this.path = source.path;
    this.isContext = source.isContext ?? false;
  }

  get cpp(): CppFile {
    this.masked ??= this.project.facts.cppFileOf(this.source);
    return this.masked;
  }

  parse(span: DeclarationSpan): ParsedDeclaration {
    const parsed = this.cpp.declarationAt(span);
    this.project.parsedFiles.add(this);
    if (!parsed.isReadable) this.faults.add(span);
    return parsed;
  }

  /** For faults that an earlier run met in the same text. */
  noteFaults(faults: readonly Span[]): void {
    this.project.parsedFiles.add(this);
    for (const fault of faults) this.faults.add(fault);
  }

  /** Parses every declaration and body, to bring all of the file's faults to light. */
  parseWhole(): void {
    this.project.parsedFiles.add(this);
    for (const span of this.cpp.outline.declarations) this.parse(span);
    for (const fn of this.functions) fn.parseBody();
  }

  get classes(): readonly ClassInfo[] {
    const { heads, outline } = this.cpp;
    this.classList ??= outline.types
      .flatMap((type) => heads.classOf(type) ?? [])
      .map((declaration) => new ClassInfo(this, declaration));
    return this.classList;
  }

  get functions(): readonly FunctionInfo[] {
    this.functionList ??= this.cpp.outline.declarations.flatMap((span) => {
      const head = span.body && this.cpp.heads.functionOf(span);
      return head && span.body ? [new FunctionInfo(this, new LazyFunction(this, head, span.body))] : [];
    });
    return this.functionList;
  }

  functionsNamed(name: string): readonly FunctionInfo[] {
    this.functionsByName ??= groupBy(this.functions, (fn) => fn.name);
    return this.functionsByName.get(name) ?? [];
  }

  /** The variables and constants outside classes; with `name`, only that one is parsed. */
  globals(name?: string): VariableDeclaration[] {
    const offsets = name === undefined ? undefined : this.offsetsOf(name);
    if (offsets?.length === 0) return [];
    this.globalSpans ??= this.cpp.outline.declarations.filter(({ owner, body }) => !owner && !body);
    return this.globalSpans
      .filter((span) => offsets?.some((offset) => contains(span, offset)) ?? true)
      .flatMap((span) => this.parse(span).variables)
      .filter((variable) => variable.name === (name ?? variable.name));
  }

  /** The annotations that `accepts` takes and that stand above no readable declaration of their kind. */
  orphans(accepts: (annotation: Annotation) => boolean): Orphan[] {
    const { heads, outline } = this.cpp;
    const spans = new Map(outline.declarations.map((span) => [span.start, span]));
    return heads.annotatedOffsets.flatMap((offset) => {
      const annotation = heads.annotationAt(offset);
      if (!annotation || !accepts(annotation)) return [];
      const span = spans.get(offset);
      const claimant =
        span && this.parse(span).isReadable ? (heads.functionOf(span) ?? this.parse(span).variables[0]) : undefined;
      if (claimant?.annotation === annotation) return [];
      const following = this.cpp.withoutComments({ start: annotation.end, end: annotation.end + 2000 });
      return [{ annotation, text: (following.split(/[;{]/)[0] ?? "").trim() }];
    });
  }

  /** Where a word stands, comments and strings included. */
  occurrencesOf(word: string): number[] {
    return this.project.facts.wordsOf(this.source).offsetsOf(word);
  }

  /** Where a word stands in code: not in a comment, a string, a directive or `#if 0`. */
  offsetsOf(word: string): readonly number[] {
    return cached(this.offsetsByWord, word, () =>
      this.occurrencesOf(word).filter((offset) => this.cpp.code[offset] !== " "),
    );
  }

  /** The words of the code in a span. */
  wordsIn(span: Span): ReadonlySet<string> {
    return this.cpp.wordsIn(span);
  }

  /** The function, signature included, around an offset. */
  bodyAround(offset: number): BodySpan | undefined {
    const { bodies } = this.cpp.outline;
    this.headStarts ??= bodies.map(({ headStart }) => headStart);
    const body = bodies[lastAtOrBefore(this.headStarts, offset)];
    return body && offset < body.end ? body : undefined;
  }

  functionsWithBodies(bodies: readonly BodySpan[]): FunctionInfo[] {
    if (bodies.length === 0) return [];
    this.functionsByBody ??= new Map(this.functions.map((fn) => [fn.definition.body, fn]));
    const inOrder = unique(bodies).sort((left, right) => left.start - right.start);
    return inOrder.flatMap((body) => this.functionsByBody?.get(body) ?? []);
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
