import type { Rule } from "../../src/diagnostic/rule.ts";
import type { Violation } from "../../src/diagnostic/violation.ts";
import { print } from "../../src/facts/cpp/expressions.ts";
import type { Call } from "../../src/facts/cpp/syntax.ts";
import { confinementOf, type FunctionInfo, guardedTo, reachAt, type Site } from "../../src/model/index.ts";
import { code } from "../../src/support/prose.ts";
import { DEDICATED_SERVER, SERVER } from "../../src/unreal/machines.ts";
import { FIRST_PLAYER_GETTER, INDEXED_PLAYER_GETTERS } from "../../src/unreal/players.ts";
import { confinementEvidence, routeEvidence } from "../shared/evidence.ts";
import { worstOf } from "../shared/worst.ts";
import { inBlueprint } from "./in-blueprint.ts";
import { playerZeroFetchesIn, purposeOf } from "./purpose.ts";

export const playerZeroAssumed: Rule = {
  id: "player-zero-assumed",
  group: "Who sees what",
  function: { mentioning: [...INDEXED_PLAYER_GETTERS, FIRST_PLAYER_GETTER], check },
  blueprint: inBlueprint,
};

const ADVICE =
  "Use the player that the event is about (the other actor, the instigator or the owner), or go through the game state's `PlayerArray`.";

function check(fn: FunctionInfo): Violation[] {
  return worstOf(playerZeroFetchesIn(fn).flatMap((fetch) => judge(fetch) ?? []));
}

function judge(fetch: Site<Call>): Violation | undefined {
  const purpose = guardedTo(fetch) & DEDICATED_SERVER ? purposeOf(fetch) : "intended";
  if (purpose === "intended") return undefined;
  const subject = `${code(fetch.fn.symbol)} fetches player 0 with ${code(print({ ...fetch.expression, receiver: undefined, scope: "" }))}`;
  const onServer = confinementOf(fetch, SERVER);
  if (onServer && onServer.machines & DEDICATED_SERVER) {
    return {
      // This is how the server reaches a listen host's own screen. Whether others miss it is server-only-presentation's to say.
      severity: purpose === "display" ? "notice" : "warning",
      at: fetch,
      message: `${subject} on the server. That is the host, or whoever joined first, so every other player is left out.`,
      advice: ADVICE,
      evidence: confinementEvidence(onServer),
    };
  }
  const reach =
    purpose === "command" || purpose === "gameplay" ? reachAt(fetch).limitedTo(DEDICATED_SERVER) : undefined;
  const route = reach?.provenRouteTo(DEDICATED_SERVER) ?? reach?.routes[0];
  return (
    route && {
      severity: route.isProven || purpose === "command" ? "warning" : "notice",
      at: fetch,
      message: `${subject} in code that ${route.isProven ? "runs" : "may run"} on the server and on clients. Each machine gets a different player, so they disagree about what happens.`,
      advice: ADVICE,
      evidence: routeEvidence(route),
    }
  );
}
