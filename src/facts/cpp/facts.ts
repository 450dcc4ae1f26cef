import type { BodySpan, DeclarationSpan, TypeSpan } from "./outline.ts";
import type { Specifiers } from "./specifiers.ts";
import type { Span } from "./text.ts";
import type { TypeName } from "./type-name.ts";

export type Access = "public" | "protected" | "private";

/** A `UCLASS`, `USTRUCT`, `UFUNCTION` or `UPROPERTY` macro. */
export interface Annotation extends Span {
  readonly macro: string;
  readonly specifiers: Specifiers;
}

/** The span leaves out the annotation. */
export interface Declared extends Span {
  readonly name: string;
  /** The line of the name. */
  readonly line: number;
  readonly annotation?: Annotation;
}

export interface Parameter {
  /** Empty when the parameter has none. */
  readonly name: string;
  readonly type: TypeName;
  readonly defaultValue?: string;
}

export interface VariableDeclaration extends Declared {
  readonly type: TypeName;
  readonly access: Access;
  readonly isStatic: boolean;
  /** The initialiser's text, without `=` or braces. */
  readonly initialValue?: string;
}

/** What the text of a function's declaration or definition shows without a parse. */
export interface FunctionHead extends Declared {
  readonly span: DeclarationSpan;
  /** The enclosing class, or what qualifies the name (a class or a namespace); empty for neither. */
  readonly scope: string;
  readonly access: Access;
  readonly isVirtual: boolean;
  readonly isOverride: boolean;
  readonly isStatic: boolean;
  readonly isConst: boolean;
  readonly body?: BodySpan;
}

export interface Signature {
  readonly returnType: TypeName;
  readonly parameters: readonly Parameter[];
}

export interface FunctionDeclaration extends FunctionHead, Signature {}

export interface FunctionDefinition extends FunctionDeclaration {
  readonly body: BodySpan;
}

export interface ClassDeclaration extends Declared {
  readonly type: TypeSpan;
  readonly isStruct: boolean;
  readonly bases: readonly TypeName[];
}

export interface ParsedDeclaration {
  readonly isReadable: boolean;
  readonly variables: readonly VariableDeclaration[];
  readonly signature?: Signature;
}

/** An annotation whose declaration was lost, with the text that was to be that declaration. */
export interface Orphan {
  readonly annotation: Annotation;
  readonly text: string;
}
