import { contains } from "../../facts/cpp/text.ts";
import { calleesOf } from "../calls/calls.ts";
import { flowOf, isKind } from "../flow/sites.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";

const MAX_DEPTH = 2;

/** The function has work to do, and names the parameter only to hand it to helpers that ignore it too. */
export function ignoresParameter(fn: FunctionInfo, index: number, depth = 0): boolean {
  const parameter = fn.body.parameters[index];
  const { sites } = flowOf(fn);
  if (!parameter || sites.length === 0 || fn.body.unreadable.length > 0) return false;
  if (fn.hasSpecifier("BlueprintNativeEvent")) return false;
  const forwards = sites.flatMap((site) => {
    if (!isKind(site, "call")) return [];
    const call = site.expression;
    const at = call.arguments.findIndex((value) => value.kind === "name" && value.variable === parameter);
    return at < 0 ? [] : [{ call, at }];
  });
  const mentions = fn.file.offsetsOf(parameter.name).filter((offset) => contains(fn.definition, offset));
  // One mention is the parameter's own declaration.
  if (mentions.length !== forwards.length + 1) return false;
  return forwards.every(({ call, at }) => {
    const callees = depth < MAX_DEPTH ? calleesOf(fn, call) : [];
    return callees.length > 0 && callees.every((callee) => ignoresParameter(callee, at, depth + 1));
  });
}
