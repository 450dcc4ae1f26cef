import type { Annotation } from "../../facts/cpp/facts.ts";
import type { Span } from "../../facts/cpp/text.ts";
import { digest } from "../../support/digest.ts";
import type { FunctionInfo } from "./function-info.ts";
import { declaresNetworkCode } from "./network.ts";
import type { ProjectFile } from "./project-file.ts";
import { marksReplicated } from "./property.ts";
import { type Rpc, rpcKindOf } from "./rpc.ts";

/** Network code that the parser could not read. */
export interface LostCode {
  readonly kind: "rpc" | "property" | "body";
  readonly name: string;
  readonly className: string;
  readonly path: string;
  readonly line: number;
  /** Changes whenever the lost code does. */
  readonly digest: string;
}

/** The RPC and replicated-property declarations of a file that did not parse. */
export function lostDeclarations(file: ProjectFile): LostCode[] {
  if (!declaresNetworkCode(file)) return [];
  const { cpp } = file;
  const isNetworked = (annotation: Annotation): boolean =>
    marksReplicated(annotation) || rpcKindOf(annotation) !== undefined;
  return file.orphans(isNetworked).flatMap(({ annotation, text }): LostCode[] => {
    const isProperty = marksReplicated(annotation);
    const declared = text.replace(/^U[A-Z]+\s*\(.*/, "");
    const name = isProperty ? /(\w+)\W*$/.exec(declared.split("=")[0] ?? "")?.[1] : /(\w+)\s*\(/.exec(declared)?.[1];
    const owner = file.classes.findLast(({ declaration }) => declaration.start < annotation.start);
    return [
      {
        kind: isProperty ? "property" : "rpc",
        name: name ?? "",
        className: owner?.name ?? "",
        path: file.path,
        line: cpp.lineAt(annotation.start),
        digest: digest(String(annotation.specifiers), text.replace(/\s+/g, "")),
      },
    ];
  });
}

/** The bodies and validators of an RPC that parsed only in part, or whose very signature did not parse. */
export function lostBodies(rpc: Rpc): LostCode[] {
  const lost = (file: ProjectFile, at: number, whole: Span): LostCode => ({
    kind: "body",
    name: rpc.name,
    className: rpc.owner.name,
    path: file.path,
    line: file.cpp.lineAt(at),
    digest: digest(...file.cpp.tokens(whole)),
  });
  const partlyRead = [...rpc.implementations, ...rpc.validators].flatMap((fn) => {
    const [first] = fn.body.unreadable;
    return first ? [lost(fn.file, first.start, fn.definition)] : [];
  });
  const unrecognised = [rpc.implementationName, rpc.validatorName]
    .filter((name) => rpc.owner.definitionsOf(name).length === 0)
    .flatMap((name) =>
      rpc.project
        .filesMentioning(name)
        .flatMap((file) => definitionTexts(file, rpc, name).map((span) => lost(file, span.start, span))),
    );
  return [...partlyRead, ...unrecognised];
}

/** Where the text defines `Class::Name`, though the parser found no such function there. */
function definitionTexts(file: ProjectFile, rpc: Rpc, name: string): Span[] {
  const { code } = file.cpp;
  const isFaulty = (fn: FunctionInfo): boolean => fn.body.unreadable.length > 0;
  return file.offsetsOf(name).flatMap((offset) => {
    const qualifier = /(\w+)\s*::\s*$/.exec(file.source.text.slice(Math.max(0, offset - 200), offset))?.[1];
    const body = file.bodyAround(offset);
    const enclosing = body ? file.functionsWithBodies([body]) : [];
    const isCalledOrDefined = /^\s*\(/.test(code.slice(offset + name.length, offset + name.length + 200));
    if (qualifier !== rpc.owner.name || !isCalledOrDefined || (enclosing.length > 0 && !enclosing.some(isFaulty)))
      return [];
    return [{ start: offset, end: body?.end ?? (code.indexOf("\n}", offset) + 1 || code.length) }];
  });
}
