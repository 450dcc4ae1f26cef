import type { Call } from "../../cpp/syntax.ts";
import { habitatOf } from "../../unreal/classes.ts";
import { EVERYWHERE, type Machines, NOWHERE, SERVER } from "../../unreal/machines.ts";
import { sendersOf } from "../calls.ts";
import type { FunctionInfo } from "../function-info.ts";
import { bindingAround } from "../reach/bindings.ts";
import { waysInto } from "../reach/entrances.ts";
import { guardedTo } from "../reach/reach.ts";
import { isKind, type Site, siteOf } from "../sites.ts";
import { type Gate, gateAt, tightest } from "./gates.ts";
import { type Pulse, pulseOfBinding, pulsesOf } from "./pulses.ts";

/** One way in which a call comes to be made many times a second. */
export interface Repetition {
  readonly pulse: Pulse;
  /** The calls from the pulse's function down to the one asked about, which is last. */
  readonly calls: readonly Site<Call>[];
  /** The tightest on the way; never `paced`. */
  readonly gate: Gate;
}

/** Longer chains pass so many tests that little can be said of them. */
const MAX_CALLS = 6;

/** The pulses that reach `site` on one of these machines, with no transition or throttle between. Shortest first. */
export function repetitionsOf(site: Site<Call>, machines: Machines): Repetition[] {
  const found: Repetition[] = [];
  const climb = (calls: readonly [Site<Call>, ...Site<Call>[]], wanted: Machines): void => {
    const [top] = calls;
    const passing = wanted & guardedTo(top);
    if (passing === NOWHERE) return;
    for (const pulse of pulsesAround(top)) {
      // Gates parse helpers, so they are read only once a pulse is found.
      const gate = pulse.machines & passing ? gateAlong(calls) : "paced";
      if (gate !== "paced") found.push({ pulse, calls, gate });
    }
    const { rpc } = top.fn;
    // A reliable RPC that repeats is reported where it is sent, and that covers what its body sends.
    if (top.lambda || rpc?.isReliable || calls.length === MAX_CALLS) return;
    const callers = rpc ? sendersOf(rpc) : callersIn(top.fn);
    const from = rpc ? (rpc.kind === "server" ? EVERYWHERE : SERVER) : passing;
    for (const caller of callers) {
      if (!calls.some(({ fn }) => fn === caller.fn)) climb([caller, ...calls], from);
    }
  };
  climb([site], machines & habitatOf(site.fn.ancestry).machines);
  return found.sort((left, right) => left.calls.length - right.calls.length);
}

function pulsesAround({ fn, lambda }: Site): readonly Pulse[] {
  if (!lambda) return pulsesOf(fn);
  const made = siteOf(fn, lambda);
  const binding = made && bindingAround(made);
  const pulse = binding && pulseOfBinding(binding, fn);
  return pulse ? [pulse] : [];
}

function gateAlong(calls: readonly Site[]): Gate {
  return calls.some((call) => gateAt(call) === "paced") ? "paced" : tightest(calls.map(gateAt));
}

/** Unlike `callersOf`, it does not search for the callers of an engine callback. */
function callersIn(fn: FunctionInfo): Site<Call>[] {
  return waysInto(fn).entrances.flatMap(({ kind, site }) => (kind === "call" && isKind(site, "call") ? [site] : []));
}
