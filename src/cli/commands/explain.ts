import picocolors from "picocolors";
import { printable } from "../../report/plain.ts";
import { isRuleId, RULE_IDS_BY_GROUP } from "../../review/catalogue.ts";
import type { HouseRule } from "../../review/config/config.ts";
import { ConfigError } from "../../review/config/config-error.ts";
import { configFilesOnDisk, tryConfig } from "../../review/config/load.ts";
import { ReviewError } from "../../support/errors.ts";
import { EXIT, type ExitCode } from "../exit-codes.ts";
import type { Options } from "../options.ts";
import { requestOf, ruleNamed } from "../overrides.ts";
import { foldersAbove, isRepositoryRoot } from "../paths.ts";
import { pageOfRule } from "../rule-pages.ts";
import { print, say, wantsColor } from "../terminal.ts";

const { bold } = picocolors.createColors(wantsColor(process.stdout, process.env));

export async function explain(options: Options): Promise<ExitCode> {
  const [name] = options.operands;
  const houseRules = name !== undefined && isRuleId(name) ? [] : await houseRulesFor(options);
  const groups = { ...RULE_IDS_BY_GROUP, "House rules": houseRules.map(({ id }) => id) };
  const pageOf = (id: string): string | undefined => pageOfRule(id, houseRules);
  if (name === undefined) {
    await print(ruleList(groups, pageOf));
    return EXIT.passed;
  }
  const page = pageOf(ruleNamed(name, Object.values(groups).flat()));
  if (page === undefined) throw new ReviewError(`The page of ${name} is missing from this installation.`);
  // The marks that the tests read say, to a reader, which line is reported.
  await print(page.replace(/\/\/ want (?=[a-z-]+)/g, "// reported: ").replace(/^#+ .*/gm, (heading) => bold(heading)));
  return EXIT.passed;
}

/** A broken config does not keep anyone from the built-in rules. */
async function houseRulesFor(options: Options): Promise<readonly HouseRule[]> {
  const root = foldersAbove(process.cwd()).find(isRepositoryRoot) ?? ".";
  const config = (await requestOf(options)).config ?? (await tryConfig({ gitDir: root }, configFilesOnDisk(root)));
  if (!(config instanceof ConfigError)) return config.houseRules;
  await say(`House rules are left out. ${config.message}`);
  return [];
}

function ruleList(
  groups: Readonly<Record<string, readonly string[]>>,
  pageOf: (id: string) => string | undefined,
): string {
  const width = Math.max(
    ...Object.values(groups)
      .flat()
      .map((id) => id.length),
  );
  const row = (id: string): string =>
    `  ${id.padEnd(width)}  ${printable(pageOf(id)?.split("\n\n")[1] ?? "").trim()}`.trimEnd();
  const sections = Object.entries(groups)
    .filter(([, ids]) => ids.length > 0)
    .map(([title, ids]) => [bold(title), ...ids.map(row)].join("\n"));
  return `${sections.join("\n\n")}\n\nFor one rule's page, run: ue-authority explain RULE\n`;
}
