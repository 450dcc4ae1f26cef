import type { Expression } from "../../src/facts/cpp/syntax.ts";
import { flowOf, isUnused, readersOf, type Site, siteOf, uncheckedUsesOf, usesFrom } from "../../src/model/index.ts";
import type { Roster } from "./rosters.ts";

export interface Harm {
  readonly kind: "crash" | "count";
  readonly site: Site;
}

/** What the game does wrong once the roster holds someone who has left. */
export function harmOfStaleEntry({ member }: Roster): Harm | undefined {
  const reads = readersOf(member).filter(({ fn }) => !isUnused(fn));
  const [crash] = reads.flatMap(entriesOf).flatMap(uncheckedUsesOf);
  if (crash) return { kind: "crash", site: crash };
  const count = reads.flatMap(countOf).find((site) => usesFrom([site]).some(({ isTest }) => isTest));
  return count && { kind: "count", site: count };
}

function entriesOf({ fn, expression, parent }: Site): Site[] {
  const isEntry = (candidate: Expression): boolean =>
    candidate.kind === "name"
      ? candidate.variable?.elementOf === expression
      : candidate === parent && parent.kind === "index";
  return flowOf(fn).sites.filter((site) => isEntry(site.expression));
}

/** The bound of a loop over the roster, and a test for being empty, count nobody. */
function countOf({ fn, parent }: Site): Site[] {
  const count = parent?.kind === "call" && parent.name === "Num" ? siteOf(fn, parent) : undefined;
  if (!count) return [];
  const test = count.parent?.kind === "binary" ? count.parent : undefined;
  const isEmptinessTest = test?.right.kind === "literal" && test.right.value === "0";
  const isLoopBound = flowOf(fn).sites.some(({ loop }) => test !== undefined && loop?.condition === test);
  return isEmptinessTest || isLoopBound ? [] : [count];
}
