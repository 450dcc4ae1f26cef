import type { ClassDeclaration, FunctionDeclaration } from "../../facts/cpp/facts.ts";
import type { Members } from "../../facts/cpp/heads.ts";
import type { DeclarationSpan } from "../../facts/cpp/outline.ts";
import { groupBy, unique } from "../../support/collections.ts";
import { cached } from "../../support/memoize.ts";
import type { FunctionInfo } from "./function-info.ts";
import { LazyFunction } from "./lazy-function.ts";
import { outsideAncestry } from "./outside-ancestry.ts";
import type { Project } from "./project.ts";
import type { ProjectFile } from "./project-file.ts";
import { marksReplicated, Property } from "./property.ts";
import { Rpc, rpcKindOf } from "./rpc.ts";

const QUALIFIES_NAME = /^\s*(?:<[^()]*>\s*)?::/;

/** A class or struct that the repository declares. */
export class ClassInfo {
  readonly project: Project;
  readonly name: string;
  readonly path: string;
  readonly line: number;
  private readonly methodsByName = new Map<string, readonly FunctionDeclaration[]>();
  private readonly propertiesByName = new Map<string, Property | undefined>();
  private propertyList?: readonly Property[];
  private replicatedList?: readonly Property[];
  private rpcList?: readonly Rpc[];
  private baseList?: readonly ClassInfo[];
  private descendantList?: readonly ClassInfo[];
  private definitionsByName?: ReadonlyMap<string, readonly FunctionInfo[]>;
  private dataByWord?: ReadonlyMap<string, readonly { readonly span: DeclarationSpan }[]>;
  private rpcsByName?: ReadonlyMap<string, Rpc>;
  private lineageList?: readonly ClassInfo[];
  private ancestryList?: readonly string[];
  private subclassList?: readonly ClassInfo[];
  private functionList?: readonly FunctionInfo[];

  constructor(
    readonly file: ProjectFile,
    readonly declaration: ClassDeclaration,
  ) {
    this.project = file.project;
    this.name = declaration.name;
    this.path = file.path;
    this.line = declaration.line;
  }

  /** Its own, without inherited ones. This parses them all; `findProperty` and `replicatedProperties` parse less. */
  get properties(): readonly Property[] {
    this.propertyList ??= this.propertiesIn(this.members.data);
    return this.propertyList;
  }

  get replicatedProperties(): readonly Property[] {
    this.replicatedList ??= this.propertiesIn(
      this.members.data.filter(({ annotation }) => marksReplicated(annotation)),
    ).filter(({ isReplicated }) => isReplicated);
    return this.replicatedList;
  }

  get methods(): FunctionDeclaration[] {
    return [...this.members.methods.keys()].flatMap((name) => this.declarationsOf(name));
  }

  get rpcs(): readonly Rpc[] {
    this.rpcList ??= [...this.members.methods].flatMap(([name, heads]) => {
      const position = heads.findIndex(
        ({ annotation, span }) => rpcKindOf(annotation) && this.file.parse(span).isReadable,
      );
      const method = position < 0 ? undefined : this.declarationsOf(name)[position];
      const kind = rpcKindOf(method?.annotation);
      return method && kind ? [new Rpc(this, method, kind)] : [];
    });
    return this.rpcList;
  }

  /** The direct bases that the repository declares, interfaces included. */
  get bases(): readonly ClassInfo[] {
    this.baseList ??= this.declaration.bases.flatMap(({ name }) => this.project.classNamed(name, this.file) ?? []);
    return this.baseList;
  }

  /** What `Super` means here, when the repository declares it. */
  get parent(): ClassInfo | undefined {
    const [first] = this.declaration.bases;
    return first && this.project.classNamed(first.name, this.file);
  }

  /** This class, then every base that the repository declares, nearest first. */
  get lineage(): readonly ClassInfo[] {
    this.lineageList ??= closure(this, (info) => info.bases);
    return this.lineageList;
  }

  /** The names of this class and of all its bases, the engine's included. */
  get ancestry(): readonly string[] {
    this.ancestryList ??= unique([
      ...this.lineage.map(({ name }) => name),
      ...this.lineage.flatMap(({ declaration, file }) =>
        declaration.bases.flatMap(({ name }) =>
          this.project.classNamed(name, file) ? [] : outsideAncestry(this.project, name),
        ),
      ),
    ]);
    return this.ancestryList;
  }

  isA(...names: readonly string[]): boolean {
    return names.some((name) => this.ancestry.includes(name));
  }

  /** Every class below this one, nearest first. */
  get descendants(): readonly ClassInfo[] {
    this.descendantList ??= closure(this, (info) => info.subclasses).slice(1);
    return this.descendantList;
  }

  get subclasses(): readonly ClassInfo[] {
    this.subclassList ??= this.project
      .filesMentioning(this.name)
      .filter((file) => file.offsetsOf(this.name).some((offset) => isInBaseList(file, offset)))
      .flatMap((file) => file.classes.filter((info) => info.declaration.bases.some(({ name }) => name === this.name)))
      .filter((info) => info.bases.includes(this));
    return this.subclassList;
  }

  /** Every member function of this class that has a body. */
  get functions(): readonly FunctionInfo[] {
    this.functionList ??= this.definitionsIn(this.project.filesMentioning(this.name));
    return this.functionList;
  }

  get constructors(): readonly FunctionInfo[] {
    return this.definitionsOf(this.name);
  }

  /** This class's own bodies of that name: one for each overload. */
  definitionsOf(name: string): readonly FunctionInfo[] {
    this.definitionsByName ??= groupBy(this.functions, (fn) => fn.name);
    return this.definitionsByName.get(name) ?? [];
  }

  declarationsOf(name: string): readonly FunctionDeclaration[] {
    const heads = this.members.methods.get(name);
    return heads
      ? cached(this.methodsByName, name, () => heads.map((head) => new LazyFunction(this.file, head, head.body)))
      : [];
  }

  /** Its own or inherited. */
  findProperty(name: string): Property | undefined {
    return this.firstInLineage((info) => info.ownProperty(name));
  }

  /** Its own or inherited. */
  findRpc(name: string): Rpc | undefined {
    return this.firstInLineage((info) =>
      info.declarationsOf(name).some(({ annotation }) => rpcKindOf(annotation)) ? info.ownRpc(name) : undefined,
    );
  }

  /** The nearest class, this one included, that declares a method of that name. */
  declarerOf(name: string): ClassInfo | undefined {
    return this.firstInLineage((info) => (info.declarationsOf(name).length > 0 ? info : undefined));
  }

  private get members(): Members {
    return this.file.cpp.heads.membersOf(this.declaration.type);
  }

  private ownRpc(name: string): Rpc | undefined {
    this.rpcsByName ??= new Map(this.rpcs.map((rpc) => [rpc.name, rpc]));
    return this.rpcsByName.get(name);
  }

  /** The arms of an `#if` can each declare the same member; the first stands for them all. */
  private ownProperty(name: string): Property | undefined {
    return cached(this.propertiesByName, name, () => {
      this.dataByWord ??= groupBy(
        this.members.data.flatMap(({ span, words }) => words.map((word) => ({ span, word }))),
        ({ word }) => word,
      );
      const declaration = (this.dataByWord.get(name) ?? [])
        .flatMap(({ span }) => this.file.parse(span).variables)
        .find((variable) => variable.name === name);
      return declaration && new Property(this, declaration);
    });
  }

  private propertiesIn(data: Members["data"]): Property[] {
    const names = unique(data.flatMap(({ span }) => this.file.parse(span).variables.map(({ name }) => name)));
    return names.flatMap((name) => this.ownProperty(name) ?? []);
  }

  private firstInLineage<Found>(find: (info: ClassInfo) => Found | undefined): Found | undefined {
    // Asking this class first often saves looking for its bases.
    let found = find(this);
    for (let index = 1; !found && index < this.lineage.length; index++) found = find(this.lineage[index] ?? this);
    return found;
  }

  private definitionsIn(files: readonly ProjectFile[]): FunctionInfo[] {
    const defining = files.filter(
      (file) => file === this.file || file.bodiesHeadedBy(this.name, QUALIFIES_NAME).length > 0,
    );
    return defining.flatMap((file) => file.functions.filter((fn) => fn.className === this.name && fn.owner === this));
  }
}

function isInBaseList(file: ProjectFile, offset: number): boolean {
  const before = file.cpp.code.slice(Math.max(0, offset - 400), offset).trimEnd();
  return (
    /(?:public|protected|private|virtual|[:,])$/.test(before) && /\b(?:class|struct)\s[^;{}()]*:[^;{}()]*$/.test(before)
  );
}

function closure(start: ClassInfo, next: (info: ClassInfo) => readonly ClassInfo[]): ClassInfo[] {
  const reached = new Set([start]);
  for (const info of reached) for (const neighbour of next(info)) reached.add(neighbour);
  return [...reached];
}
