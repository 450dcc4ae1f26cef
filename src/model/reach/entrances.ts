import { memoize } from "../../support/memoize.ts";
import {
  ABILITY_ENTRY,
  type CallbackKind,
  CONTACT_PARAMETERS,
  engineCallback,
  engineDelegateMachines,
  READY_REGISTRATION,
} from "../../unreal/callbacks.ts";
import { habitatOf } from "../../unreal/classes.ts";
import {
  CLIENTS,
  EVERYWHERE,
  isWithin,
  LOCAL_PLAYER,
  type Machines,
  OWNING_CLIENT,
  SERVER,
} from "../../unreal/machines.ts";
import { OWNER_CONDITION } from "../../unreal/players.ts";
import { type Binding, bindingsOf } from "../calls/bindings.ts";
import { callersOf, sendersOf } from "../calls/calls.ts";
import type { Site } from "../flow/sites.ts";
import { registrationOf } from "../setup/registrations.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";
import type { Property } from "../symbols/property.ts";
import type { Rpc, RpcKind } from "../symbols/rpc.ts";
import { machinesActivating } from "./abilities.ts";
import { couldBlueprint } from "./blueprint.ts";
import { machinesPassing } from "./guards.ts";

export type OriginKind =
  | CallbackKind
  | `${RpcKind}-rpc`
  | "constructor"
  | "input"
  | "class"
  | "configured"
  | "blueprint"
  | "console"
  | "unseen";

/** Something outside the repository's C++ that starts a function. */
export interface Origin {
  readonly kind: OriginKind;
  readonly machines: Machines;
  /** False for Blueprint, the console and unseen callers, which may or may not call it on those machines. */
  readonly isProven: boolean;
  /** The binding, for an input. */
  readonly site?: Site;
  /** The replicated property, for its notify. */
  readonly property?: Property;
  /** Only its parameters show it to be an overlap's or a hit's handler. */
  readonly isBySignature?: boolean;
  /** An unseen caller is the engine or a plugin, whose function this one overrides. */
  readonly isOverride?: boolean;
}

/** A place in the repository's C++ that leads into a function. */
export interface Entrance {
  readonly kind: "call" | "timer" | "delegate" | "other";
  readonly site: Site;
  readonly binding?: Binding;
}

export interface WaysIn {
  readonly origins: readonly Origin[];
  readonly entrances: readonly Entrance[];
}

const RPC_MACHINES: Readonly<Record<RpcKind, Machines>> = {
  server: SERVER,
  client: LOCAL_PLAYER,
  multicast: EVERYWHERE,
};

/** Every direct way into a function. */
export const waysInto: (fn: FunctionInfo) => WaysIn = memoize((fn: FunctionInfo): WaysIn => {
  const sole = soleOrigin(fn);
  if (sole) return { origins: [sole], entrances: [] };

  const origins: Origin[] = [];
  const entrances = callersOf(fn).map((site): Entrance => ({ kind: "call", site }));
  for (const binding of bindingsOf(fn)) {
    const { kind, site } = binding;
    if (kind === "input") origins.push({ ...proven("input", LOCAL_PLAYER), site });
    else entrances.push({ kind, site, binding });
  }
  const notified = propertiesNotifying(fn);
  const [property] = notified;
  if (property)
    origins.push({ ...proven("notify", notified.every(isForOwnerAlone) ? OWNING_CLIENT : CLIENTS), property });
  const { machines, description } = habitatOf(fn.ancestry);
  if (description) origins.push(proven("class", machines));
  if (origins.length + entrances.length === 0 && isContactHandler(fn))
    origins.push({ ...proven("event", EVERYWHERE), isBySignature: true });
  return { origins: [...origins, ...uncertainOrigins(fn, origins.length + entrances.length > 0)], entrances };
});

function isForOwnerAlone(property: Property): boolean {
  return OWNER_CONDITION.test(registrationOf(property)?.condition ?? "");
}

/** Where the binding is out of sight, the signature still shows what fires it. */
function isContactHandler({ definition: { parameters } }: FunctionInfo): boolean {
  return CONTACT_PARAMETERS.every((type, index) => parameters[index]?.type.name === type);
}

/** The replicated properties whose `ReplicatedUsing` names this function. */
export function propertiesNotifying(fn: FunctionInfo): Property[] {
  return (fn.owner?.lineage ?? []).flatMap(({ replicatedProperties }) =>
    replicatedProperties.filter(({ notifyName }) => notifyName === fn.symbol),
  );
}

/** An origin that settles where the function runs, so that no search for callers is needed. */
function soleOrigin(fn: FunctionInfo): Origin | undefined {
  const { rpc, symbol, ancestry } = fn;
  const { serverOnly } = fn.project.settings;
  if (serverOnly.includes(symbol) || ancestry.some((base) => serverOnly.includes(`${base}::${symbol}`)))
    return proven("configured", SERVER);
  if (rpc?.isRemote) return proven("server-rpc", machinesReceiving(rpc));
  if (rpc) return proven(`${rpc.kind}-rpc`, RPC_MACHINES[rpc.kind]);
  if (fn.isConstructor) return proven("constructor", EVERYWHERE);
  if (fn.name.startsWith("~")) return proven("teardown", EVERYWHERE);

  const callback = fn.className === "" ? undefined : engineCallback(symbol, ancestry);
  if (callback) return proven(callback.kind, callback.machines & habitatOf(ancestry).machines);
  const activated = symbol === ABILITY_ENTRY && fn.owner ? machinesActivating(fn.owner) : undefined;
  if (activated) return proven("event", activated);
  const inherited =
    symbol !== fn.name && !fn.owner?.declarerOf(symbol) ? /^(Server|Client)[A-Z]/.exec(symbol)?.[1] : undefined;
  if (inherited === "Server") return proven("server-rpc", SERVER);
  return inherited === "Client" ? proven("client-rpc", LOCAL_PLAYER) : undefined;
}

/** Any client may send a `Remote` RPC to the server. The owning client runs it when the server is seen to send it. */
function machinesReceiving(rpc: Rpc): Machines {
  const isServers = ({ fn, conditions }: Site): boolean =>
    (fn.rpc?.kind === "server" && !fn.rpc.isRemote) || isWithin(machinesPassing(fn, conditions), SERVER);
  return sendersOf(rpc).some(isServers) ? SERVER | OWNING_CLIENT : SERVER;
}

function uncertainOrigins(fn: FunctionInfo, hasOtherWayIn: boolean): Origin[] {
  if (fn.hasSpecifier("Exec")) return [uncertain("console", LOCAL_PLAYER)];
  if (couldBlueprint.call(fn))
    return [uncertain("blueprint", fn.hasSpecifier("BlueprintAuthorityOnly") ? SERVER : EVERYWHERE)];
  if (overridesOutsideFunction(fn)) return [{ ...uncertain("unseen", EVERYWHERE), isOverride: true }];
  return hasOtherWayIn ? [] : [uncertain("unseen", EVERYWHERE)];
}

function overridesOutsideFunction(fn: FunctionInfo): boolean {
  const declarations = (fn.owner?.lineage ?? []).flatMap((info) => [
    ...info.declarationsOf(fn.name),
    ...info.declarationsOf(fn.symbol),
  ]);
  return declarations.length > 0 && declarations.every(({ isOverride }) => isOverride);
}

function proven(kind: OriginKind, machines: Machines): Origin {
  return { kind, machines, isProven: true };
}

function uncertain(kind: OriginKind, machines: Machines): Origin {
  return { kind, machines, isProven: false };
}

/** Where the engine fires the delegate of a binding, when it is the engine's and that is known. */
export function engineFiring(binding: Binding | undefined): Machines | undefined {
  const delegate = binding?.delegate;
  const taker = binding?.site.parent;
  if (!delegate && taker?.kind === "call" && READY_REGISTRATION.test(taker.name)) return EVERYWHERE;
  if (!delegate || !("name" in delegate)) return undefined;
  const local = delegate.kind === "name" ? delegate.variable : undefined;
  return engineDelegateMachines(local ? local.type.name : delegate.name);
}
