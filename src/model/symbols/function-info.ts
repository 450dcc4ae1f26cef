import type { FunctionDeclaration, FunctionDefinition } from "../../facts/cpp/facts.ts";
import type { Body } from "../../facts/cpp/syntax.ts";
import { lastAtOrBefore } from "../../facts/cpp/text.ts";
import { memoize } from "../../support/memoize.ts";
import type { ClassInfo } from "./class-info.ts";
import { outsideAncestry } from "./outside-ancestry.ts";
import type { Project } from "./project.ts";
import type { ProjectFile } from "./project-file.ts";
import type { Rpc } from "./rpc.ts";

const rpcsByFunction = memoize(
  ({ rpcs }: ClassInfo) =>
    new Map(rpcs.flatMap((rpc) => [[rpc.implementationName, rpc] as const, [rpc.validatorName, rpc] as const])),
);

/** A function with a body. Only `body` runs the parser on it. */
export class FunctionInfo {
  readonly project: Project;
  /** As written, with any `_Implementation` or `_Validate`. */
  readonly name: string;
  /** The name that callers use. */
  readonly symbol: string;
  /** The class or namespace, or "". */
  readonly className: string;
  readonly path: string;
  readonly line: number;
  private parsedBody?: Body;
  private ownerOrNone?: ClassInfo | false;
  private wordSet?: ReadonlySet<string>;
  private signatureWordSet?: ReadonlySet<string>;

  constructor(
    readonly file: ProjectFile,
    readonly definition: FunctionDefinition,
  ) {
    this.project = file.project;
    this.name = definition.name;
    this.symbol = definition.name.replace(/_(?:Implementation|Validate)$/, "");
    this.className = definition.scope;
    this.path = file.path;
    this.line = definition.line;
  }

  get owner(): ClassInfo | undefined {
    this.ownerOrNone ??= (this.className !== "" && this.project.classNamed(this.className, this.file)) || false;
    return this.ownerOrNone || undefined;
  }

  /** The owner's, or what its name suggests when its header is not in the repository. */
  get ancestry(): readonly string[] {
    return this.owner?.ancestry ?? outsideAncestry(this.project, this.className);
  }

  /** Whether its class is one of these, or derives from one. */
  isMemberOf(...bases: readonly string[]): boolean {
    return bases.some((base) => this.ancestry.includes(base));
  }

  get isConstructor(): boolean {
    return this.name === this.className;
  }

  /** Its declaration in its own class, which holds its access and `UFUNCTION`. */
  get declaration(): FunctionDeclaration | undefined {
    const { owner, definition } = this;
    const reflected = owner?.declarationsOf(this.symbol).find(({ annotation }) => annotation !== undefined);
    if (reflected && this.symbol !== this.name) return reflected;
    const overloads = owner?.declarationsOf(this.name) ?? [];
    if (overloads.length < 2) return overloads[0];
    const types = ({ parameters }: FunctionDeclaration): string => parameters.map(({ type }) => type.name).join();
    return overloads.find((overload) => types(overload) === types(definition)) ?? overloads[0];
  }

  /** On its own `UFUNCTION`, or on that of a function that it overrides. */
  hasSpecifier(...names: readonly string[]): boolean {
    const annotation =
      this.declaration?.annotation ??
      this.owner?.lineage
        .slice(1)
        .flatMap((base) => base.declarationsOf(this.symbol))
        .find((method) => method.annotation)?.annotation;
    return annotation?.specifiers.has(...names) ?? false;
  }

  /** The RPC whose body or validator this is. */
  get rpc(): Rpc | undefined {
    if (this.symbol !== this.name) return this.owner?.findRpc(this.symbol);
    return this.owner && rpcsByFunction(this.owner).get(this.name);
  }

  get body(): Body {
    return this.parseBody();
  }

  parseBody(): Body {
    if (this.parsedBody) return this.parsedBody;
    const { file, definition } = this;
    const body = file.cpp.bodyOf(definition);
    const isSignatureLost = !file.parse(definition.span).isReadable;
    this.parsedBody = isSignatureLost ? { ...body, unreadable: [definition.span, ...body.unreadable] } : body;
    this.project.parsedFunctions.add(this);
    for (const fault of body.unreadable) file.faults.add(fault);
    return this.parsedBody;
  }

  /** The words of its body's code: a cheap way to rule a function out before parsing it. */
  get words(): ReadonlySet<string> {
    this.wordSet ??= this.file.wordsIn(this.definition.body);
    return this.wordSet;
  }

  get signatureWords(): ReadonlySet<string> {
    this.signatureWordSet ??= this.file.wordsIn({ start: this.definition.start, end: this.definition.body.start });
    return this.signatureWordSet;
  }

  /** Where a word stands in the code of its body. */
  offsetsOf(word: string): readonly number[] {
    const offsets = this.file.offsetsOf(word);
    const { start, end } = this.definition.body;
    return offsets.slice(lastAtOrBefore(offsets, start) + 1, lastAtOrBefore(offsets, end - 1) + 1);
  }

  mentionsAny(words: Iterable<string>): boolean {
    const own = this.words;
    const [few, many] = words instanceof Set && words.size > own.size ? [own, words] : [words, own];
    for (const word of few) if (many.has(word)) return true;
    return false;
  }
}
