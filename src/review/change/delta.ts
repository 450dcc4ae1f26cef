import type { FunctionDeclaration } from "../../facts/cpp/facts.ts";
import type { ClassInfo, FunctionInfo, Project, ProjectFile, Property } from "../../model/index.ts";
import type { FileChange } from "../../source/snapshot.ts";
import { groupBy } from "../../support/collections.ts";
import { memoize } from "../../support/memoize.ts";
import { declarationRegion, type Region, tokensOf } from "../subjects.ts";
import type { Sides } from "./sides.ts";

export interface Method {
  readonly owner: ClassInfo;
  readonly declaration: FunctionDeclaration;
}

/**
 * What a change alters, by name rather than by line, so that moving and reformatting alter nothing.
 * Each list holds the base's version and the head's, wherever they exist.
 */
export interface Delta {
  readonly files: Sides<readonly ProjectFile[]>;
  readonly functions: readonly FunctionInfo[];
  /** Added or removed, or with other bases or specifiers. */
  readonly classes: readonly ClassInfo[];
  readonly properties: readonly Property[];
  readonly methods: readonly Method[];
}

export function deltaOf(changes: readonly FileChange[], projects: Sides<Project>): Delta {
  const files = {
    base: changes.flatMap(({ basePath, status }) => (status === "added" ? [] : (projects.base.fileAt(basePath) ?? []))),
    head: changes.flatMap(({ path, status }) => (status === "deleted" ? [] : (projects.head.fileAt(path) ?? []))),
  };
  // Whatever cannot be read in a changed file is to be named.
  for (const file of files.head) for (const span of file.cpp.outline.declarations) file.parse(span);
  const differing = <Item>(
    itemsOf: (file: ProjectFile) => readonly Item[],
    keyOf: (item: Item) => string,
    textOf: (item: Item) => string,
  ): Item[] => differingItems({ base: files.base.flatMap(itemsOf), head: files.head.flatMap(itemsOf) }, keyOf, textOf);
  // Where several classes share a name, each is known by its file too.
  const classKey = ({ name, path }: ClassInfo): string =>
    [projects.base, projects.head].some((project) => project.classesNamed(name).length > 1) ? `${path} ${name}` : name;

  return {
    files,
    functions: differing(
      (file) => file.functions,
      ({ owner, className, name }) => `${owner ? classKey(owner) : className}::${name}`,
      (fn) => codeText({ file: fn.file, span: fn.definition }) + localNamesOf(fn),
    ),
    classes: differing((file) => file.classes, classKey, classHead),
    properties: differing(
      (file) => file.classes.flatMap(({ properties }) => properties),
      ({ owner, name }) => `${classKey(owner)}::${name}`,
      ({ owner, declaration }) => `${declaration.access} ${codeText(declarationRegion(owner.file, declaration))}`,
    ),
    methods: differing(
      (file) => file.classes.flatMap((owner) => owner.methods.map((declaration) => ({ owner, declaration }))),
      ({ owner, declaration }) => `${classKey(owner)}::${declaration.name}`,
      methodHead,
    ),
  };
}

/** The items, from both sides, of each key whose texts are not the same on both. */
function differingItems<Item>(
  items: Sides<readonly Item[]>,
  keyOf: (item: Item) => string,
  textOf: (item: Item) => string,
): Item[] {
  const [base, head] = [groupBy(items.base, keyOf), groupBy(items.head, keyOf)];
  const texts = (group: readonly Item[]): string => group.map(textOf).sort().join("\0");
  return [...new Set([...head.keys(), ...base.keys()])].flatMap((key) => {
    const [before, after] = [base.get(key) ?? [], head.get(key) ?? []];
    return before.length === after.length && texts(before) === texts(after) ? [] : [...after, ...before];
  });
}

/** The same text can mean something else in another file, which has other helpers and constants of its own. */
function localNamesOf({ file, words }: FunctionInfo): string {
  return namesLocalTo(file)
    .filter((name) => words.has(name))
    .join();
}

const namesLocalTo = memoize((file: ProjectFile): string[] =>
  [...file.functions.filter(({ className }) => className === ""), ...file.globals()].map(({ name }) => name).sort(),
);

function buildText({ file, span }: Region): string {
  return file.cpp.buildConditionsAt(span.start).join(" && ");
}

function codeText(region: Region): string {
  return `${buildText(region)} ${tokensOf([region]).join(" ")}`;
}

function classHead({ declaration: { annotation, bases, isStruct } }: ClassInfo): string {
  return [annotation?.specifiers, isStruct, ...bases.map(({ text }) => text)].join(" ");
}

function methodHead({ owner: { file }, declaration }: Method): string {
  const { span } = declarationRegion(file, declaration);
  return `${declaration.access} ${codeText({ file, span: { start: span.start, end: declaration.body?.start ?? span.end } })}`;
}
