import { existsSync, statSync } from "node:fs";
import { dirname } from "node:path";
import type { LocalSnapshot } from "../review/local.ts";
import type { Report } from "../review/report.ts";
import { judge } from "../review/verdict.ts";
import { isSourcePath } from "../source/selection.ts";
import { ReviewError } from "../support/errors.ts";
import type { Options } from "./options.ts";
import { pathFrom, projectAround } from "./paths.ts";

/** The operands of `scan FILE...`. One folder is not such a list: it is all that is read. */
export function filesNamedBy({ operands, rev }: Options): readonly string[] {
  const [first, second] = operands;
  const isFile = (path: string): boolean => (existsSync(path) ? statSync(path).isFile() : isSourcePath(path));
  if (first === undefined || (second === undefined && !isFile(first))) return [];
  const missing = rev === undefined ? operands.find((path) => !existsSync(path)) : undefined;
  if (missing === undefined) return operands;
  throw new ReviewError(
    `${missing} does not exist.${second === undefined ? "" : " Put quotes around a path with spaces."}`,
  );
}

/** The folder to read as their context. */
export function contextOf([first = "."]: readonly string[]): string {
  return projectAround(first) ?? (pathFrom(".", first) === undefined ? dirname(first) : ".");
}

/** Whether a report's path is one of the files, or in one of the folders. A file that was not read must not pass. */
export function selectionOf(
  operands: readonly string[],
  { root, snapshot, assets }: LocalSnapshot,
): (path: string) => boolean {
  const blueprints = [...(assets ?? [])].filter(([, { kind }]) => kind === "blueprint");
  const read = [
    ...snapshot.files.filter(({ isContext }) => !isContext).map(({ path }) => path),
    ...blueprints.map(([path]) => path),
  ];
  const isIn = (path: string, chosen: string): boolean =>
    chosen === "" || path === chosen || path.startsWith(`${chosen}/`);
  const paths = operands.map((operand) => {
    const chosen = pathFrom(root, operand);
    if (chosen === undefined) throw new ReviewError(`${operand} is outside ${root}. Scan one project at a time.`);
    if (read.some((path) => isIn(path, chosen))) return chosen;
    const reason =
      snapshot.unread.find(({ path }) => path === chosen)?.reason ??
      "it holds no C++ or readable Blueprint, or git or the config ignores it";
    throw new ReviewError(`${operand} was not read: ${reason}.`);
  });
  return (path) => paths.some((chosen) => isIn(path, chosen));
}

/** What stopped part of the scan may have cost a finding in any file, so it stays. */
export function limitedTo(report: Report, isChosen: (path: string) => boolean): Report {
  return judge({
    ...report,
    findings: report.findings.filter(({ path }) => isChosen(path)),
    allowed: report.allowed.filter(({ path }) => isChosen(path)),
    problems: report.problems.filter(({ path, blocks }) => blocks || isChosen(path)),
  });
}
