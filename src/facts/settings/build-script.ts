import { splitArguments } from "../cpp/text.ts";
import { type GuardedStatement, statementsOf } from "./csharp.ts";

interface Conditional {
  /** When it applies, as the conditions of `#if`s: a test of the configuration reads `UE_BUILD_SHIPPING`. */
  readonly conditions: readonly string[];
  readonly line: number;
}

export interface BuildDefinition extends Conditional {
  readonly name: string;
  /** Absent when the script computes it. */
  readonly value: string | undefined;
}

/** `Type = TargetType.Server`, `bWithPushModel = true`. */
export interface BuildAssignment extends Conditional {
  readonly name: string;
  /** Of a dotted name, the last part. */
  readonly value: string;
}

/** What a Build.cs or Target.cs says, as far as its text shows. */
export interface BuildScript {
  readonly definitions: readonly BuildDefinition[];
  readonly assignments: readonly BuildAssignment[];
}

const ADDS_DEFINITIONS = /\b(?:Public|Private|Global|Project)?Definitions ?\. ?Add(?:Range)? ?\((.*)\)$/;
const ASSIGNMENT = /^(?:[\w.]+ )*(?:\w+\.)*(\w+) ?=(?![=>]) ?(.*)$/;
const CHOICE = /^([^?]*)\? ?("[^"]*"|\d+) ?: ?("[^"]*"|\d+)$/;
const CONFIGURATION_TEST = /(?:\w+\.)*Configuration\s*([=!]=)\s*(?:\w+\.)+(\w+)/g;
const TYPE_TEST = /(?:\w+\.)*Type\s*([=!]=)\s*(?:\w+\.)+Editor\b/g;
/** No statement that sets a switch is this long, and patterns are not run on those that are. */
const MAX_STATEMENT = 5000;
/** Switches that are built from switches can double in length at each step. */
const MAX_TEST = 500;

export function parseBuildScript(text: string): BuildScript {
  const statements = statementsOf(text).filter((statement) => statement.text.length < MAX_STATEMENT);
  const locals = localSwitches(statements);
  const asCondition = (test: string): string => buildConditionOf(test, locals);
  const definitions: BuildDefinition[] = [];
  const assignments: BuildAssignment[] = [];
  for (const { text: statement, tests, line } of statements) {
    const added = ADDS_DEFINITIONS.exec(statement)?.[1];
    for (const item of added === undefined
      ? []
      : splitArguments(/^new\b[^{]*\{(.*)\} ?$/.exec(added.trim())?.[1] ?? added)) {
      for (const { name, value, test } of definitionsIn(item)) {
        definitions.push({ name, value, conditions: [...tests, ...(test ? [test] : [])].map(asCondition), line });
      }
    }
    const [, name, value = ""] = ASSIGNMENT.exec(statement) ?? [];
    if (name)
      assignments.push({ name, value: value.replace(/^(?:\w+\.)+/, ""), conditions: tests.map(asCondition), line });
  }
  return { definitions, assignments };
}

/** `"A=1"`, `"A"`, `bOn ? "A=1" : "A=0"`, `"A=" + (bOn ? 1 : 0)`, or a name whose value is computed. */
function definitionsIn(expression: string): { name: string; value: string | undefined; test?: string }[] {
  const [, prefix = "", choice = expression] = /^"(\w+=)" ?\+ ?\((.*)\)$/.exec(expression) ?? [];
  const [, test, ...arms] = CHOICE.exec(choice.trim()) ?? [];
  if (test !== undefined) {
    return arms.flatMap((arm, index) =>
      definitionsIn(`"${prefix}${arm.replaceAll('"', "")}"`).map((found) => ({
        ...found,
        test: `${index ? "!" : ""}(${test})`,
      })),
    );
  }
  const [, name, value = "1"] = /^"(\w+) ?(?:=([^"]*))?"$/.exec(expression) ?? [];
  if (name) return [{ name, value: value.trim() }];
  const computed = /"(\w+) ?=/.exec(expression)?.[1];
  return computed ? [{ name: computed, value: undefined }] : [];
}

/** The `bool`s that are set once, where they are declared. */
function localSwitches(statements: readonly GuardedStatement[]): ReadonlyMap<string, string> {
  const locals = new Map<string, string>();
  for (const { text } of statements) {
    const [, declared, name = "", value = ""] = /^((?:\w+ )*(?:bool|var) )?(\w+) ?[|&]?=(?!=)(.*)$/.exec(text) ?? [];
    if (declared && !locals.has(name)) locals.set(name, buildConditionOf(value, locals));
    else if (locals.has(name)) locals.set(name, "Unknown()");
  }
  return locals;
}

/** What has no macro of its own becomes a call, whose value no condition knows. */
function buildConditionOf(test: string, locals: ReadonlyMap<string, string>): string {
  if (test.length > MAX_TEST) return "Unknown()";
  return test
    .replace(
      CONFIGURATION_TEST,
      (_, operator: string, name: string) =>
        `(UE_BUILD_${name.toUpperCase().replace("DEBUGGAME", "DEBUG")} ${operator} 1)`,
    )
    .replace(TYPE_TEST, "(WITH_EDITOR $1 1)")
    .replace(/(?:\w+\.)*bBuildEditor\b/g, "WITH_EDITOR")
    .replace(/\b([A-Za-z_][\w.]*)(\s*\()?/g, (whole, name: string, call?: string) => {
      if (/^(?:UE_BUILD_\w+|WITH_EDITOR|true|false)$/.test(name)) return whole;
      const local = locals.get(name) ?? "";
      return call ? "Unknown(" : local !== "" && local.length < MAX_TEST ? `(${local})` : "Unknown()";
    });
}
