import { type BraceKind, kindOfBrace } from "./braces.ts";
import type { Access } from "./facts.ts";
import { ARGUMENT_DECORATION, DECORATING_CALL, DECORATION, REFLECTION, unwrapStringMacro } from "./macro-names.ts";
import { endOfBracket, Mask, type Span } from "./text.ts";

/** A macro that stands among declarations: `UFUNCTION(...)`, `DECLARE_DELEGATE(...)`. */
export interface MacroUse extends Span {
  readonly name: string;
  /** Inside the parentheses. */
  readonly argumentSpan: Span;
  /** Where the declaration after it starts. */
  readonly target: number;
}

/** From the opening brace to just past the closing one. */
export interface BodySpan extends Span {
  /** Where the function's signature starts. */
  readonly headStart: number;
  /** Its braces do not match, so its end is a guess. */
  isUnbalanced: boolean;
}

export interface DeclarationSpan extends Span {
  /** The class that it is a member of. */
  readonly owner: TypeSpan | undefined;
  readonly access: Access;
  readonly body: BodySpan | undefined;
}

/** A class, struct or union with a body. */
export interface TypeSpan {
  readonly start: number;
  readonly bodyStart: number;
  end: number;
  readonly isStruct: boolean;
  readonly members: DeclarationSpan[];
}

/** A file cut into declarations and function bodies, so that each can be parsed alone and only when needed. */
export interface Outline {
  /** The declarations, with macros blanked and every function body emptied. */
  readonly skeleton: string;
  readonly types: readonly TypeSpan[];
  readonly declarations: readonly DeclarationSpan[];
  readonly bodies: readonly BodySpan[];
  readonly macros: readonly MacroUse[];
  readonly unreadable: readonly Span[];
}

/** A class or namespace that is open. */
interface Scope {
  readonly head: Span;
  readonly type: TypeSpan | undefined;
  access: Access;
}

const TOKEN = /[{}();]|:\s*\d+\s*(?=[={])|\b(?:[A-Z][A-Z0-9]*_\w+|[A-Z][A-Z0-9]+|\w+_API)\b/g;
const SKIPPED_DECLARATION = /^(?:(?:typedef|using|friend)\b|(?:class|struct)\s+\w+\s*;)/;
const ACCESS_LABEL = /^(public|protected|private)\s*:/;
const NEXT_DEFINITION = /\n(?=\w[^\n;=(]*::~?\w+\s*\([^;{}]*\{)/g;

/** `code` is a file's text with comments, literals and directives blanked. */
export function outline(code: string): Outline {
  return new Outliner(code).run();
}

class Outliner {
  private readonly skeleton: Mask;
  private readonly declarations: DeclarationSpan[] = [];
  private readonly bodies: BodySpan[] = [];
  private readonly types: TypeSpan[] = [];
  private readonly macros: Omit<MacroUse, "target">[] = [];
  private readonly unreadable: Span[] = [];
  private readonly scopes: Scope[] = [];
  private declarationStart = 0;
  private parentheses = 0;

  constructor(private readonly code: string) {
    this.skeleton = new Mask(code);
  }

  run(): Outline {
    for (let position = 0; ; ) {
      TOKEN.lastIndex = position;
      const match = TOKEN.exec(this.code);
      if (!match) break;
      position = this.read(match[0], match.index);
    }
    this.dropUnfinished(this.code.length);
    const { skeleton, types, declarations, bodies } = this;
    const macros = this.macros.map((macro) => ({ ...macro, target: skeleton.nextVisible(macro.end) }));
    const unreadable = [...this.unreadable, ...this.scopes.map(({ head }) => head)];
    return { skeleton: skeleton.slice(), types, declarations, bodies, macros, unreadable };
  }

  /** Returns where to go on reading. */
  private read(token: string, start: number): number {
    const end = start + token.length;
    if (token === "{") return this.openBrace(start);
    if (token === "(") this.parentheses++;
    else if (token === ")") this.parentheses--;
    else if (token === ";") this.readSemicolon(end);
    else if (token === "}") this.closeScope(start);
    // The grammar takes a bitfield's width or its initialiser, but not both.
    else if (token.startsWith(":")) this.skeleton.blank(start, end);
    else return this.readCapitals(token, start, end);
    return end;
  }

  /** What declares nothing of interest is blanked: it is quicker, and the grammar trips over some of it. */
  private readSemicolon(end: number): void {
    const start = this.headStart();
    if (start >= end) return;
    if (start < end - 1 && !SKIPPED_DECLARATION.test(this.skeleton.slice(start, end))) {
      this.finishDeclaration(end);
      return;
    }
    this.skeleton.blank(start, end);
    this.startDeclaration(end);
  }

  private readCapitals(name: string, start: number, end: number): number {
    const next = this.skeleton.nextVisible(end);
    if (this.code[next] !== "(") {
      if (name === "PACKAGE_SCOPE") this.skeleton.put(start, "public".padEnd(name.length));
      else if (this.isBareMacro(name, start, end)) this.skeleton.blank(start, end);
      return end;
    }
    const stringEnd = unwrapStringMacro(this.code, name, start, this.skeleton);
    if (stringEnd >= 0) return stringEnd;
    const isReflection = REFLECTION.test(name);
    const callEnd = endOfBracket(this.code, next);
    if (isReflection) this.dropUnfinished(start);
    if (callEnd < 0 || (isReflection && this.code.slice(next, callEnd).includes(";"))) {
      // Left in place, it makes its declaration unreadable; the specifiers still say whether that is network code.
      const lineEnd = (this.code.indexOf("\n", next) + 1 || this.code.length + 1) - 1;
      if (isReflection) this.macros.push({ name, start, end: start, argumentSpan: { start: next + 1, end: lineEnd } });
      return end;
    }
    if (name === "PURE_VIRTUAL") {
      this.skeleton.blank(start, callEnd);
      this.skeleton.put(start, ";");
      this.finishDeclaration(start + 1);
      return callEnd;
    }
    if (!isReflection && !DECORATING_CALL.test(name) && !this.isMacroStatement(name, start)) return end;
    const macroEnd = isReflection ? callEnd : this.endOfMacroStatement(name, callEnd);
    this.macros.push({ name, start, end: macroEnd, argumentSpan: { start: next + 1, end: callEnd - 1 } });
    this.skeleton.blank(start, macroEnd);
    return macroEnd;
  }

  private isBareMacro(name: string, start: number, end: number): boolean {
    if (DECORATION.test(name) || ARGUMENT_DECORATION.test(name)) return true;
    if (/[a-z]/.test(name)) return false;
    const after = this.code.slice(end, end + 120);
    const before = this.head(start);
    if (/^(?:class|struct)$/.test(before)) return /^\s+(?!final\b)\w+\s*(?:final\s*)?[:{]/.test(after);
    if (before.endsWith(")") || /\)\s*const$/.test(before)) return this.parentheses === 0 && /^\s*[;{]/.test(after);
    const precedesDeclaration = /^\s*(?:$|[}]|(?:public|protected|private)\s*:|U[A-Z]+\s*\(|[\w:]+[\s*&<]+[\w~])/.test(
      after,
    );
    return /^(?:static|virtual|inline)?$/.test(before) && precedesDeclaration;
  }

  /** A call that opens a declaration is a macro, unless it is the constructor of a class named in capitals. */
  private isMacroStatement(name: string, start: number): boolean {
    if (!/^(?:static)?$/.test(this.head(start))) return false;
    const scope = this.scopes.at(-1);
    return !scope?.type || !this.code.slice(scope.head.start, scope.head.end).split(/\W+/).includes(name);
  }

  private endOfMacroStatement(name: string, callEnd: number): number {
    if (name === "SLATE_BEGIN_ARGS" || name === "SLATE_USER_ARGS") {
      const closing = /SLATE_END_ARGS\s*\(\s*\)/g;
      closing.lastIndex = callEnd;
      if (closing.test(this.code)) return closing.lastIndex;
    }
    const next = this.skeleton.nextVisible(callEnd);
    return this.code[next] === "{" ? Math.max(callEnd, endOfBracket(this.code, next)) : callEnd;
  }

  private openBrace(start: number): number {
    const head = this.head(start);
    const kind = kindOfBrace(head, this.parentheses !== 0);
    if (kind !== "body" && kind !== "value") {
      this.openScope(start, kind);
      return start + 1;
    }
    const matched = endOfBracket(this.code, start);
    const end = matched < 0 ? this.guessBodyEnd(start) : matched;
    const body = kind === "body" ? { start, end, headStart: this.headStart(), isUnbalanced: matched < 0 } : undefined;
    if (body) this.bodies.push(body);
    else if (matched < 0) this.unreadable.push({ start, end });
    this.skeleton.blank(start + 1, end);
    // The grammar takes no braces as a default argument.
    if (this.parentheses > 0 && head.endsWith("=")) this.skeleton.put(start, "0");
    else if (end - 1 > start) this.skeleton.put(end - 1, "}");
    if (body) this.finishDeclaration(end, body);
    return end;
  }

  private openScope(brace: number, kind: BraceKind): void {
    const isStruct = kind !== "class";
    const start = this.headStart();
    const type =
      kind !== "namespace" ? { start, bodyStart: brace, end: this.code.length, isStruct, members: [] } : undefined;
    if (type) this.types.push(type);
    this.scopes.push({ head: { start, end: brace + 1 }, type, access: isStruct ? "public" : "private" });
    this.startDeclaration(brace + 1);
  }

  private guessBodyEnd(start: number): number {
    NEXT_DEFINITION.lastIndex = start;
    const next = NEXT_DEFINITION.exec(this.code);
    return next ? next.index + 1 : this.code.length;
  }

  private closeScope(brace: number): void {
    this.dropUnfinished(brace);
    const scope = this.scopes.pop();
    this.startDeclaration(brace + 1);
    if (scope?.type) {
      scope.type.end = brace + 1;
      // What follows the brace ends the type's own declaration, so it is no declaration of its own.
      const rest = /^[\s\w*,[\]]*;/.exec(this.code.slice(brace + 1, brace + 200))?.[0] ?? "";
      this.startDeclaration(brace + 1 + rest.length);
    }
    if (scope) return;
    // One brace too many ended the previous function early.
    const previous = this.bodies.at(-1);
    if (previous) previous.isUnbalanced = true;
    this.unreadable.push({ start: brace, end: brace + 1 });
    this.skeleton.blank(brace, brace + 1);
  }

  private finishDeclaration(end: number, body?: BodySpan): void {
    if (end <= this.declarationStart) return;
    const start = this.headStart();
    const scope = this.scopes.at(-1);
    const declaration = { start, end, owner: scope?.type, access: scope?.access ?? "public", body };
    this.declarations.push(declaration);
    scope?.type?.members.push(declaration);
    this.startDeclaration(end);
  }

  /** Text that never reached its semicolon would otherwise spoil the next declaration. */
  private dropUnfinished(end: number): void {
    const start = this.headStart();
    if (start >= end) return;
    this.unreadable.push({ start, end: this.skeleton.previousVisible(end) + 1 });
    this.startDeclaration(end);
  }

  private startDeclaration(offset: number): void {
    this.declarationStart = offset;
    this.parentheses = 0;
  }

  private headStart(): number {
    this.declarationStart = this.skeleton.nextVisible(this.declarationStart);
    while (this.skeleton.charAt(this.declarationStart) === "p") {
      const label = ACCESS_LABEL.exec(this.skeleton.slice(this.declarationStart, this.declarationStart + 40));
      if (!label) break;
      const scope = this.scopes.at(-1);
      if (scope) scope.access = label[1] as Access;
      this.declarationStart = this.skeleton.nextVisible(this.declarationStart + label[0].length);
    }
    return this.declarationStart;
  }

  /** The current declaration so far. */
  private head(end: number): string {
    const start = this.headStart();
    return start >= end ? "" : this.skeleton.slice(start, end).trimEnd();
  }
}
