import type { Span } from "../../facts/cpp/text.ts";
import { type ClassInfo, FunctionInfo, type Project, type ProjectFile } from "../../model/index.ts";
import type { FileChange } from "../../source/snapshot.ts";
import { groupBy } from "../../support/collections.ts";
import { memoize } from "../../support/memoize.ts";
import type { Place } from "../../support/place.ts";
import { AUTHORITY_WORDS } from "../../unreal/players.ts";
import { readsTable } from "../catalogue.ts";
import type { Anchor } from "../report.ts";
import type { Detection } from "../run-rules.ts";
import { isName } from "../shape.ts";
import { declarationRegion, nameOf, type Region, regionsOf, type Subject, tokensOf } from "../subjects.ts";
import { statementAt } from "./likeness.ts";
import { namesakes, type Sides } from "./sides.ts";

export interface ChangedLine {
  readonly anchor: Anchor;
  /** Absent for the authority table. */
  readonly file: ProjectFile | undefined;
  readonly start: number;
  readonly end: number;
  readonly text: string;
  /** Of its code, so a comment has none. */
  readonly words: ReadonlySet<string>;
}

/** What is known of how a new finding came about. */
export interface Precedent {
  readonly base: Project;
  /** The milder or allowed finding that it was. */
  readonly twin: Detection | undefined;
}

const TEST = /^\s*(?:\}\s*else\s+)?(?:if|return|check|ensure)/;

/** The added and deleted lines, deleted ones first. */
export function changedLines(changes: readonly FileChange[], projects: Sides<Project>): ChangedLine[] {
  return (["base", "head"] as const).flatMap((side) =>
    changes.flatMap(({ path, basePath, hunks }) => {
      const file = projects[side].fileAt(side === "base" ? basePath : path);
      const { table } = projects[side].snapshot;
      const rows = table?.path === path ? table.text.split("\n") : [];
      const numbers = hunks.flatMap((hunk) => (side === "base" ? hunk.deletedLines : hunk.addedLines));
      return numbers.map((line): ChangedLine => {
        const span = file?.cpp.spanOfLine(line) ?? { start: 0, end: 0 };
        const text = file?.cpp.lineText(line) ?? rows[line - 1] ?? "";
        return { anchor: { path, line, side }, file, ...span, text, words: file?.wordsIn(span) ?? new Set() };
      });
    }),
  );
}

/** The changed line most likely to have caused a finding. */
export function causeOf(detection: Detection, lines: readonly ChangedLine[], precedent: Precedent): Anchor | undefined {
  const allow = lines.find(({ file, anchor }) =>
    precedent.twin?.allowedBy.some((comment) => comment.file === file && comment.line === anchor.line),
  );
  return (allow ?? tableRowOf(detection, lines) ?? likeliestCode(detection, lines, precedent))?.anchor;
}

/** The row as it is now, or else as it was. */
function tableRowOf({ finding }: Detection, lines: readonly ChangedLine[]): ChangedLine | undefined {
  if (!readsTable(finding.rule)) return undefined;
  const key = `${finding.class}::${finding.symbol}`;
  return lines.findLast(({ file, text }) => !file && text.split(/[^\p{L}\p{N}_:]+/u).includes(key));
}

/**
 * A line in the finding's own code or on its chain of evidence; elsewhere, only one with a tie to it. Best of all is
 * one that names the thing at fault, or a deleted test. No cause is better than a wrong one.
 */
function likeliestCode(
  detection: Detection,
  lines: readonly ChangedLine[],
  precedent: Precedent,
): ChangedLine | undefined {
  const { subject, finding, about } = detection;
  const onBothSides = (subjects: readonly Subject[]): Region[] =>
    subjects.flatMap((each) => [each, ...namesakes(precedent.base, each)]).flatMap(regionsWithDeclaration);
  const own = onBothSides([subject]);
  const chain = onBothSides(finding.evidence.flatMap((place) => functionsAt(subject.project, place)));
  const isNear = nearnessTo(subject, [...own, ...chain]);
  const names = [finding.symbol, ...about.split(/\b/).filter(isName)];
  const nearby = statementAt(subject, finding).tokens.filter((token) => isName(token) && token !== finding.class);
  const code = lines.filter(({ words, text }) => words.size > 0 || /^\s*#/.test(text));
  // With one function or class edited, there is nothing else that it could be.
  const isOnlyEdit = new Set(code.map(holderNameOf)).size === 1;
  const score = (line: ChangedLine): number => {
    const { path, line: number, side } = line.anchor;
    const has = (words: readonly string[]): number => Number(words.some((word) => line.words.has(word)));
    const isDeleted = side === "base";
    const tie = 3 * has(names) + has(nearby) + (isDeleted ? 3 * has(AUTHORITY_WORDS) : 0);
    const isEvidence = !isDeleted && finding.evidence.some((it) => it.path === path && it.line === number);
    const isTied = isOnlyEdit || has(names) > 0 || (tie > 0 && isNear(line));
    const place = isEvidence ? 4 : isIn(own, line) ? 3 : isIn(chain, line) ? 2 : Number(isTied);
    return place === 0 ? 0 : place + tie + (isDeleted && TEST.test(line.text) ? 2 : 0);
  };
  const scored = code.map((line) => ({ line, score: score(line) })).filter((entry) => entry.score > 0);
  // A line that was only indented or shifted is seldom the cause.
  const edited = [...groupBy(scored, ({ line }) => line.text.trim()).values()]
    .filter((group) => group.every(({ line }) => line.anchor.side === group[0].line.anchor.side))
    .flat();
  return (edited.length > 0 ? edited : scored).sort((left, right) => right.score - left.score)[0]?.line;
}

/** A line is near if it is in the finding's class or its kin, or in a function that names this code or is named by it. */
function nearnessTo(subject: Subject, regions: readonly Region[]): (line: ChangedLine) => boolean {
  const { className, symbol } = nameOf(subject);
  const words = new Set(tokensOf(regions));
  const lineage = subject.project.classesNamed(className).flatMap(({ ancestry }) => ancestry);
  return (line) => {
    const holder = holderOf(line);
    if (!holder) return [...line.words].some((word) => words.has(word));
    const names = nameOf(holder);
    const isKin = lineage.includes(names.className) || holder.ancestry.includes(className);
    return isKin || words.has(names.symbol) || (holder instanceof FunctionInfo && holder.words.has(symbol));
  };
}

const holderOf = memoize(({ file, start, end }: ChangedLine): FunctionInfo | ClassInfo | undefined => {
  const overlaps = (span: Span): boolean => span.start <= end && start < span.end;
  return (
    file?.functions.find(({ definition }) => overlaps(definition)) ??
    file?.classes.findLast(({ declaration }) => overlaps(declaration))
  );
});

function holderNameOf(line: ChangedLine): string {
  const holder = holderOf(line);
  return holder ? Object.values(nameOf(holder)).join("::") : line.anchor.path;
}

function regionsWithDeclaration(subject: Subject): Region[] {
  const { owner, declaration } = subject instanceof FunctionInfo ? subject : {};
  return [...regionsOf(subject), ...(owner && declaration ? [declarationRegion(owner.file, declaration)] : [])];
}

function functionsAt(project: Project, { path, line }: Place): FunctionInfo[] {
  const file = project.fileAt(path);
  const body = file?.bodyAround(file.cpp.spanOfLine(line).end - 1);
  return file && body ? file.functionsWithBodies([body]) : [];
}

function isIn(regions: readonly Region[], line: ChangedLine): boolean {
  return regions.some(({ file, span }) => file === line.file && span.start <= line.end && line.start < span.end);
}
