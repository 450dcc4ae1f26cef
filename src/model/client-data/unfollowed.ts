import type { Call } from "../../facts/cpp/syntax.ts";
import { contains } from "../../facts/cpp/text.ts";
import { memoize } from "../../support/memoize.ts";
import { INERT_CALL } from "../../unreal/sinks.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";
import { macroDefinitions } from "../symbols/macros.ts";
import { type Frame, record } from "./frame.ts";
import { isDirect } from "./values.ts";

const MACRO_NAME = /^[A-Z][A-Z0-9_]+$/;
const BARE_MACRO = /(?<![\w:.>])[A-Z][A-Z0-9]*_?[A-Z0-9_]{2,}\b(?!\s*\()/g;
/** What a macro holds when all that it does is log, assert or return. */
const REPORTS_OR_RETURNS =
  /\breturn\b|LOG|Log|Print|PRINT|Debug|DEBUG|TRACE|SCOPE|DIRTY|Dirty|\b(?:check|ensure)|^\W*$/;

/** Whether the syntax shows all that the body does: it parsed, and no `goto`, `#include` or macro hides a path or a use. */
export const isFollowable: (fn: FunctionInfo) => boolean = memoize((fn: FunctionInfo) => {
  const { body } = fn.definition;
  const includes = fn.file.cpp.directives.some(({ name, start }) => name === "include" && contains(body, start));
  return fn.body.unreadable.length === 0 && !fn.words.has("goto") && !includes && !hidesParameterInMacro(fn);
});

function hidesParameterInMacro({ file, project, definition: { body, parameters } }: FunctionInfo): boolean {
  if (parameters.length === 0) return false;
  const macros = file.cpp.code.slice(body.start, body.end).match(BARE_MACRO) ?? [];
  return macros
    .flatMap((name) => macroDefinitions(project, name))
    .some(({ replacement }) => parameters.some(({ name }) => name !== "" && replacement.split(/\W+/).includes(name)));
}

/** A log, an assertion or bookkeeping. The project's own macro counts by what it holds, whatever its name. */
export function isInert({ project }: FunctionInfo, { name }: Call): boolean {
  if (!INERT_CALL.test(name)) return false;
  const isOwn = MACRO_NAME.test(name) && !name.startsWith("UE_");
  const definitions = isOwn ? macroDefinitions(project, name) : [];
  return definitions.length === 0 || definitions.some(({ replacement }) => REPORTS_OR_RETURNS.test(replacement));
}

/** The arguments of a macro are left unparsed when they hold a type or a block. */
export function recordHiddenArguments(frame: Frame, call: Call): void {
  if (call.arguments.length > 0 || !MACRO_NAME.test(call.name)) return;
  const words = frame.fn.file.cpp.code.slice(call.start, call.end).split(/\W+/);
  const named = [...frame.state.slots].flatMap(([slot, { taints }]) => {
    const name = typeof slot === "string" ? slot.split("/").at(-1) : slot.name;
    return name && words.includes(name) ? taints.filter(isDirect) : [];
  });
  record(frame, call, named, { kind: "unknown", target: call.name });
}
