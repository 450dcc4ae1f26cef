import type { Call } from "../../../src/facts/cpp/syntax.ts";
import {
  bindingAround,
  type CallPath,
  type FunctionInfo,
  guardedTo,
  isKind,
  type Send,
  type Site,
  sendersOf,
  siteOf,
  walk,
  waysInto,
} from "../../../src/model/index.ts";
import { memoizePair } from "../../../src/support/memoize.ts";
import { EVERYWHERE, type Machines, NOWHERE, SERVER } from "../../../src/unreal/machines.ts";
import { type Gate, gateAt, tightest } from "./gates.ts";
import { type Pulse, pulseOfBinding, pulsesOf } from "./pulses.ts";

/** One way in which a call comes to be made many times a second. */
export interface Repetition {
  readonly pulse: Pulse;
  /** The calls from the pulse's function down to the one asked about, which is last. None for a bound RPC. */
  readonly calls: readonly Site<Call>[];
  /** The tightest on the way; never `paced`. */
  readonly gate: Gate;
}

/** Longer chains pass so many tests that little can be said of them. */
const MAX_CALLS = 6;
const REPEATING_GATES: readonly Gate[] = ["open", "on-input", "on-state"];

/** The pulses that lead to a send on one of these machines, with no transition or throttle between. Loosest first. */
export function repetitionsOf({ site, rpc, binding }: Send, machines: Machines): Repetition[] {
  if (!binding) return repetitionsAbove(site, machines);
  const pulse = pulseOfBinding(binding, rpc.implementation);
  return pulse && pulse.machines & machines & guardedTo(site) ? [{ pulse, calls: [], gate: "open" }] : [];
}

/** One walk up the callers for each gate, so that a short way behind a tight gate hides no longer, open one. */
export function repetitionsAbove(site: Site<Call>, machines: Machines): Repetition[] {
  // Gates parse helpers, so they are read only on the way to a pulse.
  if (!(machines & guardedTo(site)) || !isNearPulse(site, MAX_CALLS - 1)) return [];
  return REPEATING_GATES.flatMap((gate) => {
    const isWithinGate = (call: Site): boolean => tightest([gate, gateAt(call)]) === gate;
    if (!isWithinGate(site)) return [];
    const paths = walk(site.fn, {
      direction: "callers",
      edges: ["call", "rpc"],
      maxDepth: MAX_CALLS - 1,
      follows: (edge, from) => {
        const calls = callsDownTo(site, from);
        if (calls[0]?.lambda || !callersIn(edge.callee).some((caller) => caller === edge.site)) return false;
        const passing = machinesAtTop([edge.site, ...calls], machines);
        return passing !== NOWHERE && isNearPulse(edge.site, MAX_CALLS - calls.length - 1) && isWithinGate(edge.site);
      },
    });
    return [...paths].flatMap((path) => {
      const calls = callsDownTo(site, path);
      const pulses = tightest(calls.map(gateAt)) === gate ? pulsesAround(calls[0] ?? site) : [];
      return pulses
        .filter((pulse) => pulse.machines & machinesAtTop(calls, machines))
        .map((pulse) => ({ pulse, calls, gate }));
    });
  });
}

function callsDownTo(last: Site<Call>, { edges }: CallPath): Site<Call>[] {
  return [...edges.flatMap(({ site }) => (isKind(site, "call") ? [site] : [])), last];
}

/** The machines on which the first call has to be made, for the last to be made on one of `wanted`. */
function machinesAtTop(calls: readonly Site[], wanted: Machines): Machines {
  return calls.reduceRight((machines, call, index) => {
    const passing = machines & guardedTo(call);
    const rpc = index > 0 && passing !== NOWHERE ? call.fn.rpc : undefined;
    return rpc ? (rpc.kind === "server" ? EVERYWHERE : SERVER) : passing;
  }, wanted);
}

function isNearPulse(site: Site, hops: number): boolean {
  return pulsesAround(site).length > 0 || (!site.lambda && hops > 0 && hasCallerNearPulse(site.fn, hops));
}

const hasCallerNearPulse = memoizePair((fn: FunctionInfo, hops: number): boolean =>
  callersIn(fn).some((caller) => isNearPulse(caller, hops - 1)),
);

function pulsesAround({ fn, lambda }: Site): readonly Pulse[] {
  if (!lambda) return pulsesOf(fn);
  const made = siteOf(fn, lambda);
  const binding = made && bindingAround(made);
  const pulse = binding && pulseOfBinding(binding, fn);
  return pulse ? [pulse] : [];
}

/** Unlike `callersOf`, it does not search for the callers of an engine callback. */
function callersIn(fn: FunctionInfo): readonly Site<Call>[] {
  // A reliable RPC that repeats is reported where it is sent, and that covers what its body sends.
  if (fn.rpc) return fn.rpc.isReliable ? [] : sendersOf(fn.rpc);
  return waysInto(fn).entrances.flatMap(({ kind, site }) => (kind === "call" && isKind(site, "call") ? [site] : []));
}
