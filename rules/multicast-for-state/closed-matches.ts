import { print } from "../../src/facts/cpp/expressions.ts";
import { type Project, phaseOf, type Rpc, type Site, sendersOf, testsIn, writesOf } from "../../src/model/index.ts";
import { memoize } from "../../src/support/memoize.ts";
import { LOBBY_CLASS, MATCH_BEGUN } from "../../src/unreal/conventions/players.ts";
import { LOGIN_GATE } from "../../src/unreal/players.ts";
import { isAlwaysRelevant } from "./late-joiners.ts";

/** Whether every player gets the call: it is sent during a match that nobody can join, on an actor that all clients have. */
export function reachesWholeMatch(rpc: Rpc): boolean {
  if (!rpc.isReliable || !isAlwaysRelevant(rpc) || LOBBY_CLASS.test(rpc.owner.name)) return false;
  // While the server sets a level up, the players who travel with it are still loading.
  return refusesLateJoiners(rpc.project) && sendersOf(rpc).every((send) => phaseOf(send) !== "set-up");
}

/** A game mode gives a login an error always, or once the match has begun. */
const refusesLateJoiners = memoize((project: Project): boolean =>
  project
    .functionsNamed(LOGIN_GATE)
    .flatMap(writesOf)
    .some(({ storage: { variable }, operation, site }) => {
      const isError = variable?.parameterIndex !== undefined && variable.type.name === "FString" && operation === "=";
      return isError && isForLatecomers(site);
    }),
);

function isForLatecomers({ conditions }: Site): boolean {
  const tests = testsIn(conditions);
  return tests.length === 0 || tests.some(({ expression }) => MATCH_BEGUN.test(print(expression)));
}
