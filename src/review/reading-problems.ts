import type { Span } from "../facts/cpp/text.ts";
import type { Project, ProjectFile } from "../model/index.ts";
import type { UnreadFile } from "../source/snapshot.ts";
import { compareText, unique } from "../support/collections.ts";
import { code, list } from "../support/prose.ts";
import type { Problem } from "./report.ts";

/** What the parser could not read, among the files and bodies that the run needed. */
export function unreadableSpans(project: Project): Map<ProjectFile, Span[]> {
  const found = [...project.parsedFiles].map((file): [ProjectFile, Span[]] => [
    file,
    [...file.cpp.malformed, ...file.faults],
  ]);
  return new Map(found.filter(([file, spans]) => spans.length > 0 && !file.isContext));
}

/** `changedPaths` are those in which a change alters what could not be parsed. */
export function partlyReadProblems(
  unreadable: ReadonlyMap<ProjectFile, readonly Span[]>,
  changedPaths?: ReadonlySet<string>,
): Problem[] {
  const problems = [...unreadable].map(([file, spans]): Problem => {
    const lines = unique(spans.map(({ start }) => file.cpp.lineAt(start))).sort((left, right) => left - right);
    const where = `${lines.length === 1 ? "line" : "lines"} ${list(lines.map(String), 6)}`;
    const message = `The code at ${where} could not be parsed, so no rule saw it. The rest of the file was read.`;
    return {
      path: file.path,
      line: lines[0],
      message,
      blocks: false,
      ...(changedPaths?.has(file.path) && { isUnreviewed: true }),
    };
  });
  return problems.sort((left, right) => compareText(left.path, right.path));
}

/** Nothing is known of a file that could not be opened, so a change to one cannot pass. */
export function unreadProblem({ path, reason }: UnreadFile, isChanged: boolean): Problem {
  const remedy = isChanged ? " Mend the file, or add it to `ignore` in the config." : "";
  return { path, message: `This file was not read: ${reason}.${remedy}`, blocks: isChanged };
}

/** A scan of the wrong folder must not look like a clean one. */
export const NOTHING_READ: Problem = {
  path: "",
  message: "No C++ file was read. Check the folder, and `ignore` in the config.",
  blocks: true,
};

/** With `changedPaths`, only the copies among them, as code that a change alters unreviewed. */
export function staleCopyProblems({ staleCopies }: Project, changedPaths?: readonly string[]): Problem[] {
  return staleCopies
    .filter(({ path }) => changedPaths?.includes(path) ?? true)
    .map(({ path, original }) => ({
      path,
      message: `This file lies in no module and repeats code of ${code(original)}, so it was taken for a copy and not reviewed. Delete it, or add it to \`ignore\` in the config.`,
      blocks: false,
      ...(changedPaths && { isUnreviewed: true }),
    }));
}
