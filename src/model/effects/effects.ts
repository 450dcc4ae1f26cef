import { memoize } from "../../support/memoize.ts";
import { EVERYWHERE, type Machines, NOWHERE } from "../../unreal/machines.ts";
import type { Site } from "../flow/sites.ts";
import { machinesPassing } from "../reach/guards.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";
import { type Effect, ownEffectsOf } from "./own-effects.ts";

/** How many helpers deep effects are followed. Each level parses more files and says less about the caller. */
export const MAX_EFFECT_DEPTH = 3;

export type HelperEffect = Effect & { readonly kind: "helper" };

export type TracedEffect = Effect & {
  /** The helper calls that lead to it, outermost first; empty when it is the function's own. */
  readonly chain: readonly HelperEffect[];
  /** The line of the function itself that leads to it. */
  readonly entry: Site;
  /** Those that pass every guard from the top of the function down to it. */
  readonly machines: Machines;
};

interface Visit {
  readonly fn: FunctionInfo;
  readonly chain: readonly HelperEffect[];
  readonly machines: Machines;
}

/** What a function does, helpers included, nearest first. RPCs that it sends are named, and not followed. */
export const effectsOf: (fn: FunctionInfo) => readonly TracedEffect[] = memoize((root: FunctionInfo) => {
  const effects: TracedEffect[] = [];
  const seen = new Map([[root, EVERYWHERE]]);
  const queue: Visit[] = [{ fn: root, chain: [], machines: EVERYWHERE }];
  for (const { fn, chain, machines: entering } of queue) {
    for (const effect of ownEffectsOf(fn)) {
      const machines = entering & machinesPassing(fn, effect.site.conditions);
      if (machines === NOWHERE) continue;
      effects.push({ ...effect, chain, machines, entry: (chain[0] ?? effect).site });
      if (effect.kind !== "helper" || chain.length === MAX_EFFECT_DEPTH) continue;
      for (const callee of effect.callees) {
        const known = seen.get(callee) ?? NOWHERE;
        if ((machines & ~known) === NOWHERE) continue;
        seen.set(callee, known | machines);
        queue.push({ fn: callee, chain: [...chain, effect], machines });
      }
    }
  }
  return effects;
});

/** Whether something may happen that `effectsOf` does not list: it is outside the repository, or too deep. */
export function isUnseen({ kind, chain }: TracedEffect): boolean {
  return kind === "opaque" || (kind === "helper" && chain.length === MAX_EFFECT_DEPTH);
}
