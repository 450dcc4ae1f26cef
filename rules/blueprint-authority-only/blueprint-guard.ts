import {
  calleesOf,
  type FunctionInfo,
  flowOf,
  guardedTo,
  type Project,
  type Site,
  unguardedOutcomesOf,
  unguardedWritesOf,
} from "../../src/model/index.ts";
import { memoize } from "../../src/support/memoize.ts";
import { CLIENTS, NOWHERE } from "../../src/unreal/machines.ts";
import { REFUSED_ON_CLIENTS } from "../../src/unreal/outcomes.ts";
import { isMeantForClients } from "../shared/writes/exposure.ts";

/** A change that only the server may make, and that nothing but the specifier keeps from clients. */
export interface Mutation {
  /** In the function that has the specifier: the change, or the call of the helper that makes it. */
  readonly entry: Site;
  readonly site: Site;
  readonly name: string;
  readonly isWrite: boolean;
}

const SPECIFIER = "BlueprintAuthorityOnly";
/** The specifier, the rest of its macro, and the declaration up to the function's name. */
const SPECIFIED_NAME = /\bBlueprintAuthorityOnly\b(?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)[^;{}(]*?(\w+)\s*\(/gi;

/** For a rule's triggers: the functions that carry the specifier, from the text alone. */
export const authorityOnlyNames: (project: Project) => readonly string[] = memoize((project: Project) =>
  project.files
    .filter(({ source }) => /BlueprintAuthorityOnly/i.test(source.text))
    .flatMap(({ cpp }) => [...cpp.code.matchAll(SPECIFIED_NAME)])
    .flatMap(([, name = ""]) => [name, `${name}_Implementation`]),
);

export function mutationBehindSpecifier(fn: FunctionInfo): Mutation | undefined {
  if (!fn.hasSpecifier(SPECIFIER) || fn.hasSpecifier("Exec") || fn.rpc) return undefined;
  return ownMutation(fn) ?? mutationInHelper(fn);
}

function ownMutation(fn: FunctionInfo): Mutation | undefined {
  const write = unguardedWritesOf(fn).find((candidate) => !isMeantForClients(candidate));
  if (write) return { entry: write.site, site: write.site, name: write.property.name, isWrite: true };
  const outcome = unguardedOutcomesOf(fn).find(
    ({ site: { expression } }) => expression.kind !== "call" || !REFUSED_ON_CLIENTS.has(expression.name),
  );
  return outcome && { entry: outcome.site, site: outcome.site, name: outcome.name, isWrite: false };
}

/** A public helper answers for itself. */
function mutationInHelper(fn: FunctionInfo): Mutation | undefined {
  for (const entry of flowOf(fn).calls) {
    if (entry.expression.receiver || (guardedTo(entry) & CLIENTS) === NOWHERE) continue;
    const [helper] = calleesOf(fn, entry.expression);
    const isHidden = helper?.declaration && helper.declaration.access !== "public" && !helper.hasSpecifier(SPECIFIER);
    const mutation = isHidden ? ownMutation(helper) : undefined;
    if (mutation) return { ...mutation, entry };
  }
  return undefined;
}
