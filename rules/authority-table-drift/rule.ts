import type { Rule } from "../../src/diagnostic/rule.ts";
import type { Violation } from "../../src/diagnostic/violation.ts";
import { factOf, type Property } from "../../src/model/index.ts";
import { code } from "../../src/support/prose.ts";
import { type Drift, driftOf, RULE_ID } from "./drift.ts";

export const authorityTableDrift: Rule = {
  id: RULE_ID,
  group: "Layers and lifecycle",
  checklist: ["authority-table", "fact-classified"],
  replicatedProperty: check,
};

function* check(property: Property): Iterable<Violation> {
  const drift = driftOf(property);
  if (!drift) return;
  const { proposers, kind } = factOf(property);
  const table = code(drift.table.path);
  const paste = drift.kind === "missing" ? `add this to ${table}` : `replace its row in ${table} with this one`;
  yield {
    severity: "warning",
    at: property,
    // A fact that is reclassified again, or whose wrong row is deleted, is asked about again.
    facets: [`${drift.kind} ${drift.actual}`],
    message: describe(code(property.name), drift),
    advice: drift.row
      ? `Run \`ue-authority table\`, or ${paste}:`
      : `Run \`ue-authority table\`, which adds the Kind column.`,
    snippet: drift.row ? { language: "markdown", text: drift.row } : undefined,
    evidence: [
      ...(drift.kind === "missing" ? [] : [{ ...drift.table, note: `The row of ${code(property.name)}` }]),
      ...proposers.map(({ path, line, name }) => ({
        path,
        line,
        note: `${code(name)} sends the value, which makes it ${kind}`,
      })),
    ],
  };
}

function describe(name: string, { kind, column, written, actual }: Drift): string {
  if (kind === "missing")
    return `${name} has no row in the authority table, so nobody has written down who owns it. By the code, it is ${actual}.`;
  if (kind === "unclassified")
    return `The authority table does not say who decides ${name}. By the code, it is ${actual}.`;
  return `The authority table gives the ${column.toLowerCase()} of ${name} as "${written}", but by the code it is "${actual}".`;
}
