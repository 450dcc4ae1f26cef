export { routeEvidence } from "./chains.ts";
export { type Confinement, confinementOf, guardEvidence, isOverlap } from "./confinement.ts";
export { type Origin, propertiesNotifying, waysInto } from "./entrances.ts";
export { isSetOutsideCpp } from "./flags.ts";
export { machinesPassing } from "./guards.ts";
export { guardedTo, type Route, reachAt, reachOf } from "./reach.ts";
export {
  asksServer,
  callEvidence,
  hearsFromServer,
  isLocalReplay,
  isSentAheadOfServer,
  isSentByServerBranch,
  type Send,
  sendsIn,
} from "./senders.ts";
