// Whether a client's write of a replicated property leaves anybody with a wrong value.
import { someWithin, throughLocals } from "../../../src/facts/cpp/expressions.ts";
import type { Call, Expression } from "../../../src/facts/cpp/syntax.ts";
import {
  callersOf,
  dealsDamageOnClients,
  deliveryOf,
  existsOnServerAlone,
  type FunctionInfo,
  flowOf,
  guardedTo,
  isLocalVariantOf,
  isPlayersOwn,
  isPredicted,
  isSure,
  isUnused,
  lastGuardBefore,
  likelyMachinesAt,
  type Path,
  pathsOnto,
  propertyOf,
  type ReplicatedWrite,
  reachOf,
  replicatedWritesOf,
  type Site,
  storesArgument,
  testsIn,
  unguardedWritesOf,
  walk,
  writersOf,
} from "../../../src/model/index.ts";
import { NAMED_FOR_SET_UP } from "../../../src/unreal/conventions/state.ts";
import { CLIENTS, isWithin, LOCAL_PLAYER, NOWHERE, OTHER_CLIENT, SERVER } from "../../../src/unreal/machines.ts";
import { DAMAGE_RECEIVER } from "../../../src/unreal/outcomes.ts";
import { DISPLAY_TYPE } from "../../../src/unreal/state.ts";
import { mirrorsServer } from "./mirrors.ts";

/**
 * Why no victim is shown.
 * - `display`: only the writer's own machine uses the value.
 * - `local`: no client has a replicated copy of the object.
 * - `predicted`: the server makes the same write, or puts the client right.
 * - `mirrored`: the client comes to the server's value.
 * - `distant`: the way there is long, or is for another function to close.
 * - `uncalled`: nothing shows a client calling it.
 */
export type Doubt = "display" | "local" | "predicted" | "mirrored" | "distant" | "uncalled";

/** How many calls and RPCs lie between a prediction and the server's answer. */
const MAX_ROUND_TRIP = 4;

export function doubtAboutPath(path: Path, write: ReplicatedWrite): Doubt | undefined {
  const doubt = doubtAboutValue(write);
  if (doubt) return doubt;
  if (isPredicted(write.property) && isPutRight(path, write) && !isUndoneByEcho(path, write)) return "predicted";
  if (mirrorsServer(path, write)) return "mirrored";
  // Where a function halfway down the path lacks the test too, that is the one place to mend.
  const isDownstream = path.route.steps.slice(1).some(({ entrance }) => unguardedWritesOf(entrance.site.fn).length > 0);
  return isSure(path) && !isDownstream ? undefined : "distant";
}

/** One link may be assumed: that Blueprint, or a delegate, runs on a client what is offered to it. */
export function doubtAboutMutator(
  entry: FunctionInfo,
  path: Path | undefined,
  write: ReplicatedWrite,
): Doubt | undefined {
  const doubt = doubtAboutValue(write) ?? (isPredicted(write.property) ? "predicted" : undefined);
  // A test that lets some clients through was meant to stop them all. Only a developer comes by way of the console.
  if (doubt || (path && path.occasion !== "console" && lastGuardBefore(write.site))) return doubt;
  if (receivesClientDamage(write.site)) return undefined;
  if (path?.route.start !== entry || isUnused(entry)) return "uncalled";
  return isServersOwn(entry, write) || !invitesClients(entry, write) ? "uncalled" : undefined;
}

/** A pawn's or a player's Blueprints run on input and animation. Elsewhere, some client's C++ has to write the value already. */
function invitesClients({ owner }: FunctionInfo, { property }: ReplicatedWrite): boolean {
  if (owner && (owner.isA("APawn") || isPlayersOwn(owner))) return true;
  return writersOf(property).some(({ site }) =>
    pathsOnto(site).some(({ route }) => route.isProven && isWithin(route.machines, LOCAL_PLAYER)),
  );
}

/** Whether the code shows that whoever calls the mutator is taken to be on the server. */
function isServersOwn(entry: FunctionInfo, write: ReplicatedWrite): boolean {
  const hasServerPart = flowOf(entry).sites.some((site) => (guardedTo(site) & CLIENTS) === NOWHERE);
  if (hasServerPart || storesArgument(write) || NAMED_FOR_SET_UP.test(entry.symbol)) return true;
  if (write.property.owner.isA("AGameStateBase", "APlayerState")) return true;
  // The server's next change mends a plain value, but not the elements of an array that it leaves alone.
  const isArray = write.storage.fields.some(({ property }) => property?.type.name === "TArray");
  return !isArray && reachOf(entry).provenRouteTo(SERVER) !== undefined;
}

/** An override of `TakeDamage` runs wherever damage is dealt. */
function receivesClientDamage(site: Site): boolean {
  const isOwnPart = ({ fn, expression: { receiver } }: Site<Call>): boolean =>
    !receiver || propertyOf(fn, receiver) !== undefined;
  return (
    callersOf(site.fn).some(
      (call) => call.fn.name === DAMAGE_RECEIVER && isOwnPart(call) && (guardedTo(call) & CLIENTS) !== NOWHERE,
    ) && dealsDamageOnClients(site.fn.project)
  );
}

function doubtAboutValue({ site, property, storage }: ReplicatedWrite): Doubt | undefined {
  if (isLocalVariantOf(property.owner, storage.object ? undefined : site.fn.owner)) return "local";
  if (existsOnServerAlone(property.owner)) return "local";
  if (DISPLAY_TYPE.test(property.type.name)) return "display";
  const isLocal = (each: { readonly site: Site }): boolean => isWithin(likelyMachinesAt(each.site), LOCAL_PLAYER);
  if (property.notifyName !== undefined || !isLocal({ site })) return undefined;
  const delivery = deliveryOf(property);
  if (!delivery.changes.every(isLocal) || delivery.isOpenToBlueprint) return undefined;
  return delivery.uses.length > 0 && delivery.uses.every(isLocal) ? "display" : undefined;
}

/** A notify or a Client RPC corrects the guess, or the server makes the same write whatever its own state. */
function isPutRight({ route }: Path, { site, property, operation }: ReplicatedWrite): boolean {
  if (property.notifyName !== undefined) return true;
  if (route.machines & OTHER_CLIENT) return false;
  const starts = [site.fn, ...route.steps.slice(-1).map(({ entrance }) => entrance.site.fn)];
  return [...walk(starts, { direction: "callees", edges: ["rpc"], maxDepth: 1 })]
    .filter(({ fn }) => fn.rpc?.kind === "server")
    .flatMap(({ fn }) => [...walk(fn, { direction: "callees", edges: ["call", "rpc"], maxDepth: MAX_ROUND_TRIP - 1 })])
    .some(({ fn, edges }) =>
      replicatedWritesOf(fn).some((answer) => {
        if (answer.property !== property || answer.operation !== "=") return false;
        if (fn.rpc?.kind === "client") return true;
        return operation === "=" && ![...edges, answer].some((step) => dependsOnState(step.site));
      }),
    );
}

function dependsOnState({ fn, conditions }: Site): boolean {
  const isState = (inner: Expression): boolean =>
    propertyOf(fn, inner)?.type.isPointer === false ||
    (inner.kind === "call" && !inner.receiver && inner.name !== "IsValid") ||
    (inner.kind === "call" && inner.isArrow);
  return testsIn(conditions).some(({ expression }) => someWithin(throughLocals(expression), isState));
}

/** The owner switches a flag on and off by input, and the server sends each old value back a round trip later. */
export function isUndoneByEcho({ occasion }: Path, write: ReplicatedWrite): boolean {
  const { property } = write;
  const isSwitch = property.type.name === "bool" && storesArgument(write) && property.notifyName === undefined;
  return isSwitch && occasion === "input" && isPredicted(property);
}
