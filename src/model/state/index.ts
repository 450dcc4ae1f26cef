export { isEachMachinesOwn, isSure, type Path, pathsOnto } from "./client-paths.ts";
export { callerActingOnFalse, gatesInput, hasWorkForClients, latchesAddition } from "./client-work.ts";
export {
  clientPathTo,
  dealsDamageOnClients,
  isLocalCopy,
  type Outcome,
  outcomeWords,
  unguardedOutcomesOf,
} from "./outcomes.ts";
export { isPredicted } from "./prediction.ts";
export { audienceOf, type FactKind, factOf, LAYERS, layerOf } from "./replicated-fact.ts";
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
export { changesWhatIsSent, classesHeldBy, isSentField, structsSentIn } from "./sent-fields.ts";
export { isCalledOnlyToSetUp } from "./set-up-calls.ts";
export { mayWrite, namesWithGetters, readersOf, usersOf, writersOf } from "./writers.ts";
