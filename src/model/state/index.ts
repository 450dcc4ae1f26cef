/** The ways in which a site comes to run, each with its occasion, and how far to trust one. */
export { isDirect, isEachMachinesOwn, isSure, type Path, pathsOnto } from "./client-paths.ts";
/** What an authority test at the top of a function would take from clients. */
export { callerActingOnFalse, gatesInput, hasWorkForClients, latchesAddition } from "./client-work.ts";
/** Damage, scores, grants, deaths and spawns that no test keeps from clients. */
export {
  clientPathTo,
  dealsDamageOnClients,
  isLocalCopy,
  type Outcome,
  outcomeWords,
  unguardedOutcomesOf,
} from "./outcomes.ts";
/** Whether a client writes a property ahead of the server. */
export { isPredicted, isPrediction } from "./prediction.ts";
/** Who decides a replicated value. */
export { type FactKind, factOf } from "./replicated-fact.ts";
/** A function's changes to replicated properties. */
export {
  isConstruction,
  isGuarded,
  isNewObject,
  type ReplicatedWrite,
  replicatedWritesOf,
  replicatedWriteWords,
  storesArgument,
  unguardedWritesOf,
} from "./replicated-writes.ts";
/** What goes over the wire inside a struct or behind a pointer. */
export { changesWhatIsSent, classesHeldBy, isSentField, structsSentIn } from "./sent-fields.ts";
/** Whether a function only fills in an object that is being made. */
export { isCalledOnlyToSetUp } from "./set-up-calls.ts";
/** Whether a specifier does anything, and whether a client would miss the value. */
export { isNeverSent, isWantedOnClients } from "./travel.ts";
/** Every place that names a member. `usesOf` says what each read is for. */
export { mayWrite, namesWithGetters, readersOf, usersOf, writersOf } from "./writers.ts";
