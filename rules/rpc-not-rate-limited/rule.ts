import type { Rule } from "../../src/diagnostic/rule.ts";
import type { Violation } from "../../src/diagnostic/violation.ts";
import { canClientSend, changesOf, isOutOfClientsReach, type Rpc } from "../../src/model/index.ts";
import { code } from "../../src/support/prose.ts";
import { callEvidence } from "../shared/evidence.ts";
import { type Expense, unlimitedExpenseOf } from "./throttles.ts";

export const rpcNotRateLimited: Rule = {
  id: "rpc-not-rate-limited",
  group: "Trusting the client",
  needsAdversary: true,
  rpc: check,
};

const WORDING: Readonly<Record<Expense["kind"], readonly [act: string, harm: string]>> = {
  spawn: ["spawns an actor with", "fills the world"],
  grant: ["makes a grant with", "gets it as often as it likes"],
  reward: ["adds to", "gets as much as it likes"],
  multicast: ["sends the reliable multicast", "floods every other player's connection"],
};

function* check(rpc: Rpc): Iterable<Violation> {
  const expense = rpc.kind === "server" ? unlimitedExpenseOf(rpc) : undefined;
  if (!expense) return;
  const { name, site, calls } = expense;
  const [act, harm] = WORDING[expense.kind];
  // An amount that the client sends is judged as an argument, and a thing that is used up pays only once.
  const isFreeReward =
    expense.kind === "reward" &&
    rpc.parameters.length === 0 &&
    canClientSend(rpc) &&
    !isOutOfClientsReach(rpc) &&
    changesOf(rpc).every(({ kind, tested }) => kind !== "death" && tested.length === 0);
  yield {
    severity: isFreeReward ? "warning" : "notice",
    at: rpc.implementation ?? rpc,
    message: `Each call of ${code(rpc.name)} ${act} ${code(name)}, with no test of state or time. A client that calls it in a loop ${harm}.`,
    advice: `Return early from ${code(rpc.implementationName)} when the action is not due, on a cooldown or a cost. Keep that test out of the validator, which disconnects.`,
    evidence: [
      ...calls.map(callEvidence),
      { path: site.path, line: site.line, note: `${code(site.fn.symbol)} ${act} ${code(name)}` },
    ],
  };
}
