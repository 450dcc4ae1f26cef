import { memoize } from "../../support/memoize.ts";
import { code } from "../../support/prose.ts";
import {
  type CallbackKind,
  CONTACT_PARAMETERS,
  engineCallback,
  engineDelegateMachines,
} from "../../unreal/callbacks.ts";
import { habitatOf } from "../../unreal/classes.ts";
import { CLIENTS, describeMachines, EVERYWHERE, LOCAL_PLAYER, type Machines, SERVER } from "../../unreal/machines.ts";
import { type Binding, bindingsOf } from "../calls/bindings.ts";
import { callersOf } from "../calls/calls.ts";
import type { Site } from "../flow/sites.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";
import type { Property } from "../symbols/property.ts";
import type { RpcKind } from "../symbols/rpc.ts";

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
  /** A sentence without its full stop. */
  readonly note: string;
  /** The binding, for an input. */
  readonly site?: Site;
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

const RPC_ORIGINS: Readonly<Record<RpcKind, { readonly machines: Machines; readonly description: string }>> = {
  server: { machines: SERVER, description: "a Server RPC" },
  client: { machines: LOCAL_PLAYER, description: "a Client RPC" },
  multicast: { machines: EVERYWHERE, description: "a multicast" },
};

/** Every direct way into a function. */
export const waysInto: (fn: FunctionInfo) => WaysIn = memoize((fn: FunctionInfo): WaysIn => {
  const sole = soleOrigin(fn);
  if (sole) return { origins: [sole], entrances: [] };

  const origins: Origin[] = [];
  const entrances = callersOf(fn).map((site): Entrance => ({ kind: "call", site }));
  for (const binding of bindingsOf(fn)) {
    const { kind, site } = binding;
    if (kind === "input")
      origins.push({ ...proven("input", LOCAL_PLAYER, `${code(fn.symbol)} is bound to player input`), site });
    else entrances.push({ kind, site, binding });
  }
  const [notified] = propertiesNotifying(fn);
  if (notified)
    origins.push(
      proven("notify", CLIENTS, `${code(fn.symbol)} is the notify of ${code(notified.name)}, which runs on clients`),
    );
  const { machines, description } = habitatOf(fn.ancestry);
  if (description) origins.push(proven("class", machines, `${code(fn.className)} is ${description}`));
  if (origins.length + entrances.length === 0 && isContactHandler(fn))
    origins.push(
      proven("event", EVERYWHERE, `${code(fn.symbol)} handles an overlap or a hit, which every machine sees`),
    );
  return { origins: [...origins, ...uncertainOrigins(fn, origins.length + entrances.length > 0)], entrances };
});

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
  const name = code(symbol);
  const { serverOnly } = fn.project.settings;
  if (serverOnly.includes(symbol) || ancestry.some((base) => serverOnly.includes(`${base}::${symbol}`))) {
    return proven("configured", SERVER, `${name} is listed as server-only in the config`);
  }
  if (rpc) {
    const { machines, description } = RPC_ORIGINS[rpc.kind];
    return proven(
      `${rpc.kind}-rpc`,
      machines,
      `${name} is ${description}, which runs on ${describeMachines(machines)}`,
    );
  }
  if (fn.isConstructor) return proven("constructor", EVERYWHERE, `${name} is a constructor`);
  if (fn.name.startsWith("~")) return proven("teardown", EVERYWHERE, `${name} is a destructor`);

  const habitat = habitatOf(ancestry);
  const callback = fn.className === "" ? undefined : engineCallback(symbol, ancestry);
  if (callback) {
    const machines = callback.machines & habitat.machines;
    return proven(callback.kind, machines, `The engine calls ${name} on ${describeMachines(machines)}`);
  }
  const inherited =
    symbol !== fn.name && !fn.owner?.declarerOf(symbol) ? /^(Server|Client)[A-Z]/.exec(symbol)?.[1] : undefined;
  if (inherited === "Server") return proven("server-rpc", SERVER, `${name} is an inherited Server RPC`);
  return inherited === "Client" ? proven("client-rpc", LOCAL_PLAYER, `${name} is an inherited Client RPC`) : undefined;
}

function uncertainOrigins(fn: FunctionInfo, hasOtherWayIn: boolean): Origin[] {
  const name = code(fn.symbol);
  const uncertain = (kind: OriginKind, machines: Machines, note: string): Origin[] => [
    { kind, machines, isProven: false, note },
  ];
  if (fn.hasSpecifier("Exec")) return uncertain("console", LOCAL_PLAYER, `${name} is a console command`);
  if (fn.hasSpecifier("BlueprintCallable", "BlueprintPure")) {
    return uncertain(
      "blueprint",
      fn.hasSpecifier("BlueprintAuthorityOnly") ? SERVER : EVERYWHERE,
      `Blueprint can call ${name}`,
    );
  }
  if (overridesOutsideFunction(fn))
    return uncertain("unseen", EVERYWHERE, `${name} overrides a function that the engine calls`);
  return hasOtherWayIn ? [] : uncertain("unseen", EVERYWHERE, `No C++ in this repository calls ${name}`);
}

function overridesOutsideFunction(fn: FunctionInfo): boolean {
  const declarations = (fn.owner?.lineage ?? []).flatMap((info) => [
    ...info.declarationsOf(fn.name),
    ...info.declarationsOf(fn.symbol),
  ]);
  return declarations.length > 0 && declarations.every(({ isOverride }) => isOverride);
}

function proven(kind: OriginKind, machines: Machines, note: string): Origin {
  return { kind, machines, isProven: true, note };
}

/** Where the engine fires the delegate of a binding, when it is the engine's and that is known. */
export function engineFiring(binding: Binding | undefined): Machines | undefined {
  const delegate = binding?.delegate;
  return delegate && "name" in delegate ? engineDelegateMachines(delegate.name) : undefined;
}
