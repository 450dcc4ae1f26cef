import {
  type ClassInfo,
  classesHeldBy,
  deliveryOf,
  existsOnServerAlone,
  guardedTo,
  hasNetworkMembers,
  isConstruction,
  isLocalVariantOf,
  isServerOnly,
  likelyPathsTo,
  type Need,
  needsOf,
  networkFiles,
  networkMemberNames,
  type Path,
  type Project,
  type Property,
  restoresDefault,
  usesOf,
  type Write,
  writersOf,
} from "../../src/model/index.ts";
import { memoize } from "../../src/support/memoize.ts";
import { DELEGATE_BINDING } from "../../src/unreal/callbacks.ts";
import { habitatOf } from "../../src/unreal/classes.ts";
import { DEBUG_SWITCH } from "../../src/unreal/conventions/state.ts";
import { CLIENTS, type Machines, NOWHERE, OTHER_CLIENT, SERVER } from "../../src/unreal/machines.ts";
import { OFFLINE_CLASS } from "../../src/unreal/players.ts";
import { PLUMBING_TYPE } from "../../src/unreal/state.ts";
import { isForOnlookers } from "../shared/writes/needs.ts";

/** A member that nothing carries, with a change that some clients never make and a place where they need it. */
export interface UnsentState {
  readonly write: Write;
  /** The machines that make the change. */
  readonly producers: Machines;
  /** All clients, or those that do not own the actor. */
  readonly victims: Machines;
  readonly need: Need;
  /** False where the starting value may be the right one for clients. */
  readonly isClear: boolean;
}

const NETWORK_WORDS = ["HasAuthority", "ROLE_Authority", "bReplicates", "SetReplicates", "SetIsReplicatedByDefault"];
const SHARED_BASES = [
  "AGameStateBase",
  "AGameState",
  "APlayerState",
  "ACharacter",
  "APlayerController",
  "UActorComponent",
];

/** A class with such a member has one of these words. */
export function networkedClassWords(project: Project): string[] {
  return [...NETWORK_WORDS, ...(isMultiplayer(project) ? SHARED_BASES : []), ...networkMemberNames(project)];
}

function isMultiplayer(project: Project): boolean {
  return networkFiles(project).length > 0 || project.filesMentioning("AGameModeBase").length > 0;
}

export const isNetworked: (info: ClassInfo) => boolean = memoize(
  (info: ClassInfo): boolean =>
    info.isA("AActor", "UActorComponent") &&
    (habitatOf(info.ancestry).machines & CLIENTS) !== NOWHERE &&
    (hasNetworkMembers(info) ||
      (isMultiplayer(info.project) && info.declaration.bases.some(({ name }) => SHARED_BASES.includes(name))) ||
      info.functions.some((fn) => fn.mentionsAny(NETWORK_WORDS))),
);

export function unsentStateOf(property: Property): UnsentState | undefined {
  const { type, declaration, owner } = property;
  const isPlumbing =
    [type, ...type.arguments].some(({ name }) => PLUMBING_TYPE.test(name)) ||
    classesHeldBy(property).some((held) => held.isA("UWidget"));
  if (declaration.isStatic || isPlumbing || property.hasSpecifier("BlueprintAssignable")) return undefined;
  const news = deliveryOf(property).changes.filter((change) => !restoresDefault(property, change));
  if (news.length === 0 || isSetUpByEachMachine(property)) return undefined;
  if (news.some(({ operation }) => DELEGATE_BINDING.test(operation))) return undefined;

  const production = productionOf(property, news);
  if (!production) return undefined;
  const { write, producers } = production;
  const victims = producers & CLIENTS ? OTHER_CLIENT : CLIENTS;
  const needs = needsOf(property, victims).filter(
    (need) => (victims === CLIENTS || isForOnlookers(property, need)) && !isCheckedAgainByServer(property, need),
  );
  const need = needs.find(
    ({ kind, use }) => kind !== "shared" || (use.purpose === "display" && !use.isTest && !type.isPointer),
  );
  if (!need) return undefined;
  // An actor that is placed in the level brings the value to every client with it.
  const isMoot =
    property.hasSpecifier("EditInstanceOnly") ||
    existsOnServerAlone(owner) ||
    news.every(isOffline) ||
    DEBUG_SWITCH.test(property.name) ||
    news.some(({ site }) => isLocalVariantOf(owner, site.fn.owner));
  return { write, producers, victims, need, isClear: need.kind !== "shared" && !isMoot };
}

/** Nothing when every client can work the value out for itself. */
function productionOf(
  property: Property,
  news: readonly Write[],
): Pick<UnsentState, "write" | "producers"> | undefined {
  let producers = NOWHERE;
  let hasStartingValue = false;
  const made: { write: Write; path: Path | undefined }[] = [];
  for (const write of news) {
    const paths = likelyPathsTo(write.site);
    const isStart = (path: Path): boolean => isStartUp(path) && (path.route.machines & CLIENTS) !== NOWHERE;
    const inPlay = paths.filter((path) => !isStart(path) && path.occasion !== "teardown");
    hasStartingValue ||= paths.some(isStart);
    for (const { route } of inPlay) producers |= route.machines;
    // A tick that leaves other clients out has chosen to.
    if (producers & OTHER_CLIENT || inPlay.some(isOwnersTick)) return undefined;
    if (paths.length === 0 && isServerOnly(write.site)) producers |= guardedTo(write.site) & SERVER;
    if (inPlay.length > 0 || isServerOnly(write.site)) made.push({ write, path: inPlay[0] });
  }
  // Where each machine starts with a value of its own, only a later change of a plain value leaves clients behind.
  const isPlain = !property.type.isPointer && property.type.arguments.length === 0;
  const isLater = ({ path }: { path: Path | undefined }): boolean => !path || !isStartUp(path);
  const change = made.find(isLater) ?? (hasStartingValue ? undefined : made[0]);
  return change && (isPlain || !hasStartingValue) ? { write: change.write, producers } : undefined;
}

function isStartUp({ occasion, route: { start } }: Path): boolean {
  return occasion === "start-up" || occasion === "constructor" || /^(?:PossessedBy|OnPossess)$/.test(start.symbol);
}

function isOwnersTick({ occasion, route }: Path): boolean {
  return occasion === "tick" && (route.machines & CLIENTS) !== NOWHERE;
}

/** Only a part of the game that has no remote players makes the write. */
function isOffline({ site }: Write): boolean {
  const paths = likelyPathsTo(site);
  const passesOffline = ({ route: { start, steps } }: Path): boolean =>
    [start, ...steps.map(({ fn }) => fn)].some(({ className }) => OFFLINE_CLASS.test(className));
  return paths.length > 0 && paths.every(passesOffline);
}

/** A pointer that construction fills in is each machine's own. */
function isSetUpByEachMachine(property: Property): boolean {
  return (
    property.type.isPointer &&
    writersOf(property).some((write) => isConstruction(write.site.fn) && !restoresDefault(property, write))
  );
}

/** A stale value that only lets a request through does no harm where the server tests its own copy. */
function isCheckedAgainByServer(property: Property, { use }: Need): boolean {
  if (!use.isTest || use.effect?.kind !== "rpc" || !/^(?:bool|u?int\d+|float|double)$/.test(property.type.name))
    return false;
  const bodies = use.effect.rpc.implementations;
  return usesOf(property).some(
    (other) => other.isTest && likelyPathsTo(other.site).some(({ route }) => bodies.includes(route.start)),
  );
}
