import { cached } from "../../support/memoize.ts";
import { readBody } from "./body.ts";
import { type BuildBranch, resolveConditionals } from "./conditionals.ts";
import { parseDeclaration } from "./declarations.ts";
import type { FunctionDefinition, ParsedDeclaration } from "./facts.ts";
import { Heads } from "./heads.ts";
import { type Directive, lex } from "./lexical.ts";
import { type BodySpan, type DeclarationSpan, type Outline, outline } from "./outline.ts";
import type { Body } from "./syntax.ts";
import { contains, countOf, lastAtOrBefore, type Span } from "./text.ts";
import { parse, type Tree } from "./tree.ts";

const WORD = /[A-Za-z_]\w*/g;
const NON_ASCII = /[^\t-~]/;

/** The stages that a cache can stand in for. */
export interface Stages {
  outline(code: string): Outline;
  parse(code: string): Tree;
}

/**
 * One file's text, read in stages, each once and only when asked for: masking, the outline, each declaration,
 * and each function body. Only the last two run tree-sitter. It knows no path, so equal texts can share one.
 */
export class CppFile {
  /** The text with comments, directives, the contents of literals and `#if 0` blanked. Offsets are unchanged. */
  readonly code: string;
  readonly comments: readonly Span[];
  readonly directives: readonly Directive[];
  readonly branches: readonly BuildBranch[];
  /** The `#if` arms that may ship, and that `code` had to leave out. */
  readonly unreadArms: readonly Span[];
  private readonly unclosedComment: Span | undefined;
  private readonly bodies = new Map<BodySpan, Body>();
  private readonly declarations = new Map<DeclarationSpan, ParsedDeclaration>();
  private readonly wordSets = new WeakMap<Span, ReadonlySet<string>>();
  private commentStarts?: readonly number[];
  private lineStarts?: number[];
  private outlined?: Outline;
  private headReader?: Heads;

  constructor(
    readonly text: string,
    private readonly stages: Stages = { outline, parse },
  ) {
    const { mask, comments, directives, unclosedComment } = lex(text);
    const { branches, dropped, unread } = resolveConditionals(directives, mask, text.length);
    this.branches = branches;
    this.unreadArms = unread;
    this.code = mask.slice();
    this.comments = comments;
    this.directives = directives.filter(({ start }) => !dropped.some((arm) => contains(arm, start)));
    this.unclosedComment = unclosedComment;
  }

  get outline(): Outline {
    this.outlined ??= this.stages.outline(this.code);
    return this.outlined;
  }

  get heads(): Heads {
    this.headReader ??= new Heads(this);
    return this.headReader;
  }

  /** What is broken in a way that shows without a parse. */
  get malformed(): readonly Span[] {
    return this.unclosedComment ? [...this.outline.unreadable, this.unclosedComment] : this.outline.unreadable;
  }

  /** A quick test for text that cannot compile: stray characters, or brackets that do not pair up. */
  get looksDamaged(): boolean {
    const { code } = this;
    const isUnpaired = (brackets: string): boolean =>
      countOf(code, brackets.charAt(0)) !== countOf(code, brackets.charAt(1));
    return this.unclosedComment !== undefined || /[@$`\\]/.test(code) || ["()", "[]", "{}"].some(isUnpaired);
  }

  parse(code: string): Tree {
    return this.stages.parse(code);
  }

  declarationAt(span: DeclarationSpan): ParsedDeclaration {
    return cached(this.declarations, span, () => parseDeclaration(this, span, this.heads.propertyAnnotationOf(span)));
  }

  bodyOf(definition: Pick<FunctionDefinition, "body" | "parameters" | "line">): Body {
    return cached(this.bodies, definition.body, () => readBody(this, definition));
  }

  lineAt(offset: number): number {
    return Math.max(1, lastAtOrBefore(this.starts(), offset) + 1);
  }

  /** A line without its line end; empty past the last. */
  spanOfLine(line: number): Span {
    const starts = this.starts();
    return { start: starts[line - 1] ?? this.text.length, end: (starts[line] ?? this.text.length + 1) - 1 };
  }

  lineText(line: number): string {
    const { start, end } = this.spanOfLine(line);
    return this.text.slice(start, end);
  }

  commentsIn({ start, end }: Span): Span[] {
    this.commentStarts ??= this.comments.map((comment) => comment.start);
    const firstFrom = (offset: number): number => lastAtOrBefore(this.commentStarts ?? [], offset - 1) + 1;
    return this.comments.slice(firstFrom(start), firstFrom(end));
  }

  withoutComments(span: Span): string {
    const written = this.text.slice(span.start, span.end);
    if (!written.includes("//") && !written.includes("/*")) return written;
    let result = "";
    let position = span.start;
    for (const comment of this.commentsIn(span)) {
      result += `${this.text.slice(position, comment.start)} `;
      position = comment.end;
    }
    return result + this.text.slice(position, span.end);
  }

  /** The words of the code in a span. */
  wordsIn(span: Span): ReadonlySet<string> {
    return cached(this.wordSets, span, ({ start, end }) => {
      const code = this.code.slice(start, end);
      // The mask spells non-ASCII letters as underscores.
      if (!NON_ASCII.test(this.text.slice(start, end))) return new Set(code.match(WORD));
      const written = ({ 0: word, index }: RegExpExecArray): string =>
        this.text.slice(start + index, start + index + word.length);
      return new Set(Array.from(code.matchAll(WORD), written));
    });
  }

  /** The tokens of a span, literals and directives included: what is left when formatting and comments are gone. */
  tokens(span: Span): string[] {
    return this.withoutComments(span).match(/"(?:[^"\\\n]|\\.)*"|[\p{L}\p{N}_]+|[^\s\\]/gu) ?? [];
  }

  /** The conditions of the `#if` arms around an offset. */
  buildConditionsAt(offset: number): string[] {
    return this.branches.filter((branch) => contains(branch, offset)).map(({ condition }) => condition);
  }

  private starts(): readonly number[] {
    if (!this.lineStarts) {
      this.lineStarts = [0];
      for (let end = this.text.indexOf("\n"); end >= 0; end = this.text.indexOf("\n", end + 1))
        this.lineStarts.push(end + 1);
    }
    return this.lineStarts;
  }
}
