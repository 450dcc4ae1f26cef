import * as listed from "../../rules/index.ts";
import type { ItemId } from "../diagnostic/checklist-items.ts";
import { RULE_GROUPS, type Rule } from "../diagnostic/rule.ts";
import { compareText } from "../support/collections.ts";

export const RULES: readonly Rule[] = Object.values(listed).sort((left, right) => compareText(left.id, right.id));

/** The ids of each group's rules, in the order of the manual. */
export const RULE_IDS_BY_GROUP: Readonly<Record<string, readonly string[]>> = Object.fromEntries(
  RULE_GROUPS.map((name) => [name, RULES.filter(({ group }) => group === name).map(({ id }) => id)]),
);

export const RULE_IDS: readonly string[] = Object.values(RULE_IDS_BY_GROUP).flat();

export function isRuleId(name: string): boolean {
  return RULE_IDS.includes(name);
}

export function ruleWithId(id: string): Rule | undefined {
  return RULES.find((rule) => rule.id === id);
}

/** The ids of the rules that hold code against the authority table. */
export const TABLE_READERS: readonly string[] = rulesBehind("authority-table");

export function readsTable(id: string): boolean {
  return TABLE_READERS.includes(id);
}

/** The ids of the rules whose findings decide a checklist item. */
export function rulesBehind(item: ItemId): string[] {
  return RULES.filter(({ checklist }) => checklist?.includes(item)).map(({ id }) => id);
}
