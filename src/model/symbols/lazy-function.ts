import type { Access, Annotation, FunctionDeclaration, FunctionHead, Parameter } from "../../facts/cpp/facts.ts";
import type { BodySpan, DeclarationSpan } from "../../facts/cpp/outline.ts";
import { parseTypeName, type TypeName } from "../../facts/cpp/type-name.ts";
import type { ProjectFile } from "./project-file.ts";

/** A function's declaration or definition that is parsed only when its types are asked for. */
export class LazyFunction<Body extends BodySpan | undefined = BodySpan | undefined> implements FunctionDeclaration {
  readonly span: DeclarationSpan;
  readonly name: string;
  readonly scope: string;
  readonly start: number;
  readonly end: number;
  readonly line: number;
  readonly annotation: Annotation | undefined;
  readonly access: Access;
  readonly isVirtual: boolean;
  readonly isOverride: boolean;
  readonly isStatic: boolean;
  readonly isConst: boolean;

  constructor(
    private readonly file: ProjectFile,
    head: FunctionHead,
    readonly body: Body,
  ) {
    this.span = head.span;
    this.name = head.name;
    this.scope = head.scope;
    this.start = head.start;
    this.end = head.end;
    this.line = head.line;
    this.annotation = head.annotation;
    this.access = head.access;
    this.isVirtual = head.isVirtual;
    this.isOverride = head.isOverride;
    this.isStatic = head.isStatic;
    this.isConst = head.isConst;
  }

  get returnType(): TypeName {
    return this.file.parse(this.span).signature?.returnType ?? parseTypeName("");
  }

  get parameters(): readonly Parameter[] {
    return this.file.parse(this.span).signature?.parameters ?? [];
  }
}
