import { hash } from "node:crypto";
import type { Facts } from "../facts/facts.ts";
import type { Project } from "../model/index.ts";
import { once } from "../support/memoize.ts";
import { packRun, type StoredRun, unpackRun } from "./cache/stored-run.ts";
import { wireDigestsOf } from "./change/surface.ts";
import { contentIdOf } from "./content-id.ts";
import { type RuleRun, type RunOptions, runRules } from "./run-rules.ts";
import { type Subject, subjectsOfFile } from "./subjects.ts";
import { triggeredSubjects } from "./triggers.ts";

export interface AnalysisOptions extends RunOptions {
  readonly facts: Facts;
}

export interface Run extends RuleRun {
  /** For each RPC and replicated property, a digest of what the network surface would say of it. */
  readonly wireDigests: () => ReadonlyMap<string, string>;
}

/** Every rule on all of one snapshot. A scan is one such run, and a review is two. */
export async function runOn(project: Project, options: RunOptions): Promise<Run> {
  const { store } = project.facts;
  const key = keyOf(project, options);
  const stored = store?.get<StoredRun>(key);
  const known = stored && unpackRun(stored, project);
  if (known) return known;
  const run = {
    ...(await runRules(subjectsFor(project, options), options)),
    wireDigests: once(() => wireDigestsOf(project)),
  };
  if (run.problems.length === 0) store?.set(key, packRun(run, project));
  return run;
}

/** The store is one build's, so ids stand for the rules. */
function keyOf({ snapshot }: Project, { config, rules, isExhaustive }: RunOptions): string {
  const inputs = [contentIdOf(snapshot), config, rules.map(({ id }) => id), isExhaustive];
  return `run ${hash("sha256", JSON.stringify(inputs))}`;
}

function subjectsFor(project: Project, { isExhaustive, rules }: RunOptions): Set<Subject> {
  try {
    return isExhaustive ? everySubject(project) : triggeredSubjects(project, rules);
  } catch {
    // A rule's triggers failed. They fail again when it runs, and are reported there, while the other rules go on.
    return everySubject(project);
  }
}

/** With every body parsed, whether or not a rule asks for it. */
function everySubject(project: Project): Set<Subject> {
  for (const file of project.files) file.parseWhole();
  return new Set(project.files.flatMap(subjectsOfFile));
}
