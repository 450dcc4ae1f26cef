import { throughLocals } from "../../facts/cpp/expressions.ts";
import type { Call } from "../../facts/cpp/syntax.ts";
import { DELEGATE_FIRING } from "../../unreal/callbacks.ts";
import { DAMAGE_CALL, DAMAGE_CALLS } from "../../unreal/damage.ts";
import { ASSERTION, TRANSPARENT_WRAPPER } from "../../unreal/guards.ts";
import { CONVERSION, NULL_TEST } from "../../unreal/sinks.ts";
import { argumentsOf, calleesOf, functionsReferredTo, rpcCalledBy } from "../calls/calls.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";
import { ancestryOf, classInScope, typeOf } from "../symbols/types.ts";
import { assign } from "./assign.ts";
import { construct } from "./construct.ts";
import { isDamageCall, recordDamage } from "./damage.ts";
import { notifyListeners } from "./delegates.ts";
import { callEngine } from "./engine-calls.ts";
import { dereference, evaluate, evaluateCondition } from "./evaluate.ts";
import { follow, runLambda } from "./follow.ts";
import { type Frame, record, recordAction } from "./frame.ts";
import { isFollowable, isInert, recordHiddenArguments } from "./unfollowed.ts";
import { both, carrying, isChosenObject, isDirect, readElement, UNTAINTED, type Value } from "./values.ts";

/** A call with its operands worked out. */
export interface Invocation {
  readonly call: Call;
  readonly receiver: Value;
  readonly values: readonly Value[];
}

const MAX_DEPTH = 7;
/** What is only read from a client's object is followed less far than what the client sent. */
const MAX_INDIRECT_DEPTH = 3;
const MAX_OVERRIDES = 12;

export function evaluateCall(frame: Frame, call: Call): Value {
  const source = frame.run.sourceAt?.(frame.fn, call);
  if (source) return source;
  const [first] = call.arguments;
  if (first && TRANSPARENT_WRAPPER.test(call.name)) return evaluateCondition(frame, first);
  const [, member, assigned] = call.arguments;
  if (call.name === "COMPARE_ASSIGN_AND_MARK_PROPERTY_DIRTY" && member && assigned) {
    assign(frame, call, member, evaluate(frame, assigned));
    return UNTAINTED;
  }
  // A shipping build drops assertions, so they check nothing.
  if (ASSERTION.test(call.name) || isInert(frame.fn, call)) return UNTAINTED;
  recordHiddenArguments(frame, call);

  const receiver = call.receiver ? evaluate(frame, call.receiver) : implicitReceiver(frame, call);
  if (call.receiver && call.isArrow && !NULL_TEST.test(call.name)) dereference(frame, call, call.receiver, receiver);
  const values: Value[] = [];
  for (const argument of call.arguments) {
    const lambda = throughLocals(argument);
    // A predicate is run on each element of the receiver, or of the range that comes before it.
    const range = call.receiver ? receiver : call.scope === "Algo" ? values[0] : undefined;
    values.push(
      lambda.kind === "lambda"
        ? runLambda(frame, lambda, [carrying(readElement(range?.taints ?? []))])
        : evaluate(frame, argument),
    );
  }
  values.forEach(({ taints }, position) => {
    record(frame, call, taints.filter(isDirect), { kind: "operand", target: call.name, position });
  });
  const named = call.variable?.initialValue;
  if (named?.kind === "lambda") return runLambda(frame, named, values);
  const built = call.receiver ? undefined : construct(frame, call.name, values);
  const result = built ?? dispatch(frame, { call, receiver, values });
  // A struct that a look-up returned is valid only if the look-up found it.
  const isValidityTest = call.receiver && call.arguments.length === 0 && NULL_TEST.test(call.name);
  return isValidityTest ? { ...result, whenTrue: both(result.whenTrue, receiver.whenTrue ?? []) } : result;
}

function implicitReceiver({ receiver, state }: Frame, { scope, name }: Call): Value {
  if ((scope !== "" && scope !== "Super") || CONVERSION.test(name)) return UNTAINTED;
  return receiver.isStruct ? (state.slots.get(receiver.key) ?? UNTAINTED) : carrying(receiver.taints);
}

function dispatch(frame: Frame, invocation: Invocation): Value {
  const { call, receiver, values } = invocation;
  const { fn, run, callers } = frame;
  const given = values.flatMap(({ taints }) => taints);
  const all = [...receiver.taints, ...given];
  if (all.length > 0 && isOnScreen(fn, call)) {
    record(frame, call, given, { kind: "display", target: call.name });
    return UNTAINTED;
  }
  if (all.length === 0 && !mayMatter(frame, call)) return callEngine(frame, invocation);

  const rpc = rpcCalledBy(fn, call);
  if (rpc && rpc.kind !== "server") {
    const isEcho = rpc.kind === "client" && !call.receiver && frame.receiver.key === "";
    record(frame, call, given.filter(isDirect), { kind: isEcho ? "echo" : "relay", target: rpc.name });
    if (rpc.kind === "client") return UNTAINTED;
  }
  // The server runs a multicast's body too.
  const bodies = rpc ? rpc.implementations : bodiesCalledBy(fn, call);
  if (bodies.length === 0) return rpc?.kind === "multicast" ? UNTAINTED : callUnseen(frame, invocation);
  if (isDamageCall(fn, call)) {
    // The team's word that a function deals damage outranks whatever its body shows.
    if (!DAMAGE_CALL.test(call.name)) recordDamage(frame, call, given.filter(isDirect), { target: call.name });
    recordDamage(frame, call, receiver.taints.filter(isChosenObject), { target: call.name, role: "target" });
  }
  // What a Blueprint's override of the event does with it is out of sight.
  if (bodies.some((body) => body.hasSpecifier("BlueprintNativeEvent")) && !call.name.endsWith("_Implementation"))
    record(frame, call, given.filter(isDirect), { kind: "event", target: call.name.replace(/^Execute_/, "") });
  const isSuper = call.scope === "Super";
  const callees = bodies.filter((callee) => isSuper || (callee !== fn && !callers.includes(callee)));
  const relevant = all.length > 0 || run.isValidator ? callees : callees.filter((callee) => readsStored(frame, callee));
  if (relevant.length === 0) return UNTAINTED;
  const depth = all.some(isDirect) ? MAX_DEPTH : MAX_INDIRECT_DEPTH;
  const isReadable = relevant.length <= MAX_OVERRIDES && relevant.every(isFollowable);
  if (callers.length >= depth || run.budget <= 0 || !isReadable) return callEngine(frame, invocation);
  return follow(frame, invocation, relevant, argumentsOf(call));
}

/** A call on a widget, a HUD or the like. */
function isOnScreen(fn: FunctionInfo, { receiver, isArrow }: Call): boolean {
  const ancestry = receiver && isArrow ? ancestryOf(fn, typeOf(fn, receiver)) : [];
  return ancestry.includes("UWidget") || ancestry.includes("AHUD");
}

/** The header tool declares a validator, so a call of one has no declaration to find. */
function bodiesCalledBy(fn: FunctionInfo, call: Call): readonly FunctionInfo[] {
  const callees = calleesOf(fn, call);
  if (callees.length > 0 || call.receiver || !call.name.endsWith("_Validate")) return callees;
  return (classInScope(fn, call.scope)?.lineage ?? []).flatMap((info) => info.definitionsOf(call.name)).slice(0, 1);
}

/** A call that is given no client data can still decide a validator, or read a member that holds some. */
function mayMatter({ run, state, steering }: Frame, call: Call): boolean {
  if (run.isValidator) return true;
  if (call.receiver) return false;
  return (
    steering.length > 0 || [...state.slots].some(([slot, { taints }]) => typeof slot === "string" && taints.length > 0)
  );
}

function readsStored({ state, steering }: Frame, callee: FunctionInfo): boolean {
  if (steering.length > 0 && callee.mentionsAny(DAMAGE_CALLS)) return true;
  return [...state.slots].some(
    ([slot, { taints }]) =>
      typeof slot === "string" && taints.length > 0 && callee.words.has(slot.split("/").at(-1) ?? ""),
  );
}

/** `CreateUObject(this, &ThisClass::Finish, Amount)` hands what follows the function to its last parameters. */
function callUnseen(frame: Frame, invocation: Invocation): Value {
  const { call, values } = invocation;
  // Firing one of an object's delegates sets its listeners to work.
  if (DELEGATE_FIRING.has(call.name) && call.receiver && !call.isArrow) {
    const owners = invocation.receiver.taints.filter((taint) => taint.form === "property" && isChosenObject(taint));
    recordAction(frame, call, owners, "name" in call.receiver ? call.receiver.name : call.name);
  }
  if (notifyListeners(frame, invocation)) return UNTAINTED;
  const at = /^(?:Create|Bind|Add)UObject$/.test(call.name) ? 1 : -1;
  const pointer = call.arguments[at];
  const [bound] = pointer ? functionsReferredTo(frame.fn, pointer) : [];
  if (!bound || bound === frame.fn || frame.callers.includes(bound)) return callEngine(frame, invocation);
  const payload = values.slice(at + 1);
  const supplied = bound.body.parameters.slice(payload.length).map(() => UNTAINTED);
  const { state } = frame;
  follow(frame, { call: { ...call, receiver: undefined }, receiver: UNTAINTED, values: [...supplied, ...payload] }, [
    bound,
  ]);
  frame.state = state;
  return UNTAINTED;
}
