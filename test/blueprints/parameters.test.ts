import { describe, expect, it } from "vitest";
import { CHARACTER, foundIn, scanOf } from "./support.ts";
import {
  ACTOR,
  branch,
  call,
  cast,
  collapsed,
  customEvent,
  functionEntry,
  get,
  macro,
  Node,
  pure,
  set,
  VECTOR,
} from "./writer/graph.ts";

const STATICS = "/Script/Engine.GameplayStatics";
const variables = { Health: { isReplicated: true }, Lean: { isReplicated: true }, Pending: {} };
const server = (parameters = { Amount: "real" }) => customEvent("Ask", "server", parameters);
/** `draw` gives the nodes that follow the event, and may add other entries. */
const run = (draw, parameters?, rest = {}, files?) => {
  const event = server(parameters);
  const others = [];
  return foundIn({ variables, graph: [event.runs(...draw(event.result(), others)), ...others], ...rest }, files);
};
const hurt = (inputs) => call("ApplyDamage", inputs, STATICS);
const STAKE = ["warning rpc-argument-unchecked Ask"];
const DAMAGE = ["warning client-damage-input Ask"];

describe("a parameter of a Run on Server event", () => {
  it.each([
    ["is stored", (amount) => [set("Health", amount)]],
    ["is added", (amount) => [set("Health", pure("Add_DoubleDouble", { A: get("Health"), B: amount }))]],
    [
      "is added to a total that is clamped",
      (amount) => [set("Health", pure("FClamp", { Value: pure("Add_DoubleDouble", { A: get("Health"), B: amount }) }))],
    ],
    ["goes through a variable", (amount) => [set("Pending", amount), set("Health", get("Pending"))]],
    ["follows a test of something else", (amount) => [branch(get("Pending")), set("Health", amount)]],
    ["is tested too late", (amount) => [set("Health", amount), branch(pure("Less_DoubleDouble", { A: amount }))]],
    ["is tested by a disabled node", (amount) => [branch(amount).disabled(), set("Health", amount)]],
    [
      "goes through a function",
      (amount, others) => {
        const heal = functionEntry("Heal", { By: "real" });
        others.push(heal.runs(set("Health", heal.out("By"))));
        return [call("Heal", { By: amount })];
      },
    ],
    [
      "goes into a collapsed graph",
      (amount) => [collapsed("Heal", { By: amount }, (start) => start.runs(set("Health", start.out("By"))))],
    ],
    [
      "is used after a collapsed graph",
      (amount) => [collapsed("Log", {}, (start, end) => start.runs(end)), set("Health", amount)],
    ],
  ])("is reported when it %s", async (_name, draw) => {
    expect(await run(draw)).toEqual(STAKE);
  });

  it.each([
    ["is tested", (amount) => [branch(pure("Less_DoubleDouble", { A: amount, B: "5" })), set("Health", amount)]],
    [
      "is clamped",
      (amount) => [set("Health", pure("Add_DoubleDouble", { A: get("Health"), B: pure("FClamp", { Value: amount }) }))],
    ],
    ["only picks", (amount) => [set("Health", new Node("Select", {}, { Index: amount, "Option 0": "5" }))]],
    ["is overwritten", (amount) => [set("Pending", amount), set("Pending", "1"), set("Health", get("Pending"))]],
    ["goes to a local", (amount) => [set("Health", amount, { isLocal: true })]],
    ["goes to a disabled node", (amount) => [set("Health", amount).disabled()]],
    ["is stored by a node that nothing runs", (amount) => [set("Health", amount)].slice(1)],
    [
      "is stored on the Remote side",
      (amount) => [macro("Switch Has Authority", ["Authority"]).on("Remote", set("Health", amount))],
    ],
  ])("is not when it %s", async (_name, draw) => {
    expect(await run(draw)).toEqual([]);
  });

  it("is a notice when nothing is at stake", async () => {
    expect(await run((amount) => [set("Lean", amount)])).toEqual(["notice rpc-argument-unchecked Ask"]);
  });

  it("is nobody's choice in a game mode", async () => {
    expect(
      await run((amount) => [set("Health", amount)], undefined, { parent: "/Script/Engine.GameModeBase" }),
    ).toEqual([]);
  });

  it("may decide damage, its victim, or where its trace starts", async () => {
    expect(await run((amount) => [hurt({ BaseDamage: amount })])).toEqual(DAMAGE);
    expect(await run((who) => [cast("Pawn", who), hurt({ DamagedActor: who })], { Who: ACTOR })).toEqual(DAMAGE);
    const shoot = (pin) => (point) => {
      const trace = call("LineTraceSingle", { [pin]: point }, "/Script/Engine.KismetSystemLibrary");
      const hit = pure("BreakHitResult", { Hit: trace.out("OutHit") }, STATICS);
      return [trace, branch(trace.out("ReturnValue", "bool")), hurt({ DamagedActor: hit.out("HitActor", ACTOR) })];
    };
    expect(await run(shoot("Start"), { From: VECTOR })).toEqual(DAMAGE);
    expect(await run(shoot("End"), { Aim: VECTOR })).toEqual([]);
  });

  it("may move the pawn, destroy an actor, or pick what is spawned", async () => {
    const move = (to) => [call("K2_SetActorLocation", { NewLocation: to })];
    expect(await run(move, { To: VECTOR })).toEqual(["warning client-trusted-movement Ask"]);
    expect(await run((who) => [call("K2_DestroyActor", { self: who })], { Who: ACTOR })).toEqual(STAKE);
    expect(
      await run((type) => [new Node("SpawnActorFromClass", {}, { Class: type }, ["then"])], { Type: "class" }),
    ).toEqual(STAKE);
  });

  it("is followed into C++, and the evidence spells out the way", async () => {
    const game = (guard) => ({
      "Source/Keep/Knight.cpp": `UCLASS()
class AKnight : public ACharacter
{
	UFUNCTION(BlueprintCallable)
	void Earn(FName Source, int32 Sum);
	UPROPERTY(Replicated)
	int32 Gold;
};
void AKnight::Earn(FName Source, int32 Sum)
{
	${guard}
	Gold += Sum;
}`,
    });
    const scan = async (guard) => {
      const event = server({ Amount: "int" });
      const graph = [event.runs(branch(get("Pending")).on("else", call("Earn", { Sum: event.result() })))];
      return (await scanOf({ BP_Knight: { parent: "/Script/Keep.Knight", graph } }, game(guard))).findings;
    };
    expect(await scan("")).toMatchObject([
      {
        path: "Content/BP_Knight.uasset",
        line: 0,
        class: "BP_Knight_C",
        message: expect.stringContaining("`Amount` from the client, and with no test it decides `Gold`"),
        evidence: [{ note: "`Ask` → `Branch` (false) → `Earn`" }, { path: "Source/Keep/Knight.cpp", line: 12 }],
      },
    ]);
    expect(await scan("if (Sum < 0 || Sum > 10) return;")).toEqual([]);
  });

  it("is followed once through loops of wires, calls and parents", async () => {
    const event = server();
    const [again, sum] = [functionEntry("Again"), pure("Add_DoubleDouble", { A: event.result() })];
    sum.pin("B", false, "real").links.push(sum.result());
    const first = set("Health", sum);
    const graph = [event.runs(first, call("Again"), first), again.runs(call("Again"), call("Again"))];
    const { findings, problems } = await scanOf({
      BP_Loop: { parent: "/Game/BP_Loop.BP_Loop_C", graph },
      BP_Plain: { parent: CHARACTER },
    });
    expect([findings.map(({ symbol }) => symbol), problems]).toEqual([["Ask"], []]);
  });
});
