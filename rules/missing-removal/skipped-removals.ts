import { print } from "../../src/facts/cpp/expressions.ts";
import {
  type ClassInfo,
  type Effect,
  effectsOf,
  type FunctionInfo,
  ownEffectsOf,
  pairsOf,
  type Removal,
  removalsIn,
} from "../../src/model/index.ts";
import { isSearchedByName } from "./removal-search.ts";

/** One function lets go of something and removes it; another lets go of it in the same way, and does not. */
export interface SkippedRemoval {
  /** The second function's call of the same helper, or its removal from the same container. */
  readonly release: Effect;
  readonly removal: Removal;
}

export function skippedRemovalsIn(owner: ClassInfo): SkippedRemoval[] {
  const pairs = pairsOf(owner.project).filter((pair) => !isSearchedByName(pair));
  const removals = owner.functions.flatMap((fn) => pairs.flatMap((pair) => removalsIn(fn, pair)));
  return removals.flatMap((removal) =>
    releasesBeside(removal).flatMap((model) =>
      owner.functions.flatMap((fn) => {
        const release = releaseLike(model, fn);
        const isRemoval = (effect: Effect): boolean =>
          effect.kind === "removal" && effect.removal.pair === removal.pair;
        return release && !effectsOf(fn).some(isRemoval) ? [{ release, removal }] : [];
      }),
    ),
  );
}

/** Where a removal's function also takes the same thing out of a collection. */
function releasesBeside({ site, operand, pair }: Removal): Effect[] {
  if (operand?.kind !== "name") return [];
  return ownEffectsOf(site.fn).filter(({ kind, site: { expression } }) => {
    // A handle is also dropped from its list when its effect ends by itself, which an object never does.
    const mayRelease = kind === "helper" || (kind === "write" && pair.kind === "subobject");
    if (!mayRelease || expression.kind !== "call" || !expression.name.startsWith("Remove")) return false;
    return expression.arguments.some((value) => print(value) === operand.name);
  });
}

function releaseLike(model: Effect, fn: FunctionInfo): Effect | undefined {
  if (!fn.words.has(model.name) || (model.kind === "helper" && model.callees.includes(fn))) return undefined;
  return ownEffectsOf(fn).find((effect) => {
    if (effect.name !== model.name) return false;
    if (effect.kind === "write") return effect.write.operation.startsWith("Remove");
    return effect.kind === "helper" && model.kind === "helper" && effect.callees[0] === model.callees[0];
  });
}
