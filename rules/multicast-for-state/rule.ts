import type { Rule } from "../../src/diagnostic/rule.ts";
import type { Violation } from "../../src/diagnostic/violation.ts";
import {
  areKin,
  lastingEffectsOf,
  type Property,
  type Rpc,
  registrationOf,
  subjectOf,
  type TracedEffect,
} from "../../src/model/index.ts";
import { uniqueBy } from "../../src/support/collections.ts";
import { code, list } from "../../src/support/prose.ts";
import { describeEffects, effectEvidence } from "../shared/effect-wording.ts";
import { isRestoredByNotify } from "./caught-up.ts";
import { inBlueprint } from "./in-blueprint.ts";
import { isAlwaysRelevant, isPurposeOf, leavesLateJoinerWrong, takesAway } from "./late-joiners.ts";
import { endsSiblingsState, isLeftOver, isSentAgainSoon, precedesDisposal } from "./lifetime.ts";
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
    !endsSiblingsState(rpc, harmful) &&
    !isLeftOver(rpc);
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
  if (property) return repeats(rpc, "changes", property, where);
  return {
    ...where,
    severity: isLeftOver(rpc) ? "notice" : "warning",
    message:
      `The multicast ${code(rpc.name)} calls ${code(effect.name)}, whose result the engine already replicates. ` +
      "The two can arrive in either order, so a late call can undo a newer state.",
    advice: `Call ${code(effect.name)} on the server alone, outside the multicast.`,
  };
}

function resendsProperty(rpc: Rpc): Violation | undefined {
  const repeated = rpc.isReliable ? repeatedProperty(rpc) : undefined;
  if (!repeated) return undefined;
  const { property, send } = repeated;
  const note = `${code(send.fn.symbol)} changes ${code(property.name)}, then passes it to ${code(rpc.name)}`;
  return repeats(rpc, "carries", property, {
    at: rpc.implementation ?? rpc,
    evidence: [{ path: send.path, line: send.line, note }],
  });
}

function repeats(rpc: Rpc, verb: string, property: Property, where: Pick<Violation, "at" | "evidence">): Violation {
  const name = code(property.name);
  const mark = registrationOf(property)?.isPushBased ? " mark it dirty (it is push-based)," : "";
  return {
    ...where,
    severity: isLeftOver(rpc) ? "notice" : "warning",
    message:
      `The multicast ${code(rpc.name)} ${verb} ${name}, which already replicates. ` +
      "The two can arrive in either order, and a late joiner gets only the property.",
    advice: `Set ${name} on the server alone,${mark} and react to it in ${
      property.notifyName ? code(property.notifyName) : "a `ReplicatedUsing` notify"
    }.`,
  };
}

/** A subclass's override is not part of the RPC's own code, so the declaration stands in for it. */
function placeOf(rpc: Rpc, { entry }: TracedEffect): Violation["at"] {
  return entry.fn === rpc.implementation ? entry : rpc;
}
