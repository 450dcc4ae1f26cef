import type { Rule } from "../../src/diagnostic/rule.ts";
import type { Fix, Violation } from "../../src/diagnostic/violation.ts";
import { type FunctionInfo, outsideBaseOf, parentChainOf, registersByItself } from "../../src/model/index.ts";
import { code, list } from "../../src/support/prose.ts";
import { LIFETIME_FUNCTION } from "../../src/unreal/registration.ts";
import { insertStatementAfter, replaceSpan } from "../shared/edits.ts";
import { explainsSkipping, skipsParentList } from "./parent-list.ts";

export const lifetimePropsMissingSuper: Rule = {
  id: "lifetime-props-missing-super",
  group: "Replicated state",
  function: { mentioning: [], inSignature: [LIFETIME_FUNCTION], check },
};

function* check(fn: FunctionInfo): Iterable<Violation> {
  const { owner, className } = fn;
  if (fn.name !== LIFETIME_FUNCTION || !/^[AU]/.test(className) || owner?.declaration.bases.length === 0) return;
  if (!skipsParentList(fn)) return;
  const inherited = (owner ? parentChainOf(owner).slice(1) : [])
    .flatMap(({ properties }) => properties)
    .filter(({ isReplicated }) => isReplicated);
  const isHarmless = owner !== undefined && inherited.length === 0 && outsideBaseOf(owner) === "UObject";
  const isExplained = explainsSkipping(fn);
  const isAutomatic = registersByItself(fn);
  const parent = owner?.declaration.bases[0]?.name;
  const lost = inherited.length > 0 ? list(inherited.map(({ name }) => code(name))) : engineState(fn);
  const parameter = fn.definition.parameters[0]?.name;
  const call = `Super::${LIFETIME_FUNCTION}(${parameter || "OutLifetimeProps"});`;
  yield {
    severity: isHarmless ? "notice" : isExplained || isAutomatic ? "warning" : "error",
    at: fn,
    message:
      `${code(`${className}::${LIFETIME_FUNCTION}`)} never calls ${parent ? `that of ${code(parent)}` : "its parent's"}` +
      (isHarmless
        ? ". Nothing is lost today, but whatever a parent comes to replicate will be left unregistered."
        : `, which leaves ${lost} unregistered. ${harm(isAutomatic)}`),
    advice: isExplained
      ? `Call ${code(call)} first, and opt out of what you do not want with \`DISABLE_REPLICATED_PROPERTY\`.`
      : `Call ${code(call)} first.`,
    evidence: inherited.slice(0, 3).map(({ path, line, name, owner: declarer }) => ({
      path,
      line,
      note: `${code(name)} is inherited from ${code(declarer.name)}`,
    })),
    fix: parameter && !isExplained ? callFirst(fn, call) : undefined,
  };
}

function harm(isAutomatic: boolean | undefined): string {
  if (isAutomatic) return "This engine registers that state by itself, without its conditions.";
  return `${isAutomatic === false ? "Clients" : "Before UE 5.6 clients"} never receive that state.`;
}

function engineState({ ancestry }: FunctionInfo): string {
  if (ancestry.includes("AActor")) return "the actor's role, owner and movement";
  return ancestry.includes("UActorComponent")
    ? "the component's active state and its Blueprint variables"
    : "every inherited replicated property";
}

/** It starts at the signature, where the finding is, since a suggestion has to sit on its own lines. */
function callFirst({ file, line, definition }: FunctionInfo, call: string): Fix | undefined {
  const insertion = insertStatementAfter(file, definition.body.start, call);
  if (!insertion) return undefined;
  const { start } = file.cpp.spanOfLine(line);
  const brace = file.cpp.spanOfLine(insertion.startLine);
  return replaceSpan(file, { start, end: brace.end }, file.cpp.text.slice(start, brace.start) + insertion.replacement);
}
