// Times whole processes side by side, each cold one with an empty cache that it has to fill.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { parseArgs } from "node:util";
import { loadLocalSnapshot } from "../src/review/local.ts";
import type { Stats } from "../src/review/report.ts";
import type { Snapshot, SourceFile } from "../src/source/snapshot.ts";
import { type Clone, clonesIn } from "./support/clones.ts";
import { renamedCopies } from "./support/enlarge.ts";
import { percentile, share } from "./support/figures.ts";
import { commitsChangingCpp } from "./support/history.ts";

const USAGE = "usage: npm run bench:speed -- CLONES [--ast-grep PROGRAM] [--commits N] [--runs N]";
const CLI = join(import.meta.dirname, "../dist/cli.js");
const AST_GREP_CONFIG = join(import.meta.dirname, "ast-grep/sgconfig.yml");
const REPORT_MEMORY = `data:text/javascript,process.on("exit",()=>process.stderr.write(String(process.resourceUsage().maxRSS)))`;
const LARGE_REPOSITORY = 400;
const COPIES = 9;
const CACHE_DIR = mkdtempSync(join(tmpdir(), "ue-authority-cache-"));

/** Times as a share of a cold scan's, and files as a share of all. */
interface Review {
  readonly cold: number;
  readonly warm: number;
  readonly parsed: number;
}

interface Timed {
  readonly seconds: number;
  readonly stdout: string;
  readonly stderr: string;
}

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    "ast-grep": { type: "string", default: "ast-grep" },
    commits: { type: "string", default: "20" },
    runs: { type: "string", default: "7" },
  },
});

function timed(program: string, args: readonly string[]): Timed {
  const env = { ...process.env, CACHE_DIR };
  const start = performance.now();
  const { status, stdout, stderr, error } = spawnSync(program, args, { encoding: "utf8", maxBuffer: 1 << 30, env });
  if (status !== 0 && status !== 1) throw new Error(`${program} failed: ${error?.message ?? stderr}`);
  return { seconds: (performance.now() - start) / 1000, stdout, stderr };
}

function cli(...args: readonly string[]): Timed {
  return timed(process.execPath, [CLI, ...args, "--format", "json"]);
}

function emptyCache(): void {
  rmSync(CACHE_DIR, { recursive: true, force: true });
}

function cold(...args: readonly string[]): Timed {
  emptyCache();
  return cli(...args);
}

function median(values: readonly number[]): number {
  return percentile(values, 50);
}

function writeFiles(folder: string, files: readonly SourceFile[]): void {
  for (const { path, text } of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
}

function benchScan(snapshot: Snapshot): void {
  const folder = mkdtempSync(join(tmpdir(), "ue-authority-bench-"));
  try {
    writeFiles(folder, snapshot.files);
    const pairs = Array.from({ length: Number(options.runs) }, () => ({
      ours: cold("scan", folder).seconds,
      theirs: timed(options["ast-grep"], ["scan", "--config", AST_GREP_CONFIG, "--json", folder]).seconds,
    }));
    const [ours, theirs] = [median(pairs.map((pair) => pair.ours)), median(pairs.map((pair) => pair.theirs))];
    console.log(
      `scan: ${ours.toFixed(2)} s; ast-grep with one rule: ${theirs.toFixed(2)} s; ratio ${(ours / theirs).toFixed(1)}`,
    );

    writeFiles(folder, renamedCopies(snapshot, COPIES));
    emptyCache();
    const large = timed(process.execPath, ["--import", REPORT_MEMORY, CLI, "scan", folder, "--format", "json"]);
    const lines = (COPIES + 1) * snapshot.files.reduce((sum, { text }) => sum + text.split("\n").length, 0);
    const megabytes = Math.round(Number(large.stderr) / 1024);
    console.log(
      `scan of ${lines} lines: ${large.seconds.toFixed(1)} s; ratio ${(large.seconds / ours).toFixed(1)}; ${megabytes} MB at most`,
    );
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function benchReviews({ name, dir }: Clone, commits: readonly string[]): Review[] {
  const reviews = commits.map((commit): Review => {
    const review = ["review", dir, "--base", `${commit}^`, "--head", commit];
    const first = cold(...review);
    const scan = cold("scan", dir, "--rev", `${commit}^`);
    const afterScan = cli(...review);
    const { stats }: { stats: Stats } = JSON.parse(afterScan.stdout);
    return {
      cold: first.seconds / scan.seconds,
      warm: afterScan.seconds / scan.seconds,
      parsed: stats.filesParsed / Math.max(1, stats.filesIndexed),
    };
  });
  printReviews(name, reviews);
  return reviews;
}

function printReviews(name: string, reviews: readonly Review[]): void {
  const at = (figure: keyof Review, rank: number): number =>
    percentile(
      reviews.map((review) => review[figure]),
      rank,
    );
  console.log(
    `${name}, ${reviews.length} reviews: with the base seen, the median takes ${at("warm", 50).toFixed(2)} of a scan ` +
      `and parses ${share(at("parsed", 50))} of the files (90th percentile ${share(at("parsed", 90))}); ` +
      `cold, ${at("cold", 50).toFixed(2)} of a scan and at most ${at("cold", 100).toFixed(2)}`,
  );
}

const clones = positionals[0] === undefined ? [] : clonesIn(positionals[0]);
if (clones.length === 0) {
  console.error(USAGE);
  process.exit(2);
}
const all: Review[] = [];
for (const clone of clones) {
  const { snapshot } = await loadLocalSnapshot({ dir: clone.dir, rev: clone.commit });
  if (clone.name.includes("Lyra")) benchScan(snapshot);
  const commits = commitsChangingCpp(clone.dir, clone.commit, Number(options.commits));
  if (snapshot.files.length <= LARGE_REPOSITORY || commits.length < Number(options.commits)) continue;
  all.push(...benchReviews(clone, commits));
}
printReviews("all", all);
emptyCache();
