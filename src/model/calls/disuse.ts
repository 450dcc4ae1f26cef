import { ownEffectsOf } from "../effects/own-effects.ts";
import { callsNamed } from "../flow/sites.ts";
import { waysInto } from "../reach/entrances.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";
import type { Rpc } from "../symbols/rpc.ts";
import { sendersOf } from "./calls.ts";

/** Whether the code shows that an RPC has been left behind. Having no sender is not enough: it may be about to get one. */
export function isDisused(rpc: Rpc): boolean {
  if (isOpenToOutside(rpc)) return false;
  return rpc.project.functionsMentioning(rpc.name).length === 0 ? isBypassed(rpc) : isSentOnlyFromClosedLoop(rpc);
}

function isOpenToOutside(rpc: Rpc): boolean {
  return rpc.hasSpecifier("BlueprintCallable", "Exec");
}

/** It only hands over to a helper, which the class now calls directly during play. */
function isBypassed({ implementation: body, owner }: Rpc): boolean {
  const [effect, ...others] = body ? ownEffectsOf(body) : [];
  if (effect?.kind !== "helper" || others.length > 0 || !owner.declarerOf(effect.name)) return false;
  const isInPlay = ({ rpc, name, isConstructor }: FunctionInfo): boolean =>
    !rpc && !isConstructor && !/^(?:BeginPlay|OnConstruction|PostInit)/.test(name);
  return owner.functions.some((fn) => callsNamed(fn, effect.name).length > 0 && isInPlay(fn));
}

/** Each function on the way to it is started only by another of them. */
function isSentOnlyFromClosedLoop(rpc: Rpc): boolean {
  const above = new Set(sendersOf(rpc).map(({ fn }) => fn));
  for (const fn of above) {
    if (fn.owner !== rpc.owner) return false;
    const { origins, entrances } = waysInto(fn);
    const starters = fn.rpc ? rpc.project.functionsMentioning(fn.rpc.name) : entrances.map(({ site }) => site.fn);
    if (starters.length === 0 || (fn.rpc ? isOpenToOutside(fn.rpc) : origins.length > 0)) return false;
    for (const starter of starters) above.add(starter);
  }
  return above.size > 0 && rpc.project.functionsMentioning(rpc.name).every((fn) => above.has(fn));
}
