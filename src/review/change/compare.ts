import { SEVERITY_RANK } from "../../diagnostic/violation.ts";
import { ClassInfo, FunctionInfo, type Property, Rpc, summariseArguments } from "../../model/index.ts";
import { groupBy } from "../../support/collections.ts";
import { memoize } from "../../support/memoize.ts";
import type { Detection } from "../run-rules.ts";
import type { Subject } from "../subjects.ts";
import {
  type Code,
  codeOf,
  existsIn,
  hasCounterpartIn,
  isAdapted,
  isExtended,
  isRenamed,
  isSameClass,
  statementAt,
  takeSameTypes,
} from "./likeness.ts";
import { areInNamesakeClasses, namesakes, type Sides } from "./sides.ts";

export interface Comparison {
  /** At the head, and absent or milder at the base. Allowed ones are included. */
  readonly introduced: readonly Detection[];
  /** At the base only. */
  readonly fixed: readonly Detection[];
  /** Each head detection that the base has too, with its twin there. */
  readonly twins: ReadonlyMap<Detection, Detection>;
}

/** Two detections of one rule make a pair when their keys are equal and the round accepts them. */
interface Round {
  readonly keyOf?: (detection: Detection) => readonly string[];
  readonly accepts?: (base: Detection, head: Detection) => boolean;
}

/** From the surest sign of being the same finding to the least sure. */
const ROUNDS: readonly Round[] = [
  // The same statement in the same place, wherever it now stands among its like.
  { keyOf: (detection) => [...identity(detection), ...statementOf(detection).tokens] },
  { keyOf: identity },
  { keyOf: ({ finding }) => [finding.shape], accepts: isOnlyRenamed },
  { accepts: (base, head) => isRenamed(aboutOf(base), aboutOf(head)) && isRelocated(base, head) },
];

/** Among equals, the earlier detections of each side are paired first. */
export function compare(detections: Sides<readonly Detection[]>, alteredOnWire: ReadonlySet<Subject>): Comparison {
  const twins = new Map<Detection, Detection>();
  const unpaired = new Set(detections.base);
  for (const { keyOf = () => [], accepts = () => true } of ROUNDS) {
    const fullKey = (detection: Detection): string => [detection.finding.rule, ...keyOf(detection)].join("\0");
    const waiting = groupBy(unpaired, fullKey);
    for (const head of detections.head.filter((detection) => !twins.has(detection))) {
      const twin = waiting
        .get(fullKey(head))
        ?.find(
          (base) => unpaired.has(base) && !areInNamesakeClasses(base.subject, head.subject) && accepts(base, head),
        );
      if (!twin) continue;
      twins.set(head, twin);
      unpaired.delete(twin);
    }
  }
  for (const head of detections.head.filter((detection) => !twins.has(detection))) {
    // It was there all along, but another rule spoke for it.
    const speaker = detections.base.find(
      (base) => isSameMistake(base, head) && base.finding.covers?.includes(head.finding.rule),
    );
    if (speaker) twins.set(head, speaker);
  }
  return {
    introduced: detections.head.filter((head) => {
      const twin = twins.get(head);
      return !twin || hasGrown(twin, head) || (alteredOnWire.has(head.subject) && reachesAnotherMember(twin, head));
    }),
    fixed: [...unpaired].filter((base) => !detections.head.some((head) => carriesOn(base, head))),
    twins,
  };
}

function identity({ finding, about }: Detection): string[] {
  return [finding.class, finding.symbol, about];
}

const statementOf = memoize(({ subject, finding }: Detection): Code => statementAt(subject, finding));

function aboutOf({ subject, about }: Detection): Code {
  return { subject, tokens: about.split(/\b/) };
}

function isSamePlace({ subject: base }: Detection, { subject: head }: Detection): boolean {
  return namesakes(head.project, base).includes(head);
}

/** Each subject is missing on the other's side, so the one may have become the other. */
function isReplaced({ subject: base }: Detection, { subject: head }: Detection): boolean {
  return !existsIn(head.project, base) && !existsIn(base.project, head);
}

/** It, or something in it, was renamed, or it moved to another class, with the code otherwise the same. */
function isOnlyRenamed(base: Detection, head: Detection): boolean {
  return (
    !(base.subject instanceof ClassInfo) &&
    (isSamePlace(base, head) || isReplaced(base, head)) &&
    isRenamed(aboutOf(base), aboutOf(head)) &&
    isRenamed(codeOf(base.subject), codeOf(head.subject))
  );
}

/** Renamed, moved or extracted, and edited on the way. */
function isRelocated(base: Detection, head: Detection): boolean {
  const [was, now] = [base.subject, head.subject];
  if (was instanceof FunctionInfo && now instanceof FunctionInfo) return hasStatementMoved(base, was, head, now);
  if (was instanceof ClassInfo && now instanceof ClassInfo) {
    const symbolOf = ({ subject, finding }: Detection): Code => ({ subject, tokens: [finding.symbol] });
    const isSame = isSamePlace(base, head) || (isReplaced(base, head) && isSameClass(was, now));
    return isSame && isRenamed(symbolOf(base), symbolOf(head));
  }
  if (isSamePlace(base, head)) return base.finding.symbol === head.finding.symbol;
  if (!isReplaced(base, head)) return false;
  const hasSameName = base.finding.symbol === head.finding.symbol;
  if (!(was instanceof Rpc && now instanceof Rpc)) return hasSameName;
  return takeSameTypes(was, now) && (hasSameName || isExtended(was, now));
}

function hasStatementMoved(base: Detection, from: FunctionInfo, head: Detection, to: FunctionInfo): boolean {
  const [was, now] = [statementOf(base), statementOf(head)];
  if (hasCounterpartIn(to.project, was) || hasCounterpartIn(from.project, now)) return false;
  const calls = (callers: readonly FunctionInfo[], { symbol }: FunctionInfo): boolean =>
    callers.some(({ words }) => words.has(symbol));
  const [fromNow, toBefore] = [namesakes(to.project, from), namesakes(from.project, to)];
  const isExtracted = toBefore.length === 0 && calls(fromNow, to);
  const isInlined = fromNow.length === 0 && calls(toBefore, from);
  if (isExtracted || isInlined || (isReplaced(base, head) && from.symbol === to.symbol)) return isAdapted(was, now);
  // Functions of two classes that both stay may lose and gain a common statement by chance.
  return (from.className === to.className || fromNow.length === 0 || toBefore.length === 0) && isRenamed(was, now);
}

function isSameMistake(base: Detection, head: Detection): boolean {
  return (
    base.mistake !== undefined &&
    base.mistake === head.mistake &&
    base.finding.rule !== head.finding.rule &&
    base.finding.class === head.finding.class &&
    base.finding.symbol === head.finding.symbol &&
    !areInNamesakeClasses(base.subject, head.subject)
  );
}

/** Another rule now speaks for the mistake, as when an RPC gains a validator that rejects nothing. */
function carriesOn(base: Detection, head: Detection): boolean {
  const isDisarmed =
    head.subject instanceof Rpc && head.finding.severity === "notice" && base.finding.severity !== "notice";
  return isSameMistake(base, head) && !isDisarmed;
}

function hasGrown(base: Detection, head: Detection): boolean {
  const count = (facets: readonly string[], facet: string): number => facets.filter((other) => other === facet).length;
  return (
    SEVERITY_RANK[head.finding.severity] > SEVERITY_RANK[base.finding.severity] ||
    head.facets.some((facet) => count(head.facets, facet) > count(base.facets, facet)) ||
    (base.allowedBy.length > 0 && head.allowedBy.length === 0)
  );
}

/** Facets hold no names, so they cannot show that an unchecked argument went from one member to another. */
function reachesAnotherMember(base: Detection, head: Detection): boolean {
  const targetsOf = ({ subject, mistake }: Detection): Property[] =>
    subject instanceof Rpc && subject.kind === "server" && mistake !== undefined
      ? summariseArguments(subject)
          .filter(({ isChecked }) => !isChecked)
          .flatMap(({ writes }) => writes.flatMap(({ property, isChecked }) => (isChecked ? [] : property)))
      : [];
  const [was, now] = [targetsOf(base), targetsOf(head)];
  const mayBeRenamed = was.some((property) => !existsIn(head.subject.project, property));
  return now.some(
    (property) =>
      was.every(({ name }) => name !== property.name) && (!mayBeRenamed || existsIn(base.subject.project, property)),
  );
}
