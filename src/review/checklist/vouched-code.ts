import { ClassInfo, FunctionInfo, type Project, Property, Rpc } from "../../model/index.ts";
import { groupBy, unique } from "../../support/collections.ts";
import { LIFETIME_FUNCTION } from "../../unreal/registration.ts";
import { nameOf, regionsOf, type Subject, tokensOf } from "../subjects.ts";
import { audienceOf } from "../table/words.ts";

/**
 * What a tick on these subjects vouches for: their code, and that of the changed functions which they call.
 * It leaves out what other people's commits often alter, so that a rebase leaves it the same.
 */
export function vouchedCode(subjects: readonly Subject[], changed: readonly FunctionInfo[], head: Project): string[] {
  const isAtHead = ({ project }: Subject): boolean => project === head;
  const functions = functionsBehind(subjects.filter(isAtHead), changed.filter(isAtHead));
  return unique([...subjects, ...functions].map((subject) => describe(subject, head))).sort();
}

/** The subjects' own functions, and those of `helpers` that they name, directly or through one another. */
export function functionsBehind(subjects: readonly Subject[], helpers: readonly FunctionInfo[]): FunctionInfo[] {
  const byName = groupBy(helpers, ({ symbol }) => symbol);
  const functions = new Set(subjects.flatMap(functionsOf));
  for (const { words } of functions) {
    for (const helper of [...words].flatMap((word) => byName.get(word) ?? [])) functions.add(helper);
  }
  return [...functions];
}

function functionsOf(subject: Subject): readonly FunctionInfo[] {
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
