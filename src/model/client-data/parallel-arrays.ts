import { SIZING_METHODS } from "../../unreal/sinks.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";
import type { Frame } from "./frame.ts";

/** An index was tested against another array, which some function of the class sizes along with this one. */
export function isParallelToTested({ fn, state, receiver }: Frame, array: string): boolean {
  const tested = state.checks.flatMap((check) => (check.array && check.array !== array ? [check.array] : []));
  const siblings = tested.length > 0 && receiver.key === "" ? (fn.owner?.functions ?? []) : [];
  return siblings.some(
    (sibling) =>
      uses(sibling, array, SIZING_METHODS) && tested.some((other) => uses(sibling, other, [...SIZING_METHODS, "Num"])),
  );
}

/** Nothing is parsed. */
function uses({ file, definition, words }: FunctionInfo, array: string, methods: readonly string[]): boolean {
  const call = new RegExp(`\\b${array}\\s*\\.\\s*(?:${methods.join("|")})\\b`);
  return words.has(array) && call.test(file.cpp.code.slice(definition.start, definition.end));
}
