import { RULE_IDS_BY_GROUP } from "../src/review/catalogue.ts";
import { rulePage } from "../src/support/package-files.ts";

export const RULES_INDEX_PATH = "docs/rules.md";

const OPENING = `# Rules

<!-- Written by \`npm run rules-index\` from each rule's own page. -->

An **error** blocks the merge, and needs proof in the code. A **warning** is an inline comment. A **notice** appears only in the check's summary. Where several rules see one mistake, the most severe speaks, and among equals the most specific.

\`ue-authority explain RULE\` prints a rule's page. [config.md](config.md) shows how to change a severity, and [checklist.md](checklist.md) how to allow one finding.`;

export function rulesIndex(): string {
  const groups = Object.entries(RULE_IDS_BY_GROUP).map(([group, ids]) =>
    [`## ${group}`, "", "| Rule | Reports | Default |", "| --- | --- | --- |", ...ids.map(rowOf)].join("\n"),
  );
  return `${[OPENING, ...groups].join("\n\n")}\n`;
}

function rowOf(id: string): string {
  const [, summary = "", grade = ""] = (rulePage(id) ?? "").split("\n\n");
  const cells = [
    `[${id}](../rules/${id}/README.md)`,
    summary,
    grade.replace(/^Default:\s*|\.$/g, "").replaceAll("](../", "](../rules/"),
  ];
  return `| ${cells.map((cell) => cell.replaceAll("\n", " ").replaceAll("|", "\\|")).join(" | ")} |`;
}
