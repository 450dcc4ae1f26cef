import type { Rule } from "../../src/diagnostic/rule.ts";
import { SEVERITY_RANK, type Violation } from "../../src/diagnostic/violation.ts";
import {
  aimsWithCursor,
  clientHitSources,
  type DamageRole,
  effectHitFlowsOf,
  eventDataOf,
  type FunctionInfo,
  type Rpc,
  untestedHitsOf,
} from "../../src/model/index.ts";
import { unique } from "../../src/support/collections.ts";
import { code, list } from "../../src/support/prose.ts";
import { EVENT_DATA, TARGET_DATA_HANDLE } from "../../src/unreal/client-data.ts";
import { EFFECT_OUTPUT } from "../../src/unreal/damage.ts";
import { adviceIfNeverSent } from "../shared/client-data/advice.ts";
import { aboutEventData } from "../shared/client-data/event-data.ts";
import { type GradedFlow, graded, openFlowsOf } from "../shared/client-data/grade.ts";
import { endsInOwnClass, placeInRpc, type Verdict, verdictOn } from "../shared/client-data/verdict.ts";
import { caveatOn, describeFlows } from "../shared/client-data/wording.ts";
import { inBlueprint } from "./in-blueprint.ts";

export const clientDamageInput: Rule = {
  id: "client-damage-input",
  group: "Trusting the client",
  checklist: ["damage-inputs"],
  needsAdversary: true,
  specificity: 6,
  rpc: fromArguments,
  function: {
    mentioning: [EFFECT_OUTPUT],
    inSignature: [TARGET_DATA_HANDLE, EVENT_DATA],
    check: (fn) => [...fromTargetData(fn), ...fromEventData(fn), ...fromEffectContext(fn)],
  },
  blueprint: inBlueprint,
};

const RETRACE = "Trace again on the server from the shooter's own position, and use that hit.";

/** What a cheater gains and what to do about it, the most telling role first. */
const ROLES: ReadonlyMap<DamageRole, readonly [harm: string, advice: string]> = new Map([
  [
    "amount",
    [
      "A cheater chooses how hard each hit is.",
      "Take the amount from the server's own weapon or ability data, and drop the argument.",
    ],
  ],
  [
    "weapon",
    [
      "A cheater can claim the strongest weapon in the match.",
      "Use the weapon that the server knows is equipped, and drop the argument.",
    ],
  ],
  [
    "target",
    [
      "A cheater can hurt anyone, from anywhere.",
      "Trace on the server, or at least test range and line of sight from the shooter's own position.",
    ],
  ],
  [
    "origin",
    [
      "A cheater can strike from anywhere, and through walls.",
      "Start from the position that the server holds for the shooter, or bound the distance to it.",
    ],
  ],
  ["bone", ["A cheater can make every hit a critical one.", RETRACE]],
  ["surface", ["A cheater can make every hit land on a weak spot.", RETRACE]],
  ["hit", ["A cheater can report any hit on anyone.", RETRACE]],
  [
    "distance",
    [
      "A cheater can hit at any range, with no falloff.",
      "Measure from positions that the server holds, and limit the range to the weapon's.",
    ],
  ],
]);

const VOLLEY = [
  "A cheater can send as many points as they like, and put every one on the same victim.",
  "Send one aim point, and let the server work out the weapon's own count and spread.",
] as const;

/** The server traces once for each point in a list. */
function isVolley({ sink, input }: GradedFlow): boolean {
  return sink.isTrace === true && sink.role === "distance" && input.key.includes("[]");
}

function damageVerdict(all: readonly GradedFlow[]): (Verdict & { readonly worst: GradedFlow }) | undefined {
  const flows = [...ROLES.keys()]
    .flatMap((role) => all.filter(({ sink }) => sink.role === role))
    .sort((left, right) => SEVERITY_RANK[right.severity] - SEVERITY_RANK[left.severity]);
  const [worst, ...rest] = flows;
  const verdict = verdictOn(flows);
  const [harm, advice] = worst && isVolley(worst) ? VOLLEY : (ROLES.get(worst?.sink.role ?? "hit") ?? ["", ""]);
  return (
    worst &&
    verdict && { ...verdict, worst, message: `${describeFlows([worst, ...rest])}. ${harm}${caveatOn(worst)}`, advice }
  );
}

function* fromArguments(rpc: Rpc): Iterable<Violation> {
  if (rpc.kind !== "server") return;
  // A trace towards where the player aims is no input to damage.
  const isAim = ({ sink, severity }: GradedFlow): boolean => sink.isTrace === true && severity === "notice";
  const verdict = damageVerdict(openFlowsOf(rpc).filter((flow) => endsInOwnClass(rpc, flow) && !isAim(flow)));
  if (!verdict) return;
  yield {
    ...verdict,
    at: placeInRpc(rpc, verdict.worst),
    message: `In ${code(rpc.name)}, the client's ${verdict.message}`,
    advice: adviceIfNeverSent(rpc, verdict.severity) ?? verdict.advice,
    habit: verdict.worst.sink.role,
  };
}

function* fromTargetData(fn: FunctionInfo): Iterable<Violation> {
  const flows = graded(untestedHitsOf(fn));
  const damage = damageVerdict(flows);
  if (damage) {
    yield { ...damage, at: damage.worst.sink.entry, message: `The client's target data in ${damage.message}` };
    return;
  }
  const [first] = flows;
  const verdict = verdictOn(flows);
  if (!first || !verdict) return;
  yield {
    ...verdict,
    // A task cannot know what the data is for. The ability that listens to it must test it.
    severity: aimsWithCursor(fn) || fn.ancestry.includes("UAbilityTask") ? "notice" : "warning",
    at: first.sink.entry,
    message:
      `${code(fn.symbol)} hands the client's target data to ${code(first.sink.target)} untested. ` +
      "A cheater chooses the targets, positions and surfaces of whatever the ability does with it.",
    advice:
      "On the server, first test each target's range and line of sight from the avatar's own position, or trace again.",
  };
}

function* fromEventData(fn: FunctionInfo): Iterable<Violation> {
  const event = eventDataOf(fn);
  // An event names who caused it, which takes the credit and decides nothing.
  const verdict = damageVerdict(graded(event?.flows ?? []).filter(({ sink }) => sink.role !== "weapon"));
  if (event && verdict) yield aboutEventData(fn, event.runsOnBothSides, verdict, verdict.worst);
}

function* fromEffectContext(fn: FunctionInfo): Iterable<Violation> {
  const flows = graded(effectHitFlowsOf(fn));
  const verdict = damageVerdict(flows);
  const [source] = verdict ? clientHitSources(fn.project) : [];
  if (!verdict || !source) return;
  const roles = unique(flows.map(({ sink }) => sink.role ?? "hit")).sort();
  yield {
    ...verdict,
    severity: "warning",
    at: verdict.worst.sink.entry,
    message:
      `${code(fn.symbol)} scales damage by the ${list(roles)} in the effect's context, and ${code(source.symbol)} accepts hits from the client untested. ` +
      "A cheater can claim whatever hurts most, on every shot.",
    advice:
      "Measure distance between positions that the server holds, and take the surface or bone from a trace on the server.",
    evidence: [
      { path: source.path, line: source.line, note: `${code(source.symbol)} receives the client's hits` },
      ...verdict.evidence,
    ],
  };
}
