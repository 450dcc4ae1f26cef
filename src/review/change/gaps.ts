import type { Span } from "../../facts/cpp/text.ts";
import { declaresNetworkCode, Project, type ProjectFile } from "../../model/index.ts";
import { needsOf, PathIndex, stemOf } from "../../source/context/includes.ts";
import type { Change } from "../../source/snapshot.ts";
import { unique } from "../../support/collections.ts";
import { digest } from "../../support/digest.ts";
import { code } from "../../support/prose.ts";
import type { Config } from "../config/config.ts";
import { missingClassProblems } from "../missing-classes.ts";
import { unreadProblem } from "../reading-problems.ts";
import type { Problem } from "../report.ts";
import { type Region, regionsOf, type Subject, tokensOf } from "../subjects.ts";
import type { ChangedLine } from "./cause.ts";
import type { Delta } from "./delta.ts";

/** The changed code that the review could not see. */
export interface Gaps {
  /** The paths, on either side, of the files that hold it. */
  readonly paths: ReadonlySet<string>;
  /** Changes whenever that code does. */
  readonly digest: string;
  /** A whole file is missing, so nobody knows what it is about. */
  readonly hasUnreadFile: boolean;
}

export function gapsIn(change: Change, delta: Delta, lines: readonly ChangedLine[]): Gaps {
  const files = change.head.unread.filter(({ path }) => isChanged(change, path));
  // A fault anywhere in a function can cost the reading of any line of it.
  const functions = delta.functions.filter((fn) => delta.files.head.includes(fn.file) && fn.body.unreadable.length > 0);
  const declarations = lines.flatMap(({ file, anchor, start, end }): Region[] =>
    file && anchor.side === "head" && isUnreadable(file, { start, end }) ? [{ file, span: { start, end } }] : [],
  );
  const malformed = delta.files.head.flatMap((file) => file.cpp.malformed.map((span) => ({ file, span })));
  const regions = [...functions.flatMap(regionsOf), ...declarations, ...malformed];
  const paths = new Set([...files, ...regions.map(({ file }) => file)].map(({ path }) => path));
  return {
    paths: new Set(change.files.flatMap(({ path, basePath }) => (paths.has(path) ? [path, basePath] : []))),
    digest: digest(...files.map(({ id }) => id), tokensOf(regions).join(" ")),
    hasUnreadFile: files.length > 0,
  };
}

/** Where code went unread, the absence of a finding or of an RPC proves nothing. */
export function isInGap({ paths }: Gaps, subject: Subject): boolean {
  return paths.has(subject.path) || regionsOf(subject).some(({ file }) => paths.has(file.path));
}

function isUnreadable(file: ProjectFile, line: Span): boolean {
  return file.cpp.outline.declarations.some(
    (span) => span.start <= line.end && line.start < span.end && !file.parse(span).isReadable,
  );
}

function isChanged({ files }: Change, path: string): boolean {
  return files.some((file) => file.path === path);
}

/** One that stays as it was still hides what a changed file beside it means: whether a body is an RPC's, or what it does. */
export function unreadFiles(change: Change): Problem[] {
  const { files, unread } = change.head;
  if (unread.length === 0) return [];
  const changed = files.filter(({ path }) => isChanged(change, path));
  return unread.map((file) => {
    const problem = unreadProblem(file, isChanged(change, file.path));
    const index = new PathIndex([file]);
    const dependent = changed.find(
      (other) =>
        stemOf(other.path) === stemOf(file.path) || needsOf(other).includes.some((name) => index.find(name, "")),
    );
    if (problem.blocks || !dependent) return problem;
    const message = `${problem.message} The change to ${code(dependent.path)} cannot be judged without it.`;
    return { ...problem, message, isUnreviewed: true };
  });
}

export function missingClasses(delta: Delta, head: Project): Problem[] {
  const functions = delta.functions.filter(({ project }) => project === head);
  const classes = [
    ...delta.classes.filter(({ project }) => project === head),
    ...functions.flatMap(({ owner }) => owner ?? []),
  ];
  return missingClassProblems(
    unique(classes).filter(({ file }) => !file.isContext),
    functions,
    true,
  );
}

export function ignoredNetworkCode({ ignored }: Change, config: Config): Problem[] {
  const message =
    "This changed file has RPCs or replicated properties, but the config ignores it, so it was not reviewed.";
  const definesRpc = /::\s*(?:\w+_Validate|(?:Server|Client|(?:Net)?Multi)\w+_Implementation)\s*\(/;
  return new Project({ files: ignored, unread: [], settings: [] }, config).files
    .filter((file) => declaresNetworkCode(file) || definesRpc.test(file.cpp.code))
    .map(({ path }) => ({ path, message, blocks: false }));
}
