import { throughLocals } from "../../src/facts/cpp/expressions.ts";
import type { Expression } from "../../src/facts/cpp/syntax.ts";
import { type Addition, areKin, type FunctionInfo, type Removal, removalsIn } from "../../src/model/index.ts";
import { unique } from "../../src/support/collections.ts";
import type { Pair } from "../../src/unreal/pairs.ts";
import { finalName, type Identity } from "./identity.ts";
import { sharersOf } from "./name-sharers.ts";

const UNBINDS_ANOTHER = /\b(?:Remove(?:All|Dynamic)?|Clear)\s*\((?!\s*this\s*[,)])/;

/** Delegates and timers are too common to search the project for: only the users of their own names are read. */
export function isSearchedByName({ identity, kind }: Pair): boolean {
  return identity === "delegate" || kind === "lambda-timer";
}

/** The removals of an addition's kind that could take it away: its own family's, and those that could name it. */
export function candidatesFor(addition: Addition, added: Identity): readonly Removal[] {
  const { pair } = addition;
  const removers = isSearchedByName(pair) ? usersOfItsNames(addition, added) : removersOfKind(addition, added);
  return unique(removers).flatMap((fn) => removalsIn(fn, pair));
}

function removersOfKind({ pair, site: { fn } }: Addition, added: Identity): FunctionInfo[] {
  const all = unique([...pair.remove, ...pair.sweep].flatMap((word) => fn.project.functionsMentioning(word)));
  const isOwn = (other: FunctionInfo): boolean => other.className === fn.className || areKin(other, fn);
  const sharers = sharersOf(
    added.labels,
    all.filter((other) => !isOwn(other)),
  );
  return all.filter((other) => isOwn(other) || sharers.includes(other));
}

function usersOfItsNames({ pair, site: { fn }, operand }: Addition, added: Identity): FunctionInfo[] {
  const { project } = fn;
  const members = added.labels.flatMap(({ property }) => property?.name ?? []);
  const removers = new Set(pair.remove.flatMap((word) => project.filesMentioning(word)));
  const usersOf = (name: string): FunctionInfo[] =>
    project
      .filesMentioning(name)
      .filter((file) => removers.has(file))
      .flatMap((file) => file.functionsWithBodies(file.bodiesMentioning(name)))
      .filter((user) => user.mentionsAny(pair.remove));
  const unbinders = pair.identity === "delegate" && operand ? usersOf(delegateName(operand)) : [];
  return [
    fn,
    ...(fn.owner?.functions ?? fn.file.functions),
    ...unbinders.filter((user) => areKin(user, fn) || mayUnbindOthers(user)),
    ...members.flatMap(usersOf),
  ];
}

/** A removal that names `this` takes away only its own object's bindings. */
function mayUnbindOthers({ project, file, definition: { body } }: FunctionInfo): boolean {
  return project.isExhaustive || UNBINDS_ANOTHER.test(file.cpp.code.slice(body.start, body.end));
}

export function delegateName(delegate: Expression): string {
  return finalName(throughLocals(delegate));
}
