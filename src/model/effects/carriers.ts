import { print } from "../../facts/cpp/expressions.ts";
import { unique, uniqueBy } from "../../support/collections.ts";
import { memoize, memoizePair } from "../../support/memoize.ts";
import { CLIENTS, SERVER } from "../../unreal/machines.ts";
import {
  CARRIED_BY_COMPONENT,
  CARRIED_CALL,
  COMPONENT_REPLICATION,
  type PresentationTopic,
} from "../../unreal/presentation.ts";
import { firingsOf } from "../calls/bindings.ts";
import { callersOf, rpcCalledBy, sendersOf } from "../calls/calls.ts";
import { originOf } from "../flow/pointers.ts";
import { callsNamed, isKind, type Site, siteOf } from "../flow/sites.ts";
import { type Entrance, waysInto } from "../reach/entrances.ts";
import { bindingsOn } from "../reach/phase.ts";
import { type Route, reachAt } from "../reach/reach.ts";
import { asksServer } from "../reach/senders.ts";
import { readersOf } from "../state/writers.ts";
import type { ClassInfo } from "../symbols/class-info.ts";
import { familyOf } from "../symbols/family.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";
import type { Project } from "../symbols/project.ts";
import type { Property } from "../symbols/property.ts";
import { classOf, propertyOf } from "../symbols/types.ts";
import { effectsOf } from "./effects.ts";
import { callbacksOf, fastArrayOf } from "./fast-arrays.ts";
import { delegateFiredAt } from "./listeners.ts";
import type { Effect } from "./own-effects.ts";
import { type Presentation, presentationsIn, presentationsOf } from "./presentation.ts";
import { assetsAt, constantsAt, isSameWork, targetOf } from "./same-work.ts";
import type { ServerPresentation } from "./server-only.ts";

/**
 * How clients come by what the server presents. The `engine` sends it. It is `repeated` where clients run the same work,
 * and `predicted` where the player who asked for it has done it already. With `accompanied`, an RPC or a notify that
 * goes out with it presents something of the kind.
 */
export type PresentationCarrier = "engine" | "repeated" | "predicted" | "accompanied";

/** Nothing, when clients are left without it. */
export function carrierOf(shown: ServerPresentation): PresentationCarrier | undefined {
  if (isSentByEngine(shown)) return "engine";
  if (isRepeatedOnClients(shown)) return "repeated";
  if (isPlayedAheadByOwner(shown)) return "predicted";
  return companionsOf(shown).some((companion) => standsInFor(companion, shown)) ? "accompanied" : undefined;
}

function isSentByEngine({ effect: { name, site } }: Presentation): boolean {
  if (CARRIED_CALL.test(name)) return true;
  if (!CARRIED_BY_COMPONENT.test(name) || !isKind(site, "call")) return false;
  const { fn, expression: call } = site;
  const component = call.receiver ? classOf(fn, call.receiver) : fn.owner;
  const replicatesItself = component?.lineage.some(({ constructors }) =>
    constructors.some((built) => built.mentionsAny(COMPONENT_REPLICATION)),
  );
  return replicatesItself === true || replicatedComponents(fn.project).has(targetOf(site) ?? "");
}

const replicatedComponents = memoize(
  (project: Project) =>
    new Set(
      project.functionsMentioning("SetIsReplicated").flatMap((fn) => callsNamed(fn, "SetIsReplicated").map(targetOf)),
    ),
);

function assetsPlayedBy({ effect, entry }: ServerPresentation): Property[] {
  return effect.kind === "momentary" ? [entry, effect.site].flatMap(assetsAt) : [];
}

function isRepeatedOnClients(shown: ServerPresentation): boolean {
  const { effect, entry, edges } = shown;
  const delegate = delegateFiredAt(effect.site);
  if (delegate) return firingsOf(delegate).some(followsServer);
  // A helper that plays whatever it is given does other work for each of its callers.
  const assets = assetsPlayedBy(shown);
  if (assets.length > 0) return assets.flatMap(readersOf).some(isPlayedOnClients);
  const [first] = edges;
  const key = first && effect.kind === "momentary" ? constantsAt(entry) : "";
  if (first && key !== "")
    return callersOf(first.callee).some((call) => constantsAt(call) === key && followsServer(call));
  if (effect.kind === "opaque") return callsOfEvent(effect).some(followsServer);
  if (edges.length > 0 && followsServer(effect.site)) return true;
  return unique([effect.site.fn.owner, entry.fn.owner, holderOf(effect.site)])
    .flatMap((owner) => (owner ? presentedOnClients(owner, shown.topic) : []))
    .some((other) => isSameWork(other, shown));
}

function callsOfEvent({ name, site }: Effect): Site[] {
  return site.fn.project.functionsMentioning(name).flatMap((fn) => callsNamed(fn, name));
}

/** The class whose component a call is made on. */
function holderOf({ fn, expression }: Site): ClassInfo | undefined {
  const target = expression.kind === "call" && expression.receiver ? originOf(expression.receiver) : undefined;
  const holder = target?.kind === "member" ? target.object : target?.kind === "call" ? target.receiver : undefined;
  return holder && classOf(fn, holder);
}

function isPlayedOnClients(read: Site): boolean {
  const call = siteOf(read.fn, read.parent);
  const isSent = call !== undefined && isKind(call, "call") && rpcCalledBy(read.fn, call.expression) !== undefined;
  return isSent || (!read.fn.isConstructor && followsServer(read));
}

/** What a class and its relatives present on clients, each distinct piece of work once. */
const presentedOnClients = memoizePair((owner: ClassInfo, topic: PresentationTopic): readonly Presentation[] =>
  uniqueBy(
    familyOf(owner)
      .flatMap(({ functions }) => functions.filter((fn) => !fn.isConstructor).flatMap(presentationsIn))
      .filter((shown) => shown.topic === topic && followsServer(shown.effect.site)),
    ({ effect }) => print(effect.site.expression),
  ),
);

/** Whether clients may run a site in step with the server. A player's own key press or click is no such way. */
const followsServer: (site: Site) => boolean = memoize((site: Site) => {
  const isOwnAction = (route: Route): boolean => {
    const { kind, isOverride } = route.origin;
    if (kind === "class") return bindingsOn(route, site).length === 0 && waysInto(route.start).entrances.every(isClick);
    return /^(?:input|console|blueprint|teardown)$/.test(kind) || (kind === "unseen" && !isOverride);
  };
  return reachAt(site).routes.some((route) => route.machines & CLIENTS && !isOwnAction(route));
});

function isClick({ binding }: Entrance): boolean {
  return !binding?.delegate || !propertyOf(binding.site.fn, binding.delegate);
}

/** The client that sends the Server RPC presents the same for itself. */
function isPlayedAheadByOwner(shown: ServerPresentation): boolean {
  const { rpc } = shown.route.start;
  return [shown.entry.fn, ...(rpc ? sendersOf(rpc).map(({ fn }) => fn) : [])]
    .filter((fn) => asksServer(fn, CLIENTS))
    .flatMap(presentationsOf)
    .some((other) => other.machines & CLIENTS && isSameWork(other, shown));
}

/** What clients run because of the same stretch of server code: an RPC that it sends, or a notify that it causes. */
interface Companion {
  readonly fn: FunctionInfo;
  /** The presenting function sends or causes it itself, and not a helper or a caller. */
  readonly isDirect: boolean;
}

function companionsOf({ route, entry }: ServerPresentation): Companion[] {
  const callers = route.steps.slice(-2).flatMap(({ entrance: { kind, site } }) => (kind === "call" ? site.fn : []));
  return [...sentBy(entry.fn), ...callers.flatMap(sentBy).map(({ fn }) => ({ fn, isDirect: false }))];
}

const sentBy = memoize((sender: FunctionInfo): readonly Companion[] =>
  effectsOf(sender).flatMap((effect) => receiversOf(effect).map((fn) => ({ fn, isDirect: effect.chain.length === 0 }))),
);

function receiversOf(effect: Effect): readonly FunctionInfo[] {
  if (effect.kind === "rpc") return effect.rpc.kind === "server" ? [] : effect.rpc.implementations;
  if (effect.kind !== "write") return [];
  return effect.write.storage.fields.flatMap(({ property }) => {
    const held = property?.project.classNamed(property.type.name, property.owner.file);
    const array = fastArrayOf(held) ?? fastArrayOf(property?.owner);
    return array ? [...callbacksOf(array, "add"), ...callbacksOf(array, "change")] : (property?.notify ?? []);
  });
}

function standsInFor({ fn, isDirect }: Companion, shown: ServerPresentation): boolean {
  const onClients = presentationsOf(fn).filter(({ machines }) => machines & CLIENTS);
  if (
    assetsPlayedBy(shown).length === 0 &&
    (shown.edges.length === 0 || constantsAt(shown.entry) === "") &&
    onClients.some((other) => isSameWork(other, shown))
  )
    return true;
  // A fast array is edited through its own methods, and its callbacks are how clients hear of each edit.
  const isOfFastArray = fn.owner?.declaration.isStruct === true;
  if (shown.topic === "event" && (isDirect || isOfFastArray))
    return effectsOf(fn).some(({ kind }) => kind === "broadcast" || kind === "ui");
  if (!isDirect) return false;
  return onClients.some(
    (other) =>
      other.topic === shown.topic && other.edges.every(({ kind }) => kind === "call") && !isPlayedBeside(other, shown),
  );
}

/** The server plays both, each from an asset of its own, so one is not the clients' version of the other. */
function isPlayedBeside(other: Presentation, shown: ServerPresentation): boolean {
  const { site } = other.effect;
  return assetsPlayedBy(shown).length > 0 && assetsAt(site).length > 0 && (reachAt(site).proven & SERVER) !== 0;
}
