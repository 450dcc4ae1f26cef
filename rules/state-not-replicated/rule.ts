import type { Rule } from "../../src/diagnostic/rule.ts";
import type { Evidence, Violation } from "../../src/diagnostic/violation.ts";
import { type FunctionInfo, isEngineAtLeast, likelyPathsTo, type Property, type Site } from "../../src/model/index.ts";
import { uniqueBy } from "../../src/support/collections.ts";
import { code } from "../../src/support/prose.ts";
import { CLIENTS, describeMachines, OTHER_CLIENT } from "../../src/unreal/machines.ts";
import { LOOSE_TAG_ADDITION, PREDICTED_MOVEMENT_SETTINGS, RANDOM_CALLS } from "../../src/unreal/state.ts";
import { guardEvidence, nameBeside } from "../shared/evidence.ts";
import { describeNeed, needEvidence } from "../shared/writes/needs.ts";
import { describePath, pathEvidence } from "../shared/writes/wording.ts";
import { adviseOnMember } from "./advice.ts";
import { isNetworked, networkedClassWords } from "./classes.ts";
import { unsentTagsIn } from "./loose-tags.ts";
import { oneSidedSettingsIn } from "./movement-settings.ts";
import { checkRolls } from "./rolls.ts";
import { isFirstHolder, misnamedContextOf, unmarkedFieldsOf } from "./struct-fields.ts";
import { type UnsentState, unsentStateOf } from "./unsent-state.ts";

export const stateNotReplicated: Rule = {
  id: "state-not-replicated",
  group: "Replicated state",
  plainProperty: { mentioning: networkedClassWords, check: checkMember },
  replicatedProperty: checkFields,
  function: {
    mentioning: [...PREDICTED_MOVEMENT_SETTINGS, LOOSE_TAG_ADDITION, ...RANDOM_CALLS],
    inSignature: ["GetScriptStruct"],
    check: (fn: FunctionInfo): Violation[] => [
      ...checkMovement(fn),
      ...checkTags(fn),
      ...checkEffectContext(fn),
      ...checkRolls(fn),
    ],
  },
};

function* checkMember(property: Property): Iterable<Violation> {
  const state = isNetworked(property.owner) ? unsentStateOf(property) : undefined;
  if (!state) return;
  yield {
    ...describe(property, state, "it does not replicate"),
    at: property,
    mistake: "unreplicated",
    advice: adviseOnMember(property, state),
  };
}

function* checkFields(property: Property): Iterable<Violation> {
  for (const field of unmarkedFieldsOf(property)) {
    const state = unsentStateOf(field);
    if (state?.victims !== CLIENTS || !isFirstHolder(property, field.owner)) continue;
    yield {
      ...describe(field, state, `with no \`UPROPERTY\` it is not sent as part of ${code(property.name)}`),
      at: property,
      about: field.name,
      advice: `Put \`UPROPERTY()\` before ${code(field.name)} in ${code(field.owner.name)}.`,
    };
  }
}

function describe(
  { name }: Property,
  { write, path, producers, relay, hasStartingValue, victims, need, isClear }: UnsentState,
  gap: string,
): Pick<Violation, "severity" | "message" | "evidence"> {
  const writer = code(write.site.fn.symbol);
  const entrance = path?.route.steps.at(-1)?.entrance;
  const caller = entrance?.kind === "call" ? entrance.site.fn : undefined;
  const where = `${describeMachines(producers)} (in ${writer}${caller ? `, from ${nameBeside(write.site.fn, caller)}` : ""})`;
  const changes = `${hasStartingValue ? "After start-up, " : ""}${code(name)} changes ${relay ? `on ${where} without ${code(relay.symbol)}` : `only on ${where}`}`;
  const stale =
    victims === OTHER_CLIENT ? "Other players never see the change." : "Remote players never get the change.";
  return {
    severity: isClear ? "warning" : "notice",
    message: `${changes}, and ${gap}. ${need ? describeNeed(need, victims) : "No C++ reads it, so it is there for Blueprint"}. ${stale}`,
    evidence: [
      ...changeEvidence(write.site, `${writer} changes ${code(name)}`, path),
      ...(need ? needEvidence(need, name) : []),
    ],
  };
}

function changeEvidence(site: Site, note: string, path = likelyPathsTo(site)[0]): Evidence[] {
  const guard = guardEvidence(site);
  return [...guard, ...pathEvidence(guard.length > 0 ? undefined : path, site, note)];
}

function checkMovement(fn: FunctionInfo): Violation[] {
  // One mend serves all that a function sets.
  return oneSidedSettingsIn(fn)
    .slice(0, 1)
    .map(({ site, name, side, path }) => {
      const sets = `${code(fn.symbol)} sets ${code(name)}`;
      return {
        severity: "warning",
        at: site,
        about: name,
        message:
          `${sets} only ${path ? describePath(path) : "on the server"}, and it does not replicate. ` +
          (side === "server"
            ? "A remote player goes on predicting with the old value, and stutters as the server corrects each move."
            : "The server goes on moving a remote player with the old value, and pulls that player back."),
        advice:
          side === "server"
            ? `Keep the state in a \`ReplicatedUsing\` member, and set ${code(name)} from it in the notify as well as on the server.`
            : `Send a Server RPC that sets ${code(name)} too, or carry the state in the movement component's saved moves.`,
        evidence: changeEvidence(site, sets),
      };
    });
}

function checkTags(fn: FunctionInfo): Violation[] {
  return uniqueBy(unsentTagsIn(fn), ({ tag }) => tag).map(({ site, tag, need }) => {
    const adds = `${code(fn.symbol)} adds the loose tag ${code(tag)}`;
    return {
      severity: "warning",
      at: site,
      about: tag,
      message: `${adds} only on the server, and loose tags do not replicate. ${describeNeed(need)}. Remote players never have it.`,
      advice: isEngineAtLeast(fn, 5, 7)
        ? "Pass `1, EGameplayTagReplicationState::TagOnly` after the tag, here and where it is removed, or grant it with a gameplay effect."
        : "Grant the tag with a gameplay effect, or add and remove it on every machine.",
      evidence: [...changeEvidence(site, adds), ...needEvidence(need, tag)],
    };
  });
}

function checkEffectContext(fn: FunctionInfo): Violation[] {
  const named = misnamedContextOf(fn);
  if (!named) return [];
  return [
    {
      severity: "warning",
      at: fn,
      message:
        `${code(`${fn.className}::GetScriptStruct`)} names ${code(named)}. The engine serialises an effect context as the type ` +
        "that this returns, so clients lose or misread the fields that the subclass adds.",
      advice: `Return ${code(`${fn.className}::StaticStruct()`)}.`,
    },
  ];
}
