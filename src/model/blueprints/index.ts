// Blueprints: their classes, their graphs, and what runs from an event.
export { Blueprint, Blueprints, type NetEvent } from "./blueprint.ts";
export { feedersOf, type GraphNode, type Pin } from "./graph.ts";
/** Whether a branch only asks which machine this is. */
export { isMachineTest, type Side } from "./machine-tests.ts";
/** What a node calls, sends or names, in a Blueprint or in C++. */
export { calleeOf, rpcSentBy, variableOf } from "./members.ts";
/** What the parameters of Run on Server events decide untested. */
export { type ParameterUse, untestedUsesOf } from "./parameter-uses.ts";
/** What runs on every frame. */
export { everyFrameNodesOf, type FramePulse, framePulsesOf } from "./pulses.ts";
/** Whether the class replicates, through its Blueprint and C++ parents. */
export { isSwitchedOnElsewhere, replicationOf } from "./replicates.ts";
/** The one walk of a graph. */
export { chainTo, type GraphStep, runFrom } from "./run.ts";
export { type UseKind, worstOf } from "./sink.ts";
