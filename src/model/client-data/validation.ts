import { memoize } from "../../support/memoize.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";
import { holdsInShipping } from "../symbols/macros.ts";
import type { Rpc } from "../symbols/rpc.ts";
import { resultOf } from "./follow.ts";
import { newRun, runFunction } from "./run.ts";
import { EMPTY_STATE } from "./state.ts";
import { isFollowable } from "./unfollowed.ts";

export type Validation = "none" | "always-true" | "never-called" | "real";

export const validationOf: (rpc: Rpc) => Validation = memoize((rpc: Rpc): Validation => {
  const validators = rpc.validators.filter(mayShip);
  // A subclass that overrides the validator runs its own.
  if (rpc.hasValidationSpecifier) return validators.every(canReject) ? "real" : "always-true";
  return validators.length > 0 && !rpc.implementation?.words.has(rpc.validatorName) ? "never-called" : "none";
});

/** Whether a shipping build of the validator can return false, helpers and constants included. */
export const canReject: (validator: FunctionInfo) => boolean = memoize(
  (validator: FunctionInfo) =>
    !isFollowable(validator) ||
    resultOf(runFunction(newRun({ isValidator: true }), validator, EMPTY_STATE, [])).whenFalse !== undefined,
);

/** The definition as a whole is not under an `#if` that shipping fails. */
export function mayShip({ file, definition, project }: FunctionInfo): boolean {
  return file.cpp
    .buildConditionsAt(definition.body.start)
    .every((condition) => holdsInShipping(project, condition) !== false);
}
