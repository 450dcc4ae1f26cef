import type { Rule } from "../../src/diagnostic/rule.ts";
import type { Violation } from "../../src/diagnostic/violation.ts";
import {
  areKin,
  effectsOf,
  existsOnServerAlone,
  isUnused,
  lastingEffectsOf,
  type Property,
  type Rpc,
  registrationOf,
  sendersOf,
  subjectOf,
  type TracedEffect,
} from "../../src/model/index.ts";
import { uniqueBy } from "../../src/support/collections.ts";
import { code, list } from "../../src/support/prose.ts";
import { habitatOf } from "../../src/unreal/classes.ts";
import { CLIENTS, NOWHERE } from "../../src/unreal/machines.ts";
import { describeEffects, effectEvidence } from "../shared/effect-wording.ts";
import { isRestoredByNotify } from "./caught-up.ts";
import { reachesWholeMatch } from "./closed-matches.ts";
import { inBlueprint } from "./in-blueprint.ts";
import { addsUp, isAlwaysRelevant, isPurposeOf, leavesLateJoinerWrong, takesAway } from "./late-joiners.ts";
import { isPartOfEpisode, isSentAgainSoon, precedesDisposal } from "./lifetime.ts";
import { isFastPath, isReplicatedByEngine, repeatedProperty, replicatedTargetOf } from "./repeats.ts";

export const multicastForState: Rule = {
  id: "multicast-for-state",
  group: "Using RPCs",
  countsAs: "multicast-for-state",
  rpc: (rpc) => (rpc.kind === "multicast" ? [setsState(rpc) ?? resendsProperty(rpc) ?? []].flat() : []),
  blueprint: inBlueprint,
};

function setsState(rpc: Rpc): Violation | undefined {
  const [body] = rpc.implementations;
  if (!body || isFastPath(rpc)) return undefined;
  const changes = rpc.implementations
    .flatMap(lastingEffectsOf)
    .filter((effect) => !isRestoredByNotify(rpc, effect) || replicatedTargetOf(effect));
  const isRepeat = (effect: TracedEffect): boolean => !!replicatedTargetOf(effect) || isReplicatedByEngine(effect);
  const missed = changes.filter((effect) => !isRepeat(effect));
  const harmful = missed.filter((effect) => leavesLateJoinerWrong(rpc, effect));
  const repeat = changes.find((effect) => isRepeat(effect) && isPurposeOf(rpc, effect) && !takesAway(effect));
  if (repeat && harmful.length === 0) return repeatsChange(rpc, repeat);
  const { lateJoin } = rpc.project.settings;
  const shown = uniqueBy(tellingFirst(harmful.length > 0 ? harmful : missed), subjectOf).slice(0, 2);
  const [first] = shown;
  if (!first || (!lateJoin && rpc.isReliable && isAlwaysRelevant(rpc))) return undefined;
  const isHarmful =
    lateJoin &&
    harmful.length > 0 &&
    !precedesDisposal(rpc, body) &&
    !isSentAgainSoon(rpc, harmful) &&
    !isPartOfEpisode(rpc, harmful) &&
    !reachesNobody(rpc) &&
    !reachesWholeMatch(rpc);
  const alsoRepeated = changes.find((effect) => replicatedTargetOf(effect) && areKin(effect.site.fn, body));
  const property = alsoRepeated && replicatedTargetOf(alsoRepeated);
  const traced = alsoRepeated ? [...shown, alsoRepeated] : shown;
  return {
    severity: isHarmful ? "warning" : "notice",
    at: placeOf(rpc, first),
    message:
      `The multicast ${code(rpc.name)} ${describeEffects(shown)}. ` +
      `${isHarmful ? "That lasts, but a" : "If that lasts, it can be missed: a"} player who ${latecomerTo(rpc)} never gets the call` +
      (isHarmful ? ", and sees the old state." : ".") +
      (property ? ` It also changes ${code(property.name)}, which already replicates.` : ""),
    advice:
      "Keep the state in a `ReplicatedUsing` property that the server sets, and apply it in the notify (calling that on the " +
      "server too). Leave only momentary effects in the multicast." +
      (lateJoin ? " If nobody joins mid-match, set `late-join: false` in the config." : ""),
    evidence: uniqueBy(traced.flatMap(effectEvidence), ({ path, line }) => `${path}:${line}`),
  };
}

/** No client has the object, or only code that nothing runs sends it. One with no sender may be about to get one. */
function reachesNobody(rpc: Rpc): boolean {
  return (
    (sendersOf(rpc).length > 0 && isUnused(rpc)) ||
    existsOnServerAlone(rpc.owner) ||
    (habitatOf(rpc.owner.ancestry).machines & CLIENTS) === NOWHERE
  );
}

function latecomerTo(rpc: Rpc): string {
  const ways = [
    rpc.project.settings.lateJoin && "joins later",
    !isAlwaysRelevant(rpc) && "comes into range later",
    !rpc.isReliable && "loses the packet",
  ];
  return list(
    ways.filter((way) => way !== false),
    3,
    "or",
  );
}

/** Among a helper's many changes, one that a player sees tells more than a flag does. */
function tellingFirst(effects: readonly TracedEffect[]): TracedEffect[] {
  const rank = ({ chain, kind }: TracedEffect): number => (chain.length === 0 ? 0 : kind === "write" ? 2 : 1);
  return effects.toSorted((left, right) => rank(left) - rank(right));
}

function repeatsChange(rpc: Rpc, effect: TracedEffect): Violation {
  const where = { at: placeOf(rpc, effect), evidence: effectEvidence(effect) };
  const property = replicatedTargetOf(effect);
  if (!property)
    return {
      ...where,
      severity: "notice",
      message: `The multicast ${code(rpc.name)} calls ${code(effect.name)}, whose result the engine already replicates.`,
      advice: `Call ${code(effect.name)} on the server alone, outside the multicast.`,
    };
  // Another class's own code, run for its own reasons, gives every machine the same value.
  const isIncidental = !addsUp(effect) && effect.chain.length > 0 && !areKin(effect.site.fn, effect.entry.fn);
  return {
    ...where,
    severity: isIncidental || reachesNobody(rpc) ? "notice" : "warning",
    message: `The multicast ${code(rpc.name)} changes ${code(property.name)}, which already replicates. ${raceOver(property, effect)}`,
    advice: adviseOnRepeat(property),
  };
}

function raceOver({ notifyName }: Property, effect: TracedEffect): string {
  if (addsUp(effect)) return "A client that gets the new value before the call counts the change twice.";
  return notifyName
    ? `A client that gets the call first already has the value, so ${code(notifyName)} may not run there.`
    : "The two can arrive in either order, so a late call can undo a newer value.";
}

function resendsProperty(rpc: Rpc): Violation | undefined {
  const repeated = rpc.isReliable && !isOverAtOnce(rpc) ? repeatedProperty(rpc) : undefined;
  if (!repeated) return undefined;
  const { property, send } = repeated;
  const note = `${code(send.fn.symbol)} changes ${code(property.name)}, then passes it to ${code(rpc.name)}`;
  return {
    severity: reachesNobody(rpc) ? "notice" : "warning",
    at: rpc.implementation ?? rpc,
    message:
      `The multicast ${code(rpc.name)} carries ${code(property.name)}, which already replicates. ` +
      "A late joiner gets only the property, and misses what the call does with it.",
    advice: adviseOnRepeat(property),
    evidence: [{ path: send.path, line: send.line, note }],
  };
}

/** A late joiner is not meant to get a sound or an effect that has already played. */
function isOverAtOnce({ implementations }: Rpc): boolean {
  const effects = implementations.flatMap(effectsOf).filter(({ kind }) => kind !== "helper");
  return effects.length > 0 && effects.every(({ kind }) => kind === "momentary");
}

function adviseOnRepeat(property: Property): string {
  const mark = registrationOf(property)?.isPushBased ? " mark it dirty (it is push-based)," : "";
  const notify = property.notifyName ? code(property.notifyName) : "a `ReplicatedUsing` notify";
  return `Set ${code(property.name)} on the server alone,${mark} and react to it in ${notify}.`;
}

/** A subclass's override is not part of the RPC's own code, so the declaration stands in for it. */
function placeOf(rpc: Rpc, { entry }: TracedEffect): Violation["at"] {
  return entry.fn === rpc.implementation ? entry : rpc;
}
