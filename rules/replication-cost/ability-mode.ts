import type { Violation } from "../../src/diagnostic/violation.ts";
import { type ClassInfo, settingsIn } from "../../src/model/index.ts";
import { code } from "../../src/support/prose.ts";
import { type AbilityHolder, abilityHolderOf, abilitySystemWithoutMode } from "./ability-settings.ts";

const FULL_COST = "sends every gameplay effect to every client";

export function* abilityModeNotices(info: ClassInfo): Iterable<Violation> {
  const creation = abilitySystemWithoutMode(info);
  if (creation) {
    yield {
      severity: "notice",
      at: creation,
      about: "ability mode",
      message: `${code(info.name)} never chooses a replication mode for its ability system. The default, \`Full\`, ${FULL_COST}.`,
      advice: adviceFor(abilityHolderOf(info)),
    };
  }
  const setting = info.constructors.flatMap((fn) => settingsIn(fn, "abilityMode")).at(-1);
  if (setting?.value.kind !== "name" || setting.value.scope !== "EGameplayEffectReplicationMode") return;
  const mode = setting.value.name;
  const holder = abilityHolderOf(info);
  const mismatch = mismatchOf(mode, holder);
  if (mismatch === undefined) return;
  yield {
    severity: "notice",
    at: setting.site,
    about: `ability mode ${mode}`,
    message: `${code(info.name)} puts its ability system in ${code(mode)} mode, which ${mismatch}.`,
    advice: adviceFor(holder),
  };
}

function mismatchOf(mode: string, holder: AbilityHolder | undefined): string | undefined {
  if (mode === "Full") return FULL_COST;
  if (mode === "Minimal")
    return holder === "player"
      ? "sends no gameplay effects, so the player's own client cannot see its cooldowns"
      : undefined;
  if (holder === "nobody") return "sends gameplay effects to the owning player, and a game state has none";
  return holder === "pawn" ? "sends gameplay effects to the owning player, and this pawn may have none" : undefined;
}

function adviceFor(holder: AbilityHolder | undefined): string {
  const call = (mode: string): string => code(`SetReplicationMode(EGameplayEffectReplicationMode::${mode})`);
  if (holder === "player") return `Call ${call("Mixed")} on the component.`;
  return holder === "nobody"
    ? `Call ${call("Minimal")} on the component.`
    : `Call ${call("Minimal")} on the component, or choose \`Mixed\` if a player owns this actor.`;
}
