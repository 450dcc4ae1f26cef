import type { Call, Expression } from "../../facts/cpp/syntax.ts";
import { code } from "../../support/prose.ts";
import { type DamageRole, type Frame, placeOf, record, recordAction, type Use } from "./frame.ts";
import { damageModifierOf } from "./inputs.ts";
import { isChosenObject, type Taint, type Value } from "./values.ts";

/** Records the taints as inputs to damage, each in the role that its kind gives it. */
export function recordDamage(frame: Frame, at: Expression, taints: readonly Taint[], use: Omit<Use, "kind">): void {
  frame.run.damageCalls.push({ ...placeOf(frame, at), note: `Damage is dealt through ${code(use.target)}` });
  for (const taint of [...taints, ...frame.steering]) {
    const role = roleOf(taint, use.role);
    if (role === "weapon" && isOwnDoing(frame, taint)) recordAction(frame, at, [taint], use.target);
    else if (role) record(frame, at, [taint], { ...use, kind: "damage", role });
  }
}

/** Any actor may be asked to act. One that then hurts someone, such as a trap, was not claimed as a weapon. */
function isOwnDoing({ receiver }: Frame, { input }: Taint): boolean {
  const isAnyActor = /^(?:AActor|UObject|TScriptInterface)$/.test(input.type?.name ?? "") && !/Weapon/.test(input.name);
  return isAnyActor && receiver.taints.some((taint) => taint.input.key === input.key);
}

/** The victim is the receiver, or else the first argument. */
export function recordDamageCall(frame: Frame, call: Call, receiver: Value, values: readonly Value[]): void {
  const hasVictimArgument = !call.receiver && call.name !== "TakeDamage";
  const victim = (hasVictimArgument ? values[0] : receiver)?.taints.filter(isChosenObject) ?? [];
  recordDamage(frame, call, victim, { target: call.name, role: "target" });
  const isOfVictim = (taint: Taint): boolean => victim.some(({ input }) => input.key === taint.input.key);
  const rest = values.flatMap(({ taints }) => taints).filter((taint) => !isOfVictim(taint));
  recordDamage(frame, call, rest, { target: call.name });
}

function roleOf({ input, form }: Taint, objectRole: DamageRole = "weapon"): DamageRole | undefined {
  if (form === "traced" || form === "found" || form === "type" || form === "length") return undefined;
  const modifier = damageModifierOf(input);
  if (modifier) return modifier;
  switch (input.kind) {
    case "number":
      return /\/[XYZ]\/$/.test(input.key) ? "origin" : "amount";
    case "position":
      return form === "magnitude" ? "distance" : "origin";
    case "object":
    case "asset":
      return form === "distance" ? undefined : objectRole;
    case "choice":
    case "direction":
      return undefined;
    default:
      return "hit";
  }
}
