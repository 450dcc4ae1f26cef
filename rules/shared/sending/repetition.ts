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
import { type FrequentStart, frequentStartsOf, startByBinding } from "./frequent-starts.ts";
import { type Gate, gateAt, tightest } from "./gates.ts";

/** One way in which a call comes to be made many times a second. */
export interface Repetition {
  readonly frequentStart: FrequentStart;
  /** The calls from the frequent start's function down to the one asked about, which is last. None for a bound RPC. */
  readonly calls: readonly Site<Call>[];
  /** The tightest on the way; never `paced`. */
  readonly gate: Gate;
}

/** Longer chains pass so many tests that little can be said of them. */
const MAX_CALLS = 6;
const REPEATING_GATES: readonly Gate[] = ["open", "on-input", "on-state"];

/** The frequent starts that lead to a send on one of these machines, with no transition or throttle between. Loosest first. */
export function repetitionsOf({ site, rpc, binding }: Send, machines: Machines): Repetition[] {
  if (!binding) return repetitionsAbove(site, machines);
  const frequentStart = startByBinding(binding, rpc.implementation);
  return frequentStart && frequentStart.machines & machines & guardedTo(site)
    ? [{ frequentStart, calls: [], gate: "open" }]
    : [];
}

/** One walk up the callers for each gate, so that a short way behind a tight gate hides no longer, open one. */
export function repetitionsAbove(site: Site<Call>, machines: Machines): Repetition[] {
  // Gates parse helpers, so they are read only on the way to a frequent start.
  if (!(machines & guardedTo(site)) || !mayRunOften(site, MAX_CALLS - 1)) return [];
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
        return passing !== NOWHERE && mayRunOften(edge.site, MAX_CALLS - calls.length - 1) && isWithinGate(edge.site);
      },
    });
    return [...paths].flatMap((path) => {
      const calls = callsDownTo(site, path);
      const frequentStarts = tightest(calls.map(gateAt)) === gate ? frequentStartsAround(calls[0] ?? site) : [];
      return frequentStarts
        .filter((frequentStart) => frequentStart.machines & machinesAtTop(calls, machines))
        .map((frequentStart) => ({ frequentStart, calls, gate }));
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

function mayRunOften(site: Site, hops: number): boolean {
  return frequentStartsAround(site).length > 0 || (!site.lambda && hops > 0 && hasFrequentCaller(site.fn, hops));
}

const hasFrequentCaller = memoizePair((fn: FunctionInfo, hops: number): boolean =>
  callersIn(fn).some((caller) => mayRunOften(caller, hops - 1)),
);

function frequentStartsAround({ fn, lambda }: Site): readonly FrequentStart[] {
  if (!lambda) return frequentStartsOf(fn);
  const made = siteOf(fn, lambda);
  const binding = made && bindingAround(made);
  const frequentStart = binding && startByBinding(binding, fn);
  return frequentStart ? [frequentStart] : [];
}

/** Unlike `callersOf`, it does not search for the callers of an engine callback. */
function callersIn(fn: FunctionInfo): readonly Site<Call>[] {
  // A reliable RPC that repeats is reported where it is sent, and that covers what its body sends.
  if (fn.rpc) return fn.rpc.isReliable ? [] : sendersOf(fn.rpc);
  return waysInto(fn).entrances.flatMap(({ kind, site }) => (kind === "call" && isKind(site, "call") ? [site] : []));
}
