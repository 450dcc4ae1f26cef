import { contains } from "../../cpp/text.ts";
import type { ProjectFile } from "../../model/project-file.ts";
import { groupBy } from "../../support/collections.ts";
import { type AllowComment, allowCommentsIn } from "../allow-comments.ts";
import { regionsOf, type Subject, subjectsOfFile } from "../subjects.ts";
import type { Sides } from "./sides.ts";

/** The innermost declaration or function that an allow comment stands in or on. */
export function subjectUnder({ file, target }: AllowComment): Subject | undefined {
  const holding = subjectsOfFile(file).flatMap((subject) =>
    regionsOf(subject)
      .filter((region) => region.file === file && contains(region.span, target.start))
      .map(({ span }) => ({ subject, length: span.end - span.start })),
  );
  return holding.sort((left, right) => left.length - right.length)[0]?.subject;
}

/** The head's allow comments that the changed files did not have. One that only moved with its code is not new. */
export function addedAllowComments(files: Sides<readonly ProjectFile[]>): AllowComment[] {
  const textOf = ({ rules, reason }: AllowComment): string => [...rules, reason].join("\0");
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
