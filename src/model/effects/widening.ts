import { unique } from "../../support/collections.ts";
import type { FunctionInfo } from "../function-info.ts";
import { sourcesOf } from "./identity.ts";
import { additionWords, pairsOf, removalsIn } from "./pairs.ts";
import { delegateName, isSearchedByName } from "./removal-search.ts";
import { isKnownByName } from "./removals.ts";

/** The functions whose additions are judged by reading `fn`: the reverse of the search that `track` makes. */
export function addersConcernedBy(fn: FunctionInfo): FunctionInfo[] {
  const { project, owner } = fn;
  const words = additionWords(project);
  const kin = owner
    ? [...owner.lineage, ...owner.descendants].flatMap(({ functions }) => functions)
    : fn.file.functions;
  const undone = pairsOf(project).flatMap((pair) =>
    removalsIn(fn, pair).flatMap(({ site, operand }) => {
      if (!isSearchedByName(pair)) return pair.add.flatMap((word) => project.functionsMentioning(word));
      const handles = sourcesOf(fn, site.expression.arguments[0], 0).labels.flatMap(({ property }) =>
        property && /Handle/.test(property.type.text) ? [property.name] : [],
      );
      const isDelegate = pair.identity === "delegate" && operand;
      return [...handles, ...(isDelegate ? [delegateName(operand)] : [])].flatMap((name) =>
        project
          .filesMentioning(name)
          .filter((file) => pair.add.some((word) => project.filesMentioning(word).includes(file)))
          .flatMap((file) => file.functionsWithBodies(file.bodiesMentioning(name))),
      );
    }),
  );
  // Whether a class adds a tag or cue itself decides whose its removals are taken to be.
  const rivals = pairsOf(project)
    .filter(
      (pair) =>
        isKnownByName(pair) &&
        fn.mentionsAny(pair.add) &&
        owner?.functions.some((other) => other.mentionsAny(pair.remove)),
    )
    .flatMap(({ add }) => add.flatMap((word) => project.functionsMentioning(word)));
  return unique([...kin, ...undone, ...rivals]).filter((adder) => adder.mentionsAny(words));
}
