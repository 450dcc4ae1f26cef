import type { Project } from "../../model/project.ts";
import type { ProjectFile } from "../../model/project-file.ts";
import type { FileChange } from "../../source/snapshot.ts";
import type { Anchor } from "../report.ts";
import type { Detection } from "../run-rules.ts";
import { type Region, regionsOf, type Subject } from "../subjects.ts";
import { namesakes, type Sides } from "./sides.ts";

export interface ChangedLine {
  readonly anchor: Anchor;
  readonly file: ProjectFile;
  readonly start: number;
  readonly end: number;
  readonly words: ReadonlySet<string>;
}

/** The added and deleted lines that hold code or an allow comment. */
export function changedLines(changes: readonly FileChange[], projects: Sides<Project>): ChangedLine[] {
  return changes.flatMap(({ path, basePath, hunks }) =>
    (["base", "head"] as const).flatMap((side) => {
      const file = projects[side].fileAt(side === "base" ? basePath : path);
      const numbers = hunks.flatMap((hunk) => (side === "base" ? hunk.deletedLines : hunk.addedLines));
      return (file ? numbers : []).flatMap((line): ChangedLine[] => {
        const span = file?.cpp.spanOfLine(line);
        if (!file || !span) return [];
        const words = file.wordsIn(span);
        const isCode = words.size > 0 || /ue-authority:|^\s*#/.test(file.cpp.lineText(line));
        return isCode ? [{ anchor: { path, line, side }, file, ...span, words }] : [];
      });
    }),
  );
}

/**
 * The changed line most likely to have caused a finding: one in the finding's own code, on its chain of evidence, or
 * in the changed code that led the review to it, and best of all one that names the thing at fault.
 */
export function causeOf(
  detection: Detection,
  lines: readonly ChangedLine[],
  seeds: readonly Subject[],
  base: Project,
): Anchor | undefined {
  const { subject, finding, about } = detection;
  const own = [subject, ...namesakes(base, subject)].flatMap(regionsOf);
  const led = seeds.flatMap(regionsOf);
  const names = new Set([finding.symbol, ...(about.match(/[\p{L}_][\p{L}\p{N}_]*/gu) ?? [])]);
  const score = (line: ChangedLine): number => {
    const { path, line: number, side } = line.anchor;
    const isEvidence =
      side === "head" && finding.evidence.some((place) => place.path === path && place.line === number);
    const place = Math.max(isEvidence ? 4 : 0, isIn(own, line) ? 3 : 0, isIn(led, line) ? 2 : 0);
    const named = [...names].filter((name) => line.words.has(name)).length;
    const isDeletedAllow = side === "base" && line.file.cpp.lineText(number).includes(finding.rule);
    return place === 0 && !isDeletedAllow ? 0 : Math.max(place, 1) + 3 * named + (isDeletedAllow ? 5 : 0);
  };
  const scored = lines.map((line) => ({ line, score: score(line) })).filter((entry) => entry.score > 0);
  return scored.sort((left, right) => right.score - left.score)[0]?.line.anchor;
}

function isIn(regions: readonly Region[], line: ChangedLine): boolean {
  return regions.some(({ file, span }) => file === line.file && span.start <= line.end && line.start < span.end);
}
