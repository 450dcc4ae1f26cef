import { cached } from "../../support/memoize.ts";
import type { Annotation, ClassDeclaration, FunctionHead } from "./facts.ts";
import type { DeclarationSpan, Outline, TypeSpan } from "./outline.ts";
import { Specifiers } from "./specifiers.ts";
import { endOfBracket, type Span, splitArguments } from "./text.ts";
import { parseTypeName } from "./type-name.ts";

export interface OutlinedText {
  readonly text: string;
  readonly outline: Outline;
  lineAt(offset: number): number;
  /** The text of a span with its literals but without its comments. */
  withoutComments(span: Span): string;
}

/** A declaration that may declare variables. Which ones takes a parse; `words` holds every candidate. */
export interface DataHead {
  readonly span: DeclarationSpan;
  readonly words: readonly string[];
  readonly annotation: Annotation | undefined;
}

export interface Members {
  readonly methods: ReadonlyMap<string, readonly FunctionHead[]>;
  readonly data: readonly DataHead[];
}

const ANNOTATING = /^U(?:CLASS|STRUCT|INTERFACE|FUNCTION|PROPERTY)$/;
const TYPE_NAME = /(?:class|struct|union)\s+(?:\w+\s*::\s*)*(\w+)\s*(?:final\s*)?(?::(?!:)([\s\S]*))?\{$/d;
const FUNCTION_NAME = /(?:(\w+)\s*::\s*)?(operator\b[^(]*?|~?\w+)\s*$/d;
const NOT_A_NAME = /^(?:decltype|alignas|__declspec|__attribute__|explicit)$/;

/** What a file's outline shows without a parse: the names of its classes and functions, and their annotations. */
export class Heads {
  private readonly annotationSpans = new Map<number, Outline["macros"][number]>();
  private readonly annotations = new Map<number, Annotation>();
  private readonly functions = new Map<DeclarationSpan, FunctionHead | undefined>();
  private readonly classes = new Map<TypeSpan, ClassDeclaration | undefined>();
  private readonly members = new Map<TypeSpan, Members>();

  constructor(private readonly source: OutlinedText) {
    for (const macro of source.outline.macros)
      if (ANNOTATING.test(macro.name)) this.annotationSpans.set(macro.target, macro);
  }

  /** The offsets of the declarations that have an annotation. */
  get annotatedOffsets(): number[] {
    return [...this.annotationSpans.keys()];
  }

  annotationAt(offset: number): Annotation | undefined {
    const macro = this.annotationSpans.get(offset);
    if (!macro) return undefined;
    const { name, start, end, argumentSpan } = macro;
    return cached(this.annotations, offset, () => ({
      macro: name,
      start,
      end,
      specifiers: new Specifiers(this.source.withoutComments(argumentSpan)),
    }));
  }

  classOf(type: TypeSpan): ClassDeclaration | undefined {
    return cached(this.classes, type, () => this.readClass(type));
  }

  private readClass(type: TypeSpan): ClassDeclaration | undefined {
    const head = this.source.outline.skeleton.slice(type.start, type.bodyStart + 1);
    const match = TYPE_NAME.exec(blankNested(head));
    const [nameStart = 0, nameEnd = 0] = match?.indices?.[1] ?? [];
    if (!match) return undefined;
    const baseList = match.indices?.[2] ? head.slice(...match.indices[2]) : "";
    return {
      type,
      name: this.source.text.slice(type.start + nameStart, type.start + nameEnd),
      start: type.start,
      end: type.end,
      line: this.source.lineAt(type.start + nameStart),
      annotation: this.fitting(type.start, /^U(?:CLASS|STRUCT|INTERFACE)$/),
      isStruct: type.isStruct,
      bases: splitArguments(baseList.replace(/\b(?:public|protected|private|virtual)\b/g, "")).map(parseTypeName),
    };
  }

  membersOf(type: TypeSpan): Members {
    return cached(this.members, type, () => this.readMembers(type));
  }

  private readMembers(type: TypeSpan): Members {
    const methods = new Map<string, FunctionHead[]>();
    const data: DataHead[] = [];
    for (const span of type.members) {
      const method = this.functionOf(span);
      if (method) methods.set(method.name, [...(methods.get(method.name) ?? []), method]);
      else data.push(this.dataOf(span));
    }
    return { methods, data };
  }

  dataOf(span: DeclarationSpan): DataHead {
    const words = this.source.withoutComments(span).match(/[\p{L}_][\p{L}\p{N}_]*/gu) ?? [];
    return { span, words, annotation: this.propertyAnnotationOf(span) };
  }

  propertyAnnotationOf(span: DeclarationSpan): Annotation | undefined {
    return span.owner && this.fitting(span.start, /^UPROPERTY$/);
  }

  functionOf(span: DeclarationSpan): FunctionHead | undefined {
    return cached(this.functions, span, () => this.readFunction(span));
  }

  private readFunction(span: DeclarationSpan): FunctionHead | undefined {
    const written = this.source.outline.skeleton.slice(span.start, span.body?.start ?? span.end);
    if (!written.includes("(")) return undefined;
    const head = blankNested(written);
    const { open, match } = findName(head);
    const [nameStart = 0, nameEnd = 0] = match?.indices?.[2] ?? [];
    const before = head.slice(0, nameStart);
    if (!match || before.includes("=")) return undefined;
    const after = head.slice(Math.max(open, endOfBracket(head, open))).split(/:(?!:)/)[0] ?? "";
    const spelled = ([start, end]: readonly [number, number]): string =>
      this.source.text.slice(span.start + start, span.start + end);
    const qualifier = match.indices?.[1];
    const isOverride = /\b(?:override|final)\b/.test(after);
    return {
      span,
      name: spelled([nameStart, nameEnd]).replace(/\s+/g, ""),
      scope:
        span.owner && !/\bfriend\b/.test(before)
          ? (this.classOf(span.owner)?.name ?? "")
          : qualifier
            ? spelled(qualifier)
            : "",
      start: span.start,
      end: span.end,
      line: this.source.lineAt(span.start + nameStart),
      annotation: span.owner && this.fitting(span.start, /^UFUNCTION$/),
      access: span.access,
      isVirtual: isOverride || /\bvirtual\b/.test(before),
      isOverride,
      isStatic: /\bstatic\b/.test(before),
      isConst: /^\)?\s*const\b/.test(after),
      body: span.body,
    };
  }

  /** An annotation above the wrong kind of declaration has lost its own. */
  private fitting(offset: number, macro: RegExp): Annotation | undefined {
    const annotation = this.annotationAt(offset);
    return annotation && macro.test(annotation.macro) ? annotation : undefined;
  }
}

/** The name before the first parenthesis that opens a parameter list. */
function findName(head: string): { open: number; match: RegExpExecArray | null } {
  for (let open = head.indexOf("("); open >= 0; open = head.indexOf("(", open + 1)) {
    const match = FUNCTION_NAME.exec(head.slice(0, open));
    if (match && !NOT_A_NAME.test(match[2] ?? "")) return { open, match };
  }
  return { open: -1, match: null };
}

/** Blanks template arguments and attributes, whose commas, colons and parentheses would mislead. */
function blankNested(head: string): string {
  let rest = head;
  for (let previous = ""; previous !== rest && /[<[]|alignas/.test(rest); ) {
    previous = rest;
    rest = rest.replace(/(?<!operator\s*<?)<[^<>]*>|\[\[[^\]]*\]\]|\balignas\s*\([^()]*\)/g, (nested) =>
      " ".repeat(nested.length),
    );
  }
  return rest;
}
