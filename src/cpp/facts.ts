import type { BodySpan } from "./outline.ts";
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

/** A function's declaration or definition. */
export interface FunctionDeclaration extends Declared {
  /** The enclosing class, or what qualifies the name (a class or a namespace); empty for neither. */
  readonly scope: string;
  readonly returnType: TypeName;
  readonly parameters: readonly Parameter[];
  readonly access: Access;
  readonly isVirtual: boolean;
  readonly isOverride: boolean;
  readonly isStatic: boolean;
  readonly isConst: boolean;
  readonly body?: BodySpan;
}

export interface FunctionDefinition extends FunctionDeclaration {
  readonly body: BodySpan;
}

export interface ClassDeclaration extends Declared {
  readonly isStruct: boolean;
  readonly bases: readonly TypeName[];
  readonly properties: readonly VariableDeclaration[];
  readonly methods: readonly FunctionDeclaration[];
}

export interface Declarations {
  readonly classes: readonly ClassDeclaration[];
  /** Every function with a body, whether inside its class or not. */
  readonly definitions: readonly FunctionDefinition[];
  /** Variables and constants outside classes. */
  readonly globals: readonly VariableDeclaration[];
  /** Declarations that could not be parsed. Function bodies are parsed apart, and have their own. */
  readonly unreadable: readonly Span[];
  /** Annotations whose declaration was lost, each with the text that was to be that declaration. */
  readonly orphans: readonly { readonly annotation: Annotation; readonly text: string }[];
}
