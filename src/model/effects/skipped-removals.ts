import { print } from "../../cpp/expressions.ts";
import type { ClassInfo } from "../class-info.ts";
import type { FunctionInfo } from "../function-info.ts";
import { callsNamed, type Site } from "../sites.ts";
import { effectsOf } from "./effects.ts";
import { ownEffectsOf } from "./own-effects.ts";
import { pairsOf, type Removal, removalsIn } from "./pairs.ts";
import { isSearchedByName } from "./removals.ts";

/** One function lets go of something and removes it; another lets go of it in the same way, and does not. */
export interface SkippedRemoval {
  readonly site: Site;
  /** The helper that both call. */
  readonly helper: FunctionInfo;
  readonly removal: Removal;
}

export function skippedRemovalsIn(owner: ClassInfo): SkippedRemoval[] {
  const pairs = pairsOf(owner.project).filter((pair) => !isSearchedByName(pair));
  const removals = owner.functions.flatMap((fn) => pairs.flatMap((pair) => removalsIn(fn, pair)));
  return removals.flatMap((removal) =>
    releasesBeside(removal).flatMap((helper) =>
      owner.functions.flatMap((fn) => {
        const [call] = fn === helper ? [] : callsNamed(fn, helper.name);
        const effects = call ? effectsOf(fn) : [];
        const release = effects.find(
          (effect) => effect.kind === "helper" && effect.chain.length === 0 && effect.callees.includes(helper),
        );
        const removes = effects.some((effect) => effect.kind === "removal" && effect.removal.pair === removal.pair);
        return release && !removes ? [{ site: release.site, helper, removal }] : [];
      }),
    ),
  );
}

/** The helpers that a removal's function hands the same thing to, to take it out of a collection. */
function releasesBeside({ site, operand }: Removal): FunctionInfo[] {
  if (operand?.kind !== "name") return [];
  return ownEffectsOf(site.fn).flatMap((effect) => {
    const { expression } = effect.site;
    const isHandedIt =
      expression.kind === "call" && expression.arguments.some((value) => print(value) === operand.name);
    return effect.kind === "helper" && isHandedIt && effect.name.startsWith("Remove") ? effect.callees : [];
  });
}
