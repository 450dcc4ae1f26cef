import { throughLocals } from "../../cpp/expressions.ts";
import type { Expression } from "../../cpp/syntax.ts";
import { unique } from "../../support/collections.ts";
import { memoizePair } from "../../support/memoize.ts";
import type { Pair } from "../../unreal/pairs.ts";
import type { Project } from "../project.ts";
import { finalName, type Identity } from "./identity.ts";
import { type Addition, type Removal, removalsIn } from "./pairs.ts";

/** Delegates and timers are too common to search the project for: only the users of their own names are read. */
export function isSearchedByName({ identity, kind }: Pair): boolean {
  return identity === "delegate" || kind === "lambda-timer";
}

export function candidatesFor(addition: Addition, added: Identity): readonly Removal[] {
  const { pair, site, operand } = addition;
  if (!isSearchedByName(pair)) return removalsOfKind(site.fn.project, pair);
  const { fn } = site;
  const own = [fn, ...(fn.owner?.functions ?? fn.file.functions)];
  const members = added.labels.flatMap(({ property }) => property?.name ?? []);
  const names = pair.identity === "delegate" && operand ? [delegateName(operand), ...members] : members;
  const removers = new Set([...pair.remove].flatMap((word) => fn.project.filesMentioning(word)));
  const users = names.flatMap((name) =>
    fn.project
      .filesMentioning(name)
      .filter((file) => removers.has(file))
      .flatMap((file) =>
        file.functionsWithBodies(
          file.bodiesMentioning(name).filter((body) => pair.remove.some((word) => file.wordsIn(body).has(word))),
        ),
      ),
  );
  return unique([...own, ...users]).flatMap((user) => removalsIn(user, pair));
}

const removalsOfKind = memoizePair((project: Project, pair: Pair): readonly Removal[] =>
  unique([...pair.remove, ...pair.sweep].flatMap((word) => project.functionsMentioning(word))).flatMap((fn) =>
    removalsIn(fn, pair),
  ),
);

export function delegateName(delegate: Expression): string {
  return finalName(throughLocals(delegate));
}
