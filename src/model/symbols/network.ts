import { memoize } from "../../support/memoize.ts";
import type { ClassInfo } from "./class-info.ts";
import type { Project } from "./project.ts";
import type { ProjectFile } from "./project-file.ts";
import type { RpcKind } from "./rpc.ts";

/** A word of a specifier list, up to the parenthesis that ends it. */
const RPC_ANNOTATION =
  /\bUFUNCTION\s*\((?:[^;{}]*?,)??\s*(server|remote|client|netmulticast)\b(?:(?!UFUNCTION|UPROPERTY)[^;{}])*/gi;
const REPLICATED_ANNOTATION =
  /\bUPROPERTY\s*\((?:[^;{}]*?,)??\s*replicated(?:using)?\b(?:(?!UFUNCTION|UPROPERTY)[^;{}])*/gi;
const NETWORK_SPECIFIER = /[(,/\n]\s*(?:server|remote|client|netmulticast|replicated|replicatedusing)\s*[,)=/\n]/i;
const KINDS: Readonly<Record<string, RpcKind>> = {
  server: "server",
  remote: "server",
  client: "client",
  netmulticast: "multicast",
};

/** The names of a file's RPCs and replicated properties, from its text alone. A name too many does no harm. */
export interface NetworkNames {
  readonly rpcs: readonly { readonly name: string; readonly kind: RpcKind }[];
  readonly properties: readonly string[];
}

const networkNamesIn: (file: ProjectFile) => NetworkNames = memoize((file: ProjectFile): NetworkNames => {
  const { text } = file.source;
  if (!/\bU(?:FUNCTION|PROPERTY)\b/.test(text) || !NETWORK_SPECIFIER.test(text)) return { rpcs: [], properties: [] };
  const { code } = file.cpp;
  const namesIn = (match: RegExpExecArray, pattern: RegExp): string[] => {
    const start = match.index + afterParentheses(match[0]);
    const declared = code.slice(start, match.index + match[0].length);
    return [...declared.matchAll(pattern)].map(({ 0: name, index }) =>
      text.slice(start + index, start + index + name.length),
    );
  };
  return {
    rpcs: [...code.matchAll(RPC_ANNOTATION)].flatMap((match) => {
      const kind = KINDS[match[1]?.toLowerCase() ?? ""] ?? "server";
      return [...namesIn(match, /\w+(?=\s*\()/g).slice(0, 1), ""].slice(0, 1).map((name) => ({ name, kind }));
    }),
    properties: [...code.matchAll(REPLICATED_ANNOTATION)].flatMap((match) =>
      [...namesIn(match, /\w+(?=\s*(?:$|=|\[|:(?!:)))/g), ""].slice(0, 1),
    ),
  };
});

function afterParentheses(annotated: string): number {
  let depth = 0;
  for (const { 0: bracket, index } of annotated.matchAll(/[()]/g)) {
    depth += bracket === "(" ? 1 : -1;
    if (depth === 0) return index + 1;
  }
  return annotated.length;
}

export function declaresNetworkCode(file: ProjectFile): boolean {
  const { rpcs, properties } = networkNamesIn(file);
  return rpcs.length + properties.length > 0;
}

export const networkFiles: (project: Project) => readonly ProjectFile[] = memoize((project: Project) =>
  project.files.filter(declaresNetworkCode),
);

/** For a rule's triggers: nothing is parsed. */
export const replicatedNames: (project: Project) => ReadonlySet<string> = memoize(
  (project: Project) => new Set(networkFiles(project).flatMap((file) => networkNamesIn(file).properties)),
);

/** For a rule's triggers: nothing is parsed. */
export function rpcNames(project: Project, ...kinds: readonly RpcKind[]): string[] {
  return networkFiles(project).flatMap((file) =>
    networkNamesIn(file)
      .rpcs.filter(({ kind }) => kinds.includes(kind))
      .map(({ name }) => name),
  );
}

export const allRpcNames: (project: Project) => ReadonlySet<string> = memoize(
  (project: Project) => new Set(rpcNames(project, "server", "client", "multicast")),
);

/** Whether the class itself declares an RPC or a replicated property. */
export function hasNetworkMembers(info: ClassInfo): boolean {
  return info.rpcs.length > 0 || info.replicatedProperties.length > 0;
}

/** Triggers a class rule for each class that declares an RPC or a replicated property, however its specifiers are cased. */
export function networkMemberNames(project: Project): string[] {
  return [...replicatedNames(project), ...allRpcNames(project)];
}
