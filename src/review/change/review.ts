import type { Span } from "../../cpp/text.ts";
import { declaresNetworkCode, networkFiles } from "../../model/network.ts";
import { Project } from "../../model/project.ts";
import type { ProjectFile } from "../../model/project-file.ts";
import { WordIndex } from "../../model/word-index.ts";
import type { Change, SourceFile } from "../../source/snapshot.ts";
import { digest } from "../../support/digest.ts";
import { allowCommentsIn, allowProblem } from "../allow-comments.ts";
import { asAllowed, isAllowed, policyOf, withStatus, worstFirst } from "../assemble.ts";
import { buildChecklist } from "../checklist/checklist.ts";
import { topicsOf } from "../checklist/topics.ts";
import type { Config } from "../config/config.ts";
import { partlyReadProblems, unreadableSpans, unreadProblem } from "../reading-problems.ts";
import type { Finding, Problem } from "../report.ts";
import { type Detection, type RuleRun, type RunOptions, runRules } from "../run-rules.ts";
import { everySubject } from "../scan.ts";
import type { Unjudged } from "../verdict.ts";
import { addedAllowComments, subjectUnder } from "./allow-changes.ts";
import { type ChangedLine, causeOf, changedLines } from "./cause.ts";
import { compare } from "./compare.ts";
import { type Delta, deltaOf } from "./delta.ts";
import type { Scope } from "./scope.ts";
import type { Sides } from "./sides.ts";
import { allowCommentChange, inReadingOrder, removedGuards, wireChanges } from "./surface.ts";
import { widen } from "./widen.ts";

export async function review(change: Change, options: RunOptions): Promise<Unjudged> {
  const { config } = options;
  const index = new WordIndex([...change.base.files, ...change.head.files]);
  const projects = { base: new Project(change.base, config, index), head: new Project(change.head, config, index) };
  const delta = deltaOf(change.files, projects);
  const scope = scopeOf(delta, projects, options);
  const runs = {
    base: await runRules(scope.subjectsOf(projects.base), options),
    head: await runRules(scope.subjectsOf(projects.head), options),
  };
  const { introduced, fixed, twins } = compare({ base: runs.base.detections, head: runs.head.detections }, projects);

  const isNewlyAllowed = (detection: Detection): boolean =>
    introduced.includes(detection) || !isAllowed(twins.get(detection) ?? detection);
  const allowed = runs.head.detections.filter(isAllowed);
  const open = introduced.filter((detection) => !isAllowed(detection));
  const mended = fixed.filter((detection) => !isAllowed(detection));
  const lines = changedLines(change.files, projects);
  const wire = wireChanges(scope);
  const addedAllows = addedAllowComments(delta.files).filter(({ fault }) => !fault);
  const topics = topicsOf(delta, scope, wire);

  const unreadable = unreadableSpans(projects.head);
  const unreadLines = lines.filter((line) => isUnreadable(line, unreadable));
  const blocking = [
    ...runs.head.problems,
    ...runs.base.problems.filter(() => runs.head.problems.length === 0),
    ...unreadFiles(change),
  ];
  return {
    mode: "review",
    findings: worstFirst([
      ...open.map(
        (detection): Finding => ({
          ...detection.finding,
          status: "new",
          cause: causeOf(detection, lines, scope.seedsOf(detection.subject), projects.base),
        }),
      ),
      ...withStatus(mended, "fixed"),
    ]),
    allowed: worstFirst(allowed.filter(isNewlyAllowed).map((detection) => asAllowed(detection, true))),
    checklist: buildChecklist({
      head: projects.head,
      config,
      topics,
      introduced: open,
      newlyAllowed: allowed.filter(isNewlyAllowed),
      fixed: mended,
      inherited: [...twins.keys()].filter((detection) => !isAllowed(detection) && !open.includes(detection)),
      isPartial: unreadLines.length > 0 || blocking.some(({ blocks }) => blocks),
      unreadCode: digest(...unreadLines.flatMap((line) => line.file.cpp.tokens(line))),
    }),
    surface: inReadingOrder([
      ...wire.map((entry) => entry.change),
      ...removedGuards(delta, scope),
      ...addedAllows.map((comment) => allowCommentChange(comment, subjectUnder(comment))),
    ]),
    problems: [
      ...blocking,
      ...partlyReadProblems(unreadable),
      ...ignoredNetworkCode(change.ignored, config),
      ...allowProblems(delta, runs, config),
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
  scope.include([...delta.files.base, ...delta.files.head].flatMap(allowCommentsIn).map(subjectUnder));
  const isTableChanged = projects.base.snapshot.table?.text !== projects.head.snapshot.table?.text;
  for (const project of [projects.base, projects.head]) {
    if (isTableChanged)
      scope.include(
        networkFiles(project).flatMap(({ classes }) =>
          classes.flatMap(({ properties }) => properties.filter(({ isReplicated }) => isReplicated)),
        ),
      );
    if (isExhaustive) scope.include(everySubject(project));
  }
  return scope;
}

/** A fault anywhere in a function can cost the reading of any line of it. */
function isUnreadable(
  { file, start, end }: ChangedLine,
  unreadable: ReadonlyMap<ProjectFile, readonly Span[]>,
): boolean {
  const around = file.bodyAround(end) ?? { start, end };
  return (unreadable.get(file) ?? []).some((span) => span.start <= around.end && around.start <= span.end);
}

function unreadFiles({ head, files }: Change): Problem[] {
  return head.unread.map((file) =>
    unreadProblem(
      file,
      files.some(({ path }) => path === file.path),
    ),
  );
}

function ignoredNetworkCode(ignored: readonly SourceFile[], config: Config): Problem[] {
  const message =
    "This changed file has RPCs or replicated properties, but the config ignores it, so it was not reviewed.";
  const { files } = new Project({ files: ignored, unread: [] }, config);
  return files
    .filter(
      (file) => declaresNetworkCode(file) || /_Validate\s*\(|::\s*Server\w+_Implementation\s*\(/.test(file.cpp.code),
    )
    .map(({ path }) => ({ path, message, blocks: false }));
}

/** Those in the changed files; an old fault elsewhere is a scan's to report. */
function allowProblems(delta: Delta, runs: Sides<RuleRun>, config: Config): Problem[] {
  const used = new Set(runs.head.detections.flatMap(({ allowedBy }) => allowedBy));
  return delta.files.head.flatMap(allowCommentsIn).flatMap((comment) => allowProblem(comment, used, config));
}
