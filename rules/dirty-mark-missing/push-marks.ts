import { print, someWithin, throughLocals } from "../../src/facts/cpp/expressions.ts";
import type { Call, Expression } from "../../src/facts/cpp/syntax.ts";
import { calleesOf, macroDefinitions, type Property, type Site } from "../../src/model/index.ts";
import { MEMBER_PUSH_MARK, PUSH_MARK } from "../../src/unreal/state.ts";

/** Whether a call is one of the engine's dirty marks, or a project's macro for one, and may be for this property. */
export function marksProperty({ fn, expression: call }: Site<Call>, { project, name }: Property): boolean {
  const isMacro = /^[A-Z][A-Z0-9_]+$/.test(call.name);
  // A project's own function of that name is judged by its body.
  if (!isMacro && (!PUSH_MARK.test(call.name) || calleesOf(fn, call).length > 0)) return false;
  const bodies = isMacro ? macroDefinitions(project, call.name).map(({ replacement }) => replacement) : [];
  const words = [call.name, ...bodies.flatMap(wordsOf)];
  const marks = words.filter((word) => PUSH_MARK.test(word));
  if (marks.length === 0 && !words.some((word) => word.includes("DIRTY"))) return false;
  const values = call.arguments.map(throughLocals);
  if ([...words, ...values.map(print).flatMap(wordsOf)].includes(name)) return true;
  const spellsName = values.some((value) => someWithin(value, isSpelledName));
  return !spellsName && marks.some((mark) => !MEMBER_PUSH_MARK.test(mark));
}

function wordsOf(text: string): string[] {
  return text.split(/\W+/);
}

function isSpelledName(value: Expression): boolean {
  if (value.kind === "literal") return value.type === "string";
  return value.kind === "call" && value.name.startsWith("GET_MEMBER_NAME");
}
