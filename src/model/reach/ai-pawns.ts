import { print } from "../../facts/cpp/expressions.ts";
import { memoize } from "../../support/memoize.ts";
import { AI_SENSES, AI_SETTINGS, PLAYER_INPUT_WORDS } from "../../unreal/players.ts";
import { flowOf, isKind } from "../flow/sites.ts";
import type { ClassInfo } from "../symbols/class-info.ts";
import { familyOf, parentChainOf } from "../symbols/family.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";

/** Whether the C++ sets a pawn up for an AI controller, and neither it nor its kin for a player. */
export const isAiPawn: (info: ClassInfo) => boolean = memoize(
  (info: ClassInfo) => info.isA("APawn") && isSetUpForAi(info) && takesNoInput(info),
);

export function takesNoInput(pawn: ClassInfo): boolean {
  return !familyOf(pawn).some(({ functions }) => functions.some((fn) => fn.mentionsAny(PLAYER_INPUT_WORDS)));
}

function isSetUpForAi(pawn: ClassInfo): boolean {
  return parentChainOf(pawn).some(({ constructors }) =>
    constructors.some((fn) => fn.mentionsAny(AI_SENSES) || handsToAi(fn)),
  );
}

function handsToAi(fn: FunctionInfo): boolean {
  if (!fn.mentionsAny(AI_SETTINGS)) return false;
  return flowOf(fn).sites.some((site) => {
    if (!isKind(site, "assignment")) return false;
    const { target, value } = site.expression;
    return AI_SETTINGS.includes(print(target)) && value.kind !== "literal" && !print(value).endsWith("Disabled");
  });
}
