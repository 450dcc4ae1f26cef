import {
  classesHeldBy,
  deliveryOf,
  existsOnServerAlone,
  feedsItself,
  isConstruction,
  isLocalVariantOf,
  likelyPathsTo,
  type Need,
  needsOf,
  type Path,
  type Property,
  restoresDefault,
  usesOf,
  type Write,
  writersOf,
} from "../../src/model/index.ts";
import { groupBy } from "../../src/support/collections.ts";
import { DELEGATE_BINDING } from "../../src/unreal/callbacks.ts";
import { OFFLINE_CLASS } from "../../src/unreal/conventions/players.ts";
import { CAMERA_CLASS, SERVERS_OWN, STARTING_VALUE } from "../../src/unreal/conventions/presentation.ts";
import { DEBUG_SWITCH } from "../../src/unreal/conventions/state.ts";
import { DEFERRING_CALL } from "../../src/unreal/effects.ts";
import { CLIENTS, type Machines, OTHER_CLIENT } from "../../src/unreal/machines.ts";
import { PLUMBING_TYPE } from "../../src/unreal/state.ts";
import { isForOnlookers } from "../shared/writes/needs.ts";
import { isReloaded, type UnsharedChange, unsharedChangeOf } from "./changes.ts";
import { hasReplicatedTwin, isTakenBack } from "./servers-own.ts";

/** A member that nothing carries, with a change that some clients never make and a place where they need it. */
export interface UnsentState extends UnsharedChange {
  /** All clients, or those that do not own the actor. */
  readonly victims: Machines;
  /** Absent where only Blueprint can be what reads it. */
  readonly need: Need | undefined;
  /** False where the starting value may be the right one for clients. */
  readonly isClear: boolean;
}

interface Part {
  readonly writes: readonly Write[];
  /** Absent for the member as a whole. */
  readonly field: string | undefined;
}

export function unsentStateOf(property: Property): UnsentState | undefined {
  const { type, declaration } = property;
  const isPlumbing =
    [type, ...type.arguments].some(({ name }) => PLUMBING_TYPE.test(name)) ||
    classesHeldBy(property).some((held) => held.isA("UWidget"));
  if (declaration.isStatic || isPlumbing || property.hasSpecifier("BlueprintAssignable")) return undefined;
  const news = deliveryOf(property).changes.filter((change) => !restoresDefault(property, change));
  if (news.length === 0 || isSetUpByEachMachine(property)) return undefined;
  if (news.some(({ operation }) => DELEGATE_BINDING.test(operation))) return undefined;

  for (const part of partsOf(property, news)) {
    const state = unsentPartOf(property, part);
    if (state) return state;
  }
  return undefined;
}

function unsentPartOf(property: Property, part: Part): UnsentState | undefined {
  const { type, owner } = property;
  const change = unsharedChangeOf(property, part.writes);
  if (!change) return undefined;
  const victims = change.producers & CLIENTS ? OTHER_CLIENT : CLIENTS;
  // What else the owner tells its own animation is for its own view.
  if (victims === OTHER_CLIENT && owner.isA("UAnimInstance") && change.path?.occasion !== "input") return undefined;
  const all = needsOf(property, victims);
  // What else such a test lets through is the client's side of the same request.
  const rechecked = all.filter((need) => isCheckedAgainByServer(property, need)).map(({ use }) => use.site);
  const needs = all.filter(
    (need) =>
      readsPart(need, part) &&
      (victims === CLIENTS || isForOnlookers(property, need)) &&
      !(need.use.isTest && rechecked.includes(need.use.site)),
  );
  const need = needs.find(
    ({ kind, use }) => kind !== "shared" || (use.purpose === "display" && !use.isTest && !type.isPointer),
  );
  if (!need && !isThereForBlueprint(property, change)) return undefined;
  // An actor that is placed in the level brings the value to every client with it.
  const isMoot =
    property.hasSpecifier("EditInstanceOnly") ||
    existsOnServerAlone(owner) ||
    part.writes.every(isOffline) ||
    [DEBUG_SWITCH, SERVERS_OWN].some((pattern) => pattern.test(property.name)) ||
    part.writes.every(
      (write) => isTakenBack(property, write) || hasReplicatedTwin(write) || isReloaded(write) || isReset(write),
    ) ||
    part.writes.some(({ site }) => isLocalVariantOf(owner, site.fn.owner));
  return { ...change, victims, need, isClear: (!need || showsVictim(need, victims)) && !isMoot };
}

function showsVictim({ kind, use, path }: Need, victims: Machines): boolean {
  // What a timer or a callback does with the value was not followed.
  const isHandedOn = !use.isTest && use.effect?.kind !== "write" && DEFERRING_CALL.test(use.effect?.name ?? "");
  const isForOwnView = victims === OTHER_CLIENT && CAMERA_CLASS.test(path.route.start.className);
  return kind !== "shared" && !isHandedOn && !isForOwnView;
}

function isReset({ operation, values: [value] }: Write): boolean {
  return operation === "=" && value?.kind === "name" && !value.variable && STARTING_VALUE.test(value.name);
}

/**
 * No C++ depends on it and Blueprint can read it, in a class whose Blueprint readers are on every machine: an animation
 * graph, or the widgets that show the game's and the players' state.
 */
function isThereForBlueprint(property: Property, { producers, relay }: UnsharedChange): boolean {
  const { owner, type } = property;
  const isPose = owner.isA("UAnimInstance") || (owner.isA("APawn") && /^(?:bool$|E[A-Z])/.test(type.name));
  const isShown = isPose || owner.isA("AGameStateBase", "APlayerState");
  if (!isShown || relay || producers & CLIENTS || type.isPointer) return false;
  const { uses, isOpenToBlueprint } = deliveryOf(property);
  return isOpenToBlueprint && uses.every((use) => use.purpose === "blueprint" || feedsItself(use, property));
}

/** The fields of a struct member can each be changed and needed in a place of their own. */
function partsOf(property: Property, writes: readonly Write[]): Part[] {
  const byField = groupBy(
    writes,
    ({ storage: { fields } }) => fields[fields.findIndex((field) => field.property === property) + 1]?.name,
  );
  if (byField.has(undefined) || property.type.arguments.length > 0) return [{ writes, field: undefined }];
  return [...byField].map(([field, own]) => ({ writes: own, field }));
}

function readsPart({ use: { read } }: Need, { field }: Part): boolean {
  return field === undefined || read.parent?.kind !== "member" || read.parent.name === field;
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
