// The classes whose plain members can leave a client behind.
import {
  type ClassInfo,
  hasNetworkMembers,
  networkFiles,
  networkMemberNames,
  type Project,
} from "../../src/model/index.ts";
import { memoize } from "../../src/support/memoize.ts";
import { habitatOf } from "../../src/unreal/classes.ts";
import { CLIENTS, NOWHERE } from "../../src/unreal/machines.ts";

const NETWORK_WORDS = ["HasAuthority", "ROLE_Authority", "bReplicates", "SetReplicates", "SetIsReplicatedByDefault"];
/** The server and clients each have their own instance of these. */
const SHARED_BASES = [
  "AGameStateBase",
  "AGameState",
  "APlayerState",
  "APawn",
  "ACharacter",
  "APlayerController",
  "UActorComponent",
  "UAnimInstance",
];

/** Such a class has one of these words. */
export function networkedClassWords(project: Project): string[] {
  return [...NETWORK_WORDS, ...sharedBasesIn(project), ...networkMemberNames(project)];
}

/** The engine's, and the project's own that declare network members. Only the files' outlines are read. */
const sharedBasesIn = memoize(
  (project: Project): ReadonlySet<string> =>
    new Set([...SHARED_BASES, ...networkFiles(project).flatMap(({ classes }) => classes.map(({ name }) => name))]),
);

export const isNetworked: (info: ClassInfo) => boolean = memoize(
  (info: ClassInfo): boolean =>
    info.isA("AActor", ...SHARED_BASES) &&
    (habitatOf(info.ancestry).machines & CLIENTS) !== NOWHERE &&
    (hasNetworkMembers(info) ||
      info.declaration.bases.some(({ name }) => sharedBasesIn(info.project).has(name)) ||
      info.functions.some((fn) => fn.mentionsAny(NETWORK_WORDS))),
);
