import type { Violation } from "../../src/diagnostic/violation.ts";
import { type Blueprint, feedersOf, type NetEvent, runFrom } from "../../src/model/index.ts";
import { code } from "../../src/support/prose.ts";
import { chainEvidence, wholeFile } from "../shared/blueprints/chain.ts";

export function* inBlueprint(blueprint: Blueprint): Iterable<Violation> {
  for (const rpc of blueprint.rpcs) {
    const where = placeOf(rpc);
    const step =
      where &&
      [...runFrom(rpc.node, { side: "client" })].find(({ node }) =>
        feedersOf(node.inputs).some(({ name }) => name === "GetGameMode"),
      );
    if (!step) continue;
    yield {
      severity: "warning",
      at: wholeFile(blueprint),
      symbol: rpc.name,
      message: `${code(rpc.name)} ${where}, and uses \`GetGameMode\`. Only the server has one, so this works for the host alone.`,
      advice: "Read the value from the game state, or ask the server through an event on the player controller.",
      evidence: chainEvidence(step),
    };
  }
}

/** Why the event runs on a remote player's machine. A multicast may well leave its game-mode work to the server. */
function placeOf({ kind, node: { blueprint } }: NetEvent): string | undefined {
  if (blueprint.isA("UWidget", "AHUD")) {
    return kind === "server" ? "is marked Run on Server, but a widget or HUD runs its events in place" : undefined;
  }
  return kind === "client" && blueprint.isA("APlayerController", "APlayerState")
    ? "runs on the owning client"
    : undefined;
}
