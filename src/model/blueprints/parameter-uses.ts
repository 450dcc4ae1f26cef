import { memoize } from "../../support/memoize.ts";
import { DESTROY_ACTOR, NUMBER_CATEGORIES, SPAWN_NODE, UNCONDITIONAL_MACRO } from "../../unreal/blueprint-nodes.ts";
import { HURTING_CALL, STAKE_NAME } from "../../unreal/conventions/blueprints.ts";
import { GRANT_CALL, MOVE_CALLS } from "../../unreal/sinks.ts";
import type { Blueprint } from "./blueprint.ts";
import { ClientValue, type Influence } from "./client-value.ts";
import { feedersOf, type GraphNode, type Pin } from "./graph.ts";
import { calleeOf, variableOf } from "./members.ts";
import { nativeBodyOf, nativeSinkOf } from "./native-uses.ts";
import { variableReadsOf } from "./readers.ts";
import { replicationOf } from "./replicates.ts";
import { type GraphStep, runFrom } from "./run.ts";
import type { Sink, UseKind } from "./sink.ts";

/** What a parameter of a Run on Server event decides, on a path where nothing has tested it. */
export interface ParameterUse extends Sink {
  readonly event: GraphNode;
  readonly parameter: Pin;
  readonly step: GraphStep;
}

export const untestedUsesOf: (blueprint: Blueprint) => readonly ParameterUse[] = memoize((blueprint: Blueprint) => {
  const { kind } = replicationOf(blueprint);
  // A component's events travel through its actor, even when the component itself does not replicate.
  if (kind === "local" || (kind === "off" && !blueprint.isA("UActorComponent"))) return [];
  return blueprint.rpcs
    .filter((rpc) => rpc.kind === "server")
    .flatMap(({ node }) => node.results.flatMap((parameter) => [...usesOf(node, parameter)]));
});

function* usesOf(event: GraphNode, parameter: Pin): Iterable<ParameterUse> {
  const value = new ClientValue(parameter);
  const isTested = ({ node, frame }: GraphStep): boolean =>
    isTest(node) && node.inputs.some((pin) => (value.at(pin, frame) ?? "hit") !== "hit");
  for (const step of runFrom(event, { side: "server", stopsAt: isTested })) {
    for (const pin of step.node.inputs.filter((input) => input.whole === input)) {
      const influence = value.at(pin, step.frame);
      const sink = influence && influence !== "depends" ? sinkAt(pin, influence) : undefined;
      if (sink) yield { ...sink, event, parameter, step };
    }
    value.pass(step);
  }
}

/** That an object exists, or is of some class, does not show that this client may use it. */
function isTest(node: GraphNode): boolean {
  if (node.exits.length < 2 || node.kind === "DynamicCast" || UNCONDITIONAL_MACRO.test(node.name)) return false;
  return node.input("Condition")?.source?.node.name !== "IsValid";
}

function sinkAt(pin: Pin, influence: Influence): Sink | undefined {
  const { node, type } = pin;
  const sink = (kind: UseKind | false): Sink | undefined => (kind ? { kind, name: node.name } : undefined);
  const words = node.name.replaceAll(" ", "");
  const isNumber = NUMBER_CATEGORIES.includes(type.category);
  const isVictim = pin.name === "self" || pin.name === "DamagedActor";
  const isStake = node.kind === "VariableSet" && !node.facts.isLocal && STAKE_NAME.test(words);
  const hurts = node.isCall && HURTING_CALL.test(words);

  if (influence === "hit") return sink(isVictim && (hurts || isStake) && "shot");
  if (node.kind === "VariableSet") {
    if (pin.name !== node.name || node.facts.isLocal) return undefined;
    if (isStake && isNumber && isRead(node)) return sink("stake");
    return sink(isNumber && variableOf(node)?.isReplicated === true && "replicated");
  }
  if (SPAWN_NODE.test(node.kind)) return pin.name === "Class" ? { kind: "spawn", name: "SpawnActor" } : undefined;
  if (hurts && isVictim) return sink("victim");
  if (!node.isCall || calleeOf(node)) return undefined;
  const body = nativeBodyOf(node);
  if (body && pin.name !== "self") return nativeSinkOf(body, pin);
  if (hurts) return sink(isNumber && !/Radius|Falloff/.test(pin.name) && "damage");
  if (node.name === DESTROY_ACTOR) return sink("destroy");
  if (GRANT_CALL.test(node.name)) return sink(type.category === "class" ? "spawn" : isNumber && "stake");
  const isPlace = /\.(?:Vector|Transform)$/.test(type.object ?? "");
  return sink(isPlace && MOVE_CALLS.includes(node.name.replace(/^K2_/, "")) && movesPawn(node) && "move");
}

/** A variable of the Blueprint's own that does not replicate, and that it never reads, decides nothing. */
function isRead(set: GraphNode): boolean {
  const { holder, isReplicated } = variableOf(set) ?? {};
  return !holder || isReplicated || variableReadsOf(holder).anywhere.has(set.name);
}

/** The pawn itself, or its body, and not a marker or a weapon that it holds. */
function movesPawn(node: GraphNode): boolean {
  const movesActor = /Actor|Teleport|Launch/.test(node.name);
  if (!node.target) return node.blueprint.isA("APawn") && movesActor;
  const self = node.input("self");
  return movesActor && feedersOf(self ? [self] : []).some(({ name }) => /^(?:K2_GetPawn|GetOwner)$/.test(name));
}
