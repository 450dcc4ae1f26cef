import { someWithin } from "../../src/facts/cpp/expressions.ts";
import type { Expression } from "../../src/facts/cpp/syntax.ts";
import {
  type CallPath,
  type Condition,
  callsNamed,
  canClientSend,
  changesOf,
  conditionsTestedBy,
  flowOf,
  isOutOfClientsReach,
  type Rpc,
  reachAt,
  type Site,
  type StateChange,
  type StateTest,
  sendersOf,
  stateTestsIn,
  walk,
} from "../../src/model/index.ts";
import { uniqueBy } from "../../src/support/collections.ts";
import { GATE_NAME, GATE_TOPICS, PACING_NAME } from "../../src/unreal/conventions/client-data.ts";
import { SERVER } from "../../src/unreal/machines.ts";
import { isAtStake } from "../shared/client-data/changes.ts";

const MAX_CALL_DEPTH = 3;
const ANYTHING = "*";

/** Tests of game state that stand before every call of an RPC, and that nothing on the server repeats. */
export interface MissingGates {
  readonly tests: readonly [StateTest, ...StateTest[]];
  /** The server repeats some others. */
  readonly isPartial: boolean;
}

export function gatesWithoutTwin(rpc: Rpc): MissingGates | undefined {
  const { implementation } = rpc;
  if (!implementation || implementation.words.size === 0 || isOutOfClientsReach(rpc)) return undefined;
  const senders = sendersOf(rpc);
  const gates = senders.map(({ fn, conditions }) =>
    stateTestsIn(fn, gatesIn(conditions), GATE_NAME).filter(
      ({ name }) => !(PACING_NAME.test(name) && onlyStoresArguments(rpc)) && !onlyRestartsWait(rpc, name),
    ),
  );
  if (gates.length === 0 || gates.some((tests) => tests.length === 0) || !canClientSend(rpc)) return undefined;
  // Code that only the server runs can call a Server RPC too, and its tests are the server's own.
  if (senders.every((site) => reachAt(site).isOnly(SERVER))) return undefined;

  const entries = [...rpc.implementations, ...(rpc.hasValidationSpecifier ? rpc.validators : [])];
  const run = [...walk(entries, { direction: "callees", edges: ["call", "rpc"], maxDepth: MAX_CALL_DEPTH })];
  const passesSameGates = ({ fn }: CallPath): boolean =>
    senders.some((sender) => sender.fn === fn) || flowOf(fn).calls.some(({ expression }) => isEngineGate(expression));
  if (run.some(passesSameGates)) return undefined;
  const repeated = run.flatMap(({ fn }) => stateTestsIn(fn, conditionsTestedBy(fn), GATE_NAME).map(topicOf));
  // A question that cannot be read may ask anything.
  if (repeated.includes(ANYTHING)) return undefined;

  const isPartial = gates.flat().some((test) => repeated.includes(topicOf(test)));
  const isMissing = (test: StateTest): boolean => {
    const topic = topicOf(test);
    const isEverySenders = gates.every((tests) => tests.some((other) => topicOf(other) === topic));
    return !isPartial || (isEverySenders && topic !== ANYTHING && !repeated.includes(topic));
  };
  const [first, ...rest] = uniqueBy((gates[0] ?? []).filter(isMissing), topicOf);
  return first && { tests: [first, ...rest], isPartial };
}

/** Sending it more often gains nothing, so the sender's clock only spares the connection. */
function onlyStoresArguments(rpc: Rpc): boolean {
  const isArgument = (inner: Expression): boolean =>
    inner.kind === "name" && inner.variable?.parameterIndex !== undefined;
  const changes = changesOf(rpc);
  return (
    changes.length > 0 &&
    changes.every(
      ({ write }) => write?.operation === "=" && write.values.some((value) => someWithin(value, isArgument)),
    )
  );
}

/** The RPC raises the flag and pays out when a member's timer ends. Setting that timer again only starts the wait anew. */
function onlyRestartsWait(rpc: Rpc, flag: string): boolean {
  const changes = changesOf(rpc);
  const start = changes.find(({ name, edges }) => name === flag && edges.every(({ kind }) => kind !== "timer"));
  const timer = (start ? callsNamed(start.site.fn, "SetTimer") : []).find(({ expression }) => {
    const [handle] = expression.arguments;
    return handle?.kind === "name" && !handle.variable;
  });
  if (!timer) return false;
  const isInTimer = ({ fn, expression }: Site): boolean =>
    fn === timer.fn && expression.start >= timer.expression.start && expression.end <= timer.expression.end;
  const isDelayed = ({ site, edges }: StateChange): boolean =>
    [site, ...edges.map((edge) => edge.site)].some(isInTimer);
  return (
    changes.some((change) => change.name !== flag && isDelayed(change)) && changes.filter(isAtStake).every(isDelayed)
  );
}

/** Only a test that must pass is a gate; one of several alternatives is not. */
function gatesIn(conditions: readonly Condition[]): Condition[] {
  return conditions.flatMap((condition) => {
    if (condition.kind === "all") return gatesIn(condition.parts);
    return condition.kind === "test" && isGate(condition.expression) && !isRefusal(condition) ? [condition] : [];
  });
}

/** What is sent when the player can *not* act, such as a release or a cancel, is not what that test guards. */
function isRefusal({ expression, holds }: Condition & { kind: "test" }): boolean {
  return !holds && "name" in expression && /^b?Can[A-Z]/.test(expression.name);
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

/** `bIsDead`, `IsAlive` and `Health` speak of one thing. */
function topicOf({ name }: StateTest): string {
  if (/^Can[A-Z]/.test(name)) return ANYTHING;
  return GATE_TOPICS.find((topic) => topic.test(name))?.source ?? GATE_NAME.exec(name)?.[0] ?? name;
}
