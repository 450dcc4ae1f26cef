import type { Violation } from "../../src/diagnostic/violation.ts";
import { callsNamed, type FunctionInfo, familyDeclares, isAiPawn, serverRouteTo } from "../../src/model/index.ts";
import { code } from "../../src/support/prose.ts";
import { ABILITY_SET_UP } from "../../src/unreal/presentation.ts";
import { routeEvidence } from "../shared/evidence.ts";

/** A player's pawn that is made the avatar of its ability system on possession, which no client hears of. */
export function abilitySetUp(fn: FunctionInfo): Violation[] {
  const [site] = callsNamed(fn, ABILITY_SET_UP);
  const route = site && serverRouteTo(site);
  const pawn = route?.start.name === "PossessedBy" ? route.start.owner : undefined;
  if (!site || !route || !pawn || isAiPawn(pawn)) return [];
  const isOnPlayerState = fn.mentionsAny(["GetPlayerState", "PlayerState"]);
  if (!isOnPlayerState && !familyDeclares(pawn, ["SetupPlayerInputComponent"])) return [];
  const mayServePawn = ({ owner, ancestry }: FunctionInfo): boolean =>
    !ancestry.includes("APawn") || ancestry.includes(pawn.name) || pawn.isA(owner?.name ?? "");
  const isDoneOnClients = fn.project
    .functionsMentioning(ABILITY_SET_UP)
    .filter(mayServePawn)
    .flatMap((other) => callsNamed(other, ABILITY_SET_UP))
    .some((other) => !serverRouteTo(other));
  if (isDoneOnClients) return [];
  const place = isOnPlayerState ? "`OnRep_PlayerState`" : "`OnRep_Controller`";
  return [
    {
      severity: "warning",
      at: site,
      about: "abilities",
      message:
        `${code(fn.symbol)} calls ${code(ABILITY_SET_UP)} on the server alone, and ${place} does not. ` +
        "A client's ability system can then lack its avatar or its controller, and refuse predicted abilities.",
      advice: `Make the same call in ${place} of ${code(pawn.name)}.`,
      evidence: routeEvidence(route),
    },
  ];
}
