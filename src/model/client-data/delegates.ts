import { print } from "../../facts/cpp/expressions.ts";
import type { Expression, Lambda } from "../../facts/cpp/syntax.ts";
import { unique } from "../../support/collections.ts";
import { memoize } from "../../support/memoize.ts";
import { DELEGATE_BINDING, DELEGATE_FIRING } from "../../unreal/callbacks.ts";
import { functionsReferredTo, possibleUsersOf } from "../calls/calls.ts";
import { flowOf } from "../flow/sites.ts";
import { storageOf } from "../flow/storage.ts";
import { couldBlueprint } from "../reach/blueprint.ts";
import { usersOf } from "../state/writers.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";
import type { Property } from "../symbols/property.ts";
import type { Invocation } from "./calls.ts";
import { follow, runLambda } from "./follow.ts";
import { type Frame, record } from "./frame.ts";
import { isFollowable } from "./unfollowed.ts";
import { isDirect, UNTAINTED } from "./values.ts";

const MAX_LISTENERS = 12;

interface Listener {
  /** The handler, or the function that holds the lambda. */
  readonly fn: FunctionInfo;
  readonly lambda?: Lambda;
}

/** Runs what the project binds to the delegate that this call fires. False unless there is some, and all can be followed. */
export function notifyListeners(frame: Frame, { call, values }: Invocation): boolean {
  const isFiring = DELEGATE_FIRING.has(call.name) && values.some(({ taints }) => taints.length > 0);
  const delegate = isFiring ? delegateNamedBy(frame.fn, call.receiver) : undefined;
  const listeners = delegate ? listenersOf(delegate) : [];
  if (!delegate || listeners.length === 0 || listeners.length > MAX_LISTENERS || frame.run.budget <= 0) return false;
  const { state } = frame;
  for (const { fn, lambda } of listeners) {
    if (fn === frame.fn || frame.callers.includes(fn)) continue;
    const isOwn = fn.owner !== undefined && frame.fn.owner?.lineage.includes(fn.owner);
    const entry = frame.entry ?? { path: frame.fn.path, line: call.line };
    if (lambda) runLambda({ ...frame, fn, entry, callers: [...frame.callers, frame.fn] }, lambda, values);
    else follow(frame, { call: isOwn ? { ...call, receiver: undefined } : call, receiver: UNTAINTED, values }, [fn]);
    // A listener may be unbound, so its tests show nothing to the code that follows.
    frame.state = state;
  }
  const sent = values.flatMap(({ taints }) => taints.filter(isDirect));
  if (couldBlueprint.listen(delegate))
    record(frame, call, sent, { kind: "event", target: print(call.receiver ?? call) });
  return true;
}

/** By its name, or through a getter. */
function delegateNamedBy(fn: FunctionInfo, expression: Expression | undefined): Property | undefined {
  return expression && storageOf(fn, expression)?.fields.at(-1)?.property;
}

/** Empty when one of them cannot be read. */
const listenersOf = memoize((delegate: Property): readonly Listener[] => {
  const users = usersOf(delegate);
  const getters = users.filter(({ definition }) => definition.returnType.isReference);
  const listeners = unique([...users, ...getters.flatMap(possibleUsersOf)])
    .flatMap((fn) => flowOf(fn).calls)
    .filter(({ fn, expression: { name, receiver } }) => {
      return DELEGATE_BINDING.test(name) && delegateNamedBy(fn, receiver) === delegate;
    })
    .flatMap(({ fn, expression }): (Listener | undefined)[] => {
      const bound = expression.arguments.flatMap((argument): Listener[] =>
        argument.kind === "lambda"
          ? [{ fn, lambda: argument }]
          : functionsReferredTo(fn, argument).map((handler) => ({ fn: handler })),
      );
      return bound.length > 0 ? bound : [undefined];
    });
  const readable = listeners.flatMap((listener) => (listener && isFollowable(listener.fn) ? [listener] : []));
  return readable.length === listeners.length ? readable : [];
});
