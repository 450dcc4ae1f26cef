import type { Rule } from "../../src/diagnostic/rule.ts";
import type { Violation } from "../../src/diagnostic/violation.ts";
import {
  areKin,
  isDisused,
  lastingEffectsOf,
  type Property,
  type Rpc,
  registrationOf,
  subjectOf,
  type TracedEffect,
} from "../../src/model/index.ts";
import { uniqueBy } from "../../src/support/collections.ts";
import { code } from "../../src/support/prose.ts";
import { describeEffects, effectEvidence } from "../shared/effect-wording.ts";
import { inBlueprint } from "./in-blueprint.ts";
import {
  isFastPath,
  isPurposeOf,
  isReplicatedByEngine,
  isRestoredByNotify,
  isStream,
  repeatedProperty,
  replicatedTargetOf,
} from "./multicast-state.ts";
import { endsSiblingsState, hasShortLife, precedesDisposal, tearsDownReplicatedEntry } from "./short-lived.ts";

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
  const plain = missed.filter((effect) => isPurposeOf(rpc, effect));
  const repeat = changes.find((effect) => isRepeat(effect) && isPurposeOf(rpc, effect));
  if (repeat && plain.length === 0) return repeatsChange(rpc, repeat);
  const shown = uniqueBy(tellingFirst(plain.length > 0 ? plain : missed), subjectOf).slice(0, 2);
  const [first] = shown;
  if (!first) return undefined;
  const isPlain =
    plain.length > 0 &&
    !precedesDisposal(rpc, body) &&
    !hasShortLife(rpc) &&
    !isStream(rpc) &&
    !endsSiblingsState(rpc, plain) &&
    !tearsDownReplicatedEntry(changes) &&
    !isDisused(rpc);
  const alsoRepeated = changes.find((effect) => replicatedTargetOf(effect) && areKin(effect.site.fn, body));
  const property = alsoRepeated && replicatedTargetOf(alsoRepeated);
  const traced = alsoRepeated ? [...shown, alsoRepeated] : shown;
  return {
    severity: isPlain ? "warning" : "notice",
    at: placeOf(rpc, first),
    message:
      `The multicast ${code(rpc.name)} ${describeEffects(shown)}. ` +
      `${isPlain ? "That lasts, but a" : "If that lasts, it can be missed: a"} player who joins or comes into range later never gets the call` +
      (isPlain ? ", and sees the old state." : ".") +
      (property ? ` It also changes ${code(property.name)}, which already replicates.` : ""),
    advice:
      "Keep the state in a `ReplicatedUsing` property that the server sets, and apply it in the notify (calling that on the " +
      "server too). Leave only momentary effects in the multicast.",
    evidence: uniqueBy(traced.flatMap(effectEvidence), ({ path, line }) => `${path}:${line}`),
  };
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
    severity: isDisused(rpc) ? "notice" : "warning",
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
    severity: isDisused(rpc) ? "notice" : "warning",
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
