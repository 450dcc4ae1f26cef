import { memoize } from "../../support/memoize.ts";
import { permissionKindOf } from "../../unreal/permissions.ts";
import type { FunctionInfo } from "../function-info.ts";
import type { Project } from "../project.ts";
import { namesSpelled } from "./spelled.ts";

const BOOL_FUNCTION = /\bbool\s+(?:\w+\s*::\s*)*(\w+)\s*\(/g;

/**
 * Whether a function answers if a player may do something, by its signature alone. An RPC's validator is not one:
 * its `false` disconnects, so it is right to pass what it cannot judge.
 */
export function isPermissionCheck({ name, symbol, className, definition: { returnType } }: FunctionInfo): boolean {
  const isEditorOrUi = /^S[A-Z][a-z]|Editor|Widget|Factory/.test(className);
  return (
    returnType.text === "bool" && !name.endsWith("_Validate") && !isEditorOrUi && permissionKindOf(symbol) !== undefined
  );
}

/** For a rule's triggers: nothing is parsed. */
export const permissionCheckNames: (project: Project) => readonly string[] = memoize((project: Project) =>
  namesSpelled(project, BOOL_FUNCTION).filter((name) => permissionKindOf(name.replace(/_Implementation$/, ""))),
);
