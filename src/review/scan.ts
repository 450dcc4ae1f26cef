import { Project } from "../model/index.ts";
import type { Snapshot } from "../source/snapshot.ts";
import { allowCommentsIn, allowProblem } from "./allow-comments.ts";
import { asAllowed, isAllowed, policyOf, withStatus, worstFirst } from "./assemble.ts";
import { partlyReadProblems, unreadableSpans, unreadProblem } from "./reading-problems.ts";
import { type RunOptions, runRules } from "./run-rules.ts";
import { type Subject, subjectsOfFile } from "./subjects.ts";
import { tableProblems } from "./table/drift.ts";
import { triggeredSubjects } from "./triggers.ts";
import type { Unjudged } from "./verdict.ts";

export async function scan(snapshot: Snapshot, options: RunOptions): Promise<Unjudged> {
  const { config, isExhaustive } = options;
  const project = new Project(snapshot, config, { isExhaustive });
  const subjects = subjectsFor(project, options);
  const { detections, problems } = await runRules(subjects, options);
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
        .flatMap((comment) => allowProblem(comment, used, config)),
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

function subjectsFor(project: Project, { isExhaustive, rules }: RunOptions): Set<Subject> {
  try {
    return isExhaustive ? everySubject(project) : triggeredSubjects(project, rules);
  } catch {
    // A rule's triggers failed. They fail again when it runs, and are reported there, while the other rules go on.
    return everySubject(project);
  }
}

/** With every body parsed, whether or not a rule asks for it. */
export function everySubject(project: Project): Set<Subject> {
  for (const file of project.files) file.parseWhole();
  return new Set(project.files.flatMap(subjectsOfFile));
}
