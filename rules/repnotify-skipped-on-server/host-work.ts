import {
  asksServer,
  couldBlueprint,
  delegateFiredAt,
  deliveryOf,
  effectsOf,
  type FunctionInfo,
  holdsState,
  listenersOf,
  type Property,
  provesNotNull,
  type Route,
  reachAt,
  type Site,
  type TracedEffect,
  usersOf,
  type Write,
} from "../../src/model/index.ts";
import { memoize } from "../../src/support/memoize.ts";
import { COPYING_CALLBACK } from "../../src/unreal/effects.ts";
import { CLIENTS, DEDICATED_SERVER, LISTEN_HOST } from "../../src/unreal/machines.ts";

/** What a callback that only clients get would do on a listen host, if it ran there. */
export const hostEffectsOf: (callback: FunctionInfo) => readonly TracedEffect[] = memoize((callback: FunctionInfo) =>
  effectsOf(callback).filter((effect) => {
    if (!(effect.machines & LISTEN_HOST) || effect.kind === "helper" || effect.kind === "rpc") return false;
    // What a notify has a client ask of the server, the server needs no telling to do.
    if (effect.chain.some(({ callees }) => callees.some((callee) => asksServer(callee, CLIENTS)))) return false;
    if (effect.kind !== "write") return effect.name !== callback.name;
    const isClientCopy = /Client|Predict/.test(effect.name) || effect.write.storage.fields[0]?.property?.isReplicated;
    return !isClientCopy && holdsState(effect.write);
  }),
);

/** How a listen host comes to run a site, unless that is only to build, copy or tear down the object. */
export function hostRouteTo(site: Site): Route | undefined {
  const { routes } = reachAt(site);
  const onHost = routes.filter(
    ({ machines, origin, start }) =>
      machines & LISTEN_HOST && !/^(?:constructor|teardown)$/.test(origin.kind) && !COPYING_CALLBACK.test(start.name),
  );
  const proven = onHost.find(({ isProven }) => isProven);
  // Code that is known to run on clients alone is not taken to the server by a caller that may not exist.
  return proven ?? (routes.some(({ isProven, machines }) => isProven && machines & CLIENTS) ? undefined : onHost[0]);
}

/** Whether a dedicated server could run the notify too: it sends no RPC, and uses no widget without testing for it. */
export function isSafeOnServer(notify: FunctionInfo): boolean {
  return effectsOf(notify).every(({ kind, machines, site: { expression, conditions } }) => {
    if (!(machines & DEDICATED_SERVER)) return true;
    if (kind !== "ui") return kind !== "rpc";
    return (
      expression.kind === "call" && expression.receiver !== undefined && provesNotNull(conditions, expression.receiver)
    );
  });
}

/** Whether anything on the host depends on the work: a player, a listener, or code that reads what it sets. */
export function isNeededOnHost(effect: TracedEffect): boolean {
  if (effect.kind === "write") {
    const property = effect.write.storage.fields.at(-1)?.property;
    const delivery = property && deliveryOf(property);
    return !delivery || delivery.isOpenToBlueprint || delivery.uses.some(({ machines }) => machines & LISTEN_HOST);
  }
  const delegate = delegateFiredAt(effect.site);
  if (!delegate || couldBlueprint.listen(delegate)) return true;
  const listeners = listenersOf(delegate);
  if (listeners.length > 0) return listeners.some((binding) => reachAt(binding).possible & LISTEN_HOST);
  // A getter may hand it to another module.
  return usersOf(delegate).some(({ words }) => words.has("return") && !words.has("Broadcast"));
}

/** The property with a notify that a write changes. */
export function notifiedBy({ storage }: Write): Property | undefined {
  return storage.variable ? undefined : storage.fields.find(({ property }) => property?.notifyName)?.property;
}
