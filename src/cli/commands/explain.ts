import picocolors from "picocolors";
import { RULE_IDS, RULE_IDS_BY_GROUP } from "../../review/catalogue.ts";
import { ReviewError } from "../../support/errors.ts";
import { rulePage } from "../../support/package-files.ts";
import { EXIT, type ExitCode } from "../exit-codes.ts";
import type { Options } from "../options.ts";
import { ruleNamed } from "../overrides.ts";
import { print, wantsColor } from "../terminal.ts";

const { bold } = picocolors.createColors(wantsColor(process.stdout, process.env));

export async function explain({ operands: [operand] }: Options): Promise<ExitCode> {
  await print(operand === undefined ? ruleList() : pageOf(operand));
  return EXIT.passed;
}

function pageOf(name: string): string {
  const page = rulePage(ruleNamed(name, RULE_IDS));
  if (page === undefined) throw new ReviewError(`The page of ${name} is missing from this installation.`);
  // The marks that the tests read say, to a reader, which line is reported.
  return page.replace(/\/\/ want (?=[a-z-]+)/g, "// reported: ").replace(/^#+ .*/gm, (heading) => bold(heading));
}

function ruleList(): string {
  const width = Math.max(...RULE_IDS.map((id) => id.length));
  const summaryOf = (id: string): string => rulePage(id)?.split("\n\n")[1]?.replaceAll("\n", " ").trim() ?? "";
  const groups = Object.entries(RULE_IDS_BY_GROUP).map(([title, ids]) =>
    [bold(title), ...ids.map((id) => `  ${id.padEnd(width)}  ${summaryOf(id)}`.trimEnd())].join("\n"),
  );
  return `${groups.join("\n\n")}\n\nFor one rule's page, run: ue-authority explain RULE\n`;
}
