import type { Call } from "../../src/facts/cpp/syntax.ts";
import {
  ancestryOf,
  type ClassInfo,
  callsNamed,
  classesCreatedBy,
  classesHeldBy,
  classOf,
  defaultOf,
  type FunctionInfo,
  familyDeclares,
  familyOf,
  gameOf,
  isDefaultSubobject,
  isSentField,
  mayTurnOn,
  networkSwitch,
  outsideBaseOf,
  type Project,
  type Property,
  type Site,
  structsSentIn,
  typeOf,
} from "../../src/model/index.ts";
import { unique } from "../../src/support/collections.ts";
import { memoize } from "../../src/support/memoize.ts";
import {
  ASSET_SPECIFIERS,
  NETWORK_SUPPORT_FUNCTIONS,
  OBJECT_CREATORS,
  SUBOBJECT_LIST_FLAG,
  SUBOBJECT_SENDERS,
} from "../../src/unreal/replication.ts";

/** A plain object that a replicated property points at, and that nothing sends with it. */
export interface UnsentSubobject {
  readonly type: ClassInfo;
  readonly creation: Site<Call>;
}

export function unsentSubobjectOf(property: Property): UnsentSubobject | undefined {
  const { owner } = property;
  if (!owner.isA("AActor", "UActorComponent")) return undefined;
  const structs = structsSentIn(property);
  const fields = structs.flatMap(({ properties }) => properties).filter(isSentField);
  const types = [property, ...fields].flatMap(classesHeldBy).filter(isPlainObject);
  if (types.length === 0 || [...familyOf(owner), ...structs].some(sendsSubobjects)) return undefined;
  // A player's parts may point at what another of them sends. An actor that stands alone is relevant to other clients.
  const standsAlone = owner.isA("AActor") && !owner.isA("APawn", "AController", "AInfo");
  for (const type of types) {
    const creations = creationsIn(owner.project).filter((site) => makes(site, type));
    const creation = creations.find(({ fn }) => fn.ancestry.includes(owner.name)) ?? creations[0];
    if (creation && !isDefaultSubobject(type) && !isSentElsewhere(type, standsAlone)) return { type, creation };
  }
  return undefined;
}

/** One that can be edited inline may be part of an asset, which every machine has. */
function isPlainObject(info: ClassInfo): boolean {
  const mayBeAsset = info.lineage.some(({ declaration }) =>
    declaration.annotation?.specifiers.has(...ASSET_SPECIFIERS),
  );
  return outsideBaseOf(info) === "UObject" && (!mayBeAsset || isSupported(info));
}

export function isSupported(info: ClassInfo): boolean {
  return familyDeclares(info, NETWORK_SUPPORT_FUNCTIONS);
}

const sendsSubobjects = memoize(({ functions }: ClassInfo) =>
  functions.some((fn) => fn.mentionsAny(SUBOBJECT_SENDERS)),
);

const creationsIn = memoize((project: Project) => callsIn(project, OBJECT_CREATORS));

const sendingsIn = memoize((project: Project) => callsIn(project, SUBOBJECT_SENDERS));

function callsIn(project: Project, names: readonly string[]): Site<Call>[] {
  return unique(names.flatMap((name) => project.functionsMentioning(name))).flatMap((fn) => callsNamed(fn, ...names));
}

function makes({ fn, expression }: Site<Call>, type: ClassInfo): boolean {
  return classesCreatedBy(fn, expression).some((name) => fn.project.classNamed(name, fn.file)?.isA(type.name));
}

/** An argument of unknown type may be anything. An actor that stands alone cannot count on what goes with a player. */
function isSentElsewhere(type: ClassInfo, standsAlone: boolean): boolean {
  return sendingsIn(type.project).some(({ fn, expression }) => {
    // An object that registers itself does so with whichever actor holds it.
    if (expression.arguments[0]?.kind === "this" && type.isA(fn.className)) return true;
    if (standsAlone && !isPartOfWorld(fn)) return false;
    // An object may be handed the channel, and send itself.
    if (expression.receiver && classOf(fn, expression.receiver)?.isA(type.name)) return true;
    const sent = expression.arguments[0] && typeOf(fn, expression.arguments[0]);
    if (!sent) return !standsAlone;
    return type.isA(sent.name) || ancestryOf(fn, sent).includes(type.name);
  });
}

/** It belongs to the game state or an actor that is always relevant, or to a plain object that one of those holds. */
function isPartOfWorld({ owner, project }: FunctionInfo): boolean {
  const isEverywhere = (info: ClassInfo): boolean =>
    info.isA("AGameStateBase") || (info.isA("AActor") && mayTurnOn(defaultOf(info, "alwaysRelevant")));
  if (!owner || outsideBaseOf(owner) !== "UObject") return owner !== undefined && isEverywhere(owner);
  return project
    .filesMentioning(owner.name)
    .flatMap(({ classes }) => classes)
    .some((info) => info.properties.flatMap(classesHeldBy).includes(owner) && isEverywhere(info));
}

/** Whether a game, and not a plugin for one, leaves the class on the older way and gives it no override for that. */
export function isListIgnoredBy(info: ClassInfo): boolean {
  const isGame = gameOf(info).files.some(({ path }) => /\.uproject$/i.test(path));
  const isOnByDefault = networkSwitch(info, "registeredSubObjectList")?.value || networkSwitch(info, "iris")?.value;
  const setsFlag = (fn: FunctionInfo): boolean => fn.words.has(SUBOBJECT_LIST_FLAG);
  const family = familyOf(info);
  return (
    isGame &&
    !isOnByDefault &&
    /^(?:AActor|APawn|ACharacter|UActorComponent)$/.test(outsideBaseOf(info)) &&
    !familyDeclares(info, ["ReplicateSubobjects"]) &&
    !family.some(({ functions }) => functions.some(setsFlag))
  );
}
