import { endOfStatement, startOfStatement } from "../../cpp/text.ts";
import { ClassInfo } from "../../model/class-info.ts";
import { FunctionInfo } from "../../model/function-info.ts";
import type { Project } from "../../model/project.ts";
import { Rpc } from "../../model/rpc.ts";
import { flowOf } from "../../model/sites.ts";
import { groupBy } from "../../support/collections.ts";
import { SEVERITY_RANK } from "../report.ts";
import type { Detection } from "../run-rules.ts";
import { anonymise } from "../shape.ts";
import { nameOf, regionsOf, type Subject, tokensOf } from "../subjects.ts";
import { namesakes, type Sides } from "./sides.ts";

export interface Comparison {
  /** At the head, and absent or milder at the base. Allowed ones are included. */
  readonly introduced: readonly Detection[];
  /** At the base only. */
  readonly fixed: readonly Detection[];
  /** Each head detection that the base has too, with its twin there. */
  readonly twins: ReadonlyMap<Detection, Detection>;
}

/** Equal keys make a pair; `undefined` keeps a detection out of the round. `other` is the opposite side. */
type Round = (detection: Detection, other: Project) => readonly string[] | undefined;

/** From the surest sign of being the same finding to the least sure. */
const ROUNDS: readonly Round[] = [
  // The same statement in the same place, wherever it now stands among its like.
  (detection) => [...identity(detection), statementOf(detection)],
  identity,
  // Renamed, or moved to another class, with the code otherwise the same.
  (detection, other) => [detection.finding.rule, ...renamedOnly(detection, other)],
  // Moved to another class, and adapted to it.
  (detection, other) =>
    existsIn(other, detection.subject)
      ? undefined
      : [detection.finding.rule, detection.finding.symbol, detection.about],
  // One statement moved between a class's functions, as when a helper is extracted or a function is renamed and edited.
  (detection, other) => {
    const { subject, finding, about } = detection;
    const hasMoved = subject instanceof FunctionInfo && !holdsStatement(other, subject, statementOf(detection));
    return hasMoved ? [finding.rule, finding.class, about, statementOf(detection)] : undefined;
  },
];

export function compare(detections: Sides<readonly Detection[]>, projects: Sides<Project>): Comparison {
  const twins = new Map<Detection, Detection>();
  const unpaired = new Set(detections.base);
  for (const round of ROUNDS) {
    const heads = detections.head.filter((detection) => !twins.has(detection));
    const rules = new Set(heads.flatMap(({ finding }) => [finding.rule, ...(finding.covers ?? [])]));
    const candidates = [...unpaired].filter(({ finding }) => rules.has(finding.rule));
    const waiting = groupBy(candidates, (detection) => round(detection, projects.head)?.join("\0"));
    for (const detection of candidates.length > 0 ? heads : []) {
      const key = round(detection, projects.base)?.join("\0");
      const twin = key === undefined ? undefined : waiting.get(key)?.shift();
      if (!twin) continue;
      twins.set(detection, twin);
      unpaired.delete(twin);
    }
  }
  const introduced = detections.head.filter((detection) => {
    const twin = twins.get(detection);
    return !twin || hasGrown(twin, detection);
  });
  return { introduced, fixed: [...unpaired], twins };
}

function identity({ finding, about }: Detection): string[] {
  return [finding.rule, finding.class, finding.symbol, about];
}

function hasGrown(base: Detection, head: Detection): boolean {
  const count = (facets: readonly string[], facet: string): number => facets.filter((other) => other === facet).length;
  return (
    SEVERITY_RANK[head.finding.severity] > SEVERITY_RANK[base.finding.severity] ||
    head.facets.some((facet) => count(head.facets, facet) > count(base.facets, facet)) ||
    (base.allowedBy.length > 0 && head.allowedBy.length === 0)
  );
}

/** The statement that holds the finding's line, without its formatting. */
function statementOf({ subject, finding }: Detection): string {
  const cpp = subject.project.fileAt(finding.path)?.cpp;
  if (!cpp) return "";
  const line = cpp.spanOfLine(finding.line);
  const anchor = line.start + Math.max(0, cpp.code.slice(line.start, line.end).search(/[^\s{}]/));
  return cpp.tokens({ start: startOfStatement(cpp.code, anchor), end: endOfStatement(cpp.code, anchor) }).join(" ");
}

function holdsStatement(project: Project, fn: FunctionInfo, statement: string): boolean {
  return namesakes(project, fn).some((twin) => tokensOf(regionsOf(twin)).join(" ").includes(statement));
}

/**
 * The subject's code with only those names hidden that a rename could explain: its own, its locals', and any that
 * the other side lacks. A setter of one member therefore never passes for the setter of another.
 */
function renamedOnly({ subject, about, finding }: Detection, other: Project): string[] {
  const { className, symbol } = nameOf(subject);
  const bodies = subject instanceof Rpc ? [subject.implementation, subject.validator] : [subject];
  const functions = bodies.filter((fn) => fn instanceof FunctionInfo);
  const own = new Set([className, symbol, ...functions.flatMap((fn) => [fn.name, ...localNames(fn)])]);
  for (const { name } of subject instanceof Rpc ? subject.parameters : []) own.add(name);
  const isShared = (name: string): boolean =>
    !own.has(name) && other.filesMentioning(name).some((file) => file.offsetsOf(name).length > 0);
  // A class-wide finding survives the class's rename whatever else changes in it.
  const tokens =
    subject instanceof ClassInfo ? subject.declaration.bases.map(({ name }) => name) : tokensOf(regionsOf(subject));
  // A subject that both sides have was not renamed, though something in it may have been.
  const place = existsIn(other, subject) ? `${finding.class}::${finding.symbol}` : "";
  return [place, anonymise([...tokens, ...about.split(/\b/)], isShared)];
}

function localNames(fn: FunctionInfo): string[] {
  const used = flowOf(fn).sites.flatMap(({ expression }) =>
    "variable" in expression && expression.variable ? [expression.variable] : [],
  );
  return [...fn.body.parameters, ...used].map(({ name }) => name);
}

function existsIn(project: Project, subject: Subject): boolean {
  return namesakes(project, subject).length > 0;
}
