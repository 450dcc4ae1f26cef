import { Project } from "../model/index.ts";
import type { Snapshot } from "../source/snapshot.ts";
import { allowCommentsIn, allowProblem } from "./allow-comments.ts";
import { asAllowed, isAllowed, policyOf, withStatus, worstFirst } from "./assemble.ts";
import { partlyReadProblems, unreadableSpans, unreadProblem } from "./reading-problems.ts";
import { runOn } from "./run.ts";
import type { RunOptions } from "./run-rules.ts";
import { tableProblems } from "./table/drift.ts";
import type { Unjudged } from "./verdict.ts";

export async function scan(snapshot: Snapshot, options: RunOptions): Promise<Unjudged> {
  const { config, isExhaustive } = options;
  const project = new Project(snapshot, config, { isExhaustive });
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
      ...tableProblems(project, config),
      ...partlyReadProblems(unreadable),
      ...project
        .filesMentioning("authority")
        .flatMap(allowCommentsIn)
        .flatMap((comment) => allowProblem(comment, used, options)),
    ],
    stats: {
      filesIndexed: project.files.length,
      filesParsed: project.parsedFiles.size,
      filesWithParseErrors: unreadable.size,
    },
    policy: policyOf(config),
    diff: [],
  };
}
