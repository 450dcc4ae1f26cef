import type { Violation } from "../../src/diagnostic/violation.ts";
import {
  type ClassInfo,
  defaultOf,
  familyDeclares,
  familyOf,
  mayTurnOn,
  ownSettingsOf,
} from "../../src/model/index.ts";
import { code } from "../../src/support/prose.ts";
import { DEFAULT_CULL_METRES, RELEVANCY_FUNCTION } from "../../src/unreal/replication.ts";
import { cullMetresOf } from "./cull-distance.ts";

/** Three times the area that the engine's default covers. */
const HUGE_METRES = 260;
/** Less than this is a distance that was not squared. */
const TINY_METRES = 5;
const RELEVANCY_SETTINGS = ["cullDistance", "alwaysRelevant", "ownerOnly", "ownerRelevancy"] as const;

export function relevancyNotices(info: ClassInfo): Violation[] {
  // Managers and controllers have no place in the world, so distance means nothing to them.
  if (info.isA("AInfo", "AController")) return [];
  const notice = alwaysRelevant(info) ?? oddDistance(info) ?? unchosenDistance(info);
  return notice ? [notice] : [];
}

function alwaysRelevant(info: ClassInfo): Violation | undefined {
  const setting = ownSettingsOf(info, "alwaysRelevant").find(mayTurnOn);
  return (
    setting && {
      severity: "notice",
      at: setting.site,
      about: "always relevant",
      message: `${code(info.name)} is always relevant. Every instance replicates to every client at any distance, where a cheater can read it too.`,
      advice: "Keep that for the few actors that every player needs all the time, and give the rest a cull distance.",
    }
  );
}

function oddDistance(info: ClassInfo): Violation | undefined {
  const setting = ownSettingsOf(info, "cullDistance").at(-1);
  const metres = setting && cullMetresOf(setting);
  if (!setting || !metres || (metres >= TINY_METRES && metres < HUGE_METRES)) return undefined;
  const distance = Number.isFinite(metres)
    ? `${Number(metres.toFixed(metres < TINY_METRES ? 1 : 0))} m`
    : "any distance";
  const isTiny = metres < TINY_METRES;
  return {
    severity: "notice",
    at: setting.site,
    about: isTiny ? "tiny cull distance" : "huge cull distance",
    message: isTiny
      ? `${code(info.name)} replicates only to players within ${distance}, since the setting is a square. Anyone further away stops seeing it.`
      : `${code(info.name)} replicates to players within ${distance}, where the engine's default is ${DEFAULT_CULL_METRES} m. On a map smaller than that, nothing is ever culled.`,
    advice: isTiny
      ? "Pass the distance in centimetres through `FMath::Square`."
      : "Check the radius against the largest map, and against how far a player needs to see this actor.",
  };
}

/** Asked once, of the class that switches replication on. */
function unchosenDistance(info: ClassInfo): Violation | undefined {
  const setting = ownSettingsOf(info, "replicates").find((own) => own.site.fn.isConstructor && mayTurnOn(own));
  if (!setting || (info.parent && mayTurnOn(defaultOf(info.parent, "replicates")))) return undefined;
  const isChosen =
    familyDeclares(info, [RELEVANCY_FUNCTION]) ||
    familyOf(info).some((member) => RELEVANCY_SETTINGS.some((kind) => ownSettingsOf(member, kind).some(mayTurnOn)));
  if (isChosen) return undefined;
  return {
    severity: "notice",
    at: setting.site,
    about: "cull distance",
    message: `${code(info.name)} replicates, and chooses no cull distance in C++. By default players within ${DEFAULT_CULL_METRES} m receive it, and nobody further away does.`,
    advice: "If that is not right for this actor, set its net cull distance in the constructor.",
  };
}
