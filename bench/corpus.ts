// Scans a folder of clones, and shows what each rule gained and lost against an earlier run.
import { readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import type { Severity } from "../src/diagnostic/violation.ts";
import { RULE_IDS } from "../src/review/catalogue.ts";
import { scanSnapshot } from "../src/review/engine.ts";
import { loadLocalSnapshot } from "../src/review/local.ts";
import type { Finding } from "../src/review/report.ts";
import { compareText } from "../src/support/collections.ts";
import { digest } from "../src/support/digest.ts";
import { type Clone, clonesIn } from "./support/clones.ts";
import { share } from "./support/figures.ts";

const USAGE =
  "usage: npm run corpus -- CLONES [--list FILE] [--save FILE] [--against FILE] [--sample SEED] [--exhaustive]";
const SAMPLE_SIZES: Readonly<Record<Severity, number>> = { error: 120, warning: 120, notice: 0 };

type Found = Finding & { readonly repository: string };

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    list: { type: "string" },
    save: { type: "string" },
    against: { type: "string" },
    sample: { type: "string" },
    exhaustive: { type: "boolean", default: false },
  },
});

async function scan({ name, dir, commit }: Clone): Promise<Found[]> {
  const { snapshot, config } = await loadLocalSnapshot({ dir, rev: commit });
  const { findings, stats, problems } = await scanSnapshot(snapshot, config, { isExhaustive: options.exhaustive });
  const faulty = `${stats.filesWithParseErrors} with parse errors (${share(stats.filesWithParseErrors / stats.filesIndexed)})`;
  console.error(
    `${name}: ${findings.length} findings; ${stats.filesParsed} of ${stats.filesIndexed} files parsed, ${faulty}`,
  );
  for (const { path, message } of problems.filter(({ blocks }) => blocks)) {
    console.error(`  ${path}: ${message}`);
    process.exitCode = 1;
  }
  return findings.map((finding) => ({ ...finding, repository: name }));
}

/** A finding whose severity changes shows as one removed and one added. */
function keyOf({ repository, fingerprint, severity }: Found): string {
  return `${repository} ${fingerprint} ${severity}`;
}

function describe({ severity, repository, path, line, class: owner, symbol, message }: Found): string {
  return `${severity} ${repository} ${path}:${line} ${owner}::${symbol} ${message}`;
}

function printChanges(now: readonly Found[], before: readonly Found[]): void {
  const [nowKeys, beforeKeys] = [new Set(now.map(keyOf)), new Set(before.map(keyOf))];
  for (const rule of RULE_IDS) {
    const found = now.filter((finding) => finding.rule === rule);
    const added = found.filter((finding) => !beforeKeys.has(keyOf(finding)));
    const removed = before.filter((finding) => finding.rule === rule && !nowKeys.has(keyOf(finding)));
    const counts = Object.keys(SAMPLE_SIZES).map(
      (severity) => `${found.filter((finding) => finding.severity === severity).length} ${severity}s`,
    );
    console.log(`${rule}: ${counts.join(", ")}${options.against ? ` (+${added.length} -${removed.length})` : ""}`);
    for (const finding of added) console.log(`  + ${describe(finding)}`);
    for (const finding of removed) console.log(`  - ${describe(finding)}`);
  }
}

/** For judging by reading: uniform over all rules, as a team meets them. A seed keeps its order as findings change. */
function printSample(all: readonly Found[], seed: string): void {
  const shuffled = all.toSorted((left, right) => compareText(digest(seed, keyOf(left)), digest(seed, keyOf(right))));
  for (const [severity, size] of Object.entries(SAMPLE_SIZES)) {
    for (const finding of shuffled.filter((other) => other.severity === severity).slice(0, size)) {
      console.log(`${finding.rule} ${describe(finding)}\n  advice: ${finding.advice}`);
      for (const { path, line, note } of finding.evidence) console.log(`  ${path}:${line} ${note}`);
    }
  }
}

const clones = positionals[0] === undefined ? [] : clonesIn(positionals[0], options.list);
if (clones.length === 0) {
  console.error(USAGE);
  process.exit(2);
}
const earlier: Found[] | undefined =
  options.against === undefined ? undefined : JSON.parse(readFileSync(options.against, "utf8"));
const findings: Found[] = [];
for (const clone of clones) findings.push(...(await scan(clone)));
if (options.save !== undefined) writeFileSync(options.save, JSON.stringify(findings));
if (options.sample === undefined) printChanges(findings, earlier ?? findings);
else printSample(findings, options.sample);
