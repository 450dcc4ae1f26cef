import type { Call } from "../../facts/cpp/syntax.ts";
import { memoizePair } from "../../support/memoize.ts";
import { splitName } from "../../support/qualified-name.ts";
import { callsNamed, type Site } from "../flow/sites.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";
import type { Project } from "../symbols/project.ts";
import { ancestryOf, classInScope, typeOf } from "../symbols/types.ts";
import { calleesOf } from "./calls.ts";

/** The calls in `fn` of a function that a person named, as `Name` or `Class::Name`. It may be the engine's. */
export function callsOfNamed(fn: FunctionInfo, written: string): Site<Call>[] {
  const { name } = splitName(written);
  return callsNamed(fn, name, `Execute_${name}`).filter(({ expression }) => isCallOfNamed(fn, expression, written));
}

export function isCallOfNamed(fn: FunctionInfo, call: Call, written: string): boolean {
  const { scope, name } = splitName(written);
  if (call.variable || (call.name !== name && call.name !== `Execute_${name}`)) return false;
  if (scope === undefined || scope === call.scope) return true;
  const ancestry = calledOn(fn, call);
  if (!ancestry) return call.isArrow && !isDeclaredElsewhere(fn.project, written);
  return ancestry.includes(scope) || calleesOf(fn, call).some(({ className }) => className === scope);
}

/** The class of the call's object, and its bases. Nothing when only the engine's headers would tell. */
function calledOn(fn: FunctionInfo, { receiver, scope }: Call): readonly string[] | undefined {
  if (!receiver) return scope === "" || scope === "Super" ? fn.ancestry : (classInScope(fn, scope)?.ancestry ?? []);
  const type = typeOf(fn, receiver);
  return type && ancestryOf(fn, type);
}

const isDeclaredElsewhere = memoizePair((project: Project, written: string): boolean => {
  const { scope = "", name } = splitName(written);
  return project.functionsNamed(name).some(({ ancestry }) => !ancestry.includes(scope));
});
