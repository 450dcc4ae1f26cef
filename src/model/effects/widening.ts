import { unique } from "../../support/collections.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";
import { sourcesOf } from "./identity.ts";
import { sharersOf } from "./name-sharers.ts";
import { additionWords, pairsOf, type Removal, removalsIn } from "./pairs.ts";
import { delegateName, isSearchedByName, mayUnbindOthers } from "./removal-search.ts";
import { isKnownByName } from "./removals.ts";

/** The functions whose additions are judged by reading `fn`: the reverse of the search that `track` makes. */
export function addersConcernedBy(fn: FunctionInfo): FunctionInfo[] {
  const { project, owner } = fn;
  const kin = owner
    ? [...owner.lineage, ...owner.descendants].flatMap(({ functions }) => functions)
    : fn.file.functions;
  const removals = pairsOf(project).flatMap((pair) => {
    // Whether a class adds a tag or cue itself decides whose its removals are taken to be.
    const removers = owner && isKnownByName(pair) && fn.mentionsAny(pair.add) ? owner.functions : [fn];
    return removers.flatMap((remover) => removalsIn(remover, pair));
  });
  const words = additionWords(project);
  return unique([...kin, ...removals.flatMap(addersUndoneBy)]).filter((adder) => adder.mentionsAny(words));
}

function addersUndoneBy({ pair, site: { fn, expression }, operand }: Removal): FunctionInfo[] {
  const { project } = fn;
  if (!isSearchedByName(pair)) {
    const adders = unique(pair.add.flatMap((word) => project.functionsMentioning(word)));
    const namesakes = adders.filter(({ className }) => className === fn.className);
    return [...namesakes, ...sharersOf(sourcesOf(fn, operand).labels, adders)];
  }
  const handles = sourcesOf(fn, expression.arguments[0], 0).labels.flatMap(({ property }) =>
    property && /Handle/.test(property.type.text) ? [property.name] : [],
  );
  const isDelegate = pair.identity === "delegate" && operand && mayUnbindOthers(fn);
  return [...handles, ...(isDelegate ? [delegateName(operand)] : [])].flatMap((name) =>
    project
      .filesMentioning(name)
      .filter((file) => pair.add.some((word) => project.filesMentioning(word).includes(file)))
      .flatMap((file) => file.functionsWithBodies(file.bodiesMentioning(name))),
  );
}
