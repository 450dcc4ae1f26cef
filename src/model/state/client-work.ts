import { someWithin, throughLocals } from "../../facts/cpp/expressions.ts";
import { CLIENTS, NOWHERE } from "../../unreal/machines.ts";
import { callersOf } from "../calls/calls.ts";
import { effectsOf, type TracedEffect } from "../effects/effects.ts";
import { ownEffectsOf } from "../effects/own-effects.ts";
import { testsIn } from "../flow/conditions.ts";
import { flowOf } from "../flow/sites.ts";
import { waysInto } from "../reach/entrances.ts";
import { guardedTo, reachAt } from "../reach/reach.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";
import type { ReplicatedWrite } from "./replicated-writes.ts";
import { readersOf } from "./writers.ts";

/** Whether turning clients away at the top of a function could take something from them. */
export function hasWorkForClients(fn: FunctionInfo): boolean {
  // An author who keeps one part for the server means clients to run the rest.
  const hasServerPart = flowOf(fn).sites.some((site) => (guardedTo(site) & CLIENTS) === NOWHERE);
  return hasServerPart || effectsOf(fn).some(servesClient);
}

/** A caller that changes something on a client when `fn` returns false, as a guard would then always make it do. */
export function callerActingOnFalse(fn: FunctionInfo): FunctionInfo | undefined {
  if (fn.definition.returnType.name !== "bool") return undefined;
  return callersOf(fn).find((call) =>
    ownEffectsOf(call.fn).some(
      ({ kind, site }) =>
        kind === "write" &&
        testsIn(site.conditions).some(
          ({ expression, holds }) => !holds && throughLocals(expression) === call.expression,
        ) &&
        (reachAt(site).possible & CLIENTS) !== NOWHERE,
    ),
  )?.fn;
}

function servesClient(effect: TracedEffect): boolean {
  // Clients get the notify anyway, once the value arrives.
  if ((effect.machines & CLIENTS) === NOWHERE || effect.chain.some(({ name }) => name.startsWith("OnRep")))
    return false;
  if (effect.kind === "rpc") return effect.rpc.kind === "server";
  // Each machine keeps its own loose tags.
  if (effect.kind === "addition") return effect.addition.pair.kind === "loose-tag";
  if (effect.kind === "removal") return effect.removal.pair.kind === "loose-tag";
  const { expression } = effect.site;
  if (effect.kind === "opaque") return expression.kind === "call" && expression.scope === "Super";
  return effect.kind === "lasting" || effect.kind === "momentary" || effect.kind === "ui";
}

/** Whether the write records that something was added, so that a client which skips only the write adds it again. */
export function latchesAddition({ site, property }: ReplicatedWrite): boolean {
  const latch = testsIn(site.conditions).find(({ expression }) =>
    someWithin(expression, (inner) => inner.kind === "name" && inner.name === property.name),
  );
  return ownEffectsOf(site.fn).some(
    (effect) => effect.kind === "addition" && testsIn(effect.site.conditions).some((test) => test === latch),
  );
}

/** Whether an input handler tests the property, and so cannot wait a round trip for the server's value. */
export function gatesInput({ property }: ReplicatedWrite): boolean {
  return readersOf(property).some(
    (read) =>
      waysInto(read.fn).origins.some(({ kind }) => kind === "input") &&
      flowOf(read.fn).sites.some(({ conditions }) =>
        testsIn(conditions).some(({ expression }) => someWithin(expression, (inner) => inner === read.expression)),
      ),
  );
}
