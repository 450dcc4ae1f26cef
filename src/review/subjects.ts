import type { Span } from "../facts/cpp/text.ts";
import { ClassInfo, FunctionInfo, ProjectFile, type Property, Rpc } from "../model/index.ts";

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

function subjectsOfClass(info: ClassInfo): Subject[] {
  return [info, ...info.rpcs, ...info.properties];
}

export function subjectsOfFile(file: ProjectFile): Subject[] {
  return [file, ...file.classes.flatMap(subjectsOfClass), ...file.functions];
}
