import { print, someWithin } from "../../facts/cpp/expressions.ts";
import type { Expression, Variable } from "../../facts/cpp/syntax.ts";
import { ANGLE_FIELD } from "../../unreal/client-data.ts";
import { MOVEMENT_MEMBER } from "../../unreal/conventions/client-data.ts";
import { HEALTH_NAME } from "../../unreal/damage.ts";
import { type Storage, storageOf } from "../flow/storage.ts";
import { recordDamage } from "./damage.ts";
import { type Frame, placeOf, record, recordAction } from "./frame.ts";
import { type Slot, withSlot } from "./state.ts";
import {
  carrying,
  type Hop,
  isChosenObject,
  isDirect,
  readField,
  type Taint,
  type Value,
  withChecks,
} from "./values.ts";

export function memberSlot({ receiver }: Frame, name: string): string {
  return `${receiver.key}/${name}`;
}

export function assignLocal(frame: Frame, variable: Variable, value: Value): void {
  const { steering } = frame;
  const stored = steering.length > 0 ? { ...value, taints: [...value.taints, ...steering] } : value;
  // A local may be filled in by code that is not followed, so its first constant is not relied on.
  frame.state = withSlot(frame.state, variable, stored.enumerator ? carrying(stored.taints) : stored);
}

/** Puts a value into `target`. With `old`, it is added to what was there. */
export function assign(frame: Frame, at: Expression, target: Expression, value: Value, old?: Value): void {
  const variable = target.kind === "name" ? target.variable : undefined;
  const isAlias = variable?.type.isReference && variable.parameterIndex === undefined;
  if (variable && !isAlias) {
    assignLocal(frame, variable, old ? carrying([...old.taints, ...value.taints]) : value);
    return;
  }
  const owners = chosenOwnersOf(frame, target);
  if (owners.length > 0) {
    const name = "name" in target ? target.name : print(target);
    const isHurt = at.kind === "assignment" && at.operator === "-=" && HEALTH_NAME.test(name);
    if (isHurt) recordDamage(frame, at, owners, { target: name, role: "target", properties: [] });
    else recordAction(frame, at, owners, name);
  }
  const isRelevant = value.taints.length > 0 || (frame.values.get(target)?.taints.length ?? 0) > 0;
  const storage = isRelevant ? storageOf(frame.fn, target) : undefined;
  if (!storage) return;

  const names = storage.fields.map(({ name }) => name);
  const isAngle = storage.variable && !storage.fields.at(-1)?.property && ANGLE_FIELD.test(names.at(-1) ?? "");
  if (isAngle) record(frame, at, value.taints.filter(isDirect), { kind: "look-up", target: print(target) });
  const taints = isAngle ? [] : value.taints.map((taint) => withChecks(taint, frame.state.checks));
  const replaces = !old && target.kind !== "index";
  if (storage.variable) {
    update(frame, storage.variable, names, taints, replaces);
    const { type, initialValue, parameterIndex } = storage.variable;
    const isBorrowed =
      parameterIndex === undefined && (type.isPointer || type.isReference) && initialValue?.kind !== "composite";
    if (isBorrowed) record(frame, at, taints.filter(isDirect), { kind: "unknown", target: print(target) });
  } else if (!storage.object && frame.receiver.isStruct) {
    const kept = accumulates(at) ? taints.map((taint) => ({ ...taint, isSummed: true })) : taints;
    update(frame, frame.receiver.key, names, kept, replaces);
  } else {
    record(frame, at, taints.filter(isDirect), { kind: "operand", target: print(target) });
    recordWrite(frame, at, storage, taints, owners.length > 0);
    const [first = "", ...rest] = names;
    const step: Hop = { ...placeOf(frame, at), kind: "store", fn: frame.fn, member: first };
    const stored = taints.filter(isDirect).map((taint) => ({ ...taint, trail: [...taint.trail, step] }));
    if (!storage.object) update(frame, memberSlot(frame, first), rest, stored, replaces);
  }
}

/** The objects of the client's choosing that hold `target`. */
function chosenOwnersOf(frame: Frame, target: Expression): readonly Taint[] {
  if (target.kind === "name") {
    if (!target.variable) return frame.receiver.taints;
    const aliased = target.variable.type.isReference ? frame.state.slots.get(target.variable) : undefined;
    return aliased?.taints.filter((taint) => taint.form === "property" && isChosenObject(taint)) ?? [];
  }
  if (target.kind === "index") return chosenOwnersOf(frame, target.object);
  if (target.kind !== "member") return [];
  if (!target.isArrow) return chosenOwnersOf(frame, target.object);
  return frame.values.get(target.object)?.taints.filter(isChosenObject) ?? [];
}

function update(
  frame: Frame,
  slot: Slot,
  fields: readonly string[],
  taints: readonly Taint[],
  replaces: boolean,
): void {
  const isReplaced = ({ within }: Taint): boolean =>
    replaces && fields.every((field, index) => within[index] === field);
  const kept = (frame.state.slots.get(slot)?.taints ?? [])
    .filter((taint) => !isReplaced(taint))
    .map((taint) => (replaces ? withClampedField(taint, fields, taints) : taint));
  const added = taints.map((taint) => ({ ...taint, within: [...fields, ...taint.within].slice(0, 4) }));
  frame.state = withSlot(frame.state, slot, carrying([...kept, ...added]));
}

/** `Spot.X = FMath::Clamp(Spot.X, ...)` bounds that part of the whole. */
function withClampedField(whole: Taint, fields: readonly string[], stored: readonly Taint[]): Taint {
  const [field] = fields.reduce<Taint[]>(readField, [whole]);
  if (!field || field.input.key === whole.input.key) return whole;
  const clamps = stored
    .filter(({ input }) => input.key === field.input.key)
    .flatMap(({ checks }) => checks.filter(({ isClamp }) => isClamp));
  return withChecks(whole, clamps);
}

function recordWrite(
  frame: Frame,
  at: Expression,
  { fields, object }: Storage,
  taints: readonly Taint[],
  isOnChosenObject: boolean,
): void {
  const target = fields.map(({ name }) => name).join(".");
  const properties = fields.flatMap(({ property }) => property ?? []);
  const name = fields.find(({ name }) => !/^[XYZ]$/.test(name))?.name ?? "";
  const isAnothers = object !== undefined || frame.receiver.taints.length > 0;
  const isMovement = MOVEMENT_MEMBER.test(name) && movesPlayer(frame, object);
  const use = { target, properties, fields: fields.map(({ name }) => name), isOnChosenObject };
  for (const taint of taints.filter((taint) => isDirect(taint) || taint.form === "property")) {
    const isDamage =
      taint.isNegated &&
      HEALTH_NAME.test(target) &&
      (isAnothers || /Damage|Dmg/i.test(taint.input.name + frame.fn.name));
    if (isDamage) recordDamage(frame, at, [taint], { target, properties });
    else
      record(frame, at, [taint], {
        ...use,
        kind: isMovement ? "move" : "write",
        accumulates: taint.isSummed || accumulates(at),
      });
  }
}

/** `Gold += N`, `Gold = Min(Gold + N, Most)`, `Bytes.Append(More)`. */
function accumulates(at: Expression): boolean {
  if (at.kind !== "assignment") return at.kind === "call" && at.name === "Append";
  const isOldValue = (inner: Expression): boolean => inner.kind === at.target.kind && print(inner) === print(at.target);
  const isSum = (inner: Expression): boolean =>
    inner.kind === "binary" && /^[-+*]$/.test(inner.operator) && [inner.left, inner.right].some(isOldValue);
  return at.operator !== "=" || someWithin(at.value, isSum);
}

function movesPlayer({ fn }: Frame, object: Expression | undefined): boolean {
  if (object) return /Move/.test(print(object));
  return fn.name.includes("Move") || fn.ancestry.some((name) => /Pawn|Character|Movement|Vehicle/.test(name));
}
