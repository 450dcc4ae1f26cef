import { writeBlueprint } from "../test/blueprints/writer/blueprint.ts";
import { branch, call, customEvent, get, inputAction, type Node } from "../test/blueprints/writer/graph.ts";
import type { Files } from "../test/stand-in/git-store.ts";
import { CHANGE, filesOf, GAME } from "./sample-game.ts";

function sailor(graph: readonly Node[]): Files {
  const drawing = { parent: "/Script/Harbor.HarborSailor", variables: { HasFish: { type: "bool" } }, graph };
  return { "Content/Crew/BP_Sailor.uasset": writeBlueprint("BP_Sailor", drawing) };
}

const eat = customEvent("ServerEatFish", "reliable server", { Nourishment: "real" });

/** The sample game with a crew, whose change also has a bug that a host never sees, and one in a Blueprint. */
export const SHOWCASE: { readonly game: Files; readonly change: Files } = {
  game: { ...GAME, ...filesOf("crew/game"), ...sailor([]) },
  change: {
    ...CHANGE,
    ...filesOf("crew/change"),
    ...sailor([
      inputAction("Eat").runs(call("ServerEatFish", { Nourishment: "20" })),
      eat.runs(branch(get("HasFish")), call("Heal", { Amount: eat.result() })),
    ]),
  },
};
