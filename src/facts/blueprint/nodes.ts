import type { NodeFacts, PinFacts } from "./facts.ts";
import type { Export, Package } from "./package.ts";
import { readPins, type StoredPin } from "./pins.ts";
import { Properties } from "./properties.ts";

/** The engine's `EFunctionFlags`. */
const FUNC = { net: 0x40, reliable: 0x80, multicast: 0x4000, server: 0x200000, client: 0x1000000 } as const;
const MEMBER_REFERENCES = ["FunctionReference", "VariableReference", "EventReference", "DelegateReference"];
/** Where nodes that refer to no member keep their name, the most telling first. */
const NAME_PROPERTIES = [
  "InputAxisName",
  "InputActionName",
  "DelegatePropertyName",
  "TimelineName",
  "SelectedFunctionName",
  "ProxyFactoryFunctionName",
];

/** The nodes that run: those of animation graphs, and comments, are left out with their wires. */
export function readNodes(pack: Package): NodeFacts[] {
  const stored = pack.exports.filter((entry) => isNode(pack, entry)).map((entry) => readNode(pack, entry));
  const places = new Map(
    stored.flatMap(({ pins }, node) => pins.map(({ key }, pin) => [key, [node, pin] as const] as const)),
  );
  const resolve = ({ key: _, links, parent, ...pin }: StoredPin): PinFacts => ({
    ...pin,
    parent: parent === undefined ? undefined : places.get(parent)?.[1],
    links: links.map((link) => places.get(link)).filter((place) => place !== undefined),
  });
  return stored.map((node) => ({ ...node, pins: node.pins.map(resolve) }));
}

/** A plugin names its nodes as it likes, so whatever is in a plain graph counts. */
function isNode(pack: Package, { type, outer }: Export): boolean {
  const name = pack.nameOf(type) ?? "";
  if (name.startsWith("K2Node_")) return true;
  return pack.nameOf(pack.exportAt(outer)?.type) === "EdGraph" && name.includes("Node") && !name.startsWith("EdGraph");
}

function readNode(pack: Package, entry: Export): Omit<NodeFacts, "pins"> & { readonly pins: StoredPin[] } {
  const cursor = pack.dataOf(entry);
  const properties = Properties.ofObject(pack, cursor);
  if (cursor.bool()) cursor.skip(16); // The object's GUID.
  const kind = (pack.nameOf(entry.type) ?? "").replace(/^K2Node_/, "");
  const member = MEMBER_REFERENCES.map((name) => properties.struct(name)).find(Boolean);
  const inner = properties.int("BoundGraph") ?? properties.struct("MacroGraphReference")?.int("MacroGraph");
  const name =
    NAME_PROPERTIES.map((property) => properties.text(property)).find(Boolean) ??
    (kind === "FunctionEntry" ? pack.nameOf(entry.outer) : undefined) ??
    (kind === "CustomEvent" ? properties.text("CustomFunctionName") : undefined) ??
    member?.text("MemberName") ??
    (kind === "InputKey" ? properties.struct("InputKey")?.text("KeyName") : undefined) ??
    pack.nameOf(inner ?? properties.int("TargetType") ?? properties.int("InputAction"));
  const isDisabled = properties.text("EnabledState") === "Disabled" || properties.bool("bIsNodeEnabled") === false;
  return {
    kind,
    graph: entry.outer,
    name: name ?? "",
    owner: member?.bool("bSelfContext") ? undefined : pack.pathOf(member?.int("MemberParent")),
    isLocal: member?.text("MemberScope") === undefined ? undefined : true,
    isDisabled: isDisabled || undefined,
    net: kind === "CustomEvent" ? netOf(properties.int("FunctionFlags") ?? 0) : undefined,
    innerGraph: pack.exportAt(inner)?.reference,
    pins: readPins(pack, cursor),
  };
}

function netOf(flags: number): NodeFacts["net"] {
  const kind = (["server", "client", "multicast"] as const).find((direction) => flags & FUNC[direction]);
  return kind && flags & FUNC.net ? { kind, isReliable: (flags & FUNC.reliable) !== 0 } : undefined;
}
