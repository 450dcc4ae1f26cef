import type { Expression } from "../../src/facts/cpp/syntax.ts";
import {
  type Condition,
  calleesOf,
  canClientSend,
  conditionsTestedBy,
  type FunctionInfo,
  flowOf,
  isOutOfClientsReach,
  type Rpc,
  reachAt,
  rpcCalledBy,
  type StateTest,
  sendersOf,
  stateTestsIn,
} from "../../src/model/index.ts";
import { GATE_NAME } from "../../src/unreal/conventions/client-data.ts";
import { SERVER } from "../../src/unreal/machines.ts";

const MAX_CALL_DEPTH = 3;

/** A test of game state that stands before every call of the RPC, when nothing that the server runs for it tests the same. */
export function gateWithoutTwin(rpc: Rpc): StateTest | undefined {
  const { implementation } = rpc;
  if (!implementation || implementation.words.size === 0 || isOutOfClientsReach(rpc)) return undefined;
  const senders = sendersOf(rpc);
  const gates = senders.map(({ fn, conditions }) => stateTestsIn(fn, gatesIn(conditions), GATE_NAME));
  const [first] = gates[0] ?? [];
  if (!first || gates.some((tests) => tests.length === 0) || !canClientSend(rpc)) return undefined;
  const stems = gates.flat().map(({ name }) => stemOf(name));
  const isTwin = ({ name }: StateTest): boolean => stems.includes(stemOf(name)) || stemOf(name) === "Can";
  const hasTwin = functionsRunBy([...rpc.implementations, ...(rpc.hasValidationSpecifier ? rpc.validators : [])]).some(
    (fn) =>
      senders.some((sender) => sender.fn === fn) ||
      flowOf(fn).calls.some(({ expression }) => isEngineGate(expression)) ||
      stateTestsIn(fn, conditionsTestedBy(fn), GATE_NAME).some(isTwin),
  );
  // Code that only the server runs can call a Server RPC too, and its tests are the server's own.
  return hasTwin || senders.every((site) => reachAt(site).isOnly(SERVER)) ? undefined : first;
}

/** Only a test that must pass is a gate; one of several alternatives is not. */
function gatesIn(conditions: readonly Condition[]): Condition[] {
  return conditions.flatMap((condition) => {
    if (condition.kind === "all") return gatesIn(condition.parts);
    return condition.kind === "test" && isGate(condition.expression) ? [condition] : [];
  });
}

/** A comparison of two members is a test for change, as in `if (Health != LastSentHealth)`. */
function isGate(test: Expression): boolean {
  return (
    test.kind !== "binary" ||
    !/^[=!]=$/.test(test.operator) ||
    [test.left, test.right].some((side) => side.kind === "literal" || (side.kind === "name" && side.scope !== ""))
  );
}

/** The ability system tests cost and cooldown itself. */
function isEngineGate(expression: Expression): boolean {
  return expression.kind === "call" && /^(?:TryActivateAbilit|CommitAbility)/.test(expression.name);
}

/** `bIsDead`, `IsDead` and `Dead` speak of one thing. */
function stemOf(name: string): string {
  return (
    GATE_NAME.exec(name)?.[0]
      .replace(/^b?Can.*/, "Can")
      .replace(/^(?:Alive|Dead)$/, "Health") ?? name
  );
}

function functionsRunBy(entries: readonly FunctionInfo[]): FunctionInfo[] {
  const depths = new Map(entries.map((fn) => [fn, 0]));
  for (const [fn, depth] of depths) {
    for (const { expression } of depth < MAX_CALL_DEPTH ? flowOf(fn).calls : []) {
      const bodies = rpcCalledBy(fn, expression)?.implementations ?? calleesOf(fn, expression);
      for (const callee of bodies) if (!depths.has(callee)) depths.set(callee, depth + 1);
    }
  }
  return [...depths.keys()];
}
