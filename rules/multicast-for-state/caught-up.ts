import { print, someWithin } from "../../src/facts/cpp/expressions.ts";
import type { Call } from "../../src/facts/cpp/syntax.ts";
import {
  type ClassInfo,
  effectsOf,
  flowOf,
  type Rpc,
  type Site,
  sendersOf,
  type TracedEffect,
  type Write,
  writersOf,
} from "../../src/model/index.ts";
import { cached, memoize } from "../../src/support/memoize.ts";
import { STARTING_VALUE } from "../../src/unreal/conventions/presentation.ts";

/** Calls that put an actor or a component back as the engine makes it. */
const ENGINE_DEFAULT =
  /^(?:SetCollisionEnabled\(ECollisionEnabled::QueryAndPhysics|Set(?:ActorEnableCollision|Visibility|ActorTickEnabled)\(true|SetMovementMode\((?:\w+::)?MOVE_Walking)\)$/;

/** What the notifies of a class do, which a late joiner does run: the lines, the changes and the RPCs. */
const notifyWorkOf = memoize((owner: ClassInfo): ReadonlySet<Site | Rpc | string> => {
  const notifies = owner.lineage.flatMap(({ replicatedProperties }) =>
    replicatedProperties.flatMap(({ notify }) => notify ?? []),
  );
  return new Set(
    notifies
      .flatMap(effectsOf)
      .flatMap((effect) => [effect.site, effect.kind === "rpc" ? effect.rpc : changeOf(effect)]),
  );
});

/** Whether a notify of the class runs the same line, so that replicated state brings late joiners up to date. */
export function isRestoredByNotify({ owner }: Rpc, { site }: TracedEffect): boolean {
  return notifyWorkOf(owner).has(site);
}

/** A notify calls the multicast, which on a client runs it there, or makes the same change in words of its own. */
export function isAppliedByNotify(rpc: Rpc, effect: TracedEffect): boolean {
  const work = notifyWorkOf(rpc.owner);
  return work.has(rpc) || work.has(changeOf(effect)) || sendersOf(rpc).some(({ fn }) => fn.name.startsWith("OnRep_"));
}

function changeOf(effect: TracedEffect): string {
  return print(effect.kind === "write" ? effect.write.target : effect.site.expression);
}

/** The call puts back a saved starting value, the constructor's, or an engine default that another multicast changed. */
export function restoresStartingState(rpc: Rpc, { site: { fn, expression: call } }: TracedEffect): boolean {
  if (call.kind !== "call" || fn.owner !== rpc.owner) return false;
  const value = call.arguments.at(-1);
  if (value?.kind === "name" && !value.variable && STARTING_VALUE.test(value.name)) return true;
  if (!hasFixedArguments(call)) return false;
  const setting = settingOf(call);
  const { built, multicast } = settingsOf(rpc.owner).get(targetKeyOf(call)) ?? {
    built: new Set(),
    multicast: new Set(),
  };
  if (built.size > 0) return built.has(setting);
  return ENGINE_DEFAULT.test(setting) && multicast.size > (multicast.has(setting) ? 1 : 0);
}

/** For each setter and what it is called on: what a class's constructors set, and what its multicasts do. */
const settingsOf = memoize((owner: ClassInfo) => {
  const settings = new Map<string, Record<"built" | "multicast", Set<string>>>();
  const multicasts = owner.rpcs.flatMap(({ kind, implementation }) => (kind === "multicast" && implementation) || []);
  for (const fn of [...owner.constructors, ...multicasts]) {
    for (const { expression } of flowOf(fn).calls) {
      const made = cached(settings, targetKeyOf(expression), () => ({
        built: new Set<string>(),
        multicast: new Set<string>(),
      }));
      made[fn.isConstructor ? "built" : "multicast"].add(settingOf(expression));
    }
  }
  return settings;
});

/** A local or a member may hold something else by now. */
function hasFixedArguments(call: Call): boolean {
  return !call.arguments.some((value) =>
    someWithin(value, (inner) => inner.kind === "name" && inner.scope === "" && !/^[A-Z]+_/.test(inner.name)),
  );
}

function targetKeyOf({ receiver, name }: Call): string {
  return `${receiver ? print(receiver) : ""} ${name}`;
}

function settingOf({ name, arguments: values }: Call): string {
  return `${name}(${values.map((value) => print(value)).join()})`;
}

/** It gives a member the value that a late joiner starts with. */
export function restoresDefault({ storage: { fields }, operation, values: [value] }: Write): boolean {
  const property = fields.length === 1 ? fields[0]?.property : undefined;
  if (!property || operation !== "=" || value?.kind !== "literal") return false;
  const [built] = writersOf(property).find(({ site }) => site.fn.isConstructor)?.values ?? [];
  const zero = value.type === "bool" ? "false" : value.type === "null" ? value.value : "0";
  return (built ? print(built) : (property.declaration.initialValue ?? zero)) === value.value;
}
