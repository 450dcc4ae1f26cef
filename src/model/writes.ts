import type { Call, Expression } from "../cpp/syntax.ts";
import { memoize } from "../support/memoize.ts";
import { MUTATING_METHOD } from "../unreal/members.ts";
import { calleesOf } from "./calls.ts";
import type { FunctionInfo } from "./function-info.ts";
import { flowOf, isKind, type Site } from "./sites.ts";
import { isObject, type Storage, storageOf } from "./storage.ts";
import { classOf, typeOf } from "./types.ts";

export interface Write {
  readonly site: Site;
  /** What is written, as the code spells it. */
  readonly target: Expression;
  readonly storage: Storage;
  /** An assignment operator, or the name of the method that changes the target. */
  readonly operation: string;
  readonly values: readonly Expression[];
  /** The repository's own struct method that makes the change. */
  readonly method?: FunctionInfo;
}

/** A function's own writes, to members and to locals, in order. Those of its helpers are theirs. */
export const writesOf: (fn: FunctionInfo) => readonly Write[] = memoize((fn: FunctionInfo) =>
  flowOf(fn).sites.flatMap((site) => writeAt(site) ?? []),
);

export function writeAt(site: Site): Write | undefined {
  if (isKind(site, "assignment")) {
    const { target, operator, value } = site.expression;
    // Pointing a local somewhere else changes the local, and not what it pointed at.
    const local =
      target.kind === "name" && target.variable && !target.variable.type.isReference ? target.variable : undefined;
    const storage = local ? { variable: local, fields: [] } : storageOf(site.fn, target);
    return storage && { site, target, storage, operation: operator, values: [value] };
  }
  return isKind(site, "call") ? writeByCall(site) : undefined;
}

function writeByCall(site: Site<Call>): Write | undefined {
  const { fn, expression: call } = site;
  if (call.name === "COMPARE_ASSIGN_AND_MARK_PROPERTY_DIRTY") {
    const [, target, value] = call.arguments;
    const storage = target && storageOf(fn, target);
    return storage && value && { site, target, storage, operation: "=", values: [value] };
  }
  const target = call.receiver;
  if (!target || (call.isArrow && (isObject(fn, target) || !typeOf(fn, target)))) return undefined;
  const method =
    classOf(fn, target)?.declarerOf(call.name) && !isObject(fn, target) ? calleesOf(fn, call)[0] : undefined;
  const changes = method ? changesOwnFields(method, [fn]) : MUTATING_METHOD.test(call.name);
  const storage = changes ? storageOf(fn, target) : undefined;
  return storage && { site, target, storage, operation: call.name, values: call.arguments, method };
}

/** Whether a struct's method, or another that it calls on itself, changes the struct. */
function changesOwnFields(method: FunctionInfo, callers: readonly FunctionInfo[]): boolean {
  if (method.definition.isConst || callers.includes(method)) return false;
  const isOwn = (target: Expression): boolean => {
    const storage = storageOf(method, target);
    return storage !== undefined && !storage.object && !storage.variable;
  };
  return flowOf(method).sites.some(({ expression }) => {
    if (expression.kind === "assignment")
      return (
        isOwn(expression.target) && !(expression.target.kind === "name" && expression.target.variable?.type.isPointer)
      );
    if (expression.kind !== "call") return false;
    if (expression.receiver)
      return !expression.isArrow && MUTATING_METHOD.test(expression.name) && isOwn(expression.receiver);
    return calleesOf(method, expression).some(
      (callee) => callee.owner === method.owner && changesOwnFields(callee, [...callers, method]),
    );
  });
}
