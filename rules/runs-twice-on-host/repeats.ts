import { print, someWithin } from "../../src/facts/cpp/expressions.ts";
import {
  assetsAt,
  type Effect,
  effectsOf,
  guardedTo,
  isBlueprintEvent,
  isExclusive,
  isKind,
  isTimed,
  machinesGivenArguments,
  ownEffectsOf,
  type Rpc,
  type Send,
  type Site,
  type TracedEffect,
  testsIn,
} from "../../src/model/index.ts";
import { memoize } from "../../src/support/memoize.ts";
import { HOST_FOR_ITSELF, LISTEN_HOST, type Machines, NOWHERE } from "../../src/unreal/machines.ts";
import { OUTCOME_CALLS } from "../../src/unreal/outcomes.ts";

/** One piece of work that a function does itself, and again through an RPC that it sends. */
export interface Repeat {
  readonly first: TracedEffect;
  readonly second: TracedEffect;
  readonly machines: Machines;
}

export function repeatAt({ site, rpc }: Send): Repeat | undefined {
  const onHost = guardedTo(site) & (rpc.kind === "multicast" ? LISTEN_HOST : HOST_FOR_ITSELF);
  // Server code that calls a Server RPC uses it as a helper, and predicts nothing.
  const isHelper = rpc.kind === "server" && site.fn.rpc?.kind === "server";
  const again = onHost === NOWHERE || isHelper ? [] : workOf(rpc);
  if (again.length === 0) return undefined;
  const own = effectsOf(site.fn);
  const writes = [...own, ...rpc.implementations.flatMap(effectsOf)].filter(({ kind }) => kind === "write");
  for (const first of own.filter((effect) => addsUp(effect) && runsWith(effect.entry, site))) {
    for (const second of again.filter((other) => isSameWork(first, other) && !isLatched(other, writes))) {
      const machines = onHost & machinesOf(first) & machinesOf(second);
      if (machines !== NOWHERE) return { first, second, machines };
    }
  }
  return undefined;
}

/** A Server RPC's own work, and that of the RPCs which it sends back. */
const workOf = memoize((rpc: Rpc): readonly TracedEffect[] => {
  const effects = rpc.implementation ? effectsOf(rpc.implementation) : [];
  const relayed = effects.flatMap((relay) =>
    relay.kind === "rpc" && rpc.kind === "server" && relay.rpc.kind !== "server"
      ? workOf(relay.rpc).map((effect) => ({ ...effect, machines: effect.machines & relay.machines }))
      : [],
  );
  return [...effects.filter(addsUp), ...relayed];
});

/** Whether doing it twice differs from doing it once. A montage only restarts, and a setter sets the same again. */
function addsUp(effect: TracedEffect): boolean {
  if (isTimed(effect)) return false;
  if (effect.kind === "write") return /^[-+*]=$/.test(effect.write.operation);
  if (effect.kind === "momentary") return effect.topic === "sound" || effect.topic === "particles";
  const isOutcome = /^(?:damage|grant|spawn)$/.test(OUTCOME_CALLS.get(effect.name) ?? "");
  return effect.kind === "broadcast" || isOutcome || isBlueprintEvent(effect);
}

/** One of the two runs whenever the other does. */
function runsWith(entry: Site, send: Site): boolean {
  const [fewer, more] = [entry.conditions, send.conditions].sort((left, right) => left.length - right.length);
  return (
    !isExclusive(entry, send) &&
    (fewer ?? []).every((condition, index) => more?.[index] === condition || condition.kind === "any")
  );
}

/** The very same line, reached with the same assets; or the same call, spelled alike. */
function isSameWork(first: TracedEffect, second: TracedEffect): boolean {
  if (first.site !== second.site)
    return (
      print(first.site.expression) === print(second.site.expression) && first.site.fn.owner === second.site.fn.owner
    );
  const outermost = ({ chain, site }: TracedEffect): Site => chain[0]?.site ?? site;
  const [mine, theirs] = [first, second].map((effect) => assetsAt(outermost(effect)));
  return (
    (first.chain[0]?.name ?? "") === (second.chain[0]?.name ?? "") &&
    (mine ?? []).every((asset) => theirs?.includes(asset))
  );
}

/** The second run tests a member that either run changes, and so may stop short. */
function isLatched(effect: TracedEffect, writes: readonly Effect[]): boolean {
  const testsWritten = (site: Site): boolean => {
    const written = writes.filter((write) => write.site.fn !== site.fn || !isExclusive(write.site, site));
    return testsIn(site.conditions).some(({ expression }) =>
      someWithin(expression, (inner) => "name" in inner && written.some(({ name }) => name === inner.name)),
    );
  };
  // A helper is traced through its first call only, and another branch may make the same call.
  const callsLike = ({ site, name }: Effect): Site[] =>
    ownEffectsOf(site.fn).flatMap((other) => (other.name === name ? [other.site] : []));
  return testsWritten(effect.site) || effect.chain.some((step) => callsLike(step).every(testsWritten));
}

function machinesOf({ chain, site, machines }: TracedEffect): Machines {
  return chain.reduce((passing, { site: call }, index) => {
    const next = chain[index + 1]?.site ?? site;
    return isKind(call, "call") ? passing & machinesGivenArguments(next, call) : passing;
  }, machines);
}
