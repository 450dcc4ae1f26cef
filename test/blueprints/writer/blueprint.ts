import { type Node, nodesFrom, type Pin } from "./graph.ts";
import {
  type Bytes,
  byte,
  type Engine,
  int,
  list,
  PackageWriter,
  string,
  type Tag,
  type Tags,
  zeros,
} from "./package.ts";

export interface Variable {
  readonly type?: string;
  readonly isReplicated?: boolean;
  readonly notify?: string;
  readonly condition?: string;
}

export interface Drawing {
  readonly parent?: string;
  readonly defaults?: Record<string, boolean | number | string>;
  readonly variables?: Record<string, Variable>;
  readonly components?: Record<string, { readonly type: string; readonly replicates?: boolean }>;
  /** Its events and functions, and any node that is wired to none of them. */
  readonly graph?: readonly Node[];
}

const MEMBER_PROPERTIES: Record<string, string> = {
  CallFunction: "FunctionReference",
  Message: "FunctionReference",
  VariableGet: "VariableReference",
  VariableSet: "VariableReference",
  Event: "EventReference",
};
const NAME_PROPERTIES: Record<string, string> = {
  CustomEvent: "CustomFunctionName",
  InputAxisEvent: "InputAxisName",
  InputAction: "InputActionName",
  Timeline: "TimelineName",
};

/** The bytes of an uncooked Blueprint. They have all that the reader looks at, and no compiled code. */
export function writeBlueprint(name: string, drawing: Drawing, engine: Engine = "5.4"): Buffer {
  return new BlueprintWriter(engine).write(name, drawing);
}

/** An asset that is not a Blueprint. */
export function writeMesh(name: string, engine: Engine = "5.4", size = 64): Buffer {
  const pack = new PackageWriter(engine);
  pack.fill(pack.export(name, pack.import("/Script/Engine.StaticMesh")), {}, zeros(size));
  return pack.finish();
}

class BlueprintWriter extends PackageWriter {
  private readonly references = new Map<Node | string, number>();

  write(name: string, drawing: Drawing): Buffer {
    const { parent = "/Script/Engine.Actor", defaults = {}, variables = {}, components = {}, graph = [] } = drawing;
    const ofEngine = (type: string): number => this.import(`/Script/Engine.${type}`);
    const source = this.export(name, ofEngine("Blueprint"));
    const generated = this.export(`${name}_C`, ofEngine("BlueprintGeneratedClass"), 0, this.import(parent));
    const settings = Object.entries(defaults).map(([key, value]) => [key, this.scalar(value)]);
    this.fill(this.export(`Default__${name}_C`, generated), Object.fromEntries(settings));
    this.fill(source, { NewVariables: this.variables(variables) });

    for (const [variable, { type, replicates }] of Object.entries(components)) {
      const template = this.export(`${variable}_GEN_VARIABLE`, this.import(type), generated);
      this.fill(template, { bReplicates: replicates === undefined ? undefined : this.scalar(replicates) });
      const tags = { ComponentTemplate: object(template), InternalVariableName: this.word(variable) };
      this.fill(this.export(`SCS_Node_${template}`, ofEngine("SCS_Node"), generated), tags);
    }

    const nodes = nodesFrom(graph);
    for (const [index, node] of nodes.entries()) {
      const outer = this.references.get(node.graph) ?? this.export(node.graph, ofEngine("EdGraph"), source);
      const type = this.import(`/Script/BlueprintGraph.K2Node_${node.kind}`);
      this.references.set(node.graph, outer).set(node, this.export(`K2Node_${node.kind}_${index}`, type, outer));
    }
    for (const node of nodes) {
      this.fill(this.references.get(node) ?? 0, this.nodeTags(node), list(node.pins.map((pin) => this.pin(pin))));
    }
    return this.finish();
  }

  private nodeTags({ kind, options: { name = "", owner, isLocal, isDisabled, flags, inner } }: Node): Tags {
    const tags: Tags = { EnabledState: isDisabled ? this.scalar("ENodeEnabledState::Disabled") : undefined };
    const [member, named] = [MEMBER_PROPERTIES[kind], NAME_PROPERTIES[kind]];
    if (named) tags[named] = this.word(name);
    if (flags) tags.FunctionFlags = { type: ["UInt32Property"], value: int(flags) };
    if (inner) tags.BoundGraph = object(this.references.get(inner.graph) ?? 0);
    if (kind === "DynamicCast") tags.TargetType = object(this.import(`/Script/Engine.${name}`));
    if (kind === "MacroInstance") {
      const graph = this.import(`/Engine/EditorBlueprintResources/StandardMacros.StandardMacros.${name}`);
      tags.MacroGraphReference = this.struct("GraphReference", { MacroGraph: object(graph) });
    }
    if (member) {
      tags[member] = this.struct("MemberReference", {
        MemberParent: owner ? object(this.import(owner)) : undefined,
        MemberScope: isLocal ? { type: ["StrProperty"], value: string("Function") } : undefined,
        MemberName: this.word(name),
        bSelfContext: owner || isLocal ? undefined : this.scalar(true),
      });
    }
    return tags;
  }

  private variables(variables: Record<string, Variable>): Tag {
    const items = Object.entries(variables).map(
      ([name, { type = "real", notify, isReplicated = !!notify, condition }]) =>
        this.tags({
          VarName: this.word(name),
          VarType: { type: ["StructProperty", "EdGraphPinType"], value: this.pinType(type) },
          PropertyFlags: { type: ["UInt64Property"], value: int(isReplicated ? 0x25 : 0x05, notify ? 1 : 0) },
          RepNotifyFunc: this.word(notify ?? "None"),
          ReplicationCondition: {
            type: ["ByteProperty", "ELifetimeCondition"],
            value: this.name(condition ?? "COND_None"),
          },
        }),
    );
    const type = ["StructProperty", "BPVariableDescription"] as const;
    const body = this.ue5 >= 1012 ? items : this.tag("NewVariables", { type, value: items });
    return { type: ["ArrayProperty", ...type], value: [int(items.length), body] };
  }

  private pin(pin: Pin): Bytes {
    const key = (other: Pin): Bytes =>
      int(this.references.get(other.node) ?? 0, other.node.pins.indexOf(other), 0, 0, 0);
    const link = (other: Pin | undefined): Bytes => (other ? [int(0), key(other)] : int(1));
    const label = [int(0), byte(0), string("K2Node"), string("Key"), string(pin.name)];
    const noText = [int(0), byte(255), int(0)];
    return [
      [link(pin), key(pin), this.name(pin.name), label, this.ue5 > 0 && int(-1), string("A tooltip")],
      [byte(pin.isOutput ? 1 : 0), this.pinType(pin.type), string(pin.value ?? ""), string(""), int(0), noText],
      [list(pin.links.map(link)), list(pin.node.pins.filter(({ parent }) => parent === pin).map(link))],
      [link(pin.parent), link(undefined), zeros(20)],
    ];
  }

  private pinType(type: string): Bytes {
    const [category = "", path] = type.replace("[]", "").split(":");
    return [
      [this.name(category), this.name("None"), int(this.import(path)), byte(type.endsWith("[]") ? 1 : 0)],
      [int(0, 0, 0), this.name("None"), zeros(16), int(0, 0), this.ue5 > 0 && int(0)],
    ];
  }

  private scalar(value: boolean | number | string): Tag {
    if (typeof value === "boolean") return { type: ["BoolProperty"], isTrue: value };
    if (typeof value === "string") return { type: ["EnumProperty", "Enum"], value: this.name(value) };
    return { type: ["FloatProperty"], value: Buffer.from(Float32Array.of(value).buffer) };
  }

  private word(text: string): Tag {
    return { type: ["NameProperty"], value: this.name(text) };
  }

  private struct(type: string, tags: Tags): Tag {
    return { type: ["StructProperty", type], value: this.tags(tags) };
  }
}

function object(reference: number): Tag {
  return { type: ["ObjectProperty"], value: int(reference) };
}
