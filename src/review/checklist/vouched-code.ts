import { ClassInfo } from "../../model/class-info.ts";
import { FunctionInfo } from "../../model/function-info.ts";
import type { Project } from "../../model/project.ts";
import { Property } from "../../model/property.ts";
import { audienceOf } from "../../model/replicated-fact.ts";
import { Rpc } from "../../model/rpc.ts";
import { unique } from "../../support/collections.ts";
import { LIFETIME_FUNCTION } from "../../unreal/registration.ts";
import { nameOf, regionsOf, type Subject, tokensOf } from "../subjects.ts";

/**
 * What a tick on these subjects vouches for: their code, and that of the changed functions which they call.
 * It leaves out what other people's commits often alter, so that a rebase leaves it the same.
 */
export function vouchedCode(subjects: readonly Subject[], changed: readonly FunctionInfo[], head: Project): string[] {
  const functions = new Set(subjects.filter(({ project }) => project === head).flatMap(functionsOf));
  const helpers = changed.filter(({ project }) => project === head);
  for (const { words } of functions) for (const helper of helpers) if (words.has(helper.symbol)) functions.add(helper);
  return unique([...subjects, ...functions].map((subject) => describe(subject, head))).sort();
}

export function functionsOf(subject: Subject): readonly FunctionInfo[] {
  if (subject instanceof FunctionInfo) return [subject];
  if (subject instanceof Rpc) return [...subject.implementations, ...subject.validators];
  if (subject instanceof ClassInfo) return subject.declaration.isStruct ? subject.functions : subject.constructors;
  return [];
}

function describe(subject: Subject, head: Project): string {
  const { className, symbol } = nameOf(subject);
  const name = `${className}::${symbol}`;
  // Each property in the list of registrations answers for its own line.
  if (subject.project !== head || symbol === LIFETIME_FUNCTION) return name;
  if (subject instanceof ClassInfo && !subject.declaration.isStruct) {
    return [name, ...subject.declaration.bases.map(({ text }) => text)].join(" ");
  }
  const audience = subject instanceof Property && subject.isReplicated ? audienceOf(subject) : "";
  const specifiers = subject instanceof FunctionInfo ? subject.declaration?.annotation?.specifiers : "";
  return [name, audience, specifiers, ...tokensOf(regionsOf(subject))].join(" ");
}
