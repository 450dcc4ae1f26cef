import { print } from "../../facts/cpp/expressions.ts";
import type { Expression } from "../../facts/cpp/syntax.ts";
import { ENGINE_FIELD_TYPES, UNSCALED_TYPE } from "../../unreal/client-data.ts";
import { UNWRAPPER } from "../../unreal/members.ts";
import {
  DIRECTION_CALL,
  EMPTINESS_TEST,
  LOOK_UP,
  MAGNITUDE_CALL,
  NULL_TEST,
  NULLABLE_LOOK_UP,
  PURE_CALL,
  PURE_SCOPE,
  QUERY_CALL,
  RANGE_TEST,
  SHARED_GETTER,
  TOKEN_TEST,
} from "../../unreal/sinks.ts";
import { typeOf } from "../symbols/types.ts";
import type { Invocation } from "./calls.ts";
import { asCondition, checksOf, isConstant, steeredBy, whenRecognised } from "./checks.ts";
import { clamp } from "./clamps.ts";
import { type Frame, memberNamed, record } from "./frame.ts";
import { isReference } from "./inputs.ts";
import {
  type CheckKind,
  carrying,
  type Form,
  isChosenObject,
  isDirect,
  readElement,
  readEntry,
  readField,
  type Taint,
  UNTAINTED,
  type Value,
} from "./values.ts";

/** What an unseen function that only computes or asks gives back; `undefined` for one that may do something. */
export function askEngine(frame: Frame, invocation: Invocation): Value | undefined {
  return measure(frame, invocation) ?? clamp(frame, invocation) ?? test(frame, invocation) ?? derive(frame, invocation);
}

function operandsOf({ receiver, values }: Invocation): Taint[] {
  return [receiver, ...values].flatMap(({ taints }) => taints);
}

function inForm(taints: readonly Taint[], formOf: (taint: Taint) => Form): Value {
  return carrying(taints.map((taint) => ({ ...taint, form: formOf(taint), within: [], isNegated: false })));
}

function measure(frame: Frame, invocation: Invocation): Value | undefined {
  const { call, receiver } = invocation;
  const all = operandsOf(invocation);
  if (SHARED_GETTER.test(call.name)) return UNTAINTED;
  if (DIRECTION_CALL.test(call.name) || UNSCALED_TYPE.test(call.name)) {
    record(frame, call, all.filter(isDirect), { kind: "look-up", target: call.name });
    return UNTAINTED;
  }
  if (call.name === "GetScriptStruct") return inForm(receiver.taints, () => "type");
  if (call.name === "Num" || call.name === "Len") return inForm(receiver.taints.filter(isDirect), () => "length");
  if (!MAGNITUDE_CALL.test(call.name) && !/^Get\w*Distance/.test(call.name)) return undefined;
  return inForm(all, (taint) =>
    isChosenObject(taint) ? "distance" : taint.form === "value" ? "magnitude" : taint.form,
  );
}

function test(frame: Frame, invocation: Invocation): Value | undefined {
  const { call, receiver, values } = invocation;
  const { name } = call;
  const all = operandsOf(invocation);
  const steered = carrying(steeredBy(all));
  const subject = call.arguments[0] ?? call.receiver;
  if (NULL_TEST.test(name) && subject) {
    const isElementTest = call.receiver && call.arguments.length > 0;
    return { ...asCondition(frame, subject, (isElementTest ? undefined : values[0]) ?? receiver), taints: [] };
  }
  const { whenTrue = [], whenFalse = [] } = values.at(-1) ?? UNTAINTED;
  if (name === "AllOf") return { ...steered, whenTrue };
  if (name === "NoneOf") return { ...steered, whenTrue: whenFalse };
  if (name === "AnyOf" || name === "ContainsByPredicate") return { ...steered, whenFalse };
  if (EMPTINESS_TEST.test(name))
    return { ...steered, whenTrue: checksOf(frame, call, all.filter(isDirect), whenRecognised) };
  if (TOKEN_TEST.test(name)) {
    const typed = all.filter(
      (taint) => taint.form === "type" || (name === "IsChildOf" && !isConstant(call.arguments[0] ?? call)),
    );
    return { ...steered, whenTrue: checksOf(frame, call, typed, whenRecognised) };
  }
  if (name === "IsValidIndex") {
    const { taints, whenTrue: found = [] } = values[0] ?? UNTAINTED;
    const array = memberNamed(call.receiver);
    const checks = checksOf(frame, call, taints, whenRecognised, taints).map((check) => ({ ...check, array }));
    return { ...steered, whenTrue: [...checks, ...found] };
  }
  if (RANGE_TEST.test(name)) {
    const kinds = (taint: Taint): readonly CheckKind[] =>
      /Within|InRange/.test(name) && isDirect(taint) ? ["lower", "upper"] : whenRecognised(taint);
    return { ...steered, whenTrue: checksOf(frame, call, all, kinds, all) };
  }
  // Matching the start of a text against a literal leaves the rest of it free.
  const isMatch = /^(?:Starts|Ends)With$/.test(name) && call.arguments.some((value) => !isConstant(value));
  if (!(QUERY_CALL.test(name) || isMatch) || /^(?:K2_|Execute_)?(?:Get|Find)/.test(name)) return undefined;
  // A question that cannot be read gets the benefit of the doubt, unless it is only about an object's own state.
  const mentionsServer = call.arguments.some(
    (argument, index) => values[index]?.taints.length === 0 && !isConstant(argument),
  );
  const isInterfaceCall = name.startsWith("Execute_");
  const given = isInterfaceCall && !mentionsServer ? [] : values.flatMap(({ taints }) => taints);
  const own = receiver.taints.filter((taint) =>
    isChosenObject(taint) ? mentionsServer : taint.input.kind !== "text" || name !== "Contains",
  );
  const checks = checksOf(frame, call, [...given, ...own], whenRecognised);
  const isObjection = /Too|Out(?:Of|side)|Invalid|Illegal|Blocked|Banned|Not[A-Z]/.test(name);
  return isObjection ? { ...steered, whenFalse: checks } : { ...steered, whenTrue: checks };
}

function derive(frame: Frame, invocation: Invocation): Value | undefined {
  const { call, receiver, values } = invocation;
  const { name, scope } = call;
  const given = values.flatMap(({ taints }) => taints);
  const sent = call.receiver ? receiver.taints.filter((taint) => !isChosenObject(taint)) : [];
  if (call.receiver && !call.isArrow && (UNWRAPPER.test(name) || name === "GetPtr")) return carrying(receiver.taints);
  // A class's default object stands for the class.
  if (name === "GetDefaultObject") return carrying(receiver.taints);
  // The first argument, the outer, only houses the new object, and decides nothing of what it is.
  if (name === "NewObject") {
    const chosen = values.slice(1).flatMap(({ taints }) => taints.filter(({ form }) => form !== "found"));
    return carrying(chosen.map((taint) => ({ ...taint, isInstance: true })));
  }
  if (name === "RotateAngleAxis") return carrying(receiver.taints);
  if (call.receiver && !call.isArrow && /^(?:Last|Top|Pop)$/.test(name)) return carrying(readElement(receiver.taints));
  if (ENGINE_FIELD_TYPES.has(name) && !receiver.taints.some(isChosenObject)) {
    return carrying(readField([...sent, ...given.filter(({ input }) => input.kind === "target-data")], name));
  }
  if (
    (PURE_SCOPE.test(scope) &&
      !/^(?:Find|Save|Delete|Create|Exec|BinarySearch|IndexOf|LowerBound|UpperBound)/.test(name)) ||
    PURE_CALL.test(name)
  ) {
    return carrying(operandsOf(invocation).filter(({ form }) => form !== "found"));
  }
  if (!LOOK_UP.test(name) && !name.startsWith("Execute_Get")) {
    const isValueMethod =
      sent.length > 0 && sent.every(({ input }) => /^(?:text|position|direction|number)$/.test(input.kind));
    const isUsed = !/^(?:Normalize|Set|Add|Append|Emplace|Insert|Push)/.test(name);
    return isValueMethod && isUsed ? carrying([...sent, ...given]) : undefined;
  }
  if (name.startsWith("Remove") && (call.isArrow || !call.receiver)) return undefined;

  const keys = given.filter((taint) => isDirect(taint) && (call.receiver !== undefined || !isReference(taint.input)));
  record(frame, call, keys, { kind: "look-up", target: call.receiver ? print(call.receiver) : name });
  const objects = [...receiver.taints, ...given.filter((taint) => !keys.includes(taint))].filter(isChosenObject);
  const isNullable = NULLABLE_LOOK_UP.test(name) && call.receiver !== undefined;
  const found = isNullable ? keys.map((taint): Taint => ({ ...taint, form: "found", within: [] })) : [];
  const predicate = name.endsWith("ByPredicate") ? (values[0]?.whenTrue ?? []) : [];
  // An object that keeps an entry for one of the server's actors, such as the sender, has to do with it already.
  const [key] = call.arguments;
  const holders = isNullable && given.length === 0 ? objects : [];
  const members = holders.length > 0 && key && isActor(frame, key) ? holders : [];
  const isArraySearch = name === "Find" && call.receiver && typeOf(frame.fn, call.receiver)?.name === "TArray";
  const givesPosition = isArraySearch || /^(?:IndexOf|Remove|FindLast)/.test(name);
  return {
    ...carrying([
      ...readField(objects, name),
      ...(givesPosition ? [] : readEntry(sent.filter(({ form }) => form !== "found"))),
      ...found,
      ...steeredBy(given),
    ]),
    whenTrue: [...checksOf(frame, call, [...keys, ...members], whenRecognised), ...predicate],
  };
}

function isActor({ fn }: Frame, expression: Expression): boolean {
  return /^A[A-Z]/.test(typeOf(fn, expression)?.name ?? "");
}
