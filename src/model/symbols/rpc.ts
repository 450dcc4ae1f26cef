import type { Annotation, FunctionDeclaration, Parameter } from "../../facts/cpp/facts.ts";
import type { ClassInfo } from "./class-info.ts";
import type { FunctionInfo } from "./function-info.ts";
import type { Project } from "./project.ts";

export type RpcKind = "server" | "client" | "multicast";

/** `Remote` counts as a Server RPC, since a client can send it. */
export function rpcKindOf(annotation: Annotation | undefined): RpcKind | undefined {
  if (annotation?.macro !== "UFUNCTION") return undefined;
  if (annotation.specifiers.has("Server", "Remote")) return "server";
  if (annotation.specifiers.has("Client")) return "client";
  return annotation.specifiers.has("NetMulticast") ? "multicast" : undefined;
}

export class Rpc {
  readonly project: Project;
  readonly name: string;
  readonly path: string;
  readonly line: number;
  readonly parameters: readonly Parameter[];
  readonly isReliable: boolean;
  readonly hasValidationSpecifier: boolean;
  readonly implementationName: string;
  readonly validatorName: string;

  constructor(
    readonly owner: ClassInfo,
    readonly declaration: FunctionDeclaration,
    readonly kind: RpcKind,
  ) {
    const specifiers = declaration.annotation?.specifiers;
    this.project = owner.project;
    this.name = declaration.name;
    this.path = owner.path;
    this.line = declaration.line;
    this.parameters = declaration.parameters;
    this.isReliable = this.hasSpecifier("Reliable");
    this.hasValidationSpecifier = this.hasSpecifier("WithValidation");
    // The header tool lets a specifier name either function: `Server = "Body"`, `WithValidation = "Check"`.
    const customBody = ["Server", "Client", "NetMulticast"].map((name) => specifiers?.get(name)).find(Boolean);
    this.implementationName = customBody ?? `${this.name}_Implementation`;
    this.validatorName = specifiers?.get("WithValidation") || `${this.name}_Validate`;
  }

  /** It runs on the other side, so the server can also send it to the owning client. */
  get isRemote(): boolean {
    return this.hasSpecifier("Remote");
  }

  hasSpecifier(...names: readonly string[]): boolean {
    return this.declaration.annotation?.specifiers.has(...names) ?? false;
  }

  get implementation(): FunctionInfo | undefined {
    return this.owner.definitionsOf(this.implementationName)[0];
  }

  /** It runs only if `hasValidationSpecifier`. */
  get validator(): FunctionInfo | undefined {
    return this.owner.definitionsOf(this.validatorName)[0];
  }

  /** The body, then each override of it in a subclass. */
  get implementations(): FunctionInfo[] {
    return this.withOverrides(this.implementationName);
  }

  get validators(): FunctionInfo[] {
    return this.withOverrides(this.validatorName);
  }

  private withOverrides(name: string): FunctionInfo[] {
    return this.project
      .functionsNamed(name)
      .filter((fn) => fn.owner?.findRpc(this.name) === this)
      .sort((left, right) => Number(right.owner === this.owner) - Number(left.owner === this.owner));
  }
}
