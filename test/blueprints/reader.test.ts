import { describe, expect, it } from "vitest";
import { readAsset } from "../../src/facts/blueprint/read-asset.ts";
import { sampleAsset } from "./sample.ts";
import { writeMesh } from "./writer/blueprint.ts";
import { ENGINES, int, PackageWriter } from "./writer/package.ts";

const engines = Object.keys(ENGINES);
const reasonFor = (bytes) => readAsset(bytes).reason;
const edited = (bytes, offset, value) => {
  const copy = Buffer.from(bytes);
  copy.writeInt32LE(value, offset);
  return copy;
};

describe.each(engines)("an asset of Unreal %s", (engine) => {
  const { blueprint } = readAsset(sampleAsset(engine));
  const node = (name) => blueprint.nodes.find((candidate) => candidate.name === name);

  it("gives its class, parent, defaults and components", () => {
    expect(blueprint).toMatchObject({ name: "BP_Gate_C", parent: "/Game/Doors/BP_Door.BP_Door_C" });
    expect(blueprint.defaults).toEqual({
      bReplicates: true,
      bAlwaysRelevant: false,
      NetUpdateFrequency: 0.1,
      NetDormancy: "DORM_Initial",
    });
    expect(blueprint.components).toEqual([{ name: "Lock", type: "/Script/Keep.LockComponent", replicates: true }]);
  });

  it("gives its variables", () => {
    expect(blueprint.variables).toEqual([
      {
        name: "Angle",
        type: { category: "real" },
        isReplicated: true,
        notify: "OnRep_Angle",
        condition: "COND_SkipOwner",
      },
      {
        name: "Keys",
        type: { category: "object", object: "/Script/Engine.Actor", container: "array" },
        isReplicated: true,
      },
      { name: "Creaks", type: { category: "bool" }, isReplicated: false },
    ]);
  });

  it("gives its events, with how they replicate", () => {
    expect(blueprint.nodes.filter(({ kind }) => kind === "CustomEvent").map(({ name, net }) => [name, net])).toEqual([
      ["Server Öffnen 문", { kind: "server", isReliable: true }],
      ["Creak", { kind: "multicast", isReliable: false }],
      ["Rest", undefined],
    ]);
  });

  it("gives the wires, split pins and typed values of its graph", () => {
    const { pins } = node("Server Öffnen 문");
    const field = pins.find(({ name }) => name === "From_Z");
    const [[to, pin]] = field.links;
    expect(pins[field.parent].name).toBe("From");
    expect(blueprint.nodes[to]).toMatchObject({ name: "Less_DoubleDouble", owner: "/Script/Engine.KismetMathLibrary" });
    expect(blueprint.nodes[to].pins[pin].name).toBe("A");
    expect(blueprint.nodes[to].pins[1]).toMatchObject({ name: "B", value: "90" });
  });

  it("knows functions, macros, collapsed graphs, locals and disabled nodes", () => {
    expect(node("Swing_2").kind).toBe("FunctionEntry");
    expect(node("Switch Has Authority")).toMatchObject({ kind: "MacroInstance", innerGraph: undefined });
    expect(node("Noise").innerGraph).toBe(blueprint.nodes.find(({ kind }) => kind === "Tunnel").graph);
    expect(node("Last")).toMatchObject({ isLocal: true, isDisabled: true });
  });

  it("is plain data", () => {
    expect(JSON.parse(JSON.stringify(blueprint))).toEqual(blueprint);
  });

  it("is told from a mesh", () => {
    expect(readAsset(writeMesh("Rock", engine))).toEqual({ kind: "other" });
  });
});

describe("an asset that cannot be read", () => {
  const asset = sampleAsset("5.4");

  it.each([
    ["empty", Buffer.alloc(0), "not an Unreal asset"],
    ["text", Buffer.from("<<<<<<< HEAD\n"), "not an Unreal asset"],
    ["cut", asset.subarray(0, asset.length - 9), "cut short or damaged"],
    ["cooked", new PackageWriter("5.4").finish(0x80000000), "cooked"],
    ["unversioned", edited(asset, 12, 0), "cooked"],
    ["of a newer layout", edited(asset, 4, -10), "newer than Unreal 5.7"],
    ["of a newer engine", edited(asset, 16, 1019), "newer than Unreal 5.7"],
    ["from before pins moved into nodes", edited(asset, 44, 3), "before Unreal 4.13"],
    ["with an endless list", edited(asset, 24, 2 ** 31 - 1), "a list is longer than the file"],
  ])("says why: %s", (_name, bytes, reason) => {
    expect(reasonFor(bytes)).toContain(reason);
  });

  it("refuses objects that overlap, which would make reading quadratic", () => {
    const pack = new PackageWriter("5.4");
    const type = pack.import("/Script/Engine.StaticMesh");
    pack.fill(pack.export("Large", type), {}, Buffer.alloc(5000));
    pack.export("Small", type);
    const bytes = pack.finish();
    expect(reasonFor(edited(bytes, bytes.lastIndexOf(int(13, 0)), 5000))).toContain("longer than the file");
  });
});
