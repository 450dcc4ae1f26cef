import { someWithin, throughLocals } from "../../facts/cpp/expressions.ts";
import type { Call, Expression } from "../../facts/cpp/syntax.ts";
import { memoize } from "../../support/memoize.ts";
import {
  AUDIO_MIDDLEWARE_CALL,
  BROADCAST_CALL,
  type LastingTopic,
  lastingTopicOf,
  type MomentaryTopic,
  momentaryTopicOf,
  PURE_LIBRARY,
  QUERY_CALL,
  UI_CALL,
  UNSEEN_CALL,
} from "../../unreal/effects.ts";
import { OUTCOME_CALLS } from "../../unreal/outcomes.ts";
import { bindingAround } from "../calls/bindings.ts";
import { calleesOf, functionsReferredTo, rpcCalledBy } from "../calls/calls.ts";
import { flowOf, isKind, type Site } from "../flow/sites.ts";
import { type Write, writeAt, writesToArguments } from "../flow/writes.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";
import type { Rpc } from "../symbols/rpc.ts";
import { ancestryOf, classOf, typeOf } from "../symbols/types.ts";
import { type Addition, additionAt, type Removal, removalAt } from "./pairs.ts";

type Action =
  /** Of a member, this object's or another's. */
  | { readonly kind: "write"; readonly write: Write }
  | { readonly kind: "lasting"; readonly topic: LastingTopic }
  | { readonly kind: "momentary"; readonly topic: MomentaryTopic }
  | { readonly kind: "ui" | "broadcast" }
  | { readonly kind: "rpc"; readonly rpc: Rpc }
  | { readonly kind: "addition"; readonly addition: Addition }
  | { readonly kind: "removal"; readonly removal: Removal }
  /** A call of the repository's own code, now or (for a timer or a one-off callback) later. */
  | { readonly kind: "helper"; readonly callees: readonly FunctionInfo[]; readonly isDeferred: boolean }
  /** A call made for an effect that cannot be seen from here: other engine code, or Blueprint. */
  | { readonly kind: "opaque" };

export type Effect = Action & {
  readonly site: Site;
  /** The function that is called, or the member that is written. */
  readonly name: string;
};

/** What a function's own body does, lambdas included, in order. Queries, logs and work on locals are left out. */
export const ownEffectsOf: (fn: FunctionInfo) => readonly Effect[] = memoize((fn: FunctionInfo) =>
  flowOf(fn).sites.flatMap((site) =>
    [effectAt(site), ...writesToArguments(site).map(memberWrite)].filter((effect) => effect !== undefined),
  ),
);

function effectAt(site: Site): Effect | undefined {
  if (isKind(site, "assignment")) return memberWrite(writeAt(site));
  if (isKind(site, "unary")) return handOver(site);
  if (!isKind(site, "call")) return undefined;
  const { name } = site.expression;
  if (isQuery(site) || UNSEEN_CALL.test(name) || site.expression.variable) return undefined;
  const action = knownAction(site);
  if (action) return { ...action, site, name };
  const write = writeAt(site);
  if (write) return memberWrite(write);
  const { scope, receiver, isArrow } = site.expression;
  const isOnLocalValue = receiver?.kind === "name" && receiver.variable?.type.isReference === false && !isArrow;
  // A spawn or a grant takes effect whatever is done with its result.
  const isForResult = site.parent && !OUTCOME_CALLS.has(name);
  return isForResult || isOnLocalValue || PURE_LIBRARY.test(scope) ? undefined : { kind: "opaque", site, name };
}

/** `MakeInvisible` is named like a query, but one that returns nothing is called for what it does. */
function isQuery({ fn, expression: { name, receiver } }: Site<Call>): boolean {
  if (!QUERY_CALL.test(name)) return false;
  const own = !receiver && /^(?:Make|Calc|Compute)/.test(name) ? fn.owner?.declarationsOf(name)[0] : undefined;
  return own?.returnType.text !== "void";
}

function memberWrite(write: Write | undefined): Effect | undefined {
  const field = write && !write.storage.variable ? write.storage.fields[0] : undefined;
  return write && field && { kind: "write", write, site: write.site, name: field.name };
}

/** A listener waits for an event of its own; a timer or a completion callback is the rest of this function's work. */
function handOver(site: Site): Effect | undefined {
  const binding = site.parent?.kind === "call" ? bindingAround(site) : undefined;
  const isContinuation = binding?.kind === "timer" || binding?.site.expression.name.startsWith("Create");
  const callees = isContinuation ? functionsReferredTo(site.fn, site.expression) : [];
  return callees[0] && { kind: "helper", callees, isDeferred: true, site, name: callees[0].symbol };
}

function knownAction(site: Site<Call>): Action | undefined {
  const { fn, expression: call } = site;
  const addition = additionAt(site);
  if (addition) return { kind: "addition", addition };
  const removal = removalAt(site);
  if (removal) return { kind: "removal", removal };
  const rpc = rpcCalledBy(fn, call);
  if (rpc) return { kind: "rpc", rpc };
  if (BROADCAST_CALL.test(call.name)) return { kind: "broadcast" };
  if (call.name === "SetText" && call.receiver && typeOf(fn, call.receiver)?.name === "UTextRenderComponent")
    return { kind: "lasting", topic: "material" };
  if (UI_CALL.test(call.name) || isOnWidget(fn, call)) return { kind: "ui" };
  const callees = AUDIO_MIDDLEWARE_CALL.test(call.name) ? [] : calleesOf(fn, call);
  if (callees.length > 0) return { kind: "helper", callees, isDeferred: false };
  const momentary = momentaryTopicOf(call.name) ?? topicOfPlayer(fn, call);
  if (momentary) return { kind: "momentary", topic: momentary };
  const lasting = lastingTopicOf(call.name);
  return lasting && { kind: "lasting", topic: lasting };
}

function isOnWidget(fn: FunctionInfo, { receiver, arguments: values }: Call): boolean {
  const isSlateValue = (inner: Expression): boolean => inner.kind === "name" && inner.scope === "ESlateVisibility";
  if (values.some((value) => someWithin(throughLocals(value), isSlateValue))) return true;
  const ancestry = receiver ? ancestryOf(fn, typeOf(fn, receiver)) : [];
  return ancestry.includes("UWidget") || ancestry.includes("AHUD");
}

/** Starting a sound or particle component, or tuning one that the function has just spawned. */
function topicOfPlayer(fn: FunctionInfo, { receiver, name }: Call): MomentaryTopic | undefined {
  const made = receiver && throughLocals(receiver);
  if (made?.kind === "call" && made.name.startsWith("Spawn")) return momentaryTopicOf(made.name);
  const type = receiver && /^(?:Play|Activate|ActivateSystem)$/.test(name) ? typeOf(fn, receiver)?.name : undefined;
  if (type === "UAudioComponent") return "sound";
  return type === "UNiagaraComponent" || type === "UParticleSystemComponent" ? "particles" : undefined;
}

/** Whether it calls an event that only a Blueprint implements. */
export function isBlueprintEvent({ kind, name, site: { fn, expression } }: Effect): boolean {
  if (kind !== "opaque" || expression.kind !== "call") return false;
  const target = expression.receiver ? classOf(fn, expression.receiver) : fn.owner;
  const [declaration] = target?.declarerOf(name)?.declarationsOf(name) ?? [];
  return declaration?.annotation?.specifiers.has("BlueprintImplementableEvent") ?? false;
}
