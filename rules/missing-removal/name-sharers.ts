import type { DataHead } from "../../src/facts/cpp/heads.ts";
import { type ClassInfo, type FunctionInfo, mayCall, type Project } from "../../src/model/index.ts";
import { unique } from "../../src/support/collections.ts";
import { memoize, memoizePair } from "../../src/support/memoize.ts";
import { type Label, valuesOf } from "./identity.ts";

/** A name that is assigned to, or added to. */
const FILLED_NAME = /\b\w+(?=\s*(?:\[[^\]]*\]\s*)?(?:=(?!=)|\.\s*(?:Add|Append|Emplace|Push|Insert)))/g;

/**
 * The candidates whose values could have one of these labels, by their text: the reverse of `sourcesOf` and
 * `keepersOf`, so that an unrelated class which adds or removes the same kind of thing is not parsed.
 */
export function sharersOf(labels: readonly Label[], candidates: readonly FunctionInfo[]): FunctionInfo[] {
  const project = candidates[0]?.project;
  if (!project || project.isExhaustive) return [...candidates];
  const names = [...labels, ...labels.flatMap(valuesOf)].flatMap(({ name, variable }) =>
    variable || name === "this" ? [] : name.replace(/\(\)$/, ""),
  );
  const holders = unique(unique(names).flatMap((name) => holdersOf(project, name)));
  if (holders.length === 0) return [];
  const isLinked = (fn: FunctionInfo): boolean =>
    holders.some((holder) => holder === fn || mayCall(holder, fn) || mayCall(fn, holder));
  // A handle can be passed down to a helper that passes it on.
  const keepers = holders.filter(({ signatureWords }) => [...signatureWords].some((word) => word.endsWith("Handle")));
  const relays = keepers.flatMap(callersByText);
  return candidates.filter(
    (fn) => isLinked(fn) || relays.some((relay) => mayCall(fn, relay)) || callersByText(fn).some(isLinked),
  );
}

const callersByText = memoize((fn: FunctionInfo): readonly FunctionInfo[] =>
  fn.isConstructor ? [] : fn.project.functionsMentioning(fn.symbol).filter((user) => mayCall(user, fn)),
);

/** The functions that spell the name, a member that is given it, or a getter of either. */
const holdersOf = memoizePair((project: Project, name: string): FunctionInfo[] => {
  const spellers = spellersOf(project, name);
  const members = unique([...membersStartingAs(project, name), ...spellers.flatMap(membersFilledBy)]);
  const direct = unique([...spellers, ...members.flatMap((member) => project.functionsMentioning(member))]);
  const getters = direct.filter(isGetter);
  return unique([...direct, ...getters.flatMap(callersByText)]);
});

function isGetter({ file, definition: { start, body }, words }: FunctionInfo): boolean {
  return words.has("return") && /^[^(]*\(\s*\)/.test(file.cpp.outline.skeleton.slice(start, body.start));
}

function membersStartingAs(project: Project, name: string): string[] {
  const quoted = `"${name}"`;
  return filesSpelling(project, name)
    .filter(({ source }) => source.text.includes(quoted))
    .flatMap(({ cpp, classes }) => classes.flatMap(dataOf).map(({ span }) => cpp.withoutComments(span)))
    .flatMap((declared) => (declared.includes(quoted) ? (/\w+(?=\s*[={])/.exec(declared)?.[0] ?? []) : []));
}

const membersFilledBy = memoize(({ file, definition: { body }, owner }: FunctionInfo): string[] => {
  const filled = owner ? (file.cpp.code.slice(body.start, body.end).match(FILLED_NAME) ?? []) : [];
  return filled.filter((word) => owner?.lineage.some((info) => dataWordsOf(info).has(word)));
});

const dataWordsOf = memoize((info: ClassInfo) => new Set(dataOf(info).flatMap(({ words }) => words)));

function dataOf({ file, declaration }: ClassInfo): readonly DataHead[] {
  return file.cpp.heads.membersOf(declaration.type).data;
}

/** A tag's name stands in a string, which the words of a function leave out. */
function spellersOf(project: Project, name: string): FunctionInfo[] {
  return filesSpelling(project, name).flatMap((file) =>
    file.functionsWithBodies(file.occurrencesOf(name).flatMap((offset) => file.bodyAround(offset) ?? [])),
  );
}

function filesSpelling(project: Project, name: string): Project["files"] {
  const word = /[\p{L}\p{N}_]+/u.exec(name)?.[0];
  return word ? project.filesMentioning(word) : project.files;
}
