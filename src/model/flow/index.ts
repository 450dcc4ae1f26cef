export {
  type Condition,
  conditionOf,
  guarantees,
  printConditions,
  provesNotNull,
  type Test,
  testsIn,
} from "./conditions.ts";
export { isRuledOut, numberOf, numbersOf } from "./constants.ts";
export type { Exit } from "./control-flow.ts";
export {
  callsGiven,
  holdersOf,
  isDereferenced,
  isUsedOrKept,
  membersUsedOf,
  originOf,
  uncheckedUsesOf,
  withoutValidityTest,
} from "./pointers.ts";
export { callsNamed, flowOf, isKind, type Site, siteOf } from "./sites.ts";
export { storageOf } from "./storage.ts";
export { isThroughReference, type Write, writesOf } from "./writes.ts";
