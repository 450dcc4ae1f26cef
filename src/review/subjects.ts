import type { Span } from "../cpp/text.ts";
import { ClassInfo } from "../model/class-info.ts";
import { FunctionInfo } from "../model/function-info.ts";
import { networkFiles } from "../model/network.ts";
import type { Project } from "../model/project.ts";
import { ProjectFile } from "../model/project-file.ts";
import type { Property } from "../model/property.ts";
import { Rpc } from "../model/rpc.ts";
import { memoizePair } from "../support/memoize.ts";
import type { Rule, TriggeredCheck, Violation } from "./rule.ts";

/** What one run of a rule looks at. Each finding belongs to exactly one. */
export type Subject = Rpc | Property | FunctionInfo | ClassInfo | ProjectFile;

/** A stretch of one file. */
export interface Region {
  readonly file: ProjectFile;
  readonly span: Span;
}

export function nameOf(subject: Subject): { readonly className: string; readonly symbol: string } {
  if (subject instanceof ProjectFile) return { className: "", symbol: "" };
  if (subject instanceof ClassInfo) return { className: subject.name, symbol: subject.name };
  if (subject instanceof FunctionInfo) return { className: subject.className, symbol: subject.symbol };
  return { className: subject.owner.name, symbol: subject.name };
}

/** A declaration together with its annotation. */
export function declarationRegion(file: ProjectFile, declared: Span & { readonly annotation?: Span }): Region {
  return { file, span: { start: declared.annotation?.start ?? declared.start, end: declared.end } };
}

/** The subject's own code, wherever it stands: declaration first. */
export function regionsOf(subject: Subject): Region[] {
  if (subject instanceof ProjectFile) return [];
  if (subject instanceof ClassInfo) return [declarationRegion(subject.file, subject.declaration)];
  if (subject instanceof FunctionInfo) return [{ file: subject.file, span: subject.definition }];
  const bodies = subject instanceof Rpc ? [subject.implementation, subject.validator] : [];
  return [
    declarationRegion(subject.owner.file, subject.declaration),
    ...bodies.flatMap((fn) => (fn ? regionsOf(fn) : [])),
  ];
}

export function tokensOf(regions: readonly Region[]): string[] {
  return regions.flatMap(({ file, span }) => file.cpp.tokens(span));
}

const triggersOf = memoizePair(
  (project: Project, { mentioning }: Pick<TriggeredCheck<never>, "mentioning">): ReadonlySet<string> =>
    new Set([...(typeof mentioning === "function" ? mentioning(project) : mentioning)].filter(Boolean)),
);

/** Runs the rule's check for this kind of subject. With `usesTriggers`, only if the subject has one of its words. */
export function applyRule(rule: Rule, subject: Subject, usesTriggers: boolean): Violation[] {
  const run = <Kind>(
    check: TriggeredCheck<Kind> | undefined,
    target: Kind,
    holder: FunctionInfo | ClassInfo | ProjectFile,
  ): Violation[] =>
    check && (!usesTriggers || mentionsAny(holder, triggersOf(subject.project, check))) ? [...check.check(target)] : [];
  if (subject instanceof ProjectFile) return run(rule.file, subject, subject);
  if (subject instanceof ClassInfo) return run(rule.class, subject, subject);
  if (subject instanceof FunctionInfo) return run(rule.function, subject, subject);
  if (subject instanceof Rpc) return [...(rule.rpc?.(subject) ?? [])];
  return subject.isReplicated
    ? [...(rule.replicatedProperty?.(subject) ?? [])]
    : run(rule.plainProperty, subject, subject.owner);
}

const mentionsAny = memoizePair(
  (holder: FunctionInfo | ClassInfo | ProjectFile, words: ReadonlySet<string>): boolean => {
    if (holder instanceof FunctionInfo) return [...holder.words].some((word) => words.has(word));
    if (holder instanceof ProjectFile)
      return [...words].some((word) => holder.project.filesMentioning(word).includes(holder));
    const declared = holder.file.wordsIn(declarationRegion(holder.file, holder.declaration).span);
    return (
      [...declared].some((word) => words.has(word)) || holder.functions.some((fn): boolean => mentionsAny(fn, words))
    );
  },
);

/** Every subject that one of the rules could be triggered by. */
export function triggeredSubjects(project: Project, rules: readonly Rule[]): Set<Subject> {
  const wordsOf = (checks: readonly (TriggeredCheck<never> | undefined)[]): Set<string> =>
    new Set(checks.flatMap((check) => (check ? [...triggersOf(project, check)] : [])));
  const subjects = new Set<Subject>();
  const addClass = (info: ClassInfo | undefined): void => {
    for (const subject of info && !subjects.has(info) ? subjectsOfClass(info) : []) subjects.add(subject);
  };

  for (const file of networkFiles(project)) {
    subjects.add(file);
    file.classes.forEach(addClass);
  }
  for (const word of wordsOf(rules.map((rule) => rule.function))) {
    for (const fn of project.functionsMentioning(word)) subjects.add(fn);
  }
  for (const word of wordsOf(rules.flatMap((rule) => [rule.class, rule.plainProperty]))) {
    for (const fn of project.functionsMentioning(word)) addClass(fn.owner);
    for (const file of project.filesMentioning(word)) {
      if (file.offsetsOf(word).some((offset) => !file.bodyAround(offset))) file.classes.forEach(addClass);
    }
  }
  for (const word of wordsOf(rules.map((rule) => rule.file))) {
    for (const file of project.filesMentioning(word)) subjects.add(file);
  }
  return subjects;
}

export function subjectsOfClass(info: ClassInfo): Subject[] {
  return [info, ...info.rpcs, ...info.properties];
}

export function subjectsOfFile(file: ProjectFile): Subject[] {
  return [file, ...file.classes.flatMap(subjectsOfClass), ...file.functions];
}
