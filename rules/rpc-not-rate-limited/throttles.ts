import type { Call } from "../../src/facts/cpp/syntax.ts";
import {
  calleesOf,
  conditionOf,
  type FunctionInfo,
  flowOf,
  guardedTo,
  isKind,
  MAX_EFFECT_DEPTH,
  type Rpc,
  rpcCalledBy,
  type Site,
  ships,
} from "../../src/model/index.ts";
import { QUERY_CALL } from "../../src/unreal/effects.ts";
import { PROGRESSION_NAME } from "../../src/unreal/layers.ts";
import { SERVER } from "../../src/unreal/machines.ts";
import { EFFECT_APPLICATION, OUTCOME_CALLS } from "../../src/unreal/outcomes.ts";
import { gateAt, gateOfConditions } from "../shared/sending/gates.ts";

/** Work that costs the server or every player something, each time a client asks. */
export interface Expense {
  readonly kind: "spawn" | "grant" | "reward" | "multicast";
  /** The function that is called, or the member that grows. */
  readonly name: string;
  readonly site: Site;
  /** From the RPC's body down to the function that holds `site`. */
  readonly calls: readonly Site<Call>[];
}

/** The nearest expense of a Server RPC that no test of state or time stands before. */
export function unlimitedExpenseOf(rpc: Rpc): Expense | undefined {
  const reached = new Map<FunctionInfo, readonly Site<Call>[]>(rpc.implementations.map((body) => [body, []]));
  for (const [fn, calls] of reached) {
    for (const site of flowOf(fn).sites.filter(({ lambda }) => !lambda)) {
      const expense = expenseAt(site);
      if (expense && isUnlimited(site)) return validatorTestsState(rpc) ? undefined : { ...expense, site, calls };
      if (!isKind(site, "call") || QUERY_CALL.test(site.expression.name) || calls.length === MAX_EFFECT_DEPTH) continue;
      const helpers = calleesOf(fn, site.expression).filter((helper) => !reached.has(helper));
      if (helpers.length > 0 && isUnlimited(site)) for (const helper of helpers) reached.set(helper, [...calls, site]);
    }
  }
  return undefined;
}

function expenseAt({ fn, expression }: Site): Pick<Expense, "kind" | "name"> | undefined {
  if (expression.kind === "assignment") {
    const { operator, target } = expression;
    const name = target.kind === "member" || (target.kind === "name" && !target.variable) ? target.name : "";
    return operator === "+=" && PROGRESSION_NAME.test(name) ? { kind: "reward", name } : undefined;
  }
  if (expression.kind !== "call") return undefined;
  const { name } = expression;
  const outcome = EFFECT_APPLICATION.test(name) ? "grant" : OUTCOME_CALLS.get(name);
  if (outcome === "spawn" || outcome === "grant") return { kind: outcome, name };
  const sent = rpcCalledBy(fn, expression);
  return sent?.kind === "multicast" && sent.isReliable ? { kind: "multicast", name } : undefined;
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
