import type { Rule, TriggeredCheck, Triggers } from "../diagnostic/rule.ts";
import type { Violation } from "../diagnostic/violation.ts";
import { ClassInfo, FunctionInfo, networkFiles, type Project, ProjectFile, Rpc } from "../model/index.ts";
import { unique } from "../support/collections.ts";
import { memoize, memoizePair } from "../support/memoize.ts";
import { declarationRegion, type Subject } from "./subjects.ts";

type Words = ReadonlySet<string>;

const wordsOf = memoizePair(
  (project: Project, triggers: Triggers | undefined): Words =>
    new Set([...(typeof triggers === "function" ? triggers(project) : (triggers ?? []))].filter(Boolean)),
);

/** Runs the rule's check for this kind of subject. With `usesTriggers`, only if the subject has one of its words. */
export function applyRule(rule: Rule, subject: Subject, usesTriggers: boolean): Iterable<Violation> {
  const { project } = subject;
  const run = <Kind>(
    check: TriggeredCheck<Kind> | undefined,
    target: Kind,
    mentions: (words: Words) => boolean,
  ): Iterable<Violation> =>
    check && (!usesTriggers || mentions(wordsOf(project, check.mentioning))) ? check.check(target) : [];
  if (subject instanceof FunctionInfo) {
    const inSignature = rule.function?.inSignature;
    return run(
      rule.function,
      subject,
      (words) =>
        overlaps(subject.words, words) ||
        (inSignature !== undefined && overlaps(subject.signatureWords, wordsOf(project, inSignature))),
    );
  }
  if (subject instanceof ProjectFile) {
    return run(rule.file, subject, (words) =>
      [...words].some((word) => project.filesMentioning(word).includes(subject)),
    );
  }
  if (subject instanceof ClassInfo) return run(rule.class, subject, (words) => classMentions(subject, words));
  if (subject instanceof Rpc) return rule.rpc?.(subject) ?? [];
  if (subject.isReplicated) return rule.replicatedProperty?.(subject) ?? [];
  return run(rule.plainProperty, subject, (words) => classMentions(subject.owner, words));
}

function overlaps(left: Words, right: Words): boolean {
  const [fewer, more] = left.size < right.size ? [left, right] : [right, left];
  for (const word of fewer) if (more.has(word)) return true;
  return false;
}

const declaredWords = memoize(({ file, declaration }: ClassInfo) =>
  file.wordsIn(declarationRegion(file, declaration).span),
);

const classMentions = memoizePair(
  (info: ClassInfo, words: Words): boolean =>
    overlaps(declaredWords(info), words) ||
    info.functions.some((fn) => words.has(fn.name) || overlaps(fn.words, words)),
);

/** Every subject that one of the rules could be triggered by. */
export function triggeredSubjects(project: Project, rules: readonly Rule[]): Set<Subject> {
  const union = (triggersOf: (rule: Rule) => Triggers | undefined): Words =>
    new Set(rules.flatMap((rule) => [...wordsOf(project, triggersOf(rule))]));
  const subjects = new Set<Subject>();
  const add = (found: readonly Subject[]): void => {
    for (const subject of found) subjects.add(subject);
  };
  for (const info of networkFiles(project).flatMap(({ classes }) => classes))
    add([...info.rpcs, ...info.replicatedProperties]);
  for (const word of union((rule) => rule.function?.mentioning)) add(project.functionsMentioning(word));
  for (const word of union((rule) => rule.function?.inSignature)) {
    add(project.filesMentioning(word).flatMap((file) => file.functionsWithBodies(file.bodiesHeadedBy(word, /^/))));
  }
  add(
    classesMentioning(
      project,
      union((rule) => rule.class?.mentioning),
    ),
  );
  add(
    classesMentioning(
      project,
      union((rule) => rule.plainProperty?.mentioning),
    ).flatMap(({ properties }) => properties),
  );
  for (const word of union((rule) => rule.file?.mentioning)) add(project.filesMentioning(word));
  return subjects;
}

function classesMentioning(project: Project, words: Words): ClassInfo[] {
  return unique(
    [...words].flatMap((word) => [
      ...[...project.functionsMentioning(word), ...project.functionsNamed(word)].flatMap(({ owner }) => owner ?? []),
      ...project.filesMentioning(word).flatMap((file) => file.classes.filter((info) => declaredWords(info).has(word))),
    ]),
  );
}
