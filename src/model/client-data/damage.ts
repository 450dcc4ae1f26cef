import type { Call, Expression } from "../../facts/cpp/syntax.ts";
import { DAMAGE_CALL } from "../../unreal/damage.ts";
import { isCallOfNamed } from "../calls/named.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";
import { type DamageRole, type Frame, record, recordAction, type Use } from "./frame.ts";
import { damageModifierOf } from "./inputs.ts";
import { isChosenObject, type Taint, type Value } from "./values.ts";

/** The engine's, a function named like them, or one that the config lists. */
export function isDamageCall(fn: FunctionInfo, call: Call): boolean {
  return (
    DAMAGE_CALL.test(call.name) || fn.project.settings.damageFunctions.some((name) => isCallOfNamed(fn, call, name))
  );
}

/** Records the taints as inputs to damage, each in the role that its kind gives it. */
export function recordDamage(frame: Frame, at: Expression, taints: readonly Taint[], use: Omit<Use, "kind">): void {
  frame.run.dealsDamage = true;
  for (const taint of [...taints, ...frame.steering]) {
    const role = roleOf(taint, use.role);
    // An actor that is asked to act, and hurts someone by its own data, was not claimed as a weapon.
    if (role === "weapon" && isAnyActorAtWork(frame, taint)) recordAction(frame, at, [taint], use.target);
    else if (role) record(frame, at, [taint], { ...use, kind: "damage", role });
  }
}

function isAnyActorAtWork({ receiver }: Frame, { input }: Taint): boolean {
  const isAnyActor = /^(?:AActor|UObject|TScriptInterface)$/.test(input.type?.name ?? "");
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
