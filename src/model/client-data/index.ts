export type { DamageRole } from "./frame.ts";
export { conditionsTestedBy, rejectionsOnState, type StateTest, stateTestsIn } from "./game-state.ts";
export type { Flow } from "./grade.ts";
export { isHarmless, leavesOf } from "./inputs.ts";
export {
  inputsOf,
  isOutOfClientsReach,
  lacksOwner,
  openFlowsOf,
  openFlowsOnceValidated,
  riskyFlowsOf,
} from "./rpc-flows.ts";
export { type ArgumentSummary, type ArgumentWrite, summariseArguments } from "./summary.ts";
export {
  aimsWithCursor,
  clientHitSources,
  effectHitFlowsOf,
  targetDataFlowsOf,
  untestedHitsOf,
} from "./target-data.ts";
export { canReject, type Validation, validationOf } from "./validation.ts";
export { adviceFor, caveatOn, describeFlows, describeHarm, evidenceOf, facetsOf } from "./wording.ts";
