import type { Violation } from "../../src/diagnostic/violation.ts";
import {
  bindingsOf,
  type ClassInfo,
  delegateFiredAt,
  effectsOf,
  type FunctionInfo,
  familyOf,
  firingsOf,
  type Property,
  propertiesNotifying,
  reachAt,
  type TracedEffect,
} from "../../src/model/index.ts";
import { memoize } from "../../src/support/memoize.ts";
import { code, list } from "../../src/support/prose.ts";
import { LISTEN_HOST } from "../../src/unreal/machines.ts";
import { describeEffect, effectEvidence } from "../shared/effect-wording.ts";
import { IF_DEDICATED } from "../shared/writes/wording.ts";
import { doesWorkOf, isRefreshedOnHost } from "./catching-up.ts";
import { hostEffectsOf, isNeededOnHost } from "./host-work.ts";

/** Gameplay effects change an attribute with no write in sight. One finding speaks for the whole set. */
export function skippedAttribute(attribute: Property): Violation[] {
  const [first, ...others] = attribute.type.name === "FGameplayAttributeData" ? shownOnlyByNotify(attribute.owner) : [];
  if (first?.attribute !== attribute) return [];
  const step = first.effect.chain[0] ?? first.effect;
  const more =
    others.length > 0 ? ` The same goes for ${list(others.map((other) => code(other.attribute.name)))}.` : "";
  return [
    {
      severity: "warning",
      at: attribute,
      message:
        `Only ${code(first.effect.entry.fn.symbol)} ${describeEffect(step)} when ${code(attribute.name)} changes. ` +
        `The server gets no such call, so a listen host or a standalone player goes on seeing the old value.${more}`,
      advice: `Do it from \`PostAttributeChange\` too, or bind to \`GetGameplayAttributeValueChangeDelegate\`, which fires on every machine. ${IF_DEDICATED}`,
      evidence: effectEvidence(first.effect),
    },
  ];
}

const shownOnlyByNotify = memoize((set: ClassInfo): { attribute: Property; effect: TracedEffect }[] =>
  set.replicatedProperties.flatMap((attribute) => {
    const { notify } = attribute;
    if (!notify || attribute.type.name !== "FGameplayAttributeData") return [];
    const effect = hostEffectsOf(notify).find((each) => /^(?:ui|broadcast)$/.test(each.kind) && isNeededOnHost(each));
    if (!effect || isRefreshedOnHost(effect, notify) || hasOtherTrigger(effect)) return [];
    const serverCode = familyOf(set).flatMap(({ functions }) =>
      functions.filter((fn) => propertiesNotifying(fn).length === 0),
    );
    const isShared = (fn: FunctionInfo): boolean => effect.chain.some(({ callees }) => callees.includes(fn));
    const isDone = serverCode
      .filter((fn) => !isShared(fn))
      .flatMap(effectsOf)
      .some(doesWorkOf(notify));
    return isDone ? [] : [{ attribute, effect }];
  }),
);

/** The host also fires the delegate, or has the helper bound to an event. */
function hasOtherTrigger({ chain, site }: TracedEffect): boolean {
  const delegate = delegateFiredAt(site);
  const isFired =
    delegate !== undefined && firingsOf(delegate).some((firing) => reachAt(firing).possible & LISTEN_HOST);
  return isFired || chain.some(({ callees }) => callees.some((callee) => bindingsOf(callee).length > 0));
}
