import { expect, it } from "vitest";
import { edit, reviewOf } from "../support/changes.ts";
import type { Files } from "../support/snapshots.ts";
import { BUGS, GAME, withProperty, withRpc } from "./game.ts";

async function surfaceOf(base: Files, head: Files) {
  const { surface } = await reviewOf(base, head);
  return surface.map((entry) => `${entry.change} ${entry.kind} ${entry.class}::${entry.symbol}: ${entry.detail}`);
}

const ADDED = withRpc("ServerSell(int32 Sum, bool bAll)", "Ore = Sum;");

it.each<[string, Files, Files, string[]]>([
  [
    "a new Server RPC",
    GAME,
    ADDED,
    [
      "added server-rpc AMiner::ServerSell: client to server; reliable; no validation; `int32 Sum` is written to `Ore`, unchecked; `bool bAll` is only tested, or not used; changes `Ore` with no test of state",
    ],
  ],
  ["a deleted one", ADDED, GAME, ["removed server-rpc AMiner::ServerSell: client to server; reliable"]],
  [
    "a new Client RPC",
    GAME,
    withRpc("ClientTell(FText News)", "", "Client, Unreliable"),
    ["added client-rpc AMiner::ClientTell: server to owner; unreliable; `FText News`"],
  ],
  [
    "another direction",
    GAME,
    edit(GAME, ["NetMulticast", "Client"]),
    ["changed client-rpc AMiner::MulticastSparks: now server to owner (was server to everyone)"],
  ],
  [
    "another reliability",
    GAME,
    edit(GAME, BUGS.tick),
    ["changed server-rpc AMiner::ServerLean: now reliable (was unreliable)"],
  ],
  [
    "a weakened validator",
    GAME,
    edit(GAME, [/\tif \(Depth < 0.*\n/, ""]),
    [
      expect.stringMatching(
        /ServerDig: now always-true validator \(was validated\); now `int32 Depth` .*, unchecked \(was .*, checked\)$/,
      ),
    ],
  ],
  [
    "a helper that takes an argument further",
    GAME,
    edit(GAME, ["Floor += Steps;", "Ore += Steps;"]),
    ["changed server-rpc AMiner::ServerDig: `Depth` now is written to `Ore`; `Depth` no longer is written to `Floor`"],
  ],
  [
    "a renamed RPC",
    GAME,
    edit(GAME, [/ServerDig/g, "ServerMine"]),
    ["changed server-rpc AMiner::ServerMine: was `AMiner::ServerDig`"],
  ],
  [
    "a replaced RPC",
    ADDED,
    withRpc("ServerFall(int32 Sum, bool bAll)", "Floor = Sum;"),
    [expect.stringMatching(/^(added|removed)/), expect.stringMatching(/^(added|removed)/)],
  ],
  ["a new property", GAME, withProperty("Gems"), ["added replicated-property AMiner::Gems: `int32`; sent to everyone"]],
  [
    "a property that stops replicating",
    GAME,
    edit(GAME, [/Replicated(?=\)\n\tint32 Floor)/, ""], BUGS.property),
    ["removed replicated-property AMiner::Floor: `int32`; sent to everyone"],
  ],
  [
    "a wider audience",
    GAME,
    edit(GAME, [/_CONDITION(.*), COND_OwnerOnly/, "$1"]),
    ["changed replicated-property AMiner::Ore: now sent to everyone (was sent to owner only)"],
  ],
  [
    "a deleted guard",
    GAME,
    edit(GAME, BUGS.write),
    ["removed guard AMiner::AddOre: `Ore += Amount` is no longer behind an authority test in this function"],
  ],
  [
    "a guard that a helper no longer makes",
    GAME,
    edit(GAME, ["return HasAuthority();", "return IsLocallyControlled();"]),
    [expect.stringMatching(/^removed guard AMiner::BeginPlay: `Refuel\(\)`/)],
  ],
  [
    "an allow comment",
    edit(GAME, BUGS.write),
    edit(GAME, BUGS.write, [
      "\tvoid AddOre(int32 Amount);",
      "$& // ue-authority: allow(unguarded-replicated-write) a `test` map",
    ]),
    ["added allow-comment AMiner::AddOre: allows `unguarded-replicated-write`: a 'test' map"],
  ],
  ["a guard in another spelling", GAME, edit(GAME, ["!HasAuthority()", "GetLocalRole() < ROLE_Authority"]), []],
  ["a needless guard in a Server RPC", edit(GAME, ["\tLean = Angle;", "\tif (!HasAuthority()) return;\n$&"]), GAME, []],
  ["a renamed parameter or notify", GAME, edit(GAME, [/Depth/g, "Far"], [/OnRep_Lamp/g, "OnRep_Glow"]), []],
  ["reformatting", GAME, edit(GAME, [/\n\t*\{/g, " {"], [/, /g, " ,\n"]), []],
])("shows what it should of %s", async (_, base, head, expected) => {
  expect(await surfaceOf(base, head)).toEqual(expected);
});
