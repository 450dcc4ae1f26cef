import { Project } from "../model/index.ts";
import type { Snapshot } from "../source/snapshot.ts";
import { allowCommentsIn, allowProblem } from "./allow-comments.ts";
import { asAllowed, countParsed, isAllowed, policyOf, withStatus, worstFirst } from "./assemble.ts";
import { unmatchedNames } from "./config/unmatched.ts";
import { partlyReadProblems, unreadableSpans, unreadProblem } from "./reading-problems.ts";
import type { AnalysisOptions } from "./run.ts";
import { runOn } from "./run.ts";
import { tableProblems } from "./table/drift.ts";
import type { Unjudged } from "./verdict.ts";

export async function scan(snapshot: Snapshot, options: AnalysisOptions): Promise<Unjudged> {
  const { config, facts, isExhaustive } = options;
  const project = new Project(snapshot, config, { facts, isExhaustive });
  const { detections, problems } = await runOn(project, options);
  const used = new Set(detections.flatMap(({ allowedBy }) => allowedBy));
  for (const file of project.files) if (file.cpp.looksDamaged) file.parseWhole();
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
      ...snapshot.unread.map((file) => unreadProblem(file, false)),
      ...unmatchedNames(project, config),
      ...tableProblems(project, config),
      ...partlyReadProblems(unreadable),
      ...project
        .filesMentioning("authority")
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
