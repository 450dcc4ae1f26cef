// Times whole processes side by side, with nothing cached between them but the operating system's files.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { parseArgs } from "node:util";
import { reviewChange } from "../src/review/engine.ts";
import { loadLocalChange, loadLocalSnapshot } from "../src/review/local.ts";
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
  const start = performance.now();
  const { status, stdout, stderr, error } = spawnSync(program, args, { encoding: "utf8", maxBuffer: 1 << 30 });
  if (status !== 0 && status !== 1) throw new Error(`${program} failed: ${error?.message ?? stderr}`);
  return { seconds: (performance.now() - start) / 1000, stdout, stderr };
}

function cli(...args: readonly string[]): Timed {
  return timed(process.execPath, [CLI, ...args, "--format", "json"]);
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
      ours: cli("scan", folder).seconds,
      theirs: timed(options["ast-grep"], ["scan", "--config", AST_GREP_CONFIG, "--json", folder]).seconds,
    }));
    const [ours, theirs] = [median(pairs.map((pair) => pair.ours)), median(pairs.map((pair) => pair.theirs))];
    console.log(
      `scan: ${ours.toFixed(2)} s; ast-grep with one rule: ${theirs.toFixed(2)} s; ratio ${(ours / theirs).toFixed(1)}`,
    );

    writeFiles(folder, renamedCopies(snapshot, COPIES));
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

/** Each commit's review as a share of a scan's time, and of the files. */
function benchReviews({ name, dir }: Clone, commits: readonly string[]): { time: number; parsed: number }[] {
  const reviews = commits.map((commit) => {
    const { seconds, stdout } = cli("review", dir, "--base", `${commit}^`, "--head", commit);
    const { stats }: { stats: Stats } = JSON.parse(stdout);
    return {
      time: seconds / cli("scan", dir, "--rev", commit).seconds,
      parsed: stats.filesParsed / Math.max(1, stats.filesIndexed),
    };
  });
  printReviews(name, reviews);
  return reviews;
}

function printReviews(name: string, reviews: readonly { time: number; parsed: number }[]): void {
  const parsed = reviews.map((review) => review.parsed);
  const files = `files parsed ${share(median(parsed))}, 90th percentile ${share(percentile(parsed, 90))}`;
  console.log(
    `${name}, median of ${reviews.length} reviews: ${share(median(reviews.map(({ time }) => time)))} of a scan's time; ${files}`,
  );
}

/** How many of the commits parse as many files when the repository is ten times the size. */
async function countUnaffectedBySize(dir: string, commits: readonly string[], snapshot: Snapshot): Promise<number> {
  const copies = renamedCopies(snapshot, COPIES);
  const enlarged = (side: Snapshot): Snapshot => ({ ...side, files: [...copies, ...side.files] });
  let same = 0;
  for (const commit of commits) {
    const { change, config } = await loadLocalChange({ dir, base: `${commit}^`, head: commit });
    const small = await reviewChange(change, config);
    const large = await reviewChange({ ...change, base: enlarged(change.base), head: enlarged(change.head) }, config);
    if (small.stats.filesParsed === large.stats.filesParsed) same++;
    else
      console.log(
        `  ${commit.slice(0, 10)} parses ${small.stats.filesParsed} files, and ${large.stats.filesParsed} at ten times the size`,
      );
  }
  return same;
}

const clones = positionals[0] === undefined ? [] : clonesIn(positionals[0]);
if (clones.length === 0) {
  console.error(USAGE);
  process.exit(2);
}
const all: { time: number; parsed: number }[] = [];
for (const clone of clones) {
  const { snapshot } = await loadLocalSnapshot({ dir: clone.dir, rev: clone.commit });
  if (clone.name.includes("Lyra")) benchScan(snapshot);
  const commits = commitsChangingCpp(clone.dir, clone.commit, Number(options.commits));
  if (snapshot.files.length <= LARGE_REPOSITORY || commits.length < Number(options.commits)) continue;
  all.push(...benchReviews(clone, commits));
  const few = commits.slice(0, 3);
  console.log(
    `  the same files parsed at ten times the size: ${await countUnaffectedBySize(clone.dir, few, snapshot)} of ${few.length}`,
  );
}
printReviews("all", all);
