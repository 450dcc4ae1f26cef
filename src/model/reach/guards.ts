import { CppFile } from "../../facts/cpp/cpp-file.ts";
import { print, throughLocals } from "../../facts/cpp/expressions.ts";
import type { Binary, Call, Expression, Name, Variable } from "../../facts/cpp/syntax.ts";
import { memoizePair } from "../../support/memoize.ts";
import { engineAncestry, habitatOf } from "../../unreal/classes.ts";
import {
  AI_PASSES,
  AUTHORITY_TEST,
  GUARD_WORDS,
  HAS_LOCAL_PLAYER,
  MACHINE_ENUMS,
  MACHINE_TESTS,
  type MachineEnum,
  NET_MODE,
  type Outcomes,
} from "../../unreal/guards.ts";
import { EVERYWHERE, LOCAL_PLAYER, type Machines, NOWHERE, SERVER } from "../../unreal/machines.ts";
import { calleesOf } from "../calls/calls.ts";
import { type Condition, conditionOf, type Test } from "../flow/conditions.ts";
import { type Exit, walkFlow } from "../flow/control-flow.ts";
import { originOf, withoutValidityTest } from "../flow/pointers.ts";
import { flowOf } from "../flow/sites.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";
import { macroDefinitions } from "../symbols/macros.ts";
import type { Project } from "../symbols/project.ts";
import { classOf, typeOf } from "../symbols/types.ts";
import { isAiPawn } from "./ai-pawns.ts";
import { configuredGuards, configuredTest } from "./configured-guards.ts";
import { isPlayerZero } from "./player-zero.ts";

/** How many helpers deep a guard may be wrapped. It also ends recursion. */
const MAX_HELPER_DEPTH = 3;
const GUARD_WORD = new RegExp(`\\b(?:${GUARD_WORDS.join("|")})\\b`);
/** A helper that only passes on another's answer is no longer than this. */
const MAX_FORWARDER_LENGTH = 240;

/** Spares looking up the type of every name that is tested. */
const SERVER_OBJECT_NAME = /Mode|GM|AI/;

const CONTROLLER_NAME = /Controller|PC/;

const COMPARISONS: Readonly<Record<string, (left: number, right: number) => boolean>> = {
  "==": (left, right) => left === right,
  "!=": (left, right) => left !== right,
  "<": (left, right) => left < right,
  ">": (left, right) => left > right,
  "<=": (left, right) => left <= right,
  ">=": (left, right) => left >= right,
};

/** The machines that the conditions, all in `fn`, let through. */
export function machinesPassing(
  fn: FunctionInfo,
  conditions: readonly Condition[],
  depth = MAX_HELPER_DEPTH,
): Machines {
  if (depth < MAX_HELPER_DEPTH)
    return foldMachines(conditions.map(withoutNullEscapes), ({ expression, holds }) =>
      machinesWhere(fn, expression, holds, depth),
    );
  return conditions.reduce((machines, condition) => machines & passingAtTop(fn, condition), EVERYWHERE);
}

const passingAtTop = memoizePair((fn: FunctionInfo, condition: Condition) =>
  foldMachines([withoutNullEscapes(condition)], ({ expression, holds }) =>
    machinesWhere(fn, expression, holds, MAX_HELPER_DEPTH),
  ),
);

/**
 * `if (Pawn && !Pawn->HasAuthority()) return;` is a guard: the test for null only protects the call. Not so for a
 * controller, which most clients lack.
 */
function withoutNullEscapes(condition: Condition): Condition {
  if (condition.kind === "test" || condition.kind === "build") return condition;
  const parts = condition.parts.map(withoutNullEscapes);
  if (condition.kind === "all") return { kind: "all", parts };
  const asked = parts.flatMap((part) => {
    const call = part.kind === "test" && part.holds ? part.expression : undefined;
    return call?.kind === "call" && call.name === "HasAuthority" && call.receiver ? [call.receiver] : [];
  });
  const isEscape = (part: Condition): boolean =>
    part.kind === "test" &&
    !part.holds &&
    asked.some(
      (actor) =>
        print(withoutValidityTest(part.expression)) === print(actor) && !CONTROLLER_NAME.test(print(originOf(actor))),
    );
  return { kind: "any", parts: parts.filter((part) => !isEscape(part)) };
}

/** The machines that pass all the conditions, given those that pass each test. */
export function foldMachines(conditions: readonly Condition[], passing: (test: Test) => Machines): Machines {
  const fold = (condition: Condition): Machines => {
    if (condition.kind === "build") return EVERYWHERE;
    if (condition.kind === "test") return passing(condition);
    if (condition.kind === "all") return foldMachines(condition.parts, passing);
    return condition.parts.reduce((machines, part) => machines | fold(part), NOWHERE);
  };
  return conditions.reduce((machines, condition) => machines & fold(condition), EVERYWHERE);
}

/** The machines on which an expression can have the truth value `holds`. */
function machinesWhere(fn: FunctionInfo, written: Expression, holds: boolean, depth: number): Machines {
  const expression = throughLocals(written);
  if (holds && isServerObject(fn, expression)) return SERVER;
  if (holds && depth > 0 && written.kind === "name" && written.variable?.isReassigned)
    return machinesSetting(fn, written.variable, depth - 1);
  // A cast or a validity test that succeeds shows that its operand is not null; one that fails shows nothing.
  const isValidityTest = expression.kind === "call" && expression.name === "IsValid";
  const operand =
    expression.kind === "cast" ? expression.operand : isValidityTest ? expression.arguments[0] : undefined;
  if (!holds && isAlwaysThere(fn, (isValidityTest && operand) || expression)) return NOWHERE;
  if (operand) return holds ? machinesWhere(fn, operand, true, depth) : EVERYWHERE;
  if (expression.kind !== "binary" && expression.kind !== "call" && expression.kind !== "name") return EVERYWHERE;

  const outcomes = expression.kind === "binary" ? comparison(expression) : knownTest(fn, expression);
  if (outcomes) {
    const passing = holds ? outcomes.whenTrue : outcomes.whenFalse;
    // An actor is constructed before it is given its role, so there every machine has authority.
    return fn.isConstructor && passing === SERVER && !fn.words.has("GetNetMode") ? EVERYWHERE : passing;
  }
  if (depth === 0 || expression.kind === "binary" || expression.variable) return EVERYWHERE;

  const macro = macroExits(fn.project, expression.name);
  if (macro) return machinesLeaving(fn, macro, holds, depth - 1);
  const helpers =
    expression.kind === "call" && mayTestMachine(fn.project, expression.name) ? helpersCalled(fn, expression) : [];
  if (helpers.length === 0) return EVERYWHERE;
  return (
    helpers.reduce(
      (machines, helper) => machines | machinesLeaving(helper, flowOf(helper).exits, holds, depth - 1),
      NOWHERE,
    ) || EVERYWHERE
  );
}

/** A method that a macro adds to a class has no body to read. It is taken for the project's one function of that name. */
function helpersCalled(fn: FunctionInfo, call: Call): readonly FunctionInfo[] {
  const callees = calleesOf(fn, call);
  const namesakes = callees.length > 0 || call.receiver ? [] : fn.project.functionsNamed(call.name);
  return namesakes.length === 1 ? namesakes : callees;
}

/** Whatever takes part in a networked game has a world, and a component there has an owner. */
function isAlwaysThere(fn: FunctionInfo, written: Expression): boolean {
  const value = throughLocals(written);
  if (value.kind !== "call" || value.receiver) return false;
  return value.name === "GetWorld" || (value.name === "GetOwner" && fn.ancestry.includes("UActorComponent"));
}

/** A game mode or an AI controller: a pointer to one is null on every client. */
function isServerObject(fn: FunctionInfo, expression: Expression): boolean {
  const mayBe = expression.kind === "cast" || (expression.kind === "name" && SERVER_OBJECT_NAME.test(expression.name));
  const type = mayBe ? typeOf(fn, expression) : undefined;
  return (
    type?.isPointer === true && /^A[A-Z]/.test(type.name) && habitatOf(engineAncestry(type.name)).machines === SERVER
  );
}

/** Where a local that starts as false or null can have been given another value. */
function machinesSetting(fn: FunctionInfo, local: Variable, depth: number): Machines {
  const isEmpty = (value: Expression | undefined): boolean =>
    value?.kind === "literal" && (value.type === "null" || value.value === "false");
  if (!isEmpty(local.initialValue) || !fn.mentionsAny(GUARD_WORDS)) return EVERYWHERE;
  return flowOf(fn).sites.reduce((machines, { expression, parent, conditions }) => {
    if (expression.kind !== "name" || expression.variable !== local) return machines;
    // A call may fill it in through a reference.
    if (parent?.kind === "call" && parent.arguments.includes(expression) && parent.name !== "IsValid")
      return machines | machinesPassing(fn, conditions, 0);
    const value = parent?.kind === "assignment" && parent.target === expression ? parent.value : undefined;
    return value
      ? machines | (machinesPassing(fn, conditions, 0) & machinesPassing(fn, [conditionOf(value, true)], depth))
      : machines;
  }, NOWHERE);
}

/** The machines on which a function can return true. */
export function machinesAnswering(fn: FunctionInfo): Machines {
  return machinesLeaving(fn, flowOf(fn).exits, true, MAX_HELPER_DEPTH - 1);
}

function machinesLeaving(fn: FunctionInfo, exits: readonly Exit[], holds: boolean, depth: number): Machines {
  return exits.reduce((machines, { conditions, value }) => {
    const returned = value ? [conditionOf(value, holds)] : [];
    return machines | machinesPassing(fn, [...conditions, ...returned], depth);
  }, NOWHERE);
}

function knownTest(fn: FunctionInfo, expression: Call | Name): Outcomes | undefined {
  if (expression.variable) return undefined;
  const configured = configuredTest(fn, expression);
  if (configured) return configured;
  if (expression.kind === "name")
    return expression.name === "Controller" ? MACHINE_TESTS.get("GetController") : undefined;
  const [mode] = expression.arguments;
  if (expression.name === "IsNetMode" && mode) return compare(NET_MODE, mode, COMPARISONS["=="]);
  const outcomes = MACHINE_TESTS.get(expression.name);
  if (outcomes?.whenTrue !== LOCAL_PLAYER) return outcomes;
  const { receiver, name } = expression;
  if (receiver && isPlayerZero(receiver)) return HAS_LOCAL_PLAYER;
  const subject = receiver ? classOf(fn, receiver) : fn.owner;
  const isAi = subject !== undefined && (subject.isA("AAIController") || isAiPawn(subject));
  return isAi && AI_PASSES.test(name) ? AUTHORITY_TEST : outcomes;
}

function comparison({ operator, left, right }: Binary): Outcomes | undefined {
  const relation = COMPARISONS[operator];
  if (!relation) return undefined;
  return (
    compare(enumRead(left), right, relation) ??
    compare(enumRead(right), left, (value, constant) => relation(constant, value))
  );
}

function enumRead(written: Expression): MachineEnum | undefined {
  const expression = throughLocals(written);
  return "name" in expression ? MACHINE_ENUMS.get(expression.name) : undefined;
}

function compare(
  machineEnum: MachineEnum | undefined,
  constant: Expression,
  relation: ((value: number, constant: number) => boolean) | undefined,
): Outcomes | undefined {
  const position = constant.kind === "name" ? (machineEnum?.constants.indexOf(constant.name) ?? -1) : -1;
  if (!machineEnum || !relation || position < 0) return undefined;
  const where = (wanted: boolean): Machines =>
    machineEnum.values.reduce(
      (found, [machines, values]) =>
        values.some((value) => relation(value, position) === wanted) ? found | machines : found,
      NOWHERE,
    );
  return { whenTrue: where(true), whenFalse: where(false) };
}

/** A text search that spares parsing the many helpers which have nothing to do with the network. */
function mayTestMachine(project: Project, name: string, depth = MAX_HELPER_DEPTH): boolean {
  return bodyTexts(project, name).some((text) => {
    if (GUARD_WORD.test(text) || configuredGuards(project).some((guard) => text.includes(guard.name))) return true;
    if (depth === 0 || text.replace(/\s+/g, "").length > MAX_FORWARDER_LENGTH) return false;
    return (text.match(/\w+(?=\s*\()/g) ?? []).some(
      (called) => called !== name && /^[A-Z]/.test(called) && mayTestMachine(project, called, depth - 1),
    );
  });
}

const bodyTexts = memoizePair((project: Project, name: string): readonly string[] =>
  [name, `${name}_Implementation`]
    .flatMap((defined) => project.functionsNamed(defined))
    .map(({ file, definition: { body } }) => file.cpp.code.slice(body.start, body.end)),
);

/** How control gets past a project macro that wraps a guard, be it an expression or a statement with a `return`. */
const macroExits = memoizePair((project: Project, name: string): readonly Exit[] | undefined => {
  const definitions = /^[A-Z][A-Z0-9_]+$/.test(name) ? macroDefinitions(project, name) : [];
  const replacement = definitions.find((definition) => GUARD_WORD.test(definition.replacement))?.replacement;
  if (replacement === undefined) return undefined;
  const isStatement = /\b(?:return|check|checkf)\b/.test(replacement);
  const file = new CppFile(`void Macro() { ${isStatement ? "" : "return"} ${replacement};\n}`);
  const [body] = file.outline.bodies;
  const exits: Exit[] = [];
  if (body)
    walkFlow(file.bodyOf({ body, parameters: [], line: 1 }).block, [], 0, {
      expression: () => undefined,
      exit: (exit) => exits.push(exit),
    });
  const passed = isStatement ? exits.filter(({ line }) => line === 0) : exits;
  return passed.length > 0 ? passed : undefined;
});
