// Blueprints: their classes, their graphs, and what runs from an event.
export { Blueprint, Blueprints, type NetEvent } from "./blueprint.ts";
/** What runs on every frame. */
export { everyFrameNodesOf, type FrameStart, frameStartsOf, isGate } from "./frequent-starts.ts";
export { feedersOf, type GraphNode, type Pin } from "./graph.ts";
/** What each input runs on a remote player's machine. */
export { inputRunsOf } from "./inputs.ts";
/** What a node calls, sends or names, in a Blueprint or in C++. */
export { ownerAncestryOf, rpcSentBy, variableOf } from "./members.ts";
/** What the parameters of Run on Server events decide untested. */
export { type ParameterUse, untestedUsesOf } from "./parameter-uses.ts";
/** Which variables its graphs read, and for what. */
export { variableReadsOf } from "./readers.ts";
/** Whether the class replicates, through its Blueprint and C++ parents. */
export { isSwitchedOnElsewhere, replicationOf } from "./replicates.ts";
/** The one walk of a graph. */
export { chainTo, type GraphStep, runFrom } from "./run.ts";
export { type UseKind, worstOf } from "./sink.ts";
