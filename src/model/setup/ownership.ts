import type { Call, Expression } from "../../facts/cpp/syntax.ts";
import { unique } from "../../support/collections.ts";
import { memoize } from "../../support/memoize.ts";
import { AI_DRIVER } from "../../unreal/players.ts";
import {
  CONNECTED_ACTORS,
  CONNECTION_FUNCTIONS,
  localKindOf,
  OBJECT_CREATORS,
  SPAWN_OWNER_POSITIONS,
  SUBOBJECT_CREATORS,
  UNREPLICATED_BASES,
} from "../../unreal/replication.ts";
import { sendersOf } from "../calls/calls.ts";
import { callsNamed, flowOf, type Site } from "../flow/sites.ts";
import { isAiPawn, takesNoInput } from "../reach/ai-pawns.ts";
import { couldBlueprint } from "../reach/blueprint.ts";
import type { ClassInfo } from "../symbols/class-info.ts";
import { areConstructorsKnown, familyDeclares, familyOf, outsideBaseOf } from "../symbols/family.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";
import type { Rpc } from "../symbols/rpc.ts";
import { ancestryOf, typeOf } from "../symbols/types.ts";
import { classesCreatedBy, creationsOf, mayBeInstanceOf } from "./creation.ts";

/** Why no client owns the instances of a class. */
export interface Unowned {
  readonly kind: "game-state" | "no-owner" | "ai-pawn";
  /** For a component, the constructors that create it. */
  readonly hosts: readonly Site<Call>[];
  /** Blueprints can add the component to any actor, a player's included. */
  readonly mayHaveOtherHosts?: boolean;
}

/** Nothing when a client owns it, and also when the C++ leaves that open. */
export function whyUnowned(info: ClassInfo): Unowned | undefined {
  const unowned = whyUnownedInCpp(info);
  return unowned?.mayHaveOtherHosts ? undefined : unowned;
}

/** The same for the instances that C++ makes, whatever Blueprints add. */
export const whyUnownedInCpp = memoize((info: ClassInfo): Unowned | undefined => {
  if (info.isA("AGameStateBase", "UGameStateComponent")) {
    return familyDeclares(info, CONNECTION_FUNCTIONS) ? undefined : { kind: "game-state", hosts: [] };
  }
  if (isAiPawn(info)) return isHandedToPlayer(info) ? undefined : { kind: "ai-pawn", hosts: [] };
  if (info.isA("AActor")) return isNeverOwned(info) ? { kind: "no-owner", hosts: [] } : undefined;
  const hosts = info.isA("UActorComponent") ? creationsOf(info, [...SUBOBJECT_CREATORS, ...OBJECT_CREATORS]) : [];
  const kinds = hosts.map(({ fn: { owner, isConstructor } }) =>
    isConstructor && owner?.isA("AActor") ? whyUnowned(owner)?.kind : undefined,
  );
  if (hosts.length === 0 || kinds.includes(undefined)) return undefined;
  const kind = kinds.find((each) => each !== "game-state") ?? "game-state";
  return { kind, hosts, mayHaveOtherHosts: couldBlueprint.add(info) };
});

/**
 * Whether any client can own the object that a Server RPC is on, as far as the C++ shows. The engine drops every other
 * client's call, a cheater's included.
 */
export function canClientSend(rpc: Rpc): boolean {
  const { owner } = rpc;
  if (owner.isA("AGameModeBase", "AAIController") || whyUnowned(owner)) return false;
  const senders = owner.isA("APawn") && takesNoInput(owner) ? sendersOf(rpc) : [];
  return senders.length === 0 || !senders.every(({ fn }) => fn.ancestry.some((name) => AI_DRIVER.test(name)));
}

function isNeverOwned(info: ClassInfo): boolean {
  if (info.isA(...CONNECTED_ACTORS) || localKindOf(info.ancestry)) return false;
  const base = outsideBaseOf(info);
  if (!UNREPLICATED_BASES.has(base) && base !== "ALevelScriptActor") return false;
  if (familyDeclares(info, CONNECTION_FUNCTIONS) || !areConstructorsKnown(info)) return false;
  return !expectsOwner(info) && !isGivenOwner(info) && !isSpawnedWithOwner(info);
}

/** A player can own a pawn that an AI steers, or take it over. */
function isHandedToPlayer(pawn: ClassInfo): boolean {
  const isPossessed = pawn.project
    .functionsMentioning("Possess")
    .flatMap((fn) => callsNamed(fn, "Possess"))
    .some(
      ({
        fn,
        expression: {
          receiver,
          arguments: [taken],
        },
      }) => {
        const taker = receiver ? ancestryOf(fn, typeOf(fn, receiver)) : fn.ancestry;
        return !taker.includes("AAIController") && taken !== undefined && mayBeInstanceOf(fn, taken, pawn);
      },
    );
  return isPossessed || familyDeclares(pawn, CONNECTION_FUNCTIONS) || isGivenOwner(pawn);
}

/** A class that reads its owner gets one somewhere, if only in a Blueprint. */
function expectsOwner(info: ClassInfo): boolean {
  const readsOwner = (fn: FunctionInfo): boolean =>
    fn.name === "OnRep_Owner" ||
    callsNamed(fn, "GetOwner", "HasLocalNetOwner", "HasNetOwner").some(({ expression }) => !expression.receiver);
  return familyOf(info).some(({ functions }) => functions.some(readsOwner));
}

function isGivenOwner(info: ClassInfo): boolean {
  return info.project
    .functionsMentioning("SetOwner")
    .flatMap((fn) => callsNamed(fn, "SetOwner"))
    .some(({ fn, expression: { receiver, arguments: values } }) => {
      if (!isPresent(values[0])) return false;
      return receiver ? mayBeInstanceOf(fn, receiver, info) : familyOf(info).some((member) => member === fn.owner);
    });
}

function isSpawnedWithOwner(info: ClassInfo): boolean {
  const names = familyOf(info).map(({ name }) => name);
  const spawners = [...SPAWN_OWNER_POSITIONS.keys()];
  const isOfFamily = ({ fn, expression, parent }: Site<Call>): boolean =>
    [...classesCreatedBy(fn, expression), parent?.kind === "cast" ? parent.type.name : ""].some((name) =>
      names.includes(name),
    ) ||
    (expression.typeArguments.every(({ name }) => name === "AActor") && fn.mentionsAny(names));
  return unique(spawners.flatMap((word) => info.project.functionsMentioning(word)))
    .flatMap((fn) => callsNamed(fn, ...spawners))
    .some((site) => passesOwner(site) && isOfFamily(site));
}

function passesOwner({ fn, expression: call }: Site<Call>): boolean {
  const position = SPAWN_OWNER_POSITIONS.get(call.name);
  if (position !== undefined) return isPresent(call.arguments[position]);
  const last = call.arguments.at(-1);
  const variable = last?.kind === "name" ? last.variable : undefined;
  const isMadeHere = variable !== undefined && variable.parameterIndex === undefined && !variable.initialValue;
  // Spawn parameters that were filled in elsewhere may name an owner.
  if (!isMadeHere)
    return last !== undefined && "name" in last && /^(?!FActorSpawn).*(?:Param|SpawnInfo)/.test(last.name);
  return flowOf(fn).sites.some(({ expression }) => {
    if (expression.kind !== "assignment" || expression.target.kind !== "member") return false;
    const { object, name } = expression.target;
    return name === "Owner" && object.kind === "name" && object.variable === variable && isPresent(expression.value);
  });
}

function isPresent(value: Expression | undefined): boolean {
  return value !== undefined && value.kind !== "literal";
}

/** Whether there is one instance for each player: a pawn that takes input, a controller, or a component made for one. */
export const isPlayersOwn: (info: ClassInfo) => boolean = memoize((info: ClassInfo): boolean => {
  if (info.isA("APawn")) return !takesNoInput(info);
  if (info.isA("APlayerController", "UPawnComponent", "UControllerComponent")) return true;
  const hosts = info.isA("UActorComponent") ? creationsOf(info, SUBOBJECT_CREATORS) : [];
  return hosts.length > 0 && hosts.every(({ fn: { owner } }) => owner?.isA("AActor") && isPlayersOwn(owner));
});
