import type { FunctionDeclaration } from "../../src/facts/cpp/facts.ts";
import { contains, endOfBracket } from "../../src/facts/cpp/text.ts";
import type { TypeName } from "../../src/facts/cpp/type-name.ts";
import {
  type ClassInfo,
  type FunctionInfo,
  hasOutOfLineBody,
  holdsInShipping,
  type ProjectFile,
  type Rpc,
} from "../../src/model/index.ts";

/** A body under the RPC's own name, which the header tool also writes. An overload with other parameters is not one. */
export function plainBodyOf(rpc: Rpc): FunctionInfo | undefined {
  const typesOf = ({ parameters }: FunctionDeclaration): string => parameters.map(({ type }) => spell(type)).join();
  return rpc.owner.definitionsOf(rpc.name).find(({ definition }) => typesOf(definition) === typesOf(rpc.declaration));
}

function spell({ name, arguments: inner, isPointer }: TypeName): string {
  return `${name}<${inner.map(spell).join()}>${isPointer ? "*" : ""}`;
}

/** True only when the class's source is in the repository, and nothing there could be a body of that name. */
export function isSurelyUndefined(rpc: Rpc, name: string): boolean {
  const { owner, project } = rpc;
  if (owner.definitionsOf(name).length > 0 || !isSourcePresent(owner)) return false;
  return (
    !project.filesMentioning(name).some((file) => mayDefine(file, owner, name)) &&
    !project.filesMentioning(rpc.name).some((file) => mayDefineByMacro(file, rpc))
  );
}

/** The `#if` condition that keeps every body of that name, but not the RPC itself, out of a shipping build. */
export function conditionDropping(rpc: Rpc, name: string): string | undefined {
  const failing = (file: ProjectFile, offset: number): string | undefined =>
    file.cpp.buildConditionsAt(offset).find((condition) => holdsInShipping(rpc.project, condition) === false);
  const conditions = rpc.owner.definitionsOf(name).map(({ file, definition }) => failing(file, definition.body.start));
  return conditions.includes(undefined) || failing(rpc.owner.file, rpc.declaration.start) ? undefined : conditions[0];
}

function isSourcePresent(owner: ClassInfo): boolean {
  const { file, project, functions } = owner;
  const isCompanion = ({ path }: { readonly path: string }): boolean =>
    isSource(path) && stem(path) === stem(file.path);
  if (project.snapshot.unread.some(isCompanion)) return false;
  return (
    isSource(file.path) ||
    hasOutOfLineBody(owner) ||
    functions.some(({ rpc }) => rpc) ||
    project.files.some(isCompanion)
  );
}

function isSource(path: string): boolean {
  return /\.(?:cpp|cc|cxx)$/i.test(path);
}

function stem(path: string): string {
  return path.replace(/^.*\/|\.\w+$/g, "");
}

/** Goes by the text, so that a body which did not parse, or which `PURE_VIRTUAL` supplies, still counts. */
function mayDefine(file: ProjectFile, owner: ClassInfo, name: string): boolean {
  const { code, text, directives } = file.cpp;
  const isInMacro = directives.some((directive) => directive.name === "define" && directive.argument.includes(name));
  const isUnread = file.cpp.malformed.some(({ start, end }) => text.slice(start, end).includes(name));
  const opensBody = (offset: number): boolean => {
    const isOwn =
      (file === owner.file && contains(owner.declaration, offset)) ||
      /(\w+)\s*::\s*$/.exec(code.slice(Math.max(0, offset - 200), offset))?.[1] === owner.name;
    const rest = code.slice(endOfBracket(code, code.indexOf("(", offset)));
    return isOwn && /^[\w\s]*(?:\{|=\s*0|PURE_VIRTUAL)/.test(rest);
  };
  return isInMacro || isUnread || file.offsetsOf(name).some(opensBody);
}

/** A macro outside any function that is given the RPC's name can paste a suffix onto it. */
function mayDefineByMacro(file: ProjectFile, { name }: Rpc): boolean {
  return file.offsetsOf(name).some((offset) => {
    const before = file.cpp.code.slice(Math.max(0, offset - 200), offset);
    const body = file.bodyAround(offset);
    return !(body && contains(body, offset)) && /\b(?!UFUNCTION|UPROPERTY)[A-Z][A-Z0-9_]+\s*\([^()]*$/.test(before);
  });
}
