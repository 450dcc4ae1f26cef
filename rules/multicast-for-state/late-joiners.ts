import { print } from "../../src/facts/cpp/expressions.ts";
import {
  effectsOf,
  type FunctionInfo,
  flowOf,
  isTimed,
  type Rpc,
  type Site,
  type TracedEffect,
  type Write,
  writesOf,
} from "../../src/model/index.ts";
import { MOVEMENT_TUNING, momentaryTopicOf, RELEASING_CALL } from "../../src/unreal/effects.ts";
import { NOWHERE, OTHER_CLIENT } from "../../src/unreal/machines.ts";

/** Whether a player who misses the call ends up right all the same. */
export function isLostOnNobody(rpc: Rpc, effect: TracedEffect): boolean {
  // An actor's own player never comes late to it.
  if ((effect.machines & OTHER_CLIENT) === NOWHERE) return true;
  const field = effect.kind === "write" ? effect.write.storage.fields.at(-1) : undefined;
  if (field && MOVEMENT_TUNING.test(field.name)) return true;
  if (effect.kind === "write")
    return restoresDefault(rpc, effect.write) || isOnlyLetGo(effect.write, effect) || onlyFeedsEffects(effect.write);
  // A helper that takes a thing apart mostly undoes what a late joiner never had.
  return (effect.chain.length > 0 && RELEASING_CALL.test(effect.name)) || isDestroyedSoon(effect);
}

export function isOnlyLetGo({ values: [value] }: Write, { chain }: TracedEffect): boolean {
  return chain.length > 0 && value?.kind === "literal" && value.type === "null";
}

/** It puts back the starting value of a flag that another multicast changes; that one is the place to mend. */
function restoresDefault(rpc: Rpc, { storage: { fields }, operation, values: [value] }: Write): boolean {
  const property = fields.length === 1 ? fields[0]?.property : undefined;
  if (!property || operation !== "=" || value?.kind !== "literal") return false;
  const writes = property.owner.functions
    .filter(({ words }) => words.has(property.name))
    .flatMap(writesOf)
    .filter(({ storage }) => storage.fields[0]?.property === property);
  const [built] = writes.find(({ site }) => site.fn.isConstructor || site.fn.name === "BeginPlay")?.values ?? [];
  const initial = built ? print(built) : (property.declaration.initialValue ?? "false");
  return initial === value.value && writes.some(({ site }) => site.fn.rpc?.kind === "multicast" && site.fn.rpc !== rpc);
}

/** The function plays the member at once, as the section of a montage, and its class has no other use for it. */
function onlyFeedsEffects({ site, storage: { fields } }: Write): boolean {
  const property = fields.length === 1 ? fields[0]?.property : undefined;
  if (!property || property.hasSpecifier("BlueprintReadOnly", "BlueprintReadWrite")) return false;
  const isPlayed = ({ parent }: Site): boolean =>
    parent?.kind === "call" && momentaryTopicOf(parent.name) !== undefined;
  const readsIn = (fn: FunctionInfo): Site[] =>
    (fn.words.has(property.name) ? flowOf(fn).sites : []).filter(
      ({ expression, parent }) =>
        expression.kind === "name" &&
        expression.name === property.name &&
        !(parent?.kind === "assignment" && parent.target === expression),
    );
  const family = [property.owner, ...property.owner.descendants];
  return readsIn(site.fn).some(isPlayed) && family.every(({ functions }) => functions.flatMap(readsIn).every(isPlayed));
}

/** A call on an object that a timer of the same multicast destroys. */
function isDestroyedSoon({ site, entry }: TracedEffect): boolean {
  const nameOfReceiver = ({ expression }: Site): string | undefined =>
    expression.kind === "call" && expression.receiver && "name" in expression.receiver
      ? expression.receiver.name
      : undefined;
  const name = nameOfReceiver(site);
  return (
    name !== undefined &&
    effectsOf(entry.fn).some(
      (other) => other.name === "Destroy" && isTimed(other) && nameOfReceiver(other.site) === name,
    )
  );
}
