import { RULES } from "../../rules/index.ts";
import { trimParseCache } from "../model/parse-cache.ts";
import { Project } from "../model/project.ts";
import { WordIndex } from "../model/word-index.ts";
import type { Change, Snapshot } from "../source/snapshot.ts";
import { compareText } from "../support/collections.ts";
import { compare } from "./change/compare.ts";
import type { Config } from "./config/config.ts";
import { readingProblems } from "./reading-problems.ts";
import { type AllowedFinding, type Finding, type Policy, type Problem, type Report, SEVERITY_RANK } from "./report.ts";
import type { Rule } from "./rule.ts";
import { type Detection, type RuleRun, type RunOptions, runRules } from "./run-rules.ts";
import { subjectsOfFile } from "./subjects.ts";
import { triggeredSubjects } from "./triggers.ts";
import { judge } from "./verdict.ts";

export interface EngineOptions {
  /** Found before the engine ran, such as in the config. */
  readonly problems?: readonly Problem[];
  readonly onProgress?: (done: number, total: number) => void;
  /** In place of the whole catalogue. */
  readonly rules?: readonly Rule[];
  /** Parses everything and gives every rule every subject, to check that no shortcut costs a finding. */
  readonly isExhaustive?: boolean;
}

export async function scanSnapshot(snapshot: Snapshot, config: Config, options: EngineOptions = {}): Promise<Report> {
  const project = new Project(snapshot, config);
  const run = await scanProject(project, runOptions(config, options));
  const unread = readingProblems(project);
  trimParseCache();
  return judge({
    mode: "scan",
    findings: worstFirst(
      run.detections.filter(({ allowedBy }) => allowedBy.length === 0).map(({ finding }) => finding),
    ),
    allowed: run.detections.flatMap((detection) => asAllowed(detection, false)),
    checklist: [],
    surface: [],
    problems: [...(options.problems ?? []), ...run.problems, ...unread],
    stats: {
      filesIndexed: project.files.length,
      filesParsed: project.parsedFiles.size,
      filesWithParseErrors: unread.length,
    },
    policy: policyOf(config),
    diff: [],
  });
}

export async function reviewChange(change: Change, config: Config, options: EngineOptions = {}): Promise<Report> {
  const index = new WordIndex([...change.base.files, ...change.head.files]);
  const projects = { base: new Project(change.base, config, index), head: new Project(change.head, config, index) };
  const base = await scanProject(projects.base, runOptions(config, options));
  const head = await scanProject(projects.head, runOptions(config, options));
  const { introduced, fixed } = compare({ base: base.detections, head: head.detections }, projects);
  const unread = readingProblems(projects.head);
  trimParseCache();
  return judge({
    mode: "review",
    findings: worstFirst([
      ...introduced
        .filter(({ allowedBy }) => allowedBy.length === 0)
        .map(({ finding }): Finding => ({ ...finding, status: "new" })),
      ...fixed.map(({ finding }): Finding => ({ ...finding, status: "fixed" })),
    ]),
    allowed: introduced.flatMap((detection) => asAllowed(detection, true)),
    checklist: [],
    surface: [],
    problems: [...(options.problems ?? []), ...head.problems, ...unread],
    stats: {
      filesIndexed: projects.head.files.length,
      filesParsed: projects.head.parsedFiles.size,
      filesWithParseErrors: unread.length,
    },
    policy: policyOf(config),
    diff: change.files,
  });
}

function runOptions(config: Config, { rules = RULES, isExhaustive = false, onProgress }: EngineOptions): RunOptions {
  return { rules: rules.filter(({ id }) => config.rules[id] !== "off"), config, isExhaustive, onProgress };
}

function scanProject(project: Project, options: RunOptions): Promise<RuleRun> {
  const subjects = options.isExhaustive
    ? new Set(project.files.flatMap(subjectsOfFile))
    : triggeredSubjects(project, options.rules);
  return runRules(subjects, options);
}

function asAllowed({ finding, allowedBy: [comment] }: Detection, isNewlyAllowed: boolean): AllowedFinding[] {
  return comment ? [{ ...finding, reason: comment.reason, isNewlyAllowed }] : [];
}

function policyOf({ failOn, checklistEnabled, checklistRequired, allowNeedsApproval }: Config): Policy {
  return { failOn, checklistEnabled, checklistRequired, allowNeedsApproval };
}

function worstFirst(findings: readonly Finding[]): Finding[] {
  return findings.toSorted(
    (left, right) =>
      SEVERITY_RANK[right.severity] - SEVERITY_RANK[left.severity] ||
      compareText(left.path, right.path) ||
      left.line - right.line ||
      compareText(left.rule, right.rule),
  );
}
