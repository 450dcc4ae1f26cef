import { chainEvidence, titleOf, wholeFile } from "../../../rules/shared/blueprints/chain.ts";
import type { Prose, Violation } from "../../diagnostic/violation.ts";
import {
  type Blueprint,
  chainTo,
  type GraphNode,
  type GraphStep,
  ownerAncestryOf,
  runFrom,
} from "../../model/index.ts";
import { uniqueBy } from "../../support/collections.ts";
import { code, list } from "../../support/prose.ts";
import { splitName } from "../../support/qualified-name.ts";
import { INPUT_NODE } from "../../unreal/blueprint-nodes.ts";
import { habitatOf } from "../../unreal/classes.ts";
import { CLIENTS } from "../../unreal/machines.ts";
import type { HouseRule } from "../config/config.ts";

/** Every machine that has the actor runs these. */
const SHARED_EVENTS = ["ReceiveBeginPlay", "ReceiveTick"];

/** One of a rule's demands, and the steps of a graph that it forbids the rule's targets. */
interface Ban {
  readonly demand: "only-on" | "only-from";
  readonly steps: readonly GraphStep[];
  readonly how: Prose;
  readonly advice: Prose;
}

/** A graph shows its side and its class, so `only-on: server` and `only-from` can be held against it. */
export function violationsIn(blueprint: Blueprint, rule: HouseRule): Violation[] {
  // With a parent out of sight, the class could be any.
  if (!blueprint.native || !blueprint.facts.nodes.some(({ name }) => isNamedIn(rule, name))) return [];
  const bans = [
    ...(rule.onlyOn === "server" && hasClients(blueprint.native.ancestry) ? [banOnClients(blueprint)] : []),
    ...(rule.onlyFrom && !blueprint.isA(...rule.onlyFrom) ? [banOnClass(blueprint, rule.onlyFrom)] : []),
  ];
  const all = bans.flatMap(({ demand, steps, how, advice }) =>
    steps.flatMap((step): Violation[] => {
      const use = useAt(step, rule);
      if (!use) return [];
      const entry = chainTo(step)[0]?.node ?? step.node;
      return [
        {
          severity: rule.severity === "error" ? "warning" : rule.severity,
          at: wholeFile(blueprint),
          symbol: entry.name,
          about: `${demand} ${use.target}`,
          message: `${rule.message ? `${rule.message} ` : ""}${titleOf(entry)} ${use.verb} ${code(use.target)}${how}.`,
          advice: rule.advice ?? advice,
          evidence: chainEvidence(step),
        },
      ];
    }),
  );
  return uniqueBy(all, ({ symbol, about }) => `${symbol} ${about}`);
}

function banOnClients({ entries }: Blueprint): Ban {
  const steps = entries.filter(runsOnClients).flatMap((entry) => [...runFrom(entry, { side: "client" })]);
  return {
    demand: "only-on",
    steps: steps.filter(({ node }) => hasClients(ownerAncestryOf(node))),
    how: " on a client",
    advice: "Do it in a Run on Server event, or behind Switch Has Authority.",
  };
}

/** Each node once, and none of another Blueprint, which answers for its own. */
function banOnClass(blueprint: Blueprint, places: readonly string[]): Ban {
  const steps = blueprint.entries.flatMap((entry) => [...runFrom(entry)]);
  const allowed = list(places.map(code), 4, "or");
  return {
    demand: "only-from",
    steps: uniqueBy(
      steps.filter(({ node }) => node.blueprint === blueprint),
      ({ node }) => node,
    ),
    how: `, which only ${allowed} may do`,
    advice: `Go through ${allowed}.`,
  };
}

function hasClients(ancestry: readonly string[]): boolean {
  return (habitatOf(ancestry).machines & CLIENTS) !== 0;
}

function runsOnClients({ kind, name, facts, blueprint }: GraphNode): boolean {
  if (facts.net) return facts.net.kind !== "server";
  if (kind === "Event" && SHARED_EVENTS.includes(name)) return blueprint.isA("AActor", "UActorComponent");
  return INPUT_NODE.test(kind) || (kind === "ComponentBoundEvent" && blueprint.isA("UWidget"));
}

/** The engine gives Blueprint some functions under another name, such as `K2_SetActorLocation`. */
function isSameName(target: string, nodeName: string): boolean {
  return [nodeName, nodeName.replace(/^K2_/, "")].includes(splitName(target).name);
}

function isNamedIn({ calls, writes }: HouseRule, nodeName: string): boolean {
  return [...calls, ...writes].some((target) => isSameName(target, nodeName));
}

function useAt({ node }: GraphStep, { calls, writes }: HouseRule): { verb: string; target: string } | undefined {
  const isCall = node.isCall && node.kind !== "CallParentFunction";
  const targets = isCall ? calls : node.kind === "VariableSet" && !node.facts.isLocal ? writes : [];
  const target = targets.find((written) => {
    const { scope } = splitName(written);
    return isSameName(written, node.name) && (scope === undefined || ownerAncestryOf(node).includes(scope));
  });
  return target === undefined ? undefined : { verb: isCall ? "calls" : "sets", target };
}
