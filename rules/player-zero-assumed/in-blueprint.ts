import type { Violation } from "../../src/diagnostic/violation.ts";
import { type Blueprint, feedersOf, type GraphNode, replicationOf, runFrom } from "../../src/model/index.ts";
import { code } from "../../src/support/prose.ts";
import { INDEXED_PLAYER_GETTERS } from "../../src/unreal/players.ts";
import { chainEvidence, wholeFile } from "../shared/blueprints/chain.ts";

/** A Run on Server event acts for the player who sent it, and on the server player 0 is the first to have joined. */
export function* inBlueprint(blueprint: Blueprint): Iterable<Violation> {
  const events = blueprint.rpcs.filter(({ kind }) => kind === "server");
  if (events.length === 0 || ["off", "local"].includes(replicationOf(blueprint).kind)) return;
  for (const { name, node: event } of events) {
    // A multicast that it sends also runs on each client, where player 0 is that client's own.
    const stopsAt = ({ node }: { readonly node: GraphNode }): boolean => node.facts.net?.kind === "multicast";
    for (const step of runFrom(event, { side: "server", stopsAt })) {
      const getter = step.node.blueprint === blueprint && feedersOf(step.node.inputs).find(isPlayerZero);
      if (!getter || /^Print/.test(step.node.name)) continue;
      yield {
        severity: "warning",
        at: wholeFile(blueprint),
        symbol: name,
        message:
          `The Run on Server event ${code(name)} uses ${code(getter.name)} with index 0. On the server that is the ` +
          "host, or whoever joined first, so every other player's request acts on the wrong player.",
        advice: "Start from Self: Get Controlled Pawn in a controller, Get Controller in a pawn, Get Owner elsewhere.",
        evidence: chainEvidence(step),
      };
      break;
    }
  }
}

function isPlayerZero(node: GraphNode): boolean {
  const index = node.input("PlayerIndex") ?? node.input("PlayerStateIndex");
  return INDEXED_PLAYER_GETTERS.includes(node.name) && !!index && !index.source && Number(index.facts.value ?? 0) === 0;
}
