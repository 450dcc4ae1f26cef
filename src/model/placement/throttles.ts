import type { Call } from "../../cpp/syntax.ts";
import { QUERY_CALL } from "../../unreal/effects.ts";
import { SERVER } from "../../unreal/machines.ts";
import { EFFECT_APPLICATION, OUTCOME_CALLS } from "../../unreal/outcomes.ts";
import { calleesOf, rpcCalledBy } from "../calls.ts";
import { conditionOf } from "../conditions.ts";
import { MAX_EFFECT_DEPTH } from "../effects/effects.ts";
import type { FunctionInfo } from "../function-info.ts";
import { ships } from "../macros.ts";
import { guardedTo } from "../reach/reach.ts";
import type { Rpc } from "../rpc.ts";
import { flowOf, type Site } from "../sites.ts";
import { gateAt, gateOfConditions } from "./gates.ts";

/** Work that costs the server or every player something, each time a client asks. */
export interface Expense {
  readonly kind: "spawn" | "grant" | "multicast";
  /** From the RPC's body down to the call itself, which is last. */
  readonly calls: readonly Site<Call>[];
}

/** The nearest expense of a Server RPC that no test of state or time stands before. */
export function unlimitedExpenseOf(rpc: Rpc): Expense | undefined {
  if (validatorTestsState(rpc)) return undefined;
  const reached = new Map<FunctionInfo, readonly Site<Call>[]>(rpc.implementations.map((body) => [body, []]));
  for (const [fn, above] of reached) {
    for (const site of flowOf(fn).calls) {
      if (site.lambda || QUERY_CALL.test(site.expression.name)) continue;
      const kind = expenseAt(site);
      const helpers = above.length < MAX_EFFECT_DEPTH ? calleesOf(fn, site.expression) : [];
      if ((!kind && helpers.length === 0) || !isUnlimited(site)) continue;
      if (kind) return { kind, calls: [...above, site] };
      for (const helper of helpers) if (!reached.has(helper)) reached.set(helper, [...above, site]);
    }
  }
  return undefined;
}

function expenseAt({ fn, expression }: Site<Call>): Expense["kind"] | undefined {
  const outcome = EFFECT_APPLICATION.test(expression.name) ? "grant" : OUTCOME_CALLS.get(expression.name);
  if (outcome === "spawn" || outcome === "grant") return outcome;
  const sent = rpcCalledBy(fn, expression);
  return sent?.kind === "multicast" && sent.isReliable ? "multicast" : undefined;
}

function isUnlimited(site: Site): boolean {
  if (!(guardedTo(site) & SERVER) || ships(site.fn.project, site.conditions) === false) return false;
  const gate = gateAt(site);
  return gate === "open" || gate === "on-input";
}

/** A test there is in the wrong place, as it disconnects, but it is a limit. */
function validatorTestsState({ validator, hasValidationSpecifier }: Rpc): boolean {
  if (!validator || !hasValidationSpecifier) return false;
  return flowOf(validator).exits.some(({ value }) => {
    const gate = value && gateOfConditions(validator, [conditionOf(value, true)]);
    return gate === "on-state" || gate === "paced";
  });
}
