import type { Call, Expression } from "../../facts/cpp/syntax.ts";
import { memoize, memoizePair } from "../../support/memoize.ts";
import { GUARD_WORDS } from "../../unreal/guards.ts";
import { MUTATING_METHOD } from "../../unreal/members.ts";
import { calleesOf } from "../calls/calls.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";
import type { Project } from "../symbols/project.ts";
import { classOf, typeOf } from "../symbols/types.ts";
import { flowOf, isKind, type Site } from "./sites.ts";
import { type Field, isObject, type Storage, storageOf } from "./storage.ts";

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

/** A function's own writes, to members and to locals, in order. A helper's count only where it is handed a reference. */
export const writesOf: (fn: FunctionInfo) => readonly Write[] = memoize((fn: FunctionInfo) =>
  flowOf(fn).sites.flatMap((site) => writeAt(site) ?? writesToArguments(site)),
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

/** The head of a function that takes a reference which is not `const`. */
const TAKES_REFERENCE = /^[^(]*\((?:[^)]*,)?\s*(?!\s|const\b)[^,()]*&/;

/** Whether, by the text of the functions of this name, a call of it may change an argument. */
export const mayChangeArguments: (project: Project, name: string) => boolean = memoizePair(
  (project: Project, name: string) => {
    const takesReference = ({ file, definition: { start, body } }: FunctionInfo): boolean =>
      TAKES_REFERENCE.test(file.cpp.code.slice(start, body.start));
    return name === "Swap" || (/^[A-Z]\w*[a-z]/.test(name) && project.functionsNamed(name).some(takesReference));
  },
);

/** What `Swap`, or a helper, changes through the references that it is given. */
export function writesToArguments(site: Site): Write[] {
  if (!isKind(site, "call") || !site.expression.arguments.some(mayBeMember)) return [];
  const { fn, expression: call } = site;
  if (!mayChangeArguments(fn.project, call.name)) return [];
  const writeOf = (target: Expression | undefined, operation: string, inner: readonly Field[]): Write[] => {
    const outer = target && storageOf(fn, target);
    if (!outer || outer.variable) return [];
    return [{ site, target, storage: { ...outer, fields: [...outer.fields, ...inner] }, operation, values: [] }];
  };
  if (call.name === "Swap" && !call.receiver) return call.arguments.flatMap((target) => writeOf(target, "=", []));
  const [helper] = calleesOf(fn, call);
  // A helper with an authority test of its own may make the change on the server alone.
  if (!helper || helper.mentionsAny(GUARD_WORDS)) return [];
  const inside = flowOf(helper).sites.flatMap((inner) => writeAt(inner) ?? []);
  return inside.flatMap(({ storage: { variable, fields }, operation }) =>
    variable?.type.isReference && variable.parameterIndex !== undefined
      ? writeOf(call.arguments[variable.parameterIndex], operation, fields)
      : [],
  );
}

function mayBeMember(argument: Expression): boolean {
  if (argument.kind === "name") return !argument.variable || argument.variable.type.isReference;
  return argument.kind === "member" || argument.kind === "index" || argument.kind === "unary";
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
  const hasMutableField = (method.owner?.file.offsetsOf("mutable").length ?? 0) > 0;
  if ((method.definition.isConst && !hasMutableField) || callers.includes(method)) return false;
  const isOwn = (target: Expression): boolean => {
    const storage = storageOf(method, target);
    // What a const method keeps outside any `UPROPERTY` is a cache.
    const isCache = method.definition.isConst && !storage?.fields[0]?.property?.declaration.annotation;
    return storage !== undefined && !storage.object && !storage.variable && !isCache;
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

/** Whether the code reaches the written object with a dot, as it does a reference, and not with an arrow. */
export function isThroughReference({ site: { fn }, storage: { object } }: Write): boolean {
  const access = object && flowOf(fn).sites.find(({ expression }) => expression === object)?.parent;
  return (access?.kind === "member" || access?.kind === "call") && !access.isArrow;
}
