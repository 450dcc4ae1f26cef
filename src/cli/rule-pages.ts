import { printableLines } from "../report/plain.ts";
import type { HouseRule } from "../review/config/config.ts";
import { houseRulePage } from "../review/house-rules/page.ts";
import { rulePage } from "../support/package-files.ts";

export function pageOfRule(id: string, houseRules: readonly HouseRule[]): string | undefined {
  const houseRule = houseRules.find((rule) => rule.id === id);
  return houseRule ? printableLines(houseRulePage(houseRule)).join("\n") : rulePage(id);
}
