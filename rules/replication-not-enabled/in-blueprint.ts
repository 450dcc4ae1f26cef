import type { Violation } from "../../src/diagnostic/violation.ts";
import { type Blueprint, isSwitchedOnElsewhere, type NetEvent, replicationOf } from "../../src/model/index.ts";
import { code, list } from "../../src/support/prose.ts";
import { wholeFile } from "../shared/blueprints/chain.ts";

export function* inBlueprint(blueprint: Blueprint): Iterable<Violation> {
  const isComponent = blueprint.isA("UActorComponent");
  // A component's events travel through its actor, whether or not the component replicates.
  const events = isComponent ? [] : blueprint.rpcs.filter(doesAnything).map(({ name }) => name);
  const variables = blueprint.replicatedVariables.map(({ name }) => name);
  const isUnticked = blueprint.facts.defaults?.bReplicates === false;
  const own = [...events, ...variables];
  const members = own.length === 0 && isUnticked ? inheritedMembers(blueprint) : own;
  if (members.length === 0) return;
  const replication = replicationOf(blueprint);
  if (replication.kind !== "off" || isSwitchedOnElsewhere(blueprint)) return;

  const box = isComponent ? "Component Replicates" : "Replicates";
  // Each actor that has the component has a box of its own, and a review has not read those.
  const isOpen = isComponent && !blueprint.others.isComplete;
  const { unticked } = replication;
  const parents = [...blueprint.lineage.slice(1), ...(blueprint.native ? [blueprint.native] : [])];
  const note = unticked
    ? `${code(unticked.name)} clears ${box} in its class defaults`
    : `Nothing sets ${box}, here or in ${list(parents.map(({ name }) => code(name)))}`;
  yield {
    severity:
      !isOpen && (events.length > 0 || variables.some((name) => isWritten(blueprint, name))) ? "warning" : "notice",
    at: wholeFile(blueprint),
    message:
      `${code(blueprint.name)} does not replicate${isOpen ? " unless each actor that has it says so" : ""}, so ` +
      `${list(members.map(code), 3)} never ${members.length === 1 ? "crosses" : "cross"} the network. ` +
      "Each machine is left with its own state.",
    advice: `Tick ${box} in Class Defaults, or take the replication off its events and variables if it is meant to be local.`,
    evidence: [{ ...wholeFile(unticked ?? blueprint), note }],
  };
}

/** A child that clears the box may be a local variant on purpose, so these only ever give a notice. */
function inheritedMembers({ lineage, native }: Blueprint): string[] {
  return [
    ...lineage.flatMap(({ rpcs, replicatedVariables }) => [...rpcs, ...replicatedVariables]),
    ...(native?.info?.lineage ?? []).flatMap(({ rpcs, replicatedProperties }) => [...rpcs, ...replicatedProperties]),
  ].map(({ name }) => name);
}

function doesAnything({ node }: NetEvent): boolean {
  return node.exits.some(({ links }) => links.length > 0);
}

function isWritten({ nodes }: Blueprint, variable: string): boolean {
  return nodes.some(({ kind, name }) => kind === "VariableSet" && name === variable);
}
