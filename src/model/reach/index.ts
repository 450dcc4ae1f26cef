export { type Confinement, confinementOf, isOverlap, lastGuardBefore } from "./confinement.ts";
export { type Origin, propertiesNotifying, waysInto } from "./entrances.ts";
export { isSetOutsideCpp } from "./flags.ts";
export { machinesPassing } from "./guards.ts";
export { guardedTo, type Route, reachAt, reachOf, type Step } from "./reach.ts";
export {
  asksServer,
  hearsFromServer,
  isLocalReplay,
  isSentAheadOfServer,
  isSentByServerBranch,
  type Send,
  sendsIn,
} from "./senders.ts";
