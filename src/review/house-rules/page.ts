import { code, list } from "../../support/prose.ts";
import type { HouseRule } from "../config/config.ts";

/** A house rule's page, in the form of rules/ID/README.md: its second paragraph is its summary. */
export function houseRulePage(rule: HouseRule): string {
  const demand = demandOf(rule);
  const paragraphs = [
    `# ${rule.id}`,
    rule.message ?? demand,
    rule.message && demand,
    rule.advice,
    `This is a house rule, from this repository's config. Its severity is ${code(rule.severity)}.`,
    `Where a finding is deliberate, put ${code(`// ue-authority: allow(${rule.id}) your reason`)} above the line.`,
  ];
  return `${paragraphs.filter(Boolean).join("\n\n")}\n`;
}

function demandOf({ calls, writes, onlyOn, onlyFrom, noClientData }: HouseRule): string {
  const any = (names: readonly string[]): string => list(names.map(code), names.length, "or");
  const deeds = [calls.length > 0 && `call ${any(calls)}`, writes.length > 0 && `write ${any(writes)}`];
  const demands = [
    onlyOn && `only on ${onlyOn === "server" ? "the server" : "the local player's machine"}`,
    onlyFrom && `only from ${any(onlyFrom)}`,
    noClientData && "only with values that the server made or checked",
  ];
  return `Code may ${deeds.filter(Boolean).join(" or ")} ${demands.filter(Boolean).join(", and ")}.`;
}
