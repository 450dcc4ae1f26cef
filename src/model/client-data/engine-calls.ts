import { print } from "../../facts/cpp/expressions.ts";
import type { Expression } from "../../facts/cpp/syntax.ts";
import { DAMAGE_MAGNITUDE, EFFECT_OUTPUT, HEALTH_NAME } from "../../unreal/damage.ts";
import { lastingTopicOf, momentaryTopicOf, UI_CALL } from "../../unreal/effects.ts";
import { CONTAINER, MUTATING_METHOD } from "../../unreal/members.ts";
import { COSMETIC_TOPICS, localTopicOf } from "../../unreal/presentation.ts";
import {
  CONSOLE_CALL,
  DISPLAY_CALL,
  GRANT_CALL,
  INDEXING_METHOD,
  MOVE_CALLS,
  SCENERY_COMPONENT,
  SELF_LIMITING_CALL,
  SPAWN_CALL,
  STATE_SETTER,
  STRUCT_COPY,
  TRACE_CALL,
} from "../../unreal/sinks.ts";
import { classOf, typeOf } from "../symbols/types.ts";
import { assign, assignLocal } from "./assign.ts";
import type { Invocation } from "./calls.ts";
import { checksOf, whenRecognised } from "./checks.ts";
import { isDamageCall, recordDamage, recordDamageCall } from "./damage.ts";
import { type Frame, record, recordAction, type SinkKind } from "./frame.ts";
import { askEngine } from "./queries.ts";
import { assuming } from "./state.ts";
import { asKey, carrying, isChosenObject, isDirect, type Taint, UNTAINTED, type Value } from "./values.ts";

const SINKS_BY_NAME: readonly (readonly [RegExp, SinkKind])[] = [
  [CONSOLE_CALL, "command"],
  [SPAWN_CALL, "spawn"],
  [GRANT_CALL, "grant"],
  [STATE_SETTER, "write"],
  [INDEXING_METHOD, "index"],
  [SELF_LIMITING_CALL, "look-up"],
  [new RegExp(`^(?:${MOVE_CALLS.join("|")})$`), "move"],
];

/** A call whose body is not followed: it is known by its name, or else is where the trail ends. */
export function callEngine(frame: Frame, invocation: Invocation): Value {
  const { call, receiver, values } = invocation;
  const { name } = call;
  for (const argument of call.arguments) forgetConstant(frame, argument);
  if (isDamageCall(frame.fn, call)) {
    recordDamageCall(frame, call, receiver, values);
    return UNTAINTED;
  }
  const given = values.flatMap(({ taints }) => taints);
  if (given.length === 0 && receiver.taints.length === 0) {
    // `Items.ContainsByPredicate(...)` is as good as the test inside it.
    return /ByPredicate$|^IsValid(?:Index)?$/.test(name)
      ? { ...UNTAINTED, whenTrue: values[0]?.whenTrue ?? [] }
      : UNTAINTED;
  }
  if (TRACE_CALL.test(name)) return trace(frame, invocation);
  if (feedsDamageEffect(invocation)) {
    recordDamage(frame, call, given, { target: name });
    return UNTAINTED;
  }
  if (onlyPresents(name) || movesOnlyScenery(frame, invocation)) {
    record(frame, call, given, { kind: "display", target: name });
    return UNTAINTED;
  }
  // It looks like a look-up, but takes any key and keeps it.
  if (name === "FindOrAdd" && call.receiver && given.some(isDirect)) {
    assign(frame, call, call.receiver, carrying(asKey(given)), receiver);
    assumePresent(frame, call, call.receiver, given);
    return UNTAINTED;
  }
  const named = SINKS_BY_NAME.find(([pattern]) => pattern.test(name))?.[1];
  // A project's own `Exec`, or the free `Swap`, only shares the name.
  const isNamesake =
    named === "command" ? !given.some(({ input }) => input.kind === "text") : named === "index" && !call.receiver;
  const kind = isNamesake ? undefined : named;
  // A call whose answer is thrown away was made for what it does, whatever its name suggests.
  const isCommand = frame.discarded === call && (!call.receiver || call.isArrow) && given.some(isDirect);
  const answer = kind || isCommand ? undefined : askEngine(frame, invocation);
  if (answer) return answer;

  const isEvent = name.startsWith("Execute_");
  const isOnObject = call.receiver ? call.isArrow : !frame.receiver.isStruct;
  const actedOn = (isEvent ? values[0] : isOnObject ? receiver : undefined)?.taints.filter(isChosenObject) ?? [];
  recordAction(frame, call, actedOn, name.replace(/^Execute_/, ""));
  if (kind) {
    const used = given.filter((taint) => isDirect(taint) || (taint.form === "property" && kind !== "index"));
    const target = kind === "index" && call.receiver ? print(call.receiver) : name;
    for (const taint of used) {
      // An actor that is given to a spawn is its owner or instigator, and decides neither what nor where.
      const isBystander = kind === "spawn" && isDirect(taint) && taint.input.kind === "object";
      record(frame, call, [taint], { kind: isBystander ? "unknown" : kind, target });
    }
  } else if (!changesReceiver(frame, invocation, given) && !setsAttribute(frame, invocation, given)) {
    const sent = call.receiver ? receiver.taints.filter((taint) => !isChosenObject(taint)) : [];
    record(frame, call, [...sent, ...given].filter(isDirect), { kind: "unknown", target: nameOf(invocation) });
    // If its answer is tested it may well be a check, so what follows is not proven open.
    return { ...UNTAINTED, whenTrue: checksOf(frame, call, given.filter(isDirect), whenRecognised) };
  }
  return UNTAINTED;
}

function onlyPresents(name: string): boolean {
  const lasting = lastingTopicOf(name);
  if (lasting) return COSMETIC_TOPICS.includes(lasting);
  return (momentaryTopicOf(name) ?? localTopicOf(name)) !== undefined || UI_CALL.test(name) || DISPLAY_CALL.test(name);
}

/** A light, a label or an effect has no collision, and stands for nothing in the game. */
function movesOnlyScenery({ fn }: Frame, { call: { name, receiver } }: Invocation): boolean {
  return (
    receiver !== undefined && MOVE_CALLS.includes(name) && SCENERY_COMPONENT.test(typeOf(fn, receiver)?.name ?? "")
  );
}

/** A delegate is named for itself, and not for `Broadcast`. */
function nameOf({ call }: Invocation): string {
  return call.receiver && !call.isArrow && /^(?:Broadcast|Execute(?:IfBound)?|)$/.test(call.name)
    ? print(call.receiver)
    : call.name;
}

/** A local that is handed over may be filled in. */
function forgetConstant(frame: Frame, argument: Expression): void {
  const inner = argument.kind === "unary" ? argument.operand : argument;
  const variable = inner.kind === "name" && !inner.variable?.type.isConst ? inner.variable : undefined;
  const value = variable && frame.state.slots.get(variable);
  if (variable && value && !(value.whenTrue && value.whenFalse)) assignLocal(frame, variable, carrying(value.taints));
}

function feedsDamageEffect({ call }: Invocation): boolean {
  if (call.name === "AddHitResult") return true;
  if (call.name === EFFECT_OUTPUT) return /Damage|Health/.test(print(call));
  return GRANT_CALL.test(call.name) && DAMAGE_MAGNITUDE.test(print(call));
}

function trace(frame: Frame, { call, values }: Invocation): Value {
  const isPoint = ({ input, form }: Taint): boolean =>
    form === "value" && input.kind !== "object" && input.kind !== "asset";
  const isOutput = (argument: Expression): boolean =>
    argument.kind === "name" && /Hit|Result/.test(argument.variable?.type.text ?? "");
  const [start = 1, end = start + 1] = call.arguments.flatMap((argument, index) =>
    index > 0 || typeOf(frame.fn, argument)?.name.startsWith("FVector") ? [index] : [],
  );
  const origin = values[start]?.taints.filter(isPoint) ?? [];
  // The size of the shape that is swept adds to the reach.
  const sizes = values.slice(end + 1).flatMap(({ taints }) => taints.filter(({ input }) => input.kind === "number"));
  const reach = [...(values[end]?.taints ?? []), ...sizes].filter(
    (taint) => isPoint(taint) && !origin.some(({ input }) => input === taint.input),
  );
  record(frame, call, origin, { kind: "trace-start", target: call.name });
  record(frame, call, reach, { kind: "trace-end", target: call.name });
  const traced = carrying([...origin, ...reach].map((taint) => ({ ...taint, form: "traced", within: [] })));
  for (const output of call.arguments.filter(isOutput)) assign(frame, call, output, traced);
  return UNTAINTED;
}

/** `Items.Add(Item)`, `Transform.SetLocation(Where)`. */
function changesReceiver(frame: Frame, { call, receiver, values }: Invocation, given: readonly Taint[]): boolean {
  const { receiver: target, name, isArrow } = call;
  if (
    !target ||
    !(MUTATING_METHOD.test(name) || name === STRUCT_COPY) ||
    /^(?:SetTimer|Add(?:Unique)?Dynamic|Add\w*Lambda|AddUObject)/.test(name)
  )
    return false;
  if (isArrow && !CONTAINER.test(typeOf(frame.fn, target)?.name ?? "")) return false;
  const [key, mapped] = values;
  const isMapEntry = key && mapped && (typeOf(frame.fn, target)?.name.endsWith("Map") ?? false);
  if (name === "Normalize") assign(frame, call, target, UNTAINTED);
  else if (isMapEntry) {
    assign(frame, call, target, carrying([...asKey(key.taints), ...mapped.taints]), receiver);
    assumePresent(frame, call, target, key.taints);
  } else if (name !== "Insert") assign(frame, call, target, carrying(given), receiver);
  else {
    record(frame, call, values[1]?.taints.filter(isDirect) ?? [], { kind: "index", target: print(target) });
    assign(frame, call, target, values[0] ?? UNTAINTED, receiver);
  }
  return true;
}

/** A map's `operator[]` stops the program only for a key that it lacks. */
function assumePresent(frame: Frame, at: Expression, map: Expression, keys: readonly Taint[]): void {
  const checks = checksOf(frame, at, keys.filter(isDirect), () => ["present"]);
  frame.state =
    assuming(
      frame.state,
      checks.map((check) => ({ ...check, array: print(map) })),
    ) ?? frame.state;
}

/** The setter that `ATTRIBUTE_ACCESSORS` writes has no body to follow. */
function setsAttribute(frame: Frame, { call }: Invocation, given: readonly Taint[]): boolean {
  const attribute = /^(?:Set|Init)(\w+)$/.exec(call.name)?.[1];
  const owner = attribute && (call.receiver ? classOf(frame.fn, call.receiver) : frame.fn.owner);
  const property = owner ? owner.findProperty(attribute) : undefined;
  if (property?.type.name !== "FGameplayAttributeData") return false;
  const use = { target: property.name, properties: [property], accumulates: true };
  const isDamage = given.some(({ isNegated }) => isNegated) && HEALTH_NAME.test(property.name);
  if (isDamage) recordDamage(frame, call, given, use);
  else record(frame, call, given.filter(isDirect), { ...use, kind: "write" });
  return true;
}
