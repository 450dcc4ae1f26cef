import {
  FunctionInfo,
  networkFiles,
  Project,
  type Property,
  Rpc,
  replicatedWritesOf,
  summariseArguments,
  WordIndex,
} from "../../model/index.ts";
import type { Change } from "../../source/snapshot.ts";
import { groupBy } from "../../support/collections.ts";
import { allowCommentsIn } from "../allow-comments.ts";
import { asAllowed, isAllowed, policyOf, withStatus, worstFirst } from "../assemble.ts";
import { buildChecklist } from "../checklist/checklist.ts";
import { topicsOf } from "../checklist/topics.ts";
import { partlyReadProblems, unreadableSpans } from "../reading-problems.ts";
import type { Finding } from "../report.ts";
import { type Detection, type RuleRun, type RunOptions, runRules } from "../run-rules.ts";
import { everySubject } from "../scan.ts";
import { tableOf, tableProblems } from "../table/drift.ts";
import type { Unjudged } from "../verdict.ts";
import { addedAllowComments, allowProblems, subjectsUnder } from "./allow-changes.ts";
import { type ChangedLine, causeOf, changedLines } from "./cause.ts";
import { compare } from "./compare.ts";
import { type Delta, deltaOf } from "./delta.ts";
import { gapsIn, ignoredNetworkCode, isInGap, unreadFiles } from "./gaps.ts";
import { codeOf, hasCounterpartIn } from "./likeness.ts";
import { removedGuards } from "./removed-guards.ts";
import type { Scope } from "./scope.ts";
import type { Sides } from "./sides.ts";
import { allowCommentChange, inReadingOrder, wireChanges } from "./surface.ts";
import { widen } from "./widen.ts";

export async function review(change: Change, options: RunOptions): Promise<Unjudged> {
  const { config, isExhaustive } = options;
  const shared = { index: new WordIndex([...change.base.files, ...change.head.files]), isExhaustive };
  const projects = { base: new Project(change.base, config, shared), head: new Project(change.head, config, shared) };
  const delta = deltaOf(change.files, projects);
  const scope = scopeOf(delta, projects, options);
  const runs = {
    base: await runRules(scope.subjectsOf(projects.base), options),
    head: await runRules(scope.subjectsOf(projects.head), options),
  };
  const crashes = runs.head.problems.length > 0 ? runs.head.problems : runs.base.problems;
  const lines = changedLines(change.files, projects);
  const gaps = gapsIn(change, delta, lines);
  const isOnChangedLine = changedLineTest(lines);
  // So that of two identical findings, it is the one on a changed line that is new or fixed.
  const untouchedFirst = ({ detections: all }: RuleRun): Detection[] => [
    ...all.filter((detection) => !isOnChangedLine(detection)),
    ...all.filter(isOnChangedLine),
  ];
  const detections = { base: untouchedFirst(runs.base), head: untouchedFirst(runs.head) };
  const { introduced, fixed, twins } = compare(detections);

  const open = introduced.filter((detection) => !isAllowed(detection));
  const newlyAllowed = detections.head
    .filter(isAllowed)
    .filter((detection) => introduced.includes(detection) || !isAllowed(twins.get(detection) ?? detection));
  const wasLookedFor = ({ subject, finding }: Detection): boolean =>
    crashes.length === 0 &&
    !isInGap(gaps, subject) &&
    (finding.rule !== "authority-table-drift" || tableOf(projects.head) !== undefined);
  const mended = fixed.filter(
    (detection) => !isAllowed(detection) && wasLookedFor(detection) && !hasOnlyLostSpecifier(detection, scope),
  );
  const asNew = (detection: Detection): Finding => {
    const origin = { base: projects.base, twin: twins.get(detection), seeds: scope.seedsOf(detection.subject) };
    const cause = isOnChangedLine(detection) ? undefined : causeOf(detection, lines, origin);
    return { ...detection.finding, status: "new", cause };
  };
  const wire = wireChanges(scope).filter(
    ({ change, subject }) => change.change !== "removed" || !isInGap(gaps, subject),
  );
  const addedAllows = addedAllowComments(delta.files);
  const checklist = buildChecklist({
    projects,
    config,
    delta,
    gaps,
    topics: topicsOf(delta, scope, wire),
    introduced: open,
    newlyAllowed,
    fixed: mended,
    inherited: [...twins.keys()].filter((detection) => !isAllowed(detection) && !open.includes(detection)),
    hasCrashed: crashes.length > 0,
  });
  const surface = [
    ...wire.map((entry) => entry.change),
    ...removedGuards(delta, scope),
    ...addedAllows
      .filter(({ fault }) => !fault)
      .map((comment) => allowCommentChange(comment, subjectsUnder(comment)[0])),
  ];
  const unreadable = unreadableSpans(projects.head);
  return {
    mode: "review",
    findings: worstFirst([...open.map(asNew), ...withStatus(mended, "fixed")]),
    allowed: worstFirst(newlyAllowed.map((detection) => asAllowed(detection, true))),
    checklist,
    surface: inReadingOrder(surface),
    problems: [
      ...crashes,
      ...unreadFiles(change),
      ...tableProblems(projects.head, config),
      ...partlyReadProblems(unreadable),
      ...ignoredNetworkCode(change, config),
      ...allowProblems(delta.files, addedAllows, detections, { project: projects.head, config }),
    ],
    stats: {
      filesIndexed: projects.head.files.length,
      filesParsed: new Set([...projects.base.parsedFiles, ...projects.head.parsedFiles].map(({ path }) => path)).size,
      filesWithParseErrors: unreadable.size,
    },
    policy: policyOf(config),
    diff: change.files,
  };
}

function scopeOf(delta: Delta, projects: Sides<Project>, { isExhaustive }: RunOptions): Scope {
  const scope = widen(delta, projects);
  // To tell what an allow comment silences now, and what it did before.
  scope.include([...delta.files.base, ...delta.files.head].flatMap(allowCommentsIn).flatMap(subjectsUnder));
  scope.include(factsForTable(scope));
  if (isExhaustive) scope.include([...everySubject(projects.base), ...everySubject(projects.head)]);
  return scope;
}

/** Those to hold against the authority table: all when it changed, else those that the code under review writes. */
function factsForTable(scope: Scope): Property[] {
  const { base, head } = scope.projects;
  if (base.snapshot.table?.text !== head.snapshot.table?.text) {
    const classes = [base, head].flatMap(networkFiles).flatMap((file) => file.classes);
    return classes.flatMap(({ replicatedProperties }) => replicatedProperties);
  }
  const subjects = head.snapshot.table ? [...scope.subjectsOf(base), ...scope.subjectsOf(head)] : [];
  return subjects
    .flatMap((subject): readonly { readonly property: Property }[] => {
      if (subject instanceof FunctionInfo) return replicatedWritesOf(subject);
      const isServerRpc = subject instanceof Rpc && subject.kind === "server";
      return isServerRpc ? summariseArguments(subject).flatMap(({ writes }) => writes) : [];
    })
    .map(({ property }) => property)
    .filter(({ isReplicated }) => isReplicated);
}

/** Deleting `BlueprintAuthorityOnly` ends the finding, but leaves the function with no guard at all. */
function hasOnlyLostSpecifier({ subject, finding }: Detection, scope: Scope): boolean {
  if (finding.rule !== "blueprint-authority-only" || !(subject instanceof FunctionInfo)) return false;
  return (
    hasCounterpartIn(scope.projects.head, codeOf(subject)) &&
    scope
      .twinsOf(subject)
      .some((twin) => twin.hasSpecifier("BlueprintCallable") && !twin.hasSpecifier("BlueprintAuthorityOnly"))
  );
}

function changedLineTest(lines: readonly ChangedLine[]): (detection: Detection) => boolean {
  const byFile = groupBy(lines, ({ file }) => file);
  return ({ subject, finding }) =>
    byFile.get(subject.project.fileAt(finding.path))?.some(({ anchor }) => anchor.line === finding.line) ?? false;
}
