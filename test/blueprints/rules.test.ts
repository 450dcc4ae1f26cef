import { describe, expect, it } from "vitest";
import { CHARACTER, classOf, foundIn, scanOf } from "./support.ts";
import {
  branch,
  call,
  cast,
  customEvent,
  event,
  functionEntry,
  get,
  inputAction,
  inputAxis,
  macro,
  Node,
  pure,
  set,
  switchHasAuthority,
} from "./writer/graph.ts";

const ACTOR = "/Script/Engine.Actor";
const STATICS = "/Script/Engine.GameplayStatics";
const cpp = (text) => ({ "Source/Keep/Keep.cpp": text });

describe("reliable-rpc-in-tick", () => {
  const sends = (net, entry) => foundIn({ graph: [customEvent("Aim", net), entry] });
  const tick = (...nodes) => event("ReceiveTick").runs(...nodes, call("Aim"));
  const WARNING = ["warning reliable-rpc-in-tick Aim"];

  it.each([
    ["Tick", "reliable server", () => tick(), WARNING],
    ["an axis", "reliable server", () => inputAxis("Turn").runs(call("Aim")), WARNING],
    [
      "a test of the machine",
      "reliable server",
      () => tick(branch(pure("IsLocallyControlled").out("Is", "bool"))),
      WARNING,
    ],
    ["the server's Tick", "reliable multicast", () => tick(switchHasAuthority()), WARNING],
    ["a test of state", "reliable server", () => tick(branch(get("Moved"))), ["notice reliable-rpc-in-tick Aim"]],
    ["an unreliable event", "server", () => tick(), []],
    ["a Server event on the server", "reliable server", () => tick(switchHasAuthority()), []],
    ["a Delay", "reliable server", () => tick(call("Delay")), []],
    ["Do Once", "reliable server", () => tick(macro("DoOnce", ["Completed"])), []],
    ["a disabled Tick", "reliable server", () => tick().disabled(), []],
    ["a press", "reliable server", () => inputAction("Fire").runs(call("Aim")), []],
  ])("%s", async (_name, net, entry, expected) => {
    expect(await sends(net, entry())).toEqual(expected);
  });

  it("knows the RPCs of Blueprint and C++ parents", async () => {
    const knight = cpp("UCLASS() class AKnight : public ACharacter { UFUNCTION(Server, Reliable) void Aim(); };");
    expect(await foundIn({ parent: "/Script/Keep.Knight", graph: [tick()] }, knight)).toEqual(WARNING);
    const { findings } = await scanOf({
      "Base/BP_Base": {
        parent: CHARACTER,
        graph: [customEvent("Aim", "reliable server"), functionEntry("Step").runs(call("Aim"))],
      },
      BP_Child: { parent: classOf("Base/BP_Base"), graph: [event("ReceiveTick").runs(call("Step"))] },
    });
    expect(findings.map(({ evidence }) => evidence)).toEqual([
      [
        { path: "Content/BP_Child.uasset", line: 0, note: "`Event Tick` → `Step`" },
        { path: "Content/Base/BP_Base.uasset", line: 0, note: "`Step` → `Aim`" },
      ],
    ]);
  });
});

describe("multicast-for-state", () => {
  const show = (...nodes) => customEvent("Show", "reliable multicast").runs(...nodes);
  const paint = () => call("SetMaterial", { self: get("Hull") });
  const flagged = (name) => ({
    variables: { [name]: { type: "bool" } },
    graph: [show(set(name, "true")), event("ReceiveHit").runs(branch(get(name)))],
  });
  const door = () => {
    const swing = new Node("Timeline", { name: "Swing" }, {}, ["Update", "Finished"]);
    const choice = branch(get("Open"));
    for (const [exit, entry] of [
      ["then", "Play"],
      ["else", "Reverse"],
    ]) {
      choice.out(exit).links.push(swing.pin(entry, false, "exec"));
      swing.pin(entry, false, "exec").links.push(choice.out(exit));
    }
    return show(choice);
  };
  const WARNING = ["warning multicast-for-state Show"];

  it.each([
    ["a material", () => ({ graph: [show(paint())] }), WARNING],
    [
      "a walk speed",
      () => ({ graph: [show(set("MaxWalkSpeed", "900", { owner: "/Script/Engine.CharacterMovementComponent" }))] }),
      WARNING,
    ],
    ["a flag that is tested elsewhere", () => flagged("IsOpen"), WARNING],
    ["a door's timeline", () => ({ graph: [door()] }), WARNING],
    ["the flag of an action", () => flagged("Reloading"), ["notice multicast-for-state Show"]],
    ["a sound", () => ({ graph: [show(call("PlaySoundAtLocation", {}, STATICS))] }), []],
    ["a flash", () => ({ graph: [show(paint(), call("Delay"), paint())] }), []],
    [
      "a flash, past a reroute",
      () => ({ graph: [show(paint(), call("Delay"), new Node("Knot", {}, {}, ["Out"]), paint())] }),
      [],
    ],
    ["a last act", () => ({ graph: [show(paint(), call("K2_DestroyActor"))] }), []],
    ["a short life", () => ({ defaults: { InitialLifeSpan: 3 }, graph: [show(paint())] }), []],
    ["the server's side", () => ({ graph: [show(switchHasAuthority(), paint())] }), []],
    [
      "what a notify restores",
      () => ({
        variables: { Paint: { notify: "OnRep_Paint" } },
        graph: [show(paint()), functionEntry("OnRep_Paint").runs(paint())],
      }),
      [],
    ],
  ])("%s", async (_name, drawing, expected) => {
    expect(await foundIn(drawing())).toEqual(expected);
  });

  it("with no late joiners, only an unreliable one can be missed", async () => {
    expect(await foundIn({ graph: [show(paint())] }, {}, { lateJoin: false })).toEqual([]);
    expect(await foundIn({ graph: [customEvent("Show", "multicast").runs(paint())] }, {}, { lateJoin: false })).toEqual(
      WARNING,
    );
  });
});

describe("replication-not-enabled", () => {
  const graph = () => [customEvent("Ring", "multicast").runs(call("PlaySound2D", {}, STATICS))];
  const WARNING = ["warning replication-not-enabled BP_Hero_C"];
  const bell = (body) => cpp(`UCLASS() class ABell : public AActor { ABell(); };\nABell::ABell() { ${body} }`);

  it.each([
    ["an actor", { parent: ACTOR }, WARNING],
    ["a pawn that clears the box", { defaults: { bReplicates: false } }, WARNING],
    ["an actor that ticks it", { parent: ACTOR, defaults: { bReplicates: true } }, []],
    ["a pawn", {}, []],
    ["a plugin's class", { parent: "/Script/Other.Thing" }, []],
    ["a parent that was not read", { parent: classOf("BP_Gone") }, []],
    ["a widget", { parent: "/Script/UMG.UserWidget" }, []],
  ])("%s", async (_name, drawing, expected) => {
    expect(await foundIn({ graph: graph(), ...drawing })).toEqual(expected);
  });

  it("asks the C++ parent's constructor, under its new name too", async () => {
    const drawing = (name) => ({ parent: `/Script/Keep.${name}`, graph: graph() });
    expect(await foundIn(drawing("Bell"), bell(""))).toEqual(WARNING);
    expect(await foundIn(drawing("Bell"), bell("bReplicates = true;"))).toEqual([]);
    const renamed = {
      "Keep.uproject": "{}",
      "Config/DefaultEngine.ini":
        '[CoreRedirects]\n+ClassRedirects=(OldName="/Script/Keep.Gong",NewName="/Script/Keep.Bell")\n',
    };
    expect(await foundIn(drawing("Gong"), bell(""))).toEqual([]);
    expect(await foundIn(drawing("Gong"), { ...bell(""), ...renamed })).toEqual(WARNING);
  });

  it("is silent when a parent, a child, a node or a component's holder switches it on", async () => {
    const count = async (drawings) => (await scanOf(drawings)).findings.length;
    const on = { bReplicates: true };
    const child = { parent: classOf("BP_Base"), graph: graph() };
    expect(await count({ BP_Base: {}, BP_Child: child })).toBe(1);
    expect(await count({ "Moved/BP_Base": { defaults: on }, BP_Child: child })).toBe(0);
    expect(await count({ BP_Base: { graph: graph() }, BP_Child: { parent: classOf("BP_Base"), defaults: on } })).toBe(
      0,
    );
    const node = call("SetReplicates", { bInReplicates: get("Online").out("Online", "bool") });
    expect(await count({ BP_Base: { graph: [...graph(), event("ReceiveBeginPlay").runs(node)] } })).toBe(0);

    const BP_Purse = { parent: "/Script/Engine.ActorComponent", variables: { Coins: { isReplicated: true } } };
    const holder = (replicates) => ({ components: { Purse: { type: classOf("BP_Purse"), replicates } } });
    expect(await count({ BP_Purse, BP_Holder: holder(undefined) })).toBe(1);
    expect(await count({ BP_Purse, BP_Holder: holder(true) })).toBe(0);
  });
});

describe("the wrong machine", () => {
  const player = (PlayerIndex) => cast("Pawn", pure("GetPlayerPawn", { PlayerIndex }, STATICS));
  const mode = () => cast("GameMode", pure("GetGameMode", {}, STATICS));

  it("player 0 on the server", async () => {
    const found = (net, index) => foundIn({ graph: [customEvent("Equip", net).runs(player(index))] });
    expect(await found("server", "0")).toEqual(["warning player-zero-assumed Equip"]);
    expect([await found("server", get("Seat")), await found("client", "0")]).toEqual([[], []]);
  });

  it("the game mode on a client", async () => {
    const found = (parent, net, ...nodes) =>
      foundIn({ parent, graph: [customEvent("List", net).runs(...nodes, mode())] });
    const [widget, controller] = ["/Script/UMG.UserWidget", "/Script/Engine.PlayerController"];
    expect(await found(widget, "server")).toEqual(["warning game-mode-on-client List"]);
    expect(await found(controller, "client")).toEqual(["warning game-mode-on-client List"]);
    expect([await found(controller, "server"), await found(controller, "client", switchHasAuthority())]).toEqual([
      [],
      [],
    ]);
  });

  it("an input that calls a multicast or sets a replicated variable, and asks the server nothing", async () => {
    const found = (...nodes) =>
      foundIn({
        variables: { Crouched: { type: "bool", isReplicated: true } },
        graph: [customEvent("Wave", "multicast"), customEvent("Ask", "server"), inputAction("Use").runs(...nodes)],
      });
    expect(await found(call("Wave"))).toEqual(["warning rpc-wrong-side Wave"]);
    expect(await found(set("Crouched", "true"))).toEqual(["warning unguarded-replicated-write Crouched"]);
    expect(await found(branch(get("Crouched")), set("Crouched", "false"))).toEqual([
      "notice unguarded-replicated-write Crouched",
    ]);
    expect(await found(set("Crouched", "true"), call("Wave"), call("Ask"))).toEqual([]);
    expect(await found(switchHasAuthority(), set("Crouched", "true"), call("Wave"))).toEqual([]);
  });
});
