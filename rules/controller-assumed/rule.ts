import type { Rule } from "../../src/diagnostic/rule.ts";
import type { Violation } from "../../src/diagnostic/violation.ts";
import { type FunctionInfo, isUsedOrKept } from "../../src/model/index.ts";
import { code } from "../../src/support/prose.ts";
import { habitatOf } from "../../src/unreal/classes.ts";
import { OTHER_CLIENT } from "../../src/unreal/machines.ts";
import { CONTROLLER_GETTERS } from "../../src/unreal/players.ts";
import { type Crash, crashesOn } from "../shared/crashes.ts";
import { routeEvidence } from "../shared/evidence.ts";
import { isOpenOn } from "../shared/local-state.ts";
import { worstOf } from "../shared/worst.ts";
import { controllerFetchesIn, type Wait, waitsForController } from "./controllers.ts";
import { controllerRollIn, ROLL_WORDS, type Roll } from "./other-players.ts";

export const controllerAssumed: Rule = {
  id: "controller-assumed",
  group: "Layers and lifecycle",
  function: { mentioning: [...CONTROLLER_GETTERS.keys(), ...ROLL_WORDS], check },
};

function check(fn: FunctionInfo): Violation[] {
  const roll = controllerRollIn(fn);
  return [...(roll ? [findsOnlyItself(roll)] : []), ...onProxies(fn)];
}

function onProxies(fn: FunctionInfo): Violation[] {
  // The engine spawns a spectator pawn for a local player, on that machine alone.
  if (fn.ancestry.includes("ASpectatorPawn")) return [];
  if (!(habitatOf(fn.ancestry).machines & OTHER_CLIENT)) return [];
  const crashes = controllerFetchesIn(fn, isUsedOrKept)
    .flatMap((fetch) => crashesOn(fetch, OTHER_CLIENT))
    .filter(({ isProven }) => isProven);
  return [...worstOf(crashes.map(crash)), ...worstOf(waitsForController(fn).map(stall))];
}

function crash({ at, use, route, evidence }: Crash): Violation {
  const isCertain = isOpenOn(route, use);
  return {
    severity: isCertain ? "warning" : "notice",
    at,
    about: "dereference",
    message: `${code(use.fn.symbol)} uses a controller with no null test, and ${isCertain ? "runs" : "may run"} on other players' machines. They have no controller for this actor, so they crash.`,
    advice:
      "Test the controller for null first. For what every machine needs, use replicated data, such as the pawn's `GetBaseAimRotation()` or its player state.",
    evidence,
  };
}

function stall({ site, evidence }: Wait): Violation {
  return {
    severity: "warning",
    at: site,
    about: "wait",
    message: `${code(site.fn.symbol)} waits for a controller, which a simulated proxy never gets. On other players' machines the set-up behind it never finishes.`,
    advice: "Wait for the controller only where the pawn's `GetLocalRole()` is not `ROLE_SimulatedProxy`.",
    evidence,
  };
}

function findsOnlyItself({ site, route }: Roll): Violation {
  return {
    severity: "warning",
    at: site,
    about: "others",
    message: `${code(site.fn.symbol)} looks for all the players' controllers, and runs on a client, which has only its own. A listen host finds everyone, and a remote player finds nobody else.`,
    advice:
      "Go through the game state's `PlayerArray`, which every machine has. Each entry's `GetPawn()` gives that player's pawn.",
    evidence: routeEvidence(route),
  };
}
