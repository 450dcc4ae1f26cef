import { parseTypeName } from "../../facts/cpp/type-name.ts";
import { memoize, memoizePair } from "../../support/memoize.ts";
import { possibleUsersOf } from "../calls/calls.ts";
import { type Site, sitesNamed } from "../flow/sites.ts";
import { mayChangeArguments, type Write, writesOf } from "../flow/writes.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";
import { mayHoldOneOf } from "../symbols/holders.ts";
import type { Project } from "../symbols/project.ts";
import type { ProjectFile } from "../symbols/project-file.ts";
import type { Property } from "../symbols/property.ts";
import { propertyOf } from "../symbols/types.ts";

/** What follows a name that is only being read. */
const AFTER_A_READ = /^\s*(?:->|\)|&&|\|\||[<>=!]=|[<>?][^<>])/;
/** `++Name)`, and `: Name)` in a range loop. */
const BEFORE_A_CHANGE = /(?:\+\+|--|[^:]:)\s*(?:\w+\s*(?:->|\.)\s*)*$/;

/** Every write of a property or of a part of it, in any class, through references and getters too. */
export const writersOf: (property: Property) => readonly Write[] = memoize((property: Property) => {
  const direct = usersOf(property, mayChange);
  const throughGetters = direct
    .filter((fn) => handsOutStorage(fn) && !property.type.isPointer)
    .flatMap(possibleUsersOf);
  return [...new Set([...direct, ...throughGetters])]
    .flatMap(writesOf)
    .filter(({ storage }) => storage.fields.some((field) => field.property === property));
});

/** Every place that names a property other than to change it. */
export const readersOf: (property: Property) => readonly Site[] = memoize((property: Property) =>
  usersOf(property).flatMap((fn) => {
    // In `Slots[Index] = Item` and `Target->Health = 0`, the index and the pointer are only read.
    const changed = writesOf(fn)
      .filter(({ storage }) => storage.fields.some((field) => field.property === property))
      .map(({ target }) => target);
    return sitesNamed(fn, property.name).filter(
      ({ expression }) =>
        (expression.kind === "name" || expression.kind === "member") &&
        !changed.some(({ start, end }) => start <= expression.start && expression.end <= end) &&
        propertyOf(fn, expression) === property,
    );
  }),
);

/** For a rule's triggers: the members' names, and those of the getters through which they can be changed. */
export function namesWithGetters(project: Project, names: Iterable<string>): string[] {
  return [...names].flatMap((name) => [name, ...gettersOf(project, name)]);
}

const gettersOf = memoizePair((project: Project, name: string): string[] =>
  project
    .functionsMentioning(name)
    .filter(handsOutStorage)
    .map((fn) => fn.name),
);

/** A reference, or a pointer to anything but an object, that is not const. The text shows it, so nothing is parsed. */
function handsOutStorage({ file, definition: { start, body }, name }: FunctionInfo): boolean {
  const head = file.cpp.outline.skeleton.slice(start, body.start);
  const returnType = parseTypeName(head.slice(0, Math.max(0, head.search(/(?:\w+\s*::\s*)*\w+\s*\(/))));
  if (returnType.isConst || name.startsWith("operator")) return false;
  return returnType.isReference || (returnType.isPointer && !/^[AUI][A-Z]/.test(returnType.name));
}

/** Whether the text of `fn` could change a member with one of these names: it does more than read one of its own, or another's. */
export function mayWrite(fn: FunctionInfo, names: ReadonlySet<string>): boolean {
  const { file, owner } = fn;
  return [...fn.words].some(
    (name) =>
      names.has(name) &&
      fn.offsetsOf(name).some((at) => {
        if (!mayChange(file, at, at + name.length)) return false;
        return (
          isMemberAccess(file, at) || owner?.declarerOf(name) !== undefined || owner?.findProperty(name) !== undefined
        );
      }),
  );
}

function isMemberAccess({ cpp }: ProjectFile, offset: number): boolean {
  return /(?:->|\.|::)\s*$/.test(cpp.code.slice(Math.max(0, offset - 20), offset));
}

function mayChange(file: ProjectFile, start: number, end: number): boolean {
  const after = file.cpp.code.slice(end, end + 40);
  if (!AFTER_A_READ.test(after)) return true;
  const before = file.cpp.code.slice(Math.max(0, start - 80), start);
  const callee = /^\s*\)\s*;/.test(after) ? /\b(\w+)\s*\([^()]*$/.exec(before)?.[1] : undefined;
  return BEFORE_A_CHANGE.test(before) || (callee !== undefined && mayChangeArguments(file.project, callee));
}

/** Only files that can see the property are parsed: a common name is in many others. */
export function usersOf(
  property: Property,
  accepts: (file: ProjectFile, start: number, end: number) => boolean = () => true,
): FunctionInfo[] {
  const { project, name, owner, declaration } = property;
  const isOpen = declaration.access === "public" || owner.file.offsetsOf("friend").length > 0;
  const family = [owner, ...(declaration.access === "private" && !isOpen ? [] : owner.descendants)];
  const familyFiles = new Set(family.flatMap((info) => project.filesMentioning(info.name)));
  return project.filesMentioning(name).flatMap((file) => {
    const isFamily = familyFiles.has(file);
    if (!isFamily && !isOpen) return [];
    const bodies = file.bodiesMentioning(
      name,
      (at) => project.isExhaustive || ((isFamily || isMemberAccess(file, at)) && accepts(file, at, at + name.length)),
    );
    return file.functionsWithBodies(bodies).filter((fn) => mayHoldOneOf(fn, [owner, ...owner.descendants]));
  });
}
