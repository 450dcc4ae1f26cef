import type { Severity } from "../../../src/diagnostic/violation.ts";
import { print, throughLocals } from "../../../src/facts/cpp/expressions.ts";
import { ancestryOf, type ClientFlow, type Sink, typeOf } from "../../../src/model/index.ts";
import {
  BONE_POSE_CALLS,
  CLIENT_AUTHORITY_SWITCH,
  MOVE_REPLAY_CALLS,
  PHYSICS_PUSH,
  TRACKED_COMPONENTS,
} from "../../../src/unreal/sinks.ts";
import { requiredOnTheWay } from "./chain.ts";

const PAWN_OR_MOVER = /Pawn|Character|Movement|Vehicle/;
/** They give the actor that a component or an ability works for, or the component that carries a whole actor. */
const WHOLE_ACTOR = /Owner|Avatar|Pawn|Character|Root|Capsule|UpdatedComponent/;

/** A teleport or a speed hack blocks. The server can only roughly judge where a limb, a ragdoll or a thrown thing goes. */
export function harmOfMoving({ sink, missing }: ClientFlow): Severity {
  if (isTrackedPose(sink) || authoritySwitchOf(sink)) return "notice";
  return missing !== "client-bound" && movesPawn(sink) && !followsRagdoll(sink) ? "error" : "warning";
}

/** The engine's setting without which the move is not made. */
export function authoritySwitchOf(sink: Sink): string | undefined {
  return requiredOnTheWay(sink, CLIENT_AUTHORITY_SWITCH);
}

/** It is input to a character's predicted move, which the server has to take from the client in order to replay it. */
export function isReplayedInput({ kind, taint }: Sink): boolean {
  return (kind === "move" || kind === "write") && taint.trail.some(({ fn }) => fn.mentionsAny(MOVE_REPLAY_CALLS));
}

/** A headset or a hand, whose place no machine but the client's can know. */
export function isTrackedPose(sink: Sink): boolean {
  const holder = sink.storedIn?.[0]?.owner.ancestry ?? [];
  return sink.kind === "move" && [...movedBy(sink), ...holder].some((name) => TRACKED_COMPONENTS.includes(name));
}

/** A stored place stands in for a bone's. Each machine simulates its own ragdoll, so the server has no better one. */
export function followsRagdoll({ taint: { trail } }: Sink): boolean {
  return trail.findLast(({ kind }) => kind === "load")?.fn.mentionsAny(BONE_POSE_CALLS) ?? false;
}

export function movesPawn(sink: Sink): boolean {
  const { fn, expression, target, properties } = sink;
  if (!fn || properties || expression?.kind !== "call" || target === "LaunchCharacter") return true;
  const moved = movedBy(sink);
  if (moved.some((name) => PAWN_OR_MOVER.test(name))) return true;
  const { receiver } = expression;
  if (!receiver) return false;
  const held = throughLocals(receiver);
  if (WHOLE_ACTOR.test("name" in held ? held.name : print(held))) return true;
  // A pawn that is driven by physics goes where its own body is pushed.
  const isOwnPart = held.kind === "name" ? !held.variable : held.kind === "call" && !held.receiver;
  const isActor = moved.includes("AActor");
  return isOwnPart && !isActor && PHYSICS_PUSH.test(target) && fn.ancestry.includes("APawn");
}

/** The class of what the call moves, and its bases. */
function movedBy({ fn, expression }: Sink): readonly string[] {
  if (!fn || expression?.kind !== "call") return [];
  return expression.receiver ? ancestryOf(fn, typeOf(fn, expression.receiver)) : fn.ancestry;
}
