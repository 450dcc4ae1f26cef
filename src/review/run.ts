import type { Project } from "../model/index.ts";
import { type RuleRun, type RunOptions, runRules } from "./run-rules.ts";
import { type Subject, subjectsOfFile } from "./subjects.ts";
import { triggeredSubjects } from "./triggers.ts";

/** Every rule on all of one snapshot. A scan is one such run, and a review is two. */
export function runOn(project: Project, options: RunOptions): Promise<RuleRun> {
  return runRules(subjectsFor(project, options), options);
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
