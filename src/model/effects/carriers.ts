import { someWithin, throughLocals } from "../../facts/cpp/expressions.ts";
import type { Expression } from "../../facts/cpp/syntax.ts";
import { unique } from "../../support/collections.ts";
import { memoize } from "../../support/memoize.ts";
import { CLIENTS } from "../../unreal/machines.ts";
import {
  CARRIED_BY_COMPONENT,
  CARRIED_CALL,
  COMPONENT_REPLICATION,
  PLAYABLE_ASSET,
} from "../../unreal/presentation.ts";
import { firingsOf } from "../calls/bindings.ts";
import { rpcCalledBy, sendersOf } from "../calls/calls.ts";
import { originOf } from "../flow/pointers.ts";
import { callsNamed, isKind, type Site, siteOf } from "../flow/sites.ts";
import { type Route, reachAt } from "../reach/reach.ts";
import { readersOf } from "../state/writers.ts";
import type { ClassInfo } from "../symbols/class-info.ts";
import { familyOf } from "../symbols/family.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";
import type { Project } from "../symbols/project.ts";
import type { Property } from "../symbols/property.ts";
import { classOf, propertyOf } from "../symbols/types.ts";
import { effectsOf } from "./effects.ts";
import { delegateFiredAt } from "./listeners.ts";
import { type Presentation, presentationsIn, presentationsOf } from "./presentation.ts";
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
  if (isPredicted(shown)) return "predicted";
  return companionsOf(shown).some((fn) => presentsLike(fn, shown)) ? "accompanied" : undefined;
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

/** The member or getter that names what a call is made on, where the function shows one. */
export function targetOf({ expression }: Site): string | undefined {
  const target = expression.kind === "call" && expression.receiver ? originOf(expression.receiver) : undefined;
  if (!target || (target.kind === "name" && target.variable)) return undefined;
  return "name" in target ? target.name : undefined;
}

/** The members that hold the sounds, effects and montages which are handed to a call. */
export function assetsAt({ fn, expression }: Site): Property[] {
  const assets: Property[] = [];
  const collect = (inner: Expression): boolean => {
    const value = throughLocals(inner);
    const property = propertyOf(fn, value);
    if (property && PLAYABLE_ASSET.test(property.type.text)) assets.push(property);
    return value !== inner && someWithin(value, collect);
  };
  for (const argument of expression.kind === "call" ? expression.arguments : []) someWithin(argument, collect);
  return assets;
}

function isRepeatedOnClients(shown: ServerPresentation): boolean {
  const { effect, entry, edges } = shown;
  const delegate = delegateFiredAt(effect.site);
  if (delegate) return firingsOf(delegate).some(followsServer);
  // A helper that plays whatever it is given does other work for each of its callers.
  const assets = effect.kind === "momentary" ? [entry, effect.site].flatMap(assetsAt) : [];
  if (assets.length > 0) return assets.flatMap(readersOf).some(isPlayedOnClients);
  if (edges.length > 0 && followsServer(effect.site)) return true;
  return unique([effect.site.fn.owner, entry.fn.owner, holderOf(effect.site)])
    .flatMap((owner) => (owner ? presentedInFamily(owner) : []))
    .some((other) => isSameWork(other, shown) && followsServer(other.effect.site));
}

/** The class whose component a call is made on. */
function holderOf({ fn, expression }: Site): ClassInfo | undefined {
  const target = expression.kind === "call" && expression.receiver ? originOf(expression.receiver) : undefined;
  const holder = target?.kind === "member" ? target.object : target?.kind === "call" ? target.receiver : undefined;
  return holder && classOf(fn, holder);
}

const presentedInFamily = memoize((owner: ClassInfo): readonly Presentation[] =>
  familyOf(owner).flatMap(({ functions }) => functions.filter((fn) => !fn.isConstructor).flatMap(presentationsIn)),
);

function isSameWork(left: Presentation, right: Presentation): boolean {
  if (left.topic !== right.topic) return false;
  const [mine, theirs] = [targetOf(left.effect.site), targetOf(right.effect.site)];
  if (left.effect.kind === "lasting") return mine === undefined || theirs === undefined || mine === theirs;
  return left.effect.name === right.effect.name;
}

function isPlayedOnClients(read: Site): boolean {
  const call = siteOf(read.fn, read.parent);
  const isSent = call !== undefined && isKind(call, "call") && rpcCalledBy(read.fn, call.expression) !== undefined;
  return isSent || (!read.fn.isConstructor && followsServer(read));
}

/** Whether clients may run a site in step with the server. A player's own input is no such way. */
function followsServer(site: Site): boolean {
  const isOwnAction = ({ origin }: Route): boolean =>
    /^(?:input|console|blueprint|teardown)$/.test(origin.kind) || (origin.kind === "unseen" && !origin.isOverride);
  return reachAt(site).routes.some((route) => route.machines & CLIENTS && !isOwnAction(route));
}

/** The client that sends the Server RPC presents the same for itself. */
function isPredicted(shown: ServerPresentation): boolean {
  const { rpc } = shown.route.start;
  const senders = [shown.entry.fn, ...(rpc ? sendersOf(rpc).map(({ fn }) => fn) : [])];
  return senders.some((fn) =>
    presentationsOf(fn).some(
      (other) => other.machines & CLIENTS && isSameWork(other, shown) && !isServerOnly(other.entry),
    ),
  );
}

function isServerOnly(site: Site): boolean {
  return !(reachAt(site).possible & CLIENTS);
}

/** What clients run because of the same stretch of server code: the RPCs that it sends, and the notifies that it causes. */
export function companionsOf({ route, entry }: ServerPresentation): FunctionInfo[] {
  const callers = route.steps.slice(-2).map(({ entrance }) => entrance.site.fn);
  return unique([entry.fn, ...callers].flatMap(sentBy));
}

const sentBy = memoize((fn: FunctionInfo): readonly FunctionInfo[] =>
  effectsOf(fn).flatMap((effect) => {
    if (effect.kind === "rpc") return effect.rpc.kind === "server" ? [] : effect.rpc.implementations;
    return effect.kind === "write" ? effect.write.storage.fields.flatMap(({ property }) => property?.notify ?? []) : [];
  }),
);

function presentsLike(fn: FunctionInfo, shown: ServerPresentation): boolean {
  const isInterface = ({ topic }: Presentation): boolean => topic === "widget" || topic === "event";
  if (shown.topic === "event" && effectsOf(fn).some(({ kind }) => kind === "broadcast")) return true;
  return presentationsOf(fn).some(
    (other) => other.machines & CLIENTS && (isInterface(shown) ? isInterface(other) : other.topic === shown.topic),
  );
}
