import { throughLocals } from "../../facts/cpp/expressions.ts";
import type { Call } from "../../facts/cpp/syntax.ts";
import { DAMAGE_CALL, DAMAGE_CALLS } from "../../unreal/damage.ts";
import { ASSERTION, TRANSPARENT_WRAPPER } from "../../unreal/guards.ts";
import { CONVERSION, INERT_CALL, NULL_TEST } from "../../unreal/sinks.ts";
import { argumentsOf, calleesOf, functionsReferredTo, rpcCalledBy } from "../calls/calls.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";
import { classInScope } from "../symbols/types.ts";
import { assign } from "./assign.ts";
import { construct } from "./construct.ts";
import { recordDamage } from "./damage.ts";
import { callEngine } from "./engine-calls.ts";
import { dereference, evaluate, evaluateCondition } from "./evaluate.ts";
import { follow, runLambda } from "./follow.ts";
import { type Frame, record } from "./frame.ts";
import { ignoresParameter } from "./unread.ts";
import { carrying, isChosenObject, isDirect, readElement, UNTAINTED, type Value } from "./values.ts";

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
  const source = frame.run.sourceAt?.(call);
  if (source) return source;
  const [first] = call.arguments;
  if (first && TRANSPARENT_WRAPPER.test(call.name)) return evaluateCondition(frame, first);
  const [, member, assigned] = call.arguments;
  if (call.name === "COMPARE_ASSIGN_AND_MARK_PROPERTY_DIRTY" && member && assigned) {
    assign(frame, call, member, evaluate(frame, assigned));
    return UNTAINTED;
  }
  // A shipping build drops assertions, so they check nothing.
  if (ASSERTION.test(call.name) || INERT_CALL.test(call.name)) return UNTAINTED;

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
  const named = call.variable?.initialValue;
  if (named?.kind === "lambda") return runLambda(frame, named, values);
  const built = call.receiver ? undefined : construct(frame, call.name, values);
  return built ?? dispatch(frame, { call, receiver, values });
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
  if (all.length === 0 && !mayMatter(frame, call)) return callEngine(frame, invocation);

  const rpc = rpcCalledBy(fn, call);
  if (rpc && rpc.kind !== "server") {
    const isEcho = rpc.kind === "client" && !call.receiver && frame.receiver.key === "";
    const receivers = rpc.implementations;
    values.forEach(({ taints }, index) => {
      const sent = taints.filter(isDirect);
      if (sent.length === 0) return;
      const isUnread = !isEcho && receivers.length > 0 && receivers.every((body) => ignoresParameter(body, index));
      record(frame, call, sent, { kind: isEcho || isUnread ? "echo" : "relay", target: rpc.name });
    });
    if (rpc.kind === "client") return UNTAINTED;
  }
  // The server runs a multicast's body too.
  const bodies = rpc ? rpc.implementations : bodiesCalledBy(fn, call);
  if (bodies.length === 0) return rpc?.kind === "multicast" ? UNTAINTED : callUnseen(frame, invocation);
  if (DAMAGE_CALL.test(call.name)) {
    recordDamage(frame, call, receiver.taints.filter(isChosenObject), { target: call.name, role: "target" });
  }
  if (bodies.length > 1 && /^Can[A-Z]/.test(call.name) && frame.discarded !== call) {
    run.screenings.push(...all.filter(isDirect).map(({ input }) => ({ input, sinksBefore: run.sinks.length })));
  }
  const isSuper = call.scope === "Super";
  const callees = bodies.filter((callee) => isSuper || (callee !== fn && !callers.includes(callee)));
  const relevant = all.length > 0 || run.isValidator ? callees : callees.filter((callee) => readsStored(frame, callee));
  if (relevant.length === 0) return UNTAINTED;
  const depth = all.some(isDirect) ? MAX_DEPTH : MAX_INDIRECT_DEPTH;
  const isReadable = relevant.length <= MAX_OVERRIDES && relevant.every(({ body }) => body.unreadable.length === 0);
  if (callers.length >= depth || run.budget <= 0 || !isReadable) return callEngine(frame, invocation);
  return follow(frame, invocation, relevant, argumentsOf(call));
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
