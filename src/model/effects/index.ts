/** How clients come by what the server presents, if they do. */
export { carrierOf } from "./carriers.ts";
/** What a function does, helpers included. */
export { effectsOf, type HelperEffect, isUnseen, MAX_EFFECT_DEPTH, type TracedEffect } from "./effects.ts";
/** A fast array's items and callbacks. */
export { callbacksOf, eventOf, type FastArray, fastArrayOf } from "./fast-arrays.ts";
/** What a function leaves changed once it is done. */
export { fillsCache, holdsState, isTimed, lastingEffectsOf, subjectOf } from "./lasting.ts";
/** Whose an object is, and which function undoes which. */
export { counterpartOf, isLatched, ownershipOf, undoes } from "./lifetimes.ts";
/** Who listens to a delegate of the project's. */
export { delegateFiredAt, interfaceListenerOf, listenersOf } from "./listeners.ts";
/** What a function's own body does. */
export { type Effect, isBlueprintEvent, ownEffectsOf } from "./own-effects.ts";
/** The calls that add something, and those that take it away. */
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
/** What a line or a function makes a player see, hear or control. */
export { presentationAt, presentationsIn, presentationsOf, type TracedPresentation } from "./presentation.ts";
/** How two sites or functions stand to each other. */
export { areKin, isExclusive, isOutsideGame } from "./relations.ts";
/** What a call acts on, and what it plays. */
export { assetsAt, targetOf } from "./same-work.ts";
/** What only the server presents. */
export { type ServerPresentation, serverPresentationsIn, serverRouteTo } from "./server-only.ts";
