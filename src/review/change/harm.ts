import { ClassInfo, ProjectFile, type Property, Rpc, summariseArguments } from "../../model/index.ts";
import { unique } from "../../support/collections.ts";
import type { Harm } from "../report.ts";
import type { Detection } from "../run-rules.ts";

/** What a later push's finding is held against, when the code of this one is no longer at hand. */
export function harmOf({ subject, about, facets, mistake }: Detection): Harm {
  const isRpcMistake = subject instanceof Rpc && subject.kind === "server" && mistake !== undefined;
  const unchecked = isRpcMistake ? summariseArguments(subject).filter((it) => it.needsCheck && !it.isChecked) : [];
  const owner = subject instanceof ProjectFile ? undefined : subject instanceof ClassInfo ? subject : subject.owner;
  const members: Property[] = [
    ...unchecked.flatMap(({ writes }) => writes.flatMap(({ property, isChecked }) => (isChecked ? [] : property))),
    ...about.split(/\W+/).flatMap((word) => owner?.findProperty(word) ?? []),
  ];
  const neighbours = [
    ...(isRpcMistake ? subject.parameters : []),
    ...unique(members.map((member) => member.owner)).flatMap(({ properties }) => properties),
  ];
  const namesOf = (named: readonly { readonly name: string }[]): string[] => unique(named.map(({ name }) => name));
  return {
    kinds: facets,
    names: namesOf([...unchecked, ...members]),
    declared: namesOf(neighbours),
    isShared: mistake !== undefined,
  };
}
