import type { Evidence } from "../../src/diagnostic/violation.ts";
import { print } from "../../src/facts/cpp/expressions.ts";
import type { Effect, TracedEffect } from "../../src/model/index.ts";
import { unique } from "../../src/support/collections.ts";
import { code, list } from "../../src/support/prose.ts";

/** The chain down to an effect, and the effect itself. */
export function effectEvidence(effect: TracedEffect): Evidence[] {
  return [...effect.chain, effect].map((step) => ({
    path: step.site.path,
    line: step.site.line,
    note: `${code(step.site.fn.symbol)} ${describeEffect(step)}`,
  }));
}

/** Completes "`Function` ...". */
export function describeEffect(effect: Effect): string {
  const { expression } = effect.site;
  const receiver = expression.kind === "call" ? expression.receiver : undefined;
  if (effect.kind === "write") {
    const { operation, storage } = effect.write;
    const field = storage.fields.length > 1 ? storage.fields.at(-1) : undefined;
    return `${operation === "=" ? "sets" : "changes"} ${field ? `${code(field.name)} in ` : ""}${code(effect.name)}`;
  }
  if (effect.kind === "rpc") return `sends ${code(effect.name)}`;
  if (effect.kind === "helper")
    return effect.isDeferred ? `has ${code(effect.name)} run later` : `calls ${code(effect.name)}`;
  if (effect.name === "Broadcast" && receiver) return `broadcasts ${code(print(receiver))}`;
  const isWorthNaming = receiver?.kind === "name" || (receiver !== undefined && effect.kind === "lasting");
  return `calls ${code(effect.name)}${isWorthNaming ? ` on ${code(print(receiver))}` : ""}`;
}

/** As `describeEffect`, saying "sets" once for a run of members. */
export function describeEffects(effects: readonly Effect[]): string {
  const phrases = unique(effects.map(describeEffect));
  return list(
    phrases.map((phrase, index) => (phrases[index - 1]?.startsWith("sets ") ? phrase.replace(/^sets /, "") : phrase)),
  );
}
