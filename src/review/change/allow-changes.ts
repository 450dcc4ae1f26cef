import { contains } from "../../facts/cpp/text.ts";
import { ClassInfo, FunctionInfo, type Project, type ProjectFile } from "../../model/index.ts";
import { groupBy, unique } from "../../support/collections.ts";
import { type AllowComment, allowCommentsIn, allowProblem, type Rulebook } from "../allow-comments.ts";
import type { Problem } from "../report.ts";
import type { Detection } from "../run-rules.ts";
import { declarationRegion, regionsOf, type Subject, subjectsOfFile } from "../subjects.ts";
import type { Sides } from "./sides.ts";

/** Those whose findings an allow comment could silence, starting with the innermost that it stands in or on. */
export function subjectsUnder({ file, target, lines }: AllowComment): Subject[] {
  const span = { start: file.cpp.spanOfLine(lines.start).start, end: file.cpp.spanOfLine(lines.end).end };
  const isReached = ({ start, end }: typeof span): boolean => start <= span.end && span.start < end;
  const holding = subjectsOfFile(file).flatMap((subject) =>
    regionsOf(subject)
      .filter((region) => region.file === file && isReached(region.span))
      .map(({ span: { start, end } }) => ({
        subject,
        distance: contains({ start, end }, target.end - 1) ? end - start : Number.MAX_SAFE_INTEGER,
      })),
  );
  const subjects = holding.sort((left, right) => left.distance - right.distance).map(({ subject }) => subject);
  return subjects.flatMap((subject): Subject[] => {
    if (subject instanceof FunctionInfo && subject.owner) return [subject, subject.owner];
    if (!(subject instanceof ClassInfo)) return [subject];
    const methods = subject.methods.filter((method) => isReached(declarationRegion(file, method).span));
    const names = methods.flatMap(({ name }) => [name, `${name}_Implementation`]);
    return [...names.flatMap((name) => subject.definitionsOf(name)), subject];
  });
}

/** The head's allow comments that the changed files did not have. One that only moved with its code is not new. */
export function addedAllowComments(files: Sides<readonly ProjectFile[]>): AllowComment[] {
  const placeOf = (comment: AllowComment): string =>
    `${textOf(comment)}\0${comment.file.cpp.tokens(comment.target).join(" ")}`;
  let [before, after] = [files.base.flatMap(allowCommentsIn), files.head.flatMap(allowCommentsIn)];
  for (const keyOf of [placeOf, textOf]) {
    const waiting = groupBy(before, keyOf);
    after = after.filter((comment) => !waiting.get(keyOf(comment))?.shift());
    before = [...waiting.values()].flat();
  }
  return after;
}

/** With the comments that the change adds, or leaves with nothing to silence. An older fault is a scan's to report. */
export function allowProblems(
  files: Sides<readonly ProjectFile[]>,
  added: readonly AllowComment[],
  detections: Sides<readonly Detection[]>,
  { project, rulebook }: { readonly project: Project; readonly rulebook: Rulebook },
): Problem[] {
  const wereUsed = detections.base.flatMap(({ allowedBy }) => allowedBy);
  const inChangedFiles = files.head.flatMap(allowCommentsIn);
  const stillThere = wereUsed.flatMap((was) => {
    if (files.base.includes(was.file)) return inChangedFiles.filter((comment) => textOf(comment) === textOf(was));
    const file = project.fileAt(was.path);
    return (file ? allowCommentsIn(file) : []).filter(({ line }) => line === was.line);
  });
  const used = new Set(detections.head.flatMap(({ allowedBy }) => allowedBy));
  return unique([...added, ...stillThere]).flatMap((comment) => allowProblem(comment, used, rulebook));
}

function textOf({ rules, reason }: AllowComment): string {
  return [...rules, reason].join("\0");
}
