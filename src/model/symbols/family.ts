import { contains } from "../../facts/cpp/text.ts";
import type { ClassInfo } from "./class-info.ts";

/** The class, then each parent that the repository declares. Interfaces are left out. */
export function parentChainOf(info: ClassInfo): ClassInfo[] {
  const chain = new Set([info]);
  for (const { parent } of chain) if (parent) chain.add(parent);
  return [...chain];
}

/** The nearest parent from outside the repository, or "". */
export function outsideBaseOf(info: ClassInfo): string {
  return parentChainOf(info).at(-1)?.declaration.bases[0]?.name ?? "";
}

/** The classes whose code can run on an instance of this one, or of one below it. */
export function familyOf(info: ClassInfo): ClassInfo[] {
  return [...parentChainOf(info), ...info.descendants];
}

export function familyDeclares(info: ClassInfo, methods: readonly string[]): boolean {
  return familyOf(info).some((member) => methods.some((name) => member.declarationsOf(name).length > 0));
}

/** False when a constructor did not parse, or its source file is missing: it could set anything. */
export function areConstructorsKnown(info: ClassInfo): boolean {
  return parentChainOf(info).every((member) => {
    const { constructors, declaration, file, name, project } = member;
    if (constructors.length > 0) return constructors.every(({ body }) => body.unreadable.length === 0);
    const declares = new RegExp(`(?<![~\\w])${name}\\s*\\([^;{}]*\\)\\s*;|\\bGENERATED_UCLASS_BODY\\b`);
    if (!declares.test(file.cpp.code.slice(declaration.start, declaration.end))) return true;
    const defines = new RegExp(`\\b${name}\\s*::\\s*${name}\\b`);
    return hasOutOfLineBody(member) && !project.filesMentioning(name).some(({ cpp }) => defines.test(cpp.code));
  });
}

export function hasOutOfLineBody({ functions, file, declaration }: ClassInfo): boolean {
  return functions.some((fn) => fn.file !== file || !contains(declaration, fn.definition.start));
}
