import { setImmediate } from "node:timers/promises";
import type { Headline, Rule } from "../diagnostic/rule.ts";
import { SEVERITY_RANK, type Severity, type Violation } from "../diagnostic/violation.ts";
import { UNDECODED } from "../facts/cpp/trail-bytes.ts";
import { FunctionInfo, ProjectFile } from "../model/index.ts";
import { compareText, groupBy, unique } from "../support/collections.ts";
import { digest } from "../support/digest.ts";
import { messageOf } from "../support/errors.ts";
import { code } from "../support/prose.ts";
import { type AllowComment, allowCommentsFor, type Rulebook } from "./allow-comments.ts";
import { inReviewedCode } from "./context.ts";
import { fingerprintOf } from "./fingerprint.ts";
import type { Finding, Problem } from "./report.ts";
import { configuredSeverity } from "./severity.ts";
import { anonymise } from "./shape.ts";
import { byStakes } from "./stakes.ts";
import { nameOf, regionsOf, type Subject, tokensOf } from "./subjects.ts";
import { applyRule } from "./triggers.ts";

/** A finding in one snapshot, with what is needed to compare it with another snapshot's. */
export interface Detection {
  readonly finding: Finding;
  readonly subject: Subject;
  readonly about: string;
  readonly facets: readonly string[];
  /** The key that the rules which report this mistake share. */
  readonly mistake: string | undefined;
  /** The comments that silence it. */
  readonly allowedBy: readonly AllowComment[];
}

export interface RuleRun {
  readonly detections: readonly Detection[];
  readonly problems: readonly Problem[];
}

export interface RunOptions extends Rulebook {
  readonly rules: readonly Rule[];
  /** Switches every shortcut off, to check that none costs a finding. */
  readonly isExhaustive: boolean;
  readonly onProgress?: (done: number, total: number) => void;
}

interface Graded {
  readonly rule: Rule;
  readonly subject: Subject;
  readonly violation: Violation;
  readonly severity: Severity;
  readonly covers?: readonly string[];
  readonly countsAs?: readonly Headline[];
}

/** Syntax trees are freed only between turns of the event loop. */
const SUBJECTS_PER_TURN = 200;

export async function runRules(subjects: ReadonlySet<Subject>, options: RunOptions): Promise<RuleRun> {
  const graded: Graded[] = [];
  const crashes = new Map<string, Problem>();
  let done = 0;
  for (const subject of subjects) {
    for (const rule of options.rules) {
      try {
        for (const found of applyRule(rule, subject, !options.isExhaustive)) {
          const placed = inReviewedCode(subject, found);
          if (!placed) continue;
          const violation = byStakes(placed, rule, subject.project);
          const severity = configuredSeverity(rule, violation, options.config);
          if (severity !== "off") graded.push({ rule, subject, violation, severity });
        }
      } catch (error) {
        if (!crashes.has(rule.id)) crashes.set(rule.id, crashProblem(rule, subject, error));
      }
    }
    if (++done % SUBJECTS_PER_TURN !== 0) continue;
    options.onProgress?.(done, subjects.size);
    await setImmediate();
  }
  return { detections: identify(oneVoicePerMistake(graded)), problems: [...crashes.values()] };
}

function crashProblem(rule: Rule, subject: Subject, error: unknown): Problem {
  const where = subject instanceof ProjectFile ? "this file" : code(nameOf(subject).symbol);
  return {
    path: subject.path,
    message: `The rule ${code(rule.id)} failed on ${where}: ${code(messageOf(error))}.`,
    blocks: true,
  };
}

/** The most severe rule speaks, and among equals the most specific. */
function oneVoicePerMistake(all: readonly Graded[]): Graded[] {
  const groups = [...groupBy(all, ({ subject }) => culpritOf(subject)).values()].flatMap((ofCulprit) => [
    ...groupBy(ofCulprit, (graded) => graded.violation.mistake ?? graded).values(),
  ]);
  const weight = ({ severity, rule }: Graded): number => SEVERITY_RANK[severity] * 1000 + (rule.specificity ?? 0);
  return groups.flatMap((group) => {
    const { rule } =
      group.toSorted((left, right) => weight(right) - weight(left) || compareText(left.rule.id, right.rule.id))[0] ??
      group[0];
    const silent = group.filter((graded) => graded.rule !== rule);
    const covers = silent.length > 0 ? unique(silent.map((graded) => graded.rule.id)).sort() : undefined;
    const headlines = unique(group.flatMap((graded) => graded.rule.countsAs ?? []));
    // What the silent rules saw still counts towards whether the mistake grew.
    const extra = silent.flatMap(({ violation }) => violation.facets ?? []);
    return group
      .filter((graded) => graded.rule === rule)
      .map((graded) => ({
        ...graded,
        covers,
        countsAs: headlines.length > 0 ? headlines : undefined,
        violation: { ...graded.violation, facets: [...(graded.violation.facets ?? []), ...extra] },
      }));
  });
}

/** An RPC and its own body are one piece of code; two overloads, or an override, are not. */
function culpritOf(subject: Subject): Subject {
  const rpc = subject instanceof FunctionInfo ? subject.rpc : undefined;
  return rpc && (rpc.implementation === subject || rpc.validator === subject) ? rpc : subject;
}

function identify(all: readonly Graded[]): Detection[] {
  const occurrences = new Map<string, number>();
  const inOrder = all.toSorted(
    ({ violation: left }, { violation: right }) =>
      compareText(left.at.path, right.at.path) || left.at.line - right.at.line,
  );
  return inOrder.map(({ rule, subject, violation, severity, covers, countsAs }) => {
    const { at, message, advice, snippet, fix, about = "", evidence = [], facets = [] } = violation;
    const { className, symbol: subjectSymbol } = nameOf(subject);
    const symbol = violation.symbol ?? subjectSymbol;
    const identity = { rule: rule.id, class: violation.className ?? className, symbol, about };
    const key = Object.values(identity).join("\0");
    const occurrence = occurrences.get(key) ?? 0;
    occurrences.set(key, occurrence + 1);
    const finding: Finding = {
      rule: rule.id,
      severity,
      status: "existing",
      path: at.path,
      line: at.line,
      class: violation.className ?? className,
      symbol,
      message,
      advice,
      snippet,
      // Applied, it would overwrite words in a code page with the marks that stand for them here.
      fix: fix?.replacement.includes(UNDECODED) ? undefined : fix,
      covers,
      countsAs,
      habit: violation.habit,
      fingerprint: fingerprintOf(identity, occurrence),
      shape: digest(rule.id, anonymise([...tokensOf(regionsOf(subject)), ...about.split(/\b/)])),
      evidence: evidence.map(({ path, line, note }) => ({ path, line, note })),
    };
    const allowedBy = allowCommentsFor(subject, at, [rule.id, ...(covers ?? [])]);
    return { finding, subject, about, facets, mistake: violation.mistake, allowedBy };
  });
}
