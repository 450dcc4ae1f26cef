/** What crashes on a client where a pointer, or an RPC's actor, has not arrived. */
export { argumentDereferencesIn, earlyDereferencesIn, type NullDereference } from "./dereferences.ts";
/** Whether the engine runs a function just once, as its object is made or possessed. */
export { isOneShot } from "./early-runs.ts";
/** The set-up that one of the engine's notifies does, and that nothing does for a listen host. */
export { setUpKeptFromHost } from "./host-set-up.ts";
export type { LateValue } from "./late-values.ts";
/** The set-up that such a function gives up on when a pointer has not arrived. */
export { type SkippedSetUp, setUpSkippedBy } from "./skipped-set-up.ts";
