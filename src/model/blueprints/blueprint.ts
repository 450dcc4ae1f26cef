import type { BlueprintFacts, VariableFacts } from "../../facts/blueprint/facts.ts";
import { groupBy } from "../../support/collections.ts";
import { assetFileOf, fileNameOf } from "../../unreal/blueprint-nodes.ts";
import type { Project } from "../symbols/project.ts";
import { GraphNode } from "./graph.ts";
import { type NativeClass, nativeClassOf } from "./native.ts";

/** A custom event that replicates. */
export interface NetEvent {
  readonly name: string;
  readonly kind: "server" | "client" | "multicast";
  readonly isReliable: boolean;
  readonly node: GraphNode;
}

/** The Blueprints of one snapshot that were read. A review reads only those that changed, and their parents. */
export class Blueprints {
  readonly all: readonly Blueprint[];
  private readonly byFile: ReadonlyMap<string, readonly Blueprint[]>;

  constructor(
    readonly project: Project,
    assets: readonly { readonly path: string; readonly facts: BlueprintFacts }[],
    /** No other Blueprint exists, so what none of these does is not done. */
    readonly isComplete: boolean,
  ) {
    this.all = assets.map(({ path, facts }) => new Blueprint(this, path, facts));
    this.byFile = groupBy(this.all, ({ path }) => fileNameOf(path));
  }

  /** An asset that has moved is still named by its old folder, so the folder only decides between namesakes. */
  classAt(classPath: string | undefined, from: Blueprint): Blueprint | undefined {
    const [, mount = "", ...folders] = classPath?.split(".")[0]?.split("/") ?? [];
    const tail = `Content/${folders.join("/")}.uasset`;
    const [root = ""] = from.path.split(/(?<=^|\/)(?:Plugins|Content)\//);
    const fit = ({ path }: Blueprint): number =>
      Number(path.endsWith(tail)) * 4 +
      Number(path.startsWith(root)) * 2 +
      Number(mount === "Game" ? !path.includes("Plugins/") : path.includes(`/${mount}/`));
    const namesakes = this.byFile.get(assetFileOf(classPath ?? "") ?? "") ?? [];
    return namesakes.toSorted((left, right) => fit(right) - fit(left))[0];
  }
}

export class Blueprint {
  readonly project: Project;
  /** Its generated class, such as `BP_Door_C`. */
  readonly name: string;
  /** A binary file has no lines, and 0 stands for all of it. */
  readonly line = 0;
  private nodeList?: readonly GraphNode[];
  private lineageList?: readonly Blueprint[];
  private nativeClass?: NativeClass;
  private entryMap?: ReadonlyMap<string, readonly GraphNode[]>;

  constructor(
    readonly others: Blueprints,
    readonly path: string,
    readonly facts: BlueprintFacts,
  ) {
    this.project = others.project;
    this.name = facts.name;
  }

  get nodes(): readonly GraphNode[] {
    this.nodeList ??= this.facts.nodes.map((node) => new GraphNode(this, node));
    return this.nodeList;
  }

  get entries(): GraphNode[] {
    return this.nodes.filter((node) => node.isEntry);
  }

  get rpcs(): NetEvent[] {
    return this.entries.flatMap((node) => netEventOf(node) ?? []);
  }

  get replicatedVariables(): VariableFacts[] {
    return this.facts.variables.filter(({ isReplicated }) => isReplicated);
  }

  /** Itself, then each Blueprint parent that was read. */
  get lineage(): readonly Blueprint[] {
    if (!this.lineageList) {
      const found = new Set<Blueprint>([this]);
      for (const child of found) found.add(this.others.classAt(child.facts.parent, child) ?? child);
      this.lineageList = [...found];
    }
    return this.lineageList;
  }

  /** The C++ class that it comes from in the end. Nothing when a Blueprint on the way there was not read. */
  get native(): NativeClass | undefined {
    const oldest = this.lineage.at(-1) ?? this;
    this.nativeClass ??= nativeClassOf(oldest.facts.parent, oldest);
    return this.nativeClass;
  }

  isA(...names: readonly string[]): boolean {
    return this.native?.ancestry.some((name) => names.includes(name)) ?? false;
  }

  /** Its own event or function of that name. */
  entryNamed(name: string): GraphNode | undefined {
    this.entryMap ??= groupBy(
      this.entries.filter(({ kind }) => /^(?:CustomEvent|Event|FunctionEntry)$/.test(kind)),
      (entry) => entry.name,
    );
    return this.entryMap.get(name)?.[0];
  }
}

export function netEventOf(node: GraphNode | undefined): NetEvent | undefined {
  return node?.facts.net && { ...node.facts.net, name: node.name, node };
}
