import { isBoolLiteral, print, throughLocals } from "../../src/facts/cpp/expressions.ts";
import type { Expression } from "../../src/facts/cpp/syntax.ts";
import {
  type Condition,
  conditionOf,
  type Exit,
  type FunctionInfo,
  flowOf,
  guarantees,
  type Test,
  testsIn,
  typeOf,
  writesOf,
} from "../../src/model/index.ts";
import { code } from "../../src/support/prose.ts";
import {
  DENIAL_NAME,
  FAILURE_CONSTANT,
  OPTIONAL_THING,
  PARTY,
  permissionKindOf,
  RECORD_KEEPER,
  SWITCH_ON_VERDICT,
} from "../../src/unreal/permissions.ts";

/** A way out of a permission check that allows because something could not be found or decided. */
export interface OpenPath {
  readonly kind: "null" | "error" | "default";
  /** Completes "when ...". */
  readonly cause: string;
  /** The `return`. */
  readonly line: number;
  /** The test that failed. */
  readonly testLine: number;
}

type Failure = Omit<OpenPath, "line">;

export function openPathsOf(check: FunctionInfo): OpenPath[] {
  if (check.body.unreadable.length > 0) return [];
  return flowOf(check).exits.flatMap((exit) => {
    const failure = failureBehind(check, exit);
    return failure ? [{ ...failure, line: exit.line }] : [];
  });
}

function failureBehind(check: FunctionInfo, exit: Exit): Failure | undefined {
  const { value, conditions } = exit;
  const allowing = !DENIAL_NAME.test(check.symbol);
  if (!value || isBoolLiteral(value, !allowing)) return undefined;
  if (!isBoolLiteral(value, allowing)) {
    return (
      sufficientFailure(check, conditionOf(value, allowing)) ??
      certainError(check, conditions) ??
      keptDefault(check, value, allowing)
    );
  }
  const before = check.file.cpp.code.slice(check.definition.body.start, value.start);
  if (/\bdefault\s*:[\s{]*return\s*$/.test(before) && (decidesTrust(check) || SWITCH_ON_VERDICT.test(before))) {
    return { kind: "default", cause: "it meets a case that its switch does not list", testLine: exit.line };
  }
  // `if (Comp && Comp->IsStunned()) return false; return true;` reads a missing component as nothing in the way.
  const isLastResort = exit === flowOf(check).exits.at(-1);
  const last = conditions.at(-1);
  if (isLastResort && !decidesTrust(check) && !isCertainFailure(check, last)) return undefined;
  return (last && sufficientFailure(check, last)) ?? certainError(check, conditions);
}

function decidesTrust(check: FunctionInfo): boolean {
  return permissionKindOf(check.symbol) === "trust";
}

function isCertainFailure(check: FunctionInfo, condition: Condition | undefined): boolean {
  return condition !== undefined && guarantees([condition], (test) => failureOf(check, test) !== undefined);
}

/** A failure that makes the condition true without any other test having to pass. */
function sufficientFailure(check: FunctionInfo, condition: Condition): Failure | undefined {
  if (condition.kind === "build") return undefined;
  if (condition.kind === "test") return failureOf(check, condition);
  const parts = condition.parts.filter((part) => condition.kind === "any" || !isTrivial(check, part));
  const failures = parts.map((part) => sufficientFailure(check, part));
  return condition.kind === "any" ? failures.find(Boolean) : failures.every(Boolean) ? failures[0] : undefined;
}

/** `true` itself, or a pointer that was there before the next one was not. */
function isTrivial(check: FunctionInfo, condition: Condition): boolean {
  if (condition.kind === "test") return condition.holds && pointerTestedBy(check, condition.expression) !== undefined;
  return condition.kind === "all" && condition.parts.length === 0;
}

/** A result that says "could not tell" leaves no ground for allowing, whatever else is tested after it. */
function certainError(check: FunctionInfo, conditions: readonly Condition[]): Failure | undefined {
  const errorOf = (test: Test): Failure | undefined => (isErrorResult(test) ? failureOf(check, test) : undefined);
  return guarantees(conditions, (test) => errorOf(test) !== undefined)
    ? testsIn(conditions).map(errorOf).find(Boolean)
    : undefined;
}

/** `bool bAllowed = true; if (State) { bAllowed = ...; } return bAllowed;` */
function keptDefault(check: FunctionInfo, value: Expression, allowing: boolean): Failure | undefined {
  const variable = value.kind === "name" ? value.variable : undefined;
  if (!variable || !isBoolLiteral(variable.initialValue, allowing)) return undefined;
  const failures = writesOf(check)
    .filter(({ storage }) => storage.variable === variable)
    .map(({ site, values }) => {
      const needed = testsIn(site.conditions).filter((test) => guarantees(site.conditions, (other) => other === test));
      const isVerdict = decidesTrust(check) || values[0]?.kind !== "literal";
      const isInBranch = (test: Test): boolean =>
        !flowOf(check).exits.some(({ conditions }) =>
          testsIn(conditions).some((other) => other.expression === test.expression),
        );
      return isVerdict
        ? needed
            .filter(isInBranch)
            .map((test) => failureOf(check, { ...test, holds: !test.holds }))
            .find(Boolean)
        : undefined;
    });
  return failures.every(Boolean) ? failures[0] : undefined;
}

function failureOf(check: FunctionInfo, test: Test): Failure | undefined {
  const { expression, holds, isAssertion } = test;
  if (isAssertion) return undefined;
  const pointer = holds ? undefined : pointerTestedBy(check, expression);
  if (pointer) {
    return isNeeded(check, pointer)
      ? { kind: "null", cause: `${code(print(pointer))} is null`, testLine: expression.line }
      : undefined;
  }
  const error = (cause: string): Failure => ({ kind: "error", cause, testLine: expression.line });
  if (
    expression.kind === "call" &&
    !holds &&
    /^(?:Try[A-Z]|Load|Parse|Fetch|Query|Resolve|Lookup|IsValidIndex$)/.test(expression.name)
  ) {
    return expression.name !== "IsValidIndex" || decidesTrust(check)
      ? error(`${code(print(expression))} fails`)
      : undefined;
  }
  const compared = comparedWithFailure(test);
  if (!compared) return undefined;
  const [subject, constant] = compared;
  // An index that was not found is often the answer itself: the thing is on no list.
  if (constant.name === "INDEX_NONE" && !/Team/.test(print(subject))) return undefined;
  return error(`${code(print(subject))} is ${code(constant.name)}`);
}

function isErrorResult(test: Test): boolean {
  const constant = comparedWithFailure(test)?.[1];
  return constant !== undefined && constant.name !== "INDEX_NONE";
}

function comparedWithFailure({
  expression,
  holds,
}: Test): readonly [Expression, Expression & { kind: "name" }] | undefined {
  if (expression.kind !== "binary" || expression.operator !== (holds ? "==" : "!=")) return undefined;
  const { left, right } = expression;
  const isFailure = (side: Expression): side is Expression & { kind: "name" } =>
    side.kind === "name" && !side.variable && FAILURE_CONSTANT.test(side.name) && !/^No[A-Z]/.test(side.name);
  return isFailure(right) ? [left, right] : isFailure(left) ? [right, left] : undefined;
}

function pointerTestedBy(check: FunctionInfo, expression: Expression): Expression | undefined {
  if (expression.kind === "call" && expression.name === "IsValid") {
    const subject = expression.receiver ?? expression.arguments[0];
    return subject && (!expression.receiver || typeOf(check, subject)?.isPointer) ? subject : undefined;
  }
  if (expression.kind === "binary") return undefined;
  const type = typeOf(check, expression);
  if (type) return type.isPointer ? expression : undefined;
  // Of unknown type, it is a pointer if the function goes through it.
  const isFollowed = flowOf(check).sites.some(({ expression: use }) => {
    const object =
      use.kind === "call" && use.isArrow ? use.receiver : use.kind === "member" && use.isArrow ? use.object : undefined;
    return object !== undefined && print(object) === print(expression);
  });
  return isFollowed ? expression : undefined;
}

/** Whether the check cannot do its job without the pointer. A member that is not set is often the answer itself. */
function isNeeded(check: FunctionInfo, pointer: Expression): boolean {
  const source = throughLocals(pointer);
  if (OPTIONAL_THING.test(`${print(pointer)} ${print(source)}`)) return false;
  const described = `${print(pointer)} ${typeOf(check, pointer)?.name ?? ""}`;
  const isMember = (source.kind === "name" && !source.variable) || source.kind === "member";
  if (isMember) return RECORD_KEEPER.test(described);
  if (decidesTrust(check)) return true;
  if (source.kind === "call" && /Component/.test(source.name)) return RECORD_KEEPER.test(described);
  const given = source.kind === "cast" ? throughLocals(source.operand) : source;
  const isParameter = given.kind === "name" && given.variable?.parameterIndex !== undefined;
  return isParameter || [PARTY, RECORD_KEEPER].some((pattern) => pattern.test(`${described} ${print(source)}`));
}
