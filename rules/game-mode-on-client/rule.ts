import type { FunctionInfo } from "../../src/model/function-info.ts";
import { authorityTestFor } from "../../src/model/guard-advice.ts";
import { confinementOf } from "../../src/model/placement/confinement.ts";
import {
  gameModeFetchesIn,
  gameModeGetterNames,
  isOfflineMode,
  returnsGameMode,
} from "../../src/model/placement/game-mode.ts";
import { uncheckedUsesOf } from "../../src/model/placement/pointers.ts";
import { asksServer } from "../../src/model/placement/senders.ts";
import { routeEvidence } from "../../src/model/reach/chains.ts";
import { guardedTo, reachAt } from "../../src/model/reach/reach.ts";
import type { Site } from "../../src/model/sites.ts";
import type { Rule, Violation } from "../../src/review/rule.ts";
import { code } from "../../src/support/prose.ts";
import { CLIENTS, LOCAL_PLAYER } from "../../src/unreal/machines.ts";

export const gameModeOnClient: Rule = {
  id: "game-mode-on-client",
  function: { mentioning: gameModeGetterNames, check },
};

const MOVE_IT = "Keep what clients need in the game state or player state, and ask for changes through a Server RPC.";

function check(fn: FunctionInfo): Violation[] {
  const fetches = gameModeFetchesIn(fn).filter((fetch) => guardedTo(fetch) & CLIENTS && !isOfflineMode(fetch));
  return [...fetches.flatMap((fetch) => uncheckedUsesOf(fetch).flatMap(crash)), ...fetches.flatMap(deadCode)].slice(
    0,
    1,
  );
}

function crash(use: Site): Violation[] {
  const route = guardedTo(use) & CLIENTS ? reachAt(use).provenRouteTo(CLIENTS) : undefined;
  if (!route) return [];
  const isClientCode = confinementOf(use, CLIENTS | LOCAL_PLAYER) !== undefined;
  const test = isClientCode ? undefined : authorityTestFor(use.fn);
  return [
    {
      severity: isClientCode ? "error" : "warning",
      at: use,
      message: `${code(use.fn.symbol)} ${isClientCode ? "runs" : "also runs"} on clients, and uses the game mode with no null test. Only the server has one, so a client crashes here.`,
      advice: test ? `Put this behind ${code(`if (${test})`)}. ${MOVE_IT}` : MOVE_IT,
      evidence: routeEvidence(route),
    },
  ];
}

/** A null test stops the crash, but where only clients run, what it guards never happens. */
function deadCode(fetch: Site): Violation[] {
  const { fn } = fetch;
  if (returnsGameMode(fn)) return [];
  const confinement = confinementOf(fetch, CLIENTS | LOCAL_PLAYER);
  if (!confinement?.isCertain || !(confinement.machines & CLIENTS) || asksServer(fn, CLIENTS)) return [];
  const worksOnHost = (confinement.machines & ~CLIENTS) !== 0;
  return [
    {
      severity: worksOnHost ? "notice" : "warning",
      at: fetch,
      message: worksOnHost
        ? `${code(fn.symbol)} looks up the game mode on the local player's machine. It finds one on a listen host, and never on a client.`
        : `${code(fn.symbol)} looks up the game mode, but runs only on clients, where there is none. What depends on it never happens.`,
      advice: MOVE_IT,
      evidence: confinement.evidence,
    },
  ];
}
