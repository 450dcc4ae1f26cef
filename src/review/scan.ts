import { Project, type ProjectFile } from "../model/index.ts";
import type { Snapshot } from "../source/snapshot.ts";
import { allowCommentsIn, allowProblem } from "./allow-comments.ts";
import { asAllowed, countParsed, isAllowed, policyOf, withStatus, worstFirst } from "./assemble.ts";
import { TABLE_READERS } from "./catalogue.ts";
import { unmatchedNames } from "./config/unmatched.ts";
import { missingClassProblems } from "./missing-classes.ts";
import {
  NOTHING_READ,
  partlyReadProblems,
  staleCopyProblems,
  unreadableSpans,
  unreadProblem,
} from "./reading-problems.ts";
import type { Problem } from "./report.ts";
import type { AnalysisOptions } from "./run.ts";
import { runOn } from "./run.ts";
import { tableProblems } from "./table/saved.ts";
import type { Unjudged } from "./verdict.ts";

export async function scan(snapshot: Snapshot, options: AnalysisOptions): Promise<Unjudged> {
  const { config, facts, isExhaustive } = options;
  const project = new Project(snapshot, config, { facts, isExhaustive });
  const { detections, problems } = await runOn(project, options);
  const used = new Set(detections.flatMap(({ allowedBy }) => allowedBy));
  const reviewed = project.files.filter(({ isContext }) => !isContext);
  for (const file of reviewed) if (file.cpp.looksDamaged) file.parseWhole();
  const unreadable = unreadableSpans(project);
  return {
    mode: "scan",
    findings: worstFirst(
      withStatus(
        detections.filter((detection) => !isAllowed(detection)),
        "existing",
      ),
    ),
    allowed: worstFirst(detections.filter(isAllowed).map((detection) => asAllowed(detection, false))),
    checklist: [],
    surface: [],
    problems: [
      ...problems,
      ...(reviewed.length === 0 ? [NOTHING_READ] : []),
      ...snapshot.unread.map((file) => unreadProblem(file, false)),
      ...unmatchedNames(project, config),
      ...tableProblems(project, config, TABLE_READERS),
      ...partlyReadProblems(unreadable),
      ...staleCopyProblems(project),
      ...missingClassesIn(project),
      ...project
        .filesMentioning("authority")
        .filter(({ isContext }) => !isContext)
        .flatMap(allowCommentsIn)
        .flatMap((comment) => allowProblem(comment, used, options)),
    ],
    stats: {
      filesIndexed: project.files.length,
      filesParsed: countParsed([project]),
      filesWithParseErrors: unreadable.size,
    },
    policy: policyOf(config),
    diff: [],
  };
}

function missingClassesIn({ files }: Project): Problem[] {
  const holding = (pattern: RegExp): ProjectFile[] =>
    files.filter(({ isContext, source }) => !isContext && pattern.test(source.text));
  const classes = holding(/\bUCLASS\b/).flatMap((file) => file.classes);
  return missingClassProblems(
    classes,
    holding(/_(?:Implementation|Validate)\b/).flatMap((file) => file.functions),
    false,
  );
}
