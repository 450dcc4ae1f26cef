export {
  /** What a Server RPC does to the server's state, and what it tests first. */
  changesOf,
  type StateChange,
} from "./changes.ts";
export type { ClientFlow, MissingCheck } from "./coverage.ts";
export {
  /** Where the event that a client may send to start an ability goes. */
  eventDataOf,
} from "./event-data.ts";
export type { DamageRole, Sink } from "./frame.ts";
export {
  /** Every condition that a function branches on or returns. */
  conditionsTestedBy,
  /** The tests of game state that can fail a validator. */
  rejectionsOnState,
  type StateTest,
  /** The members and queries, of those that a pattern picks, that some conditions test. */
  stateTestsIn,
} from "./game-state.ts";
export {
  /** Where the arguments go in an override of a Server RPC that the engine or an unread base declares. */
  inheritedRpcOf,
  serverBodyNames,
} from "./inherited-rpcs.ts";
export { type Input, isHarmless, isInWorld, isPartOf, isReference, leavesOf } from "./inputs.ts";
export {
  /** The Server RPC arguments that reach a call's arguments, or a write of a member, without a check. */
  uncheckedClientDataAt,
} from "./operands.ts";
export {
  /** The flows that an RPC would have if its validator ran. */
  flowsOnceValidated,
  inputsOf,
  isOutOfClientsReach,
  /** Where a Server RPC's arguments go, bools and enums aside, and which check each sink lacks. */
  riskyFlowsOf,
} from "./rpc-flows.ts";
export {
  type ArgumentSummary,
  type ArgumentWrite,
  /** What becomes of each of a Server RPC's arguments, in short. */
  summariseArguments,
} from "./summary.ts";
export {
  aimsWithCursor,
  clientHitSources,
  effectHitFlowsOf,
  /** The open flows of the ability target data that a function receives from a client. */
  targetDataFlowsOf,
  untestedHitsOf,
} from "./target-data.ts";
export {
  /** Whether a shipping build of a validator can return false. */
  canReject,
  type Validation,
  /** Whether every class that has a Server RPC runs a validator that can refuse it. */
  validationOf,
} from "./validation.ts";
export type { Hop } from "./values.ts";
