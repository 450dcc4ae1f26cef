import { contains } from "../../facts/cpp/text.ts";
import { memoize } from "../../support/memoize.ts";
import { ENGINE_MEMBER_TYPES } from "../../unreal/members.ts";
import type { ClassInfo } from "./class-info.ts";
import type { FunctionInfo } from "./function-info.ts";
import type { ProjectFile } from "./project-file.ts";

/** A name that a data declaration may introduce, by what follows it. */
const DECLARED_NAME = /[\p{L}\p{N}_]+(?=\s*(?:[;=,[{]|:(?!:)))/gu;

/**
 * Whether some expression in `fn` could have one of these types, as `typeOf` finds them. The last step to a type is
 * always a declaration that spells it, so the text settles this and nothing is parsed.
 */
export function mayHoldOneOf(fn: FunctionInfo, classes: readonly ClassInfo[]): boolean {
  if (fn.project.isExhaustive) return true;
  return classes.some(
    (info) => info.name === fn.className || fn.signatureWords.has(info.name) || fn.mentionsAny(namesLeadingTo(info)),
  );
}

/** The class's own name, and those of the members and functions whose type it is, or is part of. */
const namesLeadingTo = memoize(({ name, project }: ClassInfo): ReadonlySet<string> => {
  const engine = [...ENGINE_MEMBER_TYPES].flatMap(([member, type]) => (type.startsWith(name) ? [member] : []));
  return new Set([name, ...engine, ...project.filesMentioning(name).flatMap((file) => declaredWithType(file, name))]);
});

function declaredWithType(file: ProjectFile, type: string): string[] {
  const offsets = file.offsetsOf(type);
  if (offsets.length === 0) return [];
  const { cpp } = file;
  return cpp.outline.declarations.flatMap((span) => {
    const head = { start: span.start, end: span.body?.start ?? span.end };
    const first = offsets.find((offset) => contains(head, offset));
    if (first === undefined) return [];
    const method = cpp.heads.functionOf(span);
    if (!method) return cpp.withoutComments(head).match(DECLARED_NAME) ?? [];
    const isParameter = cpp.outline.skeleton.slice(span.start, first).includes("(");
    const isQualifier = /^\s*::/.test(cpp.code.slice(first + type.length, head.end));
    return isParameter || isQualifier ? [] : [method.name];
  });
}
