import { AssetError, damaged } from "./cursor.ts";
import {
  type AssetFacts,
  type BlueprintFacts,
  type ComponentFacts,
  type Defaults,
  NETWORK_DEFAULTS,
  type VariableFacts,
} from "./facts.ts";
import { readNodes } from "./nodes.ts";
import { type Export, Package } from "./package.ts";
import { readPinType } from "./pins.ts";
import { Properties } from "./properties.ts";

/** The Blueprints version of Unreal 4.13, from which pins are stored inside their nodes. */
const PINS_IN_NODES = 4;
/** The engine's `CPF_Net`. */
const REPLICATED = 0x20;

/** Reads an uncooked `.uasset`, in time and memory that are bounded by its length. */
export function readAsset(bytes: Buffer): AssetFacts {
  return orElse<AssetFacts>(
    () => {
      const pack = new Package(bytes);
      const generated = firstOfType(pack, /BlueprintGeneratedClass$/);
      return generated?.outer === 0
        ? { kind: "blueprint", blueprint: readBlueprint(pack, generated) }
        : { kind: "other" };
    },
    (reason) => ({ kind: "unreadable", reason }),
  );
}

function readBlueprint(pack: Package, generated: Export): BlueprintFacts {
  if (pack.versions.blueprints < PINS_IN_NODES) throw new AssetError("it was last saved before Unreal 4.13");
  const parent = pack.pathOf(generated.parent);
  // A level sequence keeps the Blueprint that directs it inside itself.
  const source = pack.exports.find(({ name }) => `${name}_C` === generated.name) ?? firstOfType(pack, /Blueprint$/);
  const defaults = pack.exports.find(({ name }) => name === `Default__${generated.name}`);
  if (parent === undefined || !source) throw damaged("its class has no parent or no source");
  return {
    name: generated.name,
    parent,
    // A Control Rig, for one, writes its default object in its own way.
    defaults: orElse(
      () => defaults && readDefaults(propertiesOf(pack, defaults)),
      () => undefined,
    ),
    components: readComponents(pack, generated, defaults),
    variables: propertiesOf(pack, source)
      .structs("NewVariables")
      .map((variable) => readVariable(pack, variable)),
    nodes: readNodes(pack),
  };
}

function readDefaults(properties: Properties): Defaults {
  const values = [...NETWORK_DEFAULTS, "InitialLifeSpan"].map((name) => [name, properties.scalar(name)] as const);
  return Object.fromEntries(values.filter(([, value]) => value !== undefined));
}

/** Those that it adds, and those of its parents whose Replicates box it changes. */
function readComponents(pack: Package, generated: Export, defaults: Export | undefined): ComponentFacts[] {
  const added = new Map(
    pack.exports
      .filter(({ type }) => pack.nameOf(type) === "SCS_Node")
      .map((node) => propertiesOf(pack, node))
      .map((node) => [node.int("ComponentTemplate"), node.text("InternalVariableName") ?? node.text("VariableName")]),
  );
  return pack.exports.flatMap((entry): ComponentFacts[] => {
    const name = entry.name.replace(/_GEN_VARIABLE$/, "");
    const isInherited =
      entry.outer === defaults?.reference || (entry.outer === generated.reference && name !== entry.name);
    if (!added.has(entry.reference) && !isInherited) return [];
    const replicates = orElse(
      () => propertiesOf(pack, entry).bool("bReplicates"),
      () => undefined,
    );
    if (!added.has(entry.reference) && replicates === undefined) return [];
    return [{ name: added.get(entry.reference) ?? name, type: pack.pathOf(entry.type) ?? "", replicates }];
  });
}

function readVariable(pack: Package, variable: Properties): VariableFacts {
  const type = variable.raw("VarType");
  const isReplicated = ((variable.int("PropertyFlags") ?? 0) & REPLICATED) !== 0;
  const condition = isReplicated ? variable.text("ReplicationCondition") : undefined;
  return {
    name: variable.text("VarName") ?? "",
    type: type ? readPinType(pack, type) : { category: "" },
    isReplicated,
    notify: isReplicated ? variable.text("RepNotifyFunc") : undefined,
    condition: condition === "COND_None" ? undefined : condition,
  };
}

function firstOfType(pack: Package, type: RegExp): Export | undefined {
  return pack.exports.find((entry) => type.test(pack.nameOf(entry.type) ?? ""));
}

function propertiesOf(pack: Package, entry: Export): Properties {
  return Properties.ofObject(pack, pack.dataOf(entry));
}

function orElse<Value>(read: () => Value, fallback: (reason: string) => Value): Value {
  try {
    return read();
  } catch (error) {
    if (error instanceof AssetError) return fallback(error.message);
    throw error;
  }
}
