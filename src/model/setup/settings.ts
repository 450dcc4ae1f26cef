import { isBoolLiteral, throughLocals } from "../../facts/cpp/expressions.ts";
import type { Expression } from "../../facts/cpp/syntax.ts";
import { memoizePair } from "../../support/memoize.ts";
import { SETTING_SPELLINGS, type SettingKind } from "../../unreal/replication.ts";
import { flowOf, type Site } from "../flow/sites.ts";
import type { ClassInfo } from "../symbols/class-info.ts";
import { parentChainOf } from "../symbols/family.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";

/** One assignment of a replication setting, or one call of its setter. */
export interface Setting {
  readonly site: Site;
  /** What it is set on, when that is not `this`. */
  readonly object: Expression | undefined;
  readonly value: Expression;
}

export const settingsIn: (fn: FunctionInfo, kind: SettingKind) => readonly Setting[] = memoizePair(
  (fn: FunctionInfo, kind: SettingKind) => {
    const spellings: readonly string[] = SETTING_SPELLINGS[kind];
    return fn.mentionsAny(spellings) ? flowOf(fn).sites.flatMap((site) => settingAt(site, spellings) ?? []) : [];
  },
);

function settingAt(site: Site, spellings: readonly string[]): Setting | undefined {
  const { expression } = site;
  if (expression.kind === "call") {
    const [value] = expression.arguments;
    const isSetter = value !== undefined && spellings.includes(expression.name);
    return isSetter ? { site, object: expression.receiver, value: throughLocals(value) } : undefined;
  }
  if (expression.kind !== "assignment" || expression.operator !== "=") return undefined;
  const { target, value } = expression;
  const isMember = target.kind === "member" || (target.kind === "name" && !target.variable);
  if (!isMember || !spellings.includes(target.name)) return undefined;
  return { site, object: target.kind === "member" ? target.object : undefined, value: throughLocals(value) };
}

/** What the class's own functions set on the instance itself. */
export function ownSettingsOf(info: ClassInfo, kind: SettingKind): Setting[] {
  return info.functions.flatMap((fn) => settingsIn(fn, kind)).filter(({ object }) => !object);
}

/** The setting that a new instance starts with: the last word of the nearest constructor that has one. */
export function defaultOf(info: ClassInfo, kind: SettingKind): Setting | undefined {
  for (const { constructors } of parentChainOf(info)) {
    const setting = constructors.flatMap((fn) => settingsIn(fn, kind)).findLast(({ object }) => !object);
    if (setting) return setting;
  }
  return undefined;
}

/** A value that is computed counts as on. */
export function mayTurnOn(setting: Setting | undefined): boolean {
  if (!setting) return false;
  const { value } = setting;
  return !isBoolLiteral(value, false) && !(value.kind === "literal" && value.value === "0");
}
