import type { Annotation, VariableDeclaration } from "../../facts/cpp/facts.ts";
import type { TypeName } from "../../facts/cpp/type-name.ts";
import type { ClassInfo } from "./class-info.ts";
import type { FunctionInfo } from "./function-info.ts";
import type { Project } from "./project.ts";

export function marksReplicated(annotation: Annotation | undefined): boolean {
  return annotation?.macro === "UPROPERTY" && annotation.specifiers.has("Replicated", "ReplicatedUsing");
}

/** A data member, with or without `UPROPERTY`. */
export class Property {
  readonly project: Project;
  readonly name: string;
  readonly type: TypeName;
  readonly path: string;
  readonly line: number;
  readonly isReplicated: boolean;
  private knownNotifyName?: string;

  constructor(
    readonly owner: ClassInfo,
    readonly declaration: VariableDeclaration,
  ) {
    this.project = owner.project;
    this.name = declaration.name;
    this.type = declaration.type;
    this.path = owner.path;
    this.line = declaration.line;
    this.isReplicated = marksReplicated(declaration.annotation);
  }

  hasSpecifier(...names: readonly string[]): boolean {
    return this.declaration.annotation?.specifiers.has(...names) ?? false;
  }

  /** The function that `ReplicatedUsing` names, as its class spells it: the engine looks it up whatever the case. */
  get notifyName(): string | undefined {
    const written = this.declaration.annotation?.specifiers.get("ReplicatedUsing");
    if (written === undefined) return undefined;
    this.knownNotifyName ??= this.owner.declarerOf(written)
      ? written
      : (this.owner.lineage
          .flatMap(({ functions }) => functions)
          .find(({ symbol }) => symbol.toLowerCase() === written.toLowerCase())?.symbol ?? written);
    return this.knownNotifyName;
  }

  /** The notify's body, when it has one in C++. */
  get notify(): FunctionInfo | undefined {
    const name = this.notifyName;
    const declarer = name === undefined ? undefined : this.owner.declarerOf(name);
    return declarer?.definitionsOf(name ?? "")[0] ?? declarer?.definitionsOf(`${name}_Implementation`)[0];
  }
}
