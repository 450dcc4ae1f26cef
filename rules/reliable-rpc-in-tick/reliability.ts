import type { Fix } from "../../src/diagnostic/violation.ts";
import { someWithin } from "../../src/facts/cpp/expressions.ts";
import { type FunctionInfo, flowOf, type Rpc, sendersOf } from "../../src/model/index.ts";
import { replaceSpan } from "../shared/edits.ts";

/**
 * Makes an RPC that is sent on every frame unreliable. That is safe only when nothing else sends it, and its body does
 * no more than overwrite values, so that the next call makes up for a lost one.
 */
export function unreliableFix(rpc: Rpc): Fix | undefined {
  const { annotation } = rpc.declaration;
  const bodies = rpc.implementations;
  if (!annotation || rpc.hasSpecifier("BlueprintCallable", "Exec") || !hasOneSender(rpc)) return undefined;
  if (bodies.length === 0 || !bodies.every(onlyOverwrites)) return undefined;
  const { file } = rpc.owner;
  const word = /\breliable\b/i.exec(file.cpp.code.slice(annotation.start, annotation.end));
  if (!word) return undefined;
  const start = annotation.start + word.index;
  return replaceSpan(file, { start, end: start + word[0].length }, "Unreliable");
}

/** A function that names the RPC without calling it binds it. */
function hasOneSender(rpc: Rpc): boolean {
  const [sender, ...others] = sendersOf(rpc);
  return (
    sender !== undefined &&
    others.length === 0 &&
    rpc.project.functionsMentioning(rpc.name).every((fn) => fn === sender.fn)
  );
}

function onlyOverwrites(fn: FunctionInfo): boolean {
  // A flag can be true for one frame only.
  const carriesFlag = fn.definition.parameters.some(({ type }) => type.name === "bool");
  const statements = flowOf(fn).sites.filter(({ parent }) => !parent);
  return (
    !carriesFlag &&
    statements.length > 0 &&
    statements.every(({ expression, conditions }) => {
      if (conditions.length > 0 || expression.kind !== "assignment" || expression.operator !== "=") return false;
      return !someWithin(expression.value, (inner) =>
        inner.kind === "call" ? inner.scope !== "FMath" : inner.kind === "name" && !inner.variable,
      );
    })
  );
}
