import { memoize } from "../../support/memoize.ts";
import { permissionKindOf } from "../../unreal/permissions.ts";
import { mayShip } from "../client-data/validation.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";
import type { Project } from "../symbols/project.ts";
import { namesSpelled } from "../symbols/spelled.ts";

const BOOL_FUNCTION = /\bbool\s+(?:\w+\s*::\s*)*(\w+)\s*\(/g;

/**
 * Whether a function answers if a player may do something, by its signature alone. An RPC's validator is not one:
 * its `false` disconnects, so it is right to pass what it cannot judge. Nor is code that a shipping build lacks.
 */
export function isPermissionCheck(fn: FunctionInfo): boolean {
  const { name, symbol, className, definition } = fn;
  const isEditorOrUi = /^S[A-Z][a-z]|Editor|Widget|Factory/.test(className);
  const isNamedSo = !name.endsWith("_Validate") && !isEditorOrUi && permissionKindOf(symbol) !== undefined;
  return definition.returnType.text === "bool" && isNamedSo && mayShip(fn);
}

/** For a rule's triggers: nothing is parsed. */
export const permissionCheckNames: (project: Project) => readonly string[] = memoize((project: Project) =>
  namesSpelled(project, BOOL_FUNCTION).filter((name) => permissionKindOf(name.replace(/_Implementation$/, ""))),
);
