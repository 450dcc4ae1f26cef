export { assetsAt, carrierOf, targetOf } from "./carriers.ts";
export {
  effectsOf,
  type HelperEffect,
  isUnseen,
  MAX_EFFECT_DEPTH,
  type TracedEffect,
} from "./effects.ts";
export { callbacksOf, eventOf, type FastArray, fastArrayOf } from "./fast-arrays.ts";
export { fillsCache, holdsState, isTimed, lastingEffectsOf, subjectOf } from "./lasting.ts";
export { counterpartOf, isLatched, ownershipOf, undoes } from "./lifetimes.ts";
export { delegateFiredAt, interfaceListenerOf, listenersOf } from "./listeners.ts";
export { type Effect, isBlueprintEvent, ownEffectsOf } from "./own-effects.ts";
export {
  type Addition,
  additionAt,
  additionsIn,
  additionWords,
  pairsOf,
  type Removal,
  removalAt,
  removalsIn,
  removalWords,
} from "./pairs.ts";
export {
  presentationAt,
  presentationsOf,
  type TracedPresentation,
} from "./presentation.ts";
export { areKin, isExclusive, isOutsideGame } from "./relations.ts";
export { type ServerPresentation, serverPresentationsIn, serverRouteTo } from "./server-only.ts";
