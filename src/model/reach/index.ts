/** Whether the C++ sets a pawn up for an AI, and for no player. */
export { isAiPawn } from "./ai-pawns.ts";
/** The machines on which a call gets as far as a line of its callee, given what it passes. */
export { machinesGivenArguments } from "./arguments.ts";
/** What Blueprints could do with a function, a member or a class. */
export { couldBlueprint } from "./blueprint.ts";
/** Proof that a line runs on one side only. */
export { type Confinement, confinementOf, isOverlap, lastGuardBefore } from "./confinement.ts";
/** The direct ways into a function. */
export { type Origin, propertiesNotifying, waysInto } from "./entrances.ts";
/** A member that starts false, null or empty, and the code that fills it. */
export { fillingsOf, isFilledOnlyOn, machinesFilledBy, memberFilledIn, startsEmpty } from "./filling.ts";
/** The machines that some conditions let through. */
export { machinesPassing } from "./guards.ts";
/** Whether a line runs during set-up, play or teardown. */
export { bindingsOn, type Phase, phaseOf, phaseOfRoute } from "./phase.ts";
/** Whether an expression gives the first player of the machine. */
export { isPlayerZero, isPlayerZeroFetch } from "./player-zero.ts";
/** Where a line or a function runs: by its own guards alone, or by all its callers. */
export { guardedTo, reachAt, reachOf } from "./reach.ts";
/** Whether some machines ever get to a line, and whether anything uses a function at all. */
export { isUnused, type Reachability, reachabilityOf } from "./reachability.ts";
export type { Route, Step } from "./routes.ts";
/** The RPCs that a function sends. */
export {
  asksServer,
  type Send,
  sendsIn,
} from "./senders.ts";
