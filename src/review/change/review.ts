import { contains } from "../../facts/cpp/text.ts";
import { FunctionInfo, Project, type ProjectFile, WordIndex } from "../../model/index.ts";
import type { Change } from "../../source/snapshot.ts";
import { groupBy } from "../../support/collections.ts";
import { asAllowed, countParsed, isAllowed, policyOf, withStatus, worstFirst } from "../assemble.ts";
import { readsTable, ruleWithId, TABLE_READERS } from "../catalogue.ts";
import { buildChecklist } from "../checklist/checklist.ts";
import { topicsOf } from "../checklist/topics.ts";
import { orphanedNames } from "../config/unmatched.ts";
import { contentIdOf } from "../content-id.ts";
import { partlyReadProblems, staleCopyProblems, unreadableSpans } from "../reading-problems.ts";
import type { AllowedFinding, Finding } from "../report.ts";
import type { AnalysisOptions } from "../run.ts";
import { type Run, runOn } from "../run.ts";
import type { Detection, RuleRun } from "../run-rules.ts";
import { tableOf, tableProblems } from "../table/saved.ts";
import type { Unjudged } from "../verdict.ts";
import { addedAllowComments, allowProblems, subjectsUnder } from "./allow-changes.ts";
import { type ChangedLine, causeOf, changedLines } from "./cause.ts";
import { compare } from "./compare.ts";
import { coverageOf } from "./coverage.ts";
import { type Delta, deltaOf } from "./delta.ts";
import { gapsIn, ignoredNetworkCode, isInGap, missingClasses, unreadFiles } from "./gaps.ts";
import { harmOf } from "./harm.ts";
import { codeOf, hasCounterpartIn } from "./likeness.ts";
import { removedGuards } from "./removed-guards.ts";
import { type Sides, twinsOf } from "./sides.ts";
import { allowCommentChange, alteredWire, inReadingOrder, wireChanges } from "./surface.ts";

export async function review(change: Change, options: AnalysisOptions): Promise<Unjudged> {
  const { config, facts, isExhaustive } = options;
  const shared = { index: new WordIndex([...change.base.files, ...change.head.files], facts), facts, isExhaustive };
  const projects = { base: new Project(change.base, config, shared), head: new Project(change.head, config, shared) };
  const delta = deltaOf(change.files, projects);
  const runs = await runOnBothSides(change, projects, options);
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
  const altered = alteredWire(projects, { base: runs.base.wireDigests(), head: runs.head.wireDigests() });
  const { introduced, fixed, twins } = compare(detections, new Set(altered.head));

  const open = introduced.filter((detection) => !isAllowed(detection));
  const newlyAllowed = detections.head
    .filter(isAllowed)
    .filter((detection) => introduced.includes(detection) || !isAllowed(twins.get(detection) ?? detection));
  const wasLookedFor = ({ subject, finding }: Detection): boolean =>
    crashes.length === 0 &&
    !isInGap(gaps, subject) &&
    (!readsTable(finding.rule) || tableOf(projects.head) !== undefined);
  const mended = fixed.filter(
    (detection) => !isAllowed(detection) && wasLookedFor(detection) && !isOnlyDisarmed(detection, projects),
  );
  const asNew = (detection: Detection): Finding => {
    const precedent = { base: projects.base, twin: twins.get(detection) };
    const cause = isOnChangedLine(detection) ? undefined : causeOf(detection, lines, precedent);
    return { ...detection.finding, ...newsOf(detection, precedent.twin, detections.base), status: "new", cause };
  };
  const asNewlyAllowed = (detection: Detection): AllowedFinding => ({
    ...asAllowed(detection, true),
    ...newsOf(detection, twins.get(detection), detections.base),
  });
  const wire = wireChanges(altered, projects).filter(
    ({ change, subject }) => !subject.owner.file.isContext && (change.change !== "removed" || !isInGap(gaps, subject)),
  );
  const addedAllows = addedAllowComments(delta.files);
  const checklist = buildChecklist({
    projects,
    config,
    delta,
    gaps,
    topics: topicsOf(delta, projects, wire),
    introduced: open,
    newlyAllowed,
    fixed: mended,
    inherited: [...twins.keys()].filter((detection) => !isAllowed(detection) && !open.includes(detection)),
    hasCrashed: crashes.length > 0,
  });
  const surface = [
    ...wire.map((entry) => entry.change),
    ...removedGuards(delta, projects),
    ...addedAllows
      .filter(({ fault, rules }) => !fault && rules.some((id) => options.ruleIds.includes(id)))
      .map((comment) => allowCommentChange(comment, subjectsUnder(comment)[0])),
  ];
  const unreadable = new Map([...unreadableSpans(projects.head)].filter(([file]) => bearsOn(delta, file)));
  return {
    mode: "review",
    findings: worstFirst([...open.map(asNew), ...withStatus(mended, "fixed")]),
    allowed: worstFirst(newlyAllowed.map(asNewlyAllowed)),
    checklist,
    surface: inReadingOrder(surface),
    problems: [
      ...crashes,
      ...unreadFiles(change),
      ...orphanedNames(projects.base, projects.head, delta.files.base, config),
      ...tableProblems(projects.head, config, TABLE_READERS),
      ...partlyReadProblems(unreadable, gaps.paths),
      ...staleCopyProblems(
        projects.head,
        change.files.map(({ path }) => path),
      ),
      ...missingClasses(delta, projects.head),
      ...ignoredNetworkCode(change, config),
      ...allowProblems(delta.files, addedAllows, detections, { project: projects.head, rulebook: options }),
    ],
    stats: {
      filesIndexed: projects.head.files.length,
      filesParsed: countParsed([projects.base, projects.head]),
      filesWithParseErrors: unreadable.size,
    },
    policy: policyOf(config),
    coverage: coverageOf(change, [...twins.keys()], options),
    diff: change.files,
  };
}

async function runOnBothSides(change: Change, projects: Sides<Project>, options: AnalysisOptions): Promise<Sides<Run>> {
  const none: Run = { detections: [], problems: [], wireDigests: () => new Map() };
  if (contentIdOf(change.base) === contentIdOf(change.head)) return { base: none, head: none };
  return { base: await runOn(projects.base, options), head: await runOn(projects.head, options) };
}

/** An RPC that had no validator before is not a new unvalidated one, however much its finding has grown. */
function newsOf(detection: Detection, twin: Detection | undefined, base: readonly Detection[]): Partial<Finding> {
  const { class: className, symbol, countsAs } = detection.finding;
  const wasUnvalidated = base.some(
    (was) =>
      was.finding.countsAs?.includes("unvalidated-rpc") &&
      (was === twin || (was.finding.class === className && was.finding.symbol === symbol)),
  );
  return { harm: harmOf(detection), countsAs: countsAs?.filter((it) => it !== "unvalidated-rpc" || !wasUnvalidated) };
}

function isOnlyDisarmed({ subject, finding }: Detection, projects: Sides<Project>): boolean {
  const test = ruleWithId(finding.rule)?.isOnlyDisarmed;
  if (!test || !(subject instanceof FunctionInfo)) return false;
  return hasCounterpartIn(projects.head, codeOf(subject)) && twinsOf(projects, subject).some(test);
}

/** A changed file, or one that declares or defines what changed code names. Faults elsewhere are a scan's to report. */
function bearsOn({ files, functions }: Delta, file: ProjectFile): boolean {
  const isNamed = (name: string): boolean => functions.some((fn) => fn.className === name || fn.words.has(name));
  const faulty = file.functions.filter(({ definition }) =>
    [...file.faults].some(({ start }) => contains(definition, start)),
  );
  return (
    files.head.includes(file) ||
    faulty.some(({ symbol }) => isNamed(symbol)) ||
    file.classes.some(({ name }) => isNamed(name))
  );
}

function changedLineTest(lines: readonly ChangedLine[]): (detection: Detection) => boolean {
  const byFile = groupBy(lines, ({ file }) => file);
  return ({ subject, finding }) =>
    byFile.get(subject.project.fileAt(finding.path))?.some(({ anchor }) => anchor.line === finding.line) ?? false;
}
