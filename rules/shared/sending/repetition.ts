import { print, someWithin } from "../../../src/facts/cpp/expressions.ts";
import type { Call, Expression } from "../../../src/facts/cpp/syntax.ts";
import {
  bindingAround,
  type FunctionInfo,
  guarantees,
  guardedTo,
  isExclusive,
  isKind,
  type Send,
  type Site,
  sendersOf,
  siteOf,
  waysInto,
  writesOf,
} from "../../../src/model/index.ts";
import { cached, memoizePair } from "../../../src/support/memoize.ts";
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

interface Visit {
  readonly calls: readonly [Site<Call>, ...Site<Call>[]];
  /** Those on which the top call has to be made. */
  readonly machines: Machines;
  /** Of the calls below the top one. */
  readonly gate: Gate;
}

/** The pulses that lead to a send on one of these machines, with no transition or throttle between. Shortest first. */
export function repetitionsOf({ site, rpc, binding }: Send, machines: Machines): Repetition[] {
  if (!binding) return repetitionsAbove(site, machines);
  const pulse = pulseOfBinding(binding, rpc.implementation);
  return pulse && pulse.machines & machines & guardedTo(site) ? [{ pulse, calls: [], gate: "open" }] : [];
}

/** Breadth-first up the callers. A call is visited again only with other machines or another gate, so cycles end. */
export function repetitionsAbove(site: Site<Call>, machines: Machines): Repetition[] {
  const found: Repetition[] = [];
  const seen = new Map<Site, Set<string>>();
  const queue: Visit[] = [{ calls: [site], machines, gate: "open" }];
  for (const { calls, machines: wanted, gate: below } of queue) {
    const [top] = calls;
    const passing = wanted & guardedTo(top);
    // Gates parse helpers, so they are read only on the way to a pulse.
    if (passing === NOWHERE || !isNearPulse(top, MAX_CALLS - calls.length)) continue;
    const gate = tightest([below, gateAt(top)]);
    const visits = cached(seen, top, () => new Set<string>());
    if (gate === "paced" || turnsGaugeAround(top) || visits.has(gate + passing)) continue;
    visits.add(gate + passing);

    for (const pulse of pulsesAround(top)) if (pulse.machines & passing) found.push({ pulse, calls, gate });
    if (top.lambda || calls.length === MAX_CALLS) continue;
    const { rpc } = top.fn;
    const from = rpc ? (rpc.kind === "server" ? EVERYWHERE : SERVER) : passing;
    for (const caller of callersIn(top.fn)) queue.push({ calls: [caller, ...calls], machines: from, gate });
  }
  return found;
}

/** The site tests a member that its function drains or refills, and goes on to switch from the one to the other. */
function turnsGaugeAround({ fn, conditions, order }: Site): boolean {
  const steps = writesOf(fn).filter(
    ({ site, target, operation, values }) =>
      site.order < order &&
      (/^[+-]=$/.test(operation) || values.some((value) => mentions(value, target))) &&
      guarantees(conditions, ({ expression }) => mentions(expression, target)) &&
      gateAt(site) === "paced",
  );
  return steps.some((step) =>
    steps.some((other) => print(other.target) === print(step.target) && isExclusive(step.site, other.site)),
  );
}

function mentions(value: Expression, part: Expression): boolean {
  const wanted = print(part);
  return someWithin(value, (inner) => print(inner) === wanted);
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
