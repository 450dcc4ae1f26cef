export { capturesAt } from "./captures.ts";
export {
  describeEffect,
  effectEvidence,
  effectsOf,
  type HelperEffect,
  isUnseen,
  MAX_EFFECT_DEPTH,
  type TracedEffect,
} from "./effects.ts";
export {
  awaitedField,
  callbacksOf,
  copiedField,
  eventOf,
  type FastArray,
  fastArrayOf,
  keptBy,
  stateOf,
} from "./fast-arrays.ts";
export { fillsCache, holdsState, isTimed, lastingEffectsOf, subjectOf } from "./lasting.ts";
export { counterpartOf, ownershipOf, runsAtSetUp, undoes } from "./lifetimes.ts";
export { type Effect, ownEffectsOf } from "./own-effects.ts";
export {
  type Addition,
  additionAt,
  additionsIn,
  additionWords,
  pairsOf,
  type Removal,
  removalAt,
  removalsIn,
} from "./pairs.ts";
export {
  type Presentation,
  presentationAt,
  presentationsIn,
  presentationsOf,
  type TracedPresentation,
} from "./presentation.ts";
export { mayRunAgain, type Rebinding, rebindingOf } from "./rebinding.ts";
export { type Gap, gapIn, isExclusive } from "./removal-gaps.ts";
export { isOutsideGame, needOf } from "./removal-need.ts";
export { delegateName, isSearchedByName } from "./removal-search.ts";
export { areKin, isKnownByName, type Tracked, track } from "./removals.ts";
