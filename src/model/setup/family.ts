import type { ClassInfo } from "../class-info.ts";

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

/** False when a constructor is declared whose body is missing or did not parse: it could set anything. */
export function areConstructorsKnown(info: ClassInfo): boolean {
  return parentChainOf(info).every(({ constructors, declaration, file, name }) => {
    if (constructors.length > 0) return constructors.every(({ body }) => body.unreadable.length === 0);
    const text = file.cpp.code.slice(declaration.start, declaration.end);
    const declares = new RegExp(`(?<![~\\w])${name}\\s*\\([^;{}]*\\)\\s*;|\\bGENERATED_UCLASS_BODY\\b`).test(text);
    return !declares;
  });
}
