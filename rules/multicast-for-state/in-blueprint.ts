import type { Violation } from "../../src/diagnostic/violation.ts";
import {
  type Blueprint,
  everyFrameNodesOf,
  type GraphNode,
  type GraphStep,
  type NetEvent,
  replicationOf,
  runFrom,
  variableOf,
  variableReadsOf,
} from "../../src/model/index.ts";
import { memoize } from "../../src/support/memoize.ts";
import { code } from "../../src/support/prose.ts";
import { DESTROY_ACTOR, LASTING_PROPERTY, LASTING_SETTER, TIMING_NODE } from "../../src/unreal/blueprint-nodes.ts";
import { ACTION_FLAG } from "../../src/unreal/conventions/blueprints.ts";
import { chainEvidence, wholeFile } from "../shared/blueprints/chain.ts";

/** Few players arrive during the life of an actor that lasts no longer than this. */
const SHORT_LIFE_SECONDS = 10;

export function inBlueprint(blueprint: Blueprint): Violation[] {
  const multicasts = blueprint.rpcs.filter(({ kind }) => kind === "multicast");
  if (multicasts.length === 0 || ["off", "local"].includes(replicationOf(blueprint).kind)) return [];
  const lifeSpan = Number(blueprint.lineage.map(({ facts }) => facts.defaults?.InitialLifeSpan).find(Boolean));
  if (lifeSpan <= SHORT_LIFE_SECONDS) return [];
  // What is sent again on the next frame is soon put right.
  return multicasts
    .filter(({ node }) => !everyFrameNodesOf(blueprint).has(node))
    .flatMap((rpc) => setsState(rpc) ?? []);
}

function setsState({ name, isReliable, node: event }: NetEvent): Violation | undefined {
  const { blueprint } = event;
  const { lateJoin } = blueprint.project.settings;
  const steps = [...runFrom(event, { side: "client" })];
  if ((isReliable && !lateJoin) || steps.some(endsActor)) return undefined;
  const changes = steps.filter(({ node }) => lasts(node));
  const laterNames = new Set(
    afterWait(steps)
      .filter(({ node }) => lasts(node))
      .map(({ node }) => node.name),
  );
  // What it sets again after a wait, as a flash or a cool-down does, is over in a moment.
  const lasting = changes.filter(
    ({ node }) => !laterNames.has(node.name) && !restoredByNotifies(blueprint).has(keyOf(node)),
  );
  const playsMontage = steps.some(({ node }) => node.name.includes("Montage"));
  // Not the flag of an action that ends with its animation, nor one that a helper keeps for itself.
  const isPlain = ({ node, frame }: GraphStep): boolean =>
    !isFlag(node) || (frame.depth === 0 && !playsMontage && !ACTION_FLAG.test(node.name));
  const step = lasting.find(({ node }) => !isFlag(node)) ?? lasting.find(isPlain) ?? lasting[0];
  if (!step) return undefined;
  const { node } = step;
  const verb = node.kind === "Timeline" ? "plays the timeline" : node.isCall ? "calls" : "sets";
  const missed = [lateJoin && "arrives later", !isReliable && "loses the packet"].filter(Boolean).join(" or ");
  return {
    severity: isPlain(step) ? "warning" : "notice",
    at: wholeFile(blueprint),
    symbol: name,
    message:
      `The multicast ${code(name)} ${verb} ${code(node.name.replace(/^K2_/, ""))}. ` +
      `${isPlain(step) ? "That lasts, but" : "If that lasts,"} a player who ${missed} never gets the call, and keeps the old state.`,
    advice:
      "Keep the state in a RepNotify variable that the server sets, and apply it in the notify. " +
      `Leave only momentary effects in the multicast.${isReliable ? " If nobody joins mid-match, set `late-join: false`." : ""}`,
    evidence: chainEvidence(step),
  };
}

function lasts(node: GraphNode): boolean {
  if (node.kind === "Timeline") return isTwoWay(node);
  if (node.isCall) return LASTING_SETTER.test(node.name) && !isOnFreshObject(node);
  if (node.kind !== "VariableSet" || node.facts.isLocal) return false;
  const variable = variableOf(node);
  if (!variable) return LASTING_PROPERTY.test(node.name);
  const { category = "", object = "" } = node.input(node.name)?.type ?? {};
  // References to effects and timers only keep track of work in progress.
  if (variable.isReplicated || category === "object" || object.endsWith("Handle")) return false;
  return variable.holder !== undefined && variableReadsOf(variable.holder).inTests.has(node.name);
}

/** A timeline that is played one way and later back, as a door's is, rests at either end. */
function isTwoWay({ pins, exits }: GraphNode): boolean {
  const isWired = (name: RegExp): boolean => pins.some((pin) => name.test(pin.name) && pin.links.length > 0);
  return (
    isWired(/^Play/) && isWired(/^Reverse/) && !exits.some(({ name, links }) => name === "Finished" && links.length > 0)
  );
}

function isFlag(node: GraphNode): boolean {
  return node.kind === "VariableSet" && variableOf(node) !== undefined;
}

/** An effect or a widget that the multicast has just made. */
function isOnFreshObject({ target }: GraphNode): boolean {
  return (
    /^(?:Spawn|Create|Add)/.test(target?.node.name || (target?.node.kind ?? "")) || isInterface(target?.type.object)
  );
}

function isInterface(classPath: string | undefined): boolean {
  return /^\/Script\/UMG\.|Widget|\bWB?P?_/.test(classPath ?? "");
}

function afterWait(steps: readonly GraphStep[]): GraphStep[] {
  const waits = ({ node }: GraphStep): boolean => TIMING_NODE.test(node.name) || node.kind === "Timeline";
  const late = new Set<GraphStep>();
  for (const step of steps) if (step.previous && (late.has(step.previous) || waits(step.previous))) late.add(step);
  return [...late];
}

function endsActor({ node }: GraphStep): boolean {
  return (node.name === DESTROY_ACTOR || node.name === "SetLifeSpan") && !node.target;
}

/** The changes that a notify of the same Blueprint makes too, so that a late player catches up. */
const restoredByNotifies: (blueprint: Blueprint) => ReadonlySet<string> = memoize((blueprint: Blueprint) => {
  const notifies = blueprint.replicatedVariables.flatMap(({ notify }) => blueprint.entryNamed(notify ?? "") ?? []);
  return new Set(notifies.flatMap((entry) => [...runFrom(entry, { side: "client" })].map(({ node }) => keyOf(node))));
});

function keyOf({ name, target }: GraphNode): string {
  return `${target?.node.name}.${name}`;
}
