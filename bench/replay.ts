// Reviews commits oldest first, shows what a team would have seen, and holds each against a run with no shortcut or cache.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { reviewChange } from "../src/review/engine.ts";
import { loadLocalChange } from "../src/review/local.ts";
import type { Finding, Report } from "../src/review/report.ts";
import { percentile, share } from "./support/figures.ts";
import { commitsChangingCpp } from "./support/history.ts";

const USAGE = "usage: npm run replay -- CLONE [--commits N] [--rev REV] [--skip N] [--no-compare] [--verbose]";

interface Replayed {
  readonly commit: string;
  readonly report: Report;
  readonly disagreements: readonly string[];
}

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    commits: { type: "string", default: "60" },
    rev: { type: "string", default: "HEAD" },
    skip: { type: "string", default: "0" },
    "no-compare": { type: "boolean", default: false },
    verbose: { type: "boolean", default: false },
  },
});

const scratch = mkdtempSync(join(tmpdir(), "ue-authority-replay-"));
const cacheFile = join(scratch, "facts");
process.on("exit", () => rmSync(scratch, { recursive: true }));

function describe({ status, severity, rule, class: owner, symbol, path, line, fingerprint }: Finding): string {
  return `${status} ${severity} ${rule} ${owner}::${symbol} ${path}:${line} ${fingerprint}`;
}

function outcomeOf({ findings, allowed, surface }: Report): Set<string> {
  const wire = surface.map(
    ({ change, kind, class: owner, symbol, detail }) => `${change} ${kind} ${owner}::${symbol} ${detail}`,
  );
  return new Set([...findings.map(describe), ...allowed.map((finding) => `allowed ${describe(finding)}`), ...wire]);
}

async function replay(dir: string, commit: string): Promise<Replayed> {
  const { change, config } = await loadLocalChange({ dir, base: `${commit}^`, head: commit });
  const report = await reviewChange(change, config, { cacheFile });
  if (options["no-compare"]) return { commit, report, disagreements: [] };
  const [quick, full] = [outcomeOf(report), outcomeOf(await reviewChange(change, config, { isExhaustive: true }))];
  const only = (these: Set<string>, those: Set<string>, label: string): string[] =>
    [...these].filter((entry) => !those.has(entry)).map((entry) => `${label}: ${entry}`);
  return {
    commit,
    report,
    disagreements: [...only(full, quick, "only the scans"), ...only(quick, full, "only the review")],
  };
}

function commentsOf({ report }: Replayed): Finding[] {
  return report.findings.filter(({ status, severity }) => status === "new" && severity !== "notice");
}

function summarise(all: readonly Replayed[]): void {
  const comments = all.map((replayed) => commentsOf(replayed).length);
  const parsed = all.map(({ report: { stats } }) => stats.filesParsed / Math.max(1, stats.filesIndexed));
  const blocked = all.filter(({ report }) => report.conclusion === "failure");
  const agreeing = all.filter(({ disagreements }) => disagreements.length === 0);
  if (!options["no-compare"]) console.log(`agree with two full scans: ${agreeing.length} of ${all.length}`);
  console.log(`blocked: ${blocked.length} of ${all.length} (${share(blocked.length / all.length)})`);
  const mean = comments.reduce((sum, count) => sum + count, 0) / all.length;
  console.log(
    `comments per commit: mean ${mean.toFixed(2)}, 90th percentile ${percentile(comments, 90)}, most ${Math.max(...comments)}`,
  );
  console.log(
    `files parsed: median ${share(percentile(parsed, 50))}, 90th percentile ${share(percentile(parsed, 90))}`,
  );
  const noisiest = all.toSorted((left, right) => commentsOf(right).length - commentsOf(left).length).slice(0, 3);
  console.log(
    `noisiest: ${noisiest.map((replayed) => `${replayed.commit.slice(0, 10)} (${commentsOf(replayed).length})`).join(", ")}`,
  );
  if (agreeing.length < all.length) process.exitCode = 1;
}

const [clone] = positionals;
const commits =
  clone === undefined ? [] : commitsChangingCpp(clone, options.rev, Number(options.commits), Number(options.skip));
if (clone === undefined || commits.length === 0) {
  console.error(clone === undefined ? USAGE : `No commit of ${clone} changes C++.`);
  process.exit(2);
}
const replayed: Replayed[] = [];
for (const commit of commits.toReversed()) {
  const result = await replay(clone, commit);
  replayed.push(result);
  const comments = options.verbose
    ? commentsOf(result).map((finding) => `${describe(finding)} ${finding.message}`)
    : [];
  for (const line of [...result.disagreements, ...comments]) console.log(`${commit.slice(0, 10)} ${line}`);
}
summarise(replayed);
