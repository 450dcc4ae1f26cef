import type { Call } from "../../src/facts/cpp/syntax.ts";
import {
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
  walk,
} from "../../src/model/index.ts";
import { memoize } from "../../src/support/memoize.ts";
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

/** Of a Server RPC's expenses that no test of state or time stands before, a reward, or else the nearest. */
export function unlimitedExpenseOf(rpc: Rpc): Expense | undefined {
  const paths = walk(rpc.implementations, {
    direction: "callees",
    maxDepth: MAX_EFFECT_DEPTH,
    follows: ({ site }) => isKind(site, "call") && !QUERY_CALL.test(site.expression.name) && isUnlimited(site),
  });
  const expenses = [...paths].flatMap(({ fn, edges }) =>
    unlimitedIn(fn).map((expense) => ({
      ...expense,
      calls: edges.flatMap(({ site }) => (isKind(site, "call") ? [site] : [])),
    })),
  );
  const worst = expenses.find(({ kind }) => kind === "reward") ?? expenses[0];
  return worst && !validatorTestsState(rpc) ? worst : undefined;
}

const unlimitedIn = memoize((fn: FunctionInfo): readonly Omit<Expense, "calls">[] =>
  flowOf(fn).sites.flatMap((site) => {
    const expense = expenseAt(site);
    return expense && isUnlimited(site) ? [{ ...expense, site }] : [];
  }),
);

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
  if (site.lambda || !(guardedTo(site) & SERVER) || ships(site.fn.project, site.conditions) === false) return false;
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
