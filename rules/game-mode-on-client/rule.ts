import type { Rule } from "../../src/diagnostic/rule.ts";
import type { Violation } from "../../src/diagnostic/violation.ts";
import {
  asksServer,
  confinementOf,
  type FunctionInfo,
  guardedTo,
  reachabilityOf,
  type Site,
} from "../../src/model/index.ts";
import { code } from "../../src/support/prose.ts";
import { CLIENTS, LOCAL_PLAYER } from "../../src/unreal/machines.ts";
import { type Crash, crashesOn } from "../shared/crashes.ts";
import { confinementEvidence } from "../shared/evidence.ts";
import { authorityTestFor } from "../shared/guard-advice.ts";
import { worstOf } from "../shared/worst.ts";
import {
  gameModeFetchesIn,
  gameModeGetterNames,
  gameModePartFetchesIn,
  isOfflineMode,
  readsForDisplay,
  returnsGameMode,
} from "./game-mode.ts";
import { inBlueprint } from "./in-blueprint.ts";

export const gameModeOnClient: Rule = {
  id: "game-mode-on-client",
  group: "Layers and lifecycle",
  function: { mentioning: gameModeGetterNames, check },
  blueprint: inBlueprint,
};

const MOVE_IT = "Keep what clients need in the game state or player state, and ask for changes through a Server RPC.";

function check(fn: FunctionInfo): Violation[] {
  const fetches = gameModeFetchesIn(fn).filter((fetch) => !isOfflineMode(fetch));
  const crashes = (fetch: Site, what: string): Violation[] =>
    crashesOn(fetch, CLIENTS).map((each) => crash(each, what));
  const parts = gameModePartFetchesIn(fn).filter((fetch) => !isOfflineMode(fetch));
  return worstOf([
    ...fetches.flatMap((fetch) => crashes(fetch, "the game mode")),
    ...parts.flatMap((fetch) => crashes(fetch, `what ${code(fetch.expression.name)} gets from the game mode`)),
    ...fetches.flatMap(deadCode),
  ]);
}

function crash({ at, use, isProven, evidence }: Crash, what: string): Violation {
  const isClientCode = isProven && confinementOf(use, CLIENTS | LOCAL_PLAYER) !== undefined;
  const runs = isClientCode ? "runs" : isProven ? "also runs" : "can be called by Blueprint";
  const test = isClientCode ? undefined : authorityTestFor(use.fn);
  // An actor's Blueprint runs on every machine; other objects are often used only offline.
  const isLikely = isProven || use.fn.owner?.isA("AActor", "UActorComponent");
  return {
    severity: isClientCode ? "error" : isLikely ? "warning" : "notice",
    at,
    message: `${code(use.fn.symbol)} ${runs} on clients, and uses ${what} with no null test. Only the server has one, so a client crashes.`,
    advice: test ? `Put the use behind ${code(`if (${test})`)}. ${MOVE_IT}` : MOVE_IT,
    evidence,
  };
}

/** A null test stops the crash, but where only clients run, what it guards never happens. */
function deadCode(fetch: Site): Violation[] {
  const { fn } = fetch;
  if (!(guardedTo(fetch) & CLIENTS) || returnsGameMode(fn)) return [];
  const confinement = confinementOf(fetch, CLIENTS | LOCAL_PLAYER);
  if (!confinement?.isCertain || !(confinement.machines & CLIENTS) || asksServer(fn, CLIENTS)) return [];
  const worksOnHost = (confinement.machines & ~CLIENTS) !== 0;
  return [
    {
      severity:
        (worksOnHost && !readsForDisplay(fetch)) || reachabilityOf(fetch).kind === "unused" ? "notice" : "warning",
      at: fetch,
      message: worksOnHost
        ? `${code(fn.symbol)} looks up the game mode on the local player's machine. It finds one on a listen host, and never on a client.`
        : `${code(fn.symbol)} looks up the game mode, but runs only on clients, where there is none. What depends on it never happens.`,
      advice: MOVE_IT,
      evidence: confinementEvidence(confinement),
    },
  ];
}
