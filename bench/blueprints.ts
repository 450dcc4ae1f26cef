// Holds the Blueprint reader and rules against labelled assets in other people's repositories.
// Usage: npm run bench:blueprints -- CLONES --facts FILE --findings FILE [--list]
import { readFileSync } from "node:fs";
import { isDeepStrictEqual, parseArgs } from "node:util";
import { readAsset } from "../src/facts/blueprint/read-asset.ts";
import { RULES } from "../src/review/catalogue.ts";
import { DEFAULT_CONFIG } from "../src/review/config/config.ts";
import { scanSnapshot } from "../src/review/engine.ts";
import { loadLocalSnapshot } from "../src/review/local.ts";
import type { Finding } from "../src/review/report.ts";
import { runGit } from "../src/source/git.ts";
import { uniqueBy } from "../src/support/collections.ts";
import { cloneOf } from "./support/clones.ts";

interface Row {
  readonly repo: string;
  readonly commit: string;
  readonly path: string;
}

interface FactsRow extends Row {
  readonly parent: string;
  /** Null where it is inherited. */
  readonly replicates: boolean | null;
  readonly rpcs: readonly { readonly name: string; readonly kind: string; readonly reliable: boolean }[];
  readonly replicated: readonly string[];
  /** Some of the functions that it calls. */
  readonly calls: readonly string[];
}

interface BugRow extends Row {
  readonly rule: string;
  readonly symbol: string;
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { facts: { type: "string" }, findings: { type: "string" }, list: { type: "boolean" } },
});
const [clones = "."] = positionals;

function rowsIn<Kind extends Row>(file: string | undefined): Kind[] {
  return file === undefined
    ? []
    : readFileSync(file, "utf8")
        .trim()
        .split(/\r?\n/)
        .map((line) => JSON.parse(line));
}

function dirOf({ repo }: Row): string {
  const dir = cloneOf(clones, repo);
  if (dir === undefined) throw new Error(`${clones} has no clone of ${repo}.`);
  return dir;
}

async function mismatchesOf(row: FactsRow): Promise<string[]> {
  const facts = readAsset(await runGit(["cat-file", "blob", `${row.commit}:${row.path}`], { cwd: dirOf(row) }));
  if (facts.kind !== "blueprint") return [facts.kind === "other" ? "not a Blueprint" : facts.reason];
  const { parent, defaults, nodes, variables } = facts.blueprint;
  const rpcs = nodes.flatMap(({ name, net }) => (net ? `${name} ${net.kind} ${net.isReliable}` : []));
  const pairs = {
    parent: [parent, row.parent],
    replicates: [defaults && (defaults.bReplicates ?? null), row.replicates],
    rpcs: [rpcs.sort(), row.rpcs.map(({ name, kind, reliable }) => `${name} ${kind} ${reliable}`).sort()],
    replicated: [variables.flatMap(({ name, isReplicated }) => (isReplicated ? name : [])), row.replicated],
    calls: [row.calls.filter((call) => nodes.some(({ name }) => name === call)), row.calls],
  };
  return Object.entries(pairs).flatMap(([field, [read, labelled]]) => (isDeepStrictEqual(read, labelled) ? [] : field));
}

/** Only the rules' graph hooks run, since the C++'s own findings are measured elsewhere. */
async function findingsIn(row: Row): Promise<readonly Finding[]> {
  const rules = RULES.flatMap(({ id, group, blueprint }) => (blueprint ? { id, group, blueprint } : []));
  const request = { dir: dirOf(row), rev: row.commit, config: DEFAULT_CONFIG, blueprints: true };
  const { snapshot, assets } = await loadLocalSnapshot(request);
  return (await scanSnapshot(snapshot, DEFAULT_CONFIG, { rules, assets })).findings;
}

const facts = rowsIn<FactsRow>(values.facts);
let exact = 0;
for (const row of facts) {
  const mismatches = await mismatchesOf(row);
  if (mismatches.length === 0) exact++;
  else console.log(`differs: ${row.repo} ${row.path}: ${mismatches.join(", ")}`);
}
if (facts.length > 0) console.log(`Assets read exactly: ${exact} of ${facts.length}`);

const bugs = rowsIn<BugRow>(values.findings);
let [reported, warnings] = [0, 0];
for (const repository of bugs.length > 0 ? uniqueBy([...bugs, ...facts], ({ repo }) => repo) : []) {
  const findings = (await findingsIn(repository)).filter(({ severity }) => severity !== "notice");
  warnings += findings.length;
  for (const { rule, path, message, evidence } of values.list ? findings : []) {
    console.log(`${repository.repo} ${path} ${rule}\n  ${[message, ...evidence.map(({ note }) => note)].join("\n  ")}`);
  }
  for (const bug of bugs.filter(({ repo }) => repo === repository.repo)) {
    if (findings.some(({ rule, path, symbol }) => rule === bug.rule && path === bug.path && symbol === bug.symbol))
      reported++;
    else console.log(`missed: ${bug.repo} ${bug.rule} ${bug.symbol}`);
  }
}
if (bugs.length > 0)
  console.log(`Bugs reported as warnings: ${reported} of ${bugs.length}, among ${warnings} warnings`);
process.exitCode = exact === facts.length ? 0 : 1;
