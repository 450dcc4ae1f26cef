import {
  type ClassInfo,
  callersOf,
  type FunctionInfo,
  isEachMachinesOwn,
  isGuarded,
  isLocalVariantOf,
  isNewObject,
  isPredicted,
  isSetOutsideCpp,
  isSure,
  type Path,
  pathsOnto,
  type ReplicatedWrite,
  reachOf,
  registrationOf,
  replicatedWritesOf,
  type Site,
  sendersOf,
  storesArgument,
  unguardedWritesOf,
  waysInto,
  writersOf,
} from "../../../src/model/index.ts";
import { memoize } from "../../../src/support/memoize.ts";
import { isWithin, SERVER } from "../../../src/unreal/machines.ts";
import { clientsKeptCurrent, REPLICATION_SETTING } from "../../../src/unreal/state.ts";
import {
  isAlwaysAccepted,
  isDerived,
  isFillingIn,
  isForOwnScreen,
  isLookedUpAgain,
  isRelayedByDelegate,
  mirrorsServerBranch,
  repeatsServerConstant,
  servesLocalActor,
  travelsInSavedMoves,
} from "./intended-writes.ts";

/** How a client comes, or could come, to make a replicated write. */
export type Exposure = { readonly write: ReplicatedWrite; readonly doubt: Doubt | undefined } & (
  | { readonly kind: "client-path"; readonly path: Path }
  /** `entry` is the function itself, or the public one whose helper it is. `path` is how a client could call it. */
  | { readonly kind: "open-mutator"; readonly entry: FunctionInfo; readonly path: Path | undefined }
);

/** Why the code may well be meant as it is. */
export type Doubt = "predicted" | "relayed" | "derived" | "display" | "distant" | "convention" | "plumbing" | "local";

/** With this many open mutators, and fewer guarded ones, a class has chosen to leave the test to its callers. */
const MIN_FOR_CONVENTION = 3;
/** It takes more where no C++ calls any of them, and so no caller shows the habit. */
const MIN_FOR_UNUSED_CONVENTION = 6;
const NAMED_FOR_SERVER = /^(?:Server|Auth(?:ority)?)(?:[A-Z_])|(?:OnServer|ServerOnly|_Server|_Auth(?:ority)?)$/;
const SETS_UP = /^(?:[Ii]nit|Deinit|[Ss]et[Uu]p|Copy|Construct|Load(?:From|Data|Save|Game|State))/;

/** The function's worst unguarded write, if any is worth a word. */
export function exposureOf(fn: FunctionInfo): Exposure | undefined {
  const exposures = unguardedWritesOf(fn).flatMap((write): Exposure | [] => {
    const exposure = exposureOfWrite(write);
    if (!exposure) return [];
    const isLocal = !write.storage.object && isLocalVariantOf(write.property.owner, fn.owner);
    return isLocal ? { ...exposure, doubt: "local" } : exposure;
  });
  // A client's write does most harm to a value that other code changes too.
  const isContested = ({ property }: ReplicatedWrite): boolean =>
    writersOf(property).some(({ site }) => site.fn !== fn && !site.fn.isConstructor);
  const rank = ({ kind, doubt, write }: Exposure): number =>
    (doubt ? 4 : 0) + (kind === "client-path" ? (isContested(write) ? 0 : 1) : 2);
  return exposures.toSorted((left, right) => rank(left) - rank(right))[0];
}

/** Whether clients are meant to run the write, so that a guard would break the game. */
export function isMeantForClients({ site }: ReplicatedWrite): boolean {
  return pathsOnto(site).some(
    (path) => isEachMachinesOwn(path) && (path.route.isProven || path.occasion === "constructor"),
  );
}

/** A function of the same class that writes replicated state, and turns clients away itself. */
export function guardedSiblingOf(fn: FunctionInfo): FunctionInfo | undefined {
  return fn.owner && mutatorsOf(fn.owner).guarded[0];
}

/** Whether nothing but the server code of its own class uses a mutator. */
export function couldBePrivate(fn: FunctionInfo): boolean {
  const { entrances } = waysInto(fn);
  const isOwn = entrances.length > 0 && entrances.every(({ site }) => site.fn.owner === fn.owner);
  return isOwn && !fn.declaration?.isVirtual && !fn.hasSpecifier("BlueprintCallable") && reachOf(fn).isOnly(SERVER);
}

function exposureOfWrite(write: ReplicatedWrite): Exposure | undefined {
  const { site, property } = write;
  if (REPLICATION_SETTING.test(property.name) || isMeantForClients(write)) return undefined;
  if (travelsInSavedMoves(property)) return undefined;
  const paths = pathsOnto(site, clientsKeptCurrent(registrationOf(property)?.condition ?? "COND_None"));
  // A multicast that sets state is a mistake of its own, and the server makes the same write.
  const proven = paths.filter(({ route, occasion }) => route.isProven && occasion !== "multicast-rpc");
  const path = proven.find(
    (candidate) => candidate.occasion !== "start-up" || !(isFillingIn(write) || isLookedUpAgain(write)),
  );
  if (path) {
    return { kind: "client-path", write, path, doubt: doubtAboutPath(path, write) };
  }
  if (pathsOnto(site).some(({ route }) => route.isProven)) return undefined;

  const open = isOpenMutator(site.fn) ? paths[0] : paths.find(startsAtOwnMutator);
  const entry = isOpenMutator(site.fn) ? site.fn : open?.route.start;
  if (!entry || (write.storage.object && paths.length === 0)) return undefined;
  return { kind: "open-mutator", write, entry, path: open, doubt: doubtAboutMutator(entry, write) };
}

function doubtAboutPath(path: Path, write: ReplicatedWrite): Doubt | undefined {
  const { property, site } = write;
  const [value] = write.values;
  const { steps } = path.route;
  // A notify is where a prediction is put right.
  if (isPredicted(property) && (property.notifyName !== undefined || isAlwaysAccepted(write))) return "predicted";
  const isArgument = value?.kind === "name" && value.variable?.parameterIndex !== undefined;
  const isSetBySender = ({ fn }: Site): boolean => replicatedWritesOf(fn).some((other) => other.property === property);
  const senders = site.fn.rpc ? sendersOf(site.fn.rpc) : [];
  if (path.occasion === "client-rpc" && (isArgument || steps.length > 0 || senders.some(isSetBySender)))
    return "relayed";
  if (site.fn.rpc?.kind === "client" && senders.length === 0 && repeatsServerConstant(write)) return "relayed";
  if (isRelayedByDelegate(path)) return "relayed";
  if (property.name.startsWith("Cached") || isDerived(write) || mirrorsServerBranch(write)) return "derived";
  if (isForOwnScreen(write)) return "display";
  // Where a function halfway down the path lacks the test too, that is the one place to mend.
  const isDownstream = steps.slice(1).some(({ entrance }) => unguardedWritesOf(entrance.site.fn).length > 0);
  return isSure(path) && !isDownstream && !servesLocalActor(path) ? undefined : "distant";
}

function doubtAboutMutator(entry: FunctionInfo, write: ReplicatedWrite): Doubt | undefined {
  if (isPredicted(write.property)) return "predicted";
  if (followsConvention(entry)) return "convention";
  if (isGameModePart(entry)) return "plumbing";
  if (entry.hasSpecifier("BlueprintCallable")) return undefined;
  if (write.storage.object || onlySetsUp(entry)) return "plumbing";
  const isUnusedSetting = isSetOutsideCpp(write.property) && storesArgument(write) && callersOf(entry).length === 0;
  // The push model makes a class offer a setter for each of its settings, whether or not anything needs one.
  if (hasRole(entry)) return isUnusedSetting && registrationOf(write.property)?.isPushBased ? "plumbing" : undefined;
  return isUnusedSetting || reachOf(entry).isOnly(SERVER) ? "plumbing" : undefined;
}

/** A plain object has no role of its own to test, so the guard may fairly stand in its callers. */
export function hasRole({ ancestry }: FunctionInfo): boolean {
  return ancestry.includes("AActor") || ancestry.includes("UActorComponent");
}

/** Clients have no game mode. Only the name says where the component is put, so this softens a finding and no more. */
export function isGameModePart({ ancestry, className }: FunctionInfo): boolean {
  return ancestry.includes("UActorComponent") && className.includes("GameMode");
}

function onlySetsUp(fn: FunctionInfo): boolean {
  const calls = callersOf(fn);
  return (
    calls.length > 0 && (SETS_UP.test(fn.symbol) || calls.every(({ expression }) => isNewObject(expression.receiver)))
  );
}

/** A function that any code may call, as against a callback, a handler or one that exists only on the server. */
export function isOpenMutator(fn: FunctionInfo): boolean {
  const isOffered = fn.declaration?.access === "public" || fn.hasSpecifier("BlueprintCallable");
  if (!isOffered || fn.hasSpecifier("BlueprintAuthorityOnly") || NAMED_FOR_SERVER.test(fn.symbol)) return false;
  const { origins, entrances } = waysInto(fn);
  if (origins.some(({ isProven, kind }) => isProven || kind === "console")) return false;
  if (fn.hasSpecifier("BlueprintCallable")) return true;
  const isCalled = entrances.some(({ kind }) => kind === "call");
  return isCalled ? !overridesEngine(fn) : entrances.length === 0 && !fn.declaration?.isOverride;
}

function overridesEngine(fn: FunctionInfo): boolean {
  return waysInto(fn).origins.some(({ kind }) => kind === "unseen");
}

/** A public function that has no write of its own to be reported, and hands the work to this private helper. */
function startsAtOwnMutator({ route: { start, steps } }: Path): boolean {
  const [step, ...more] = steps;
  if (step?.entrance.kind !== "call" || more.length > 0 || start.owner !== step.fn.owner) return false;
  return isOpenMutator(start) && replicatedWritesOf(start).length === 0;
}

function followsConvention(entry: FunctionInfo): boolean {
  if (!entry.owner) return false;
  const { guarded, open } = mutatorsOf(entry.owner);
  if (open.length < MIN_FOR_CONVENTION || open.length <= guarded.length) return false;
  if (open.length < MIN_FOR_UNUSED_CONVENTION && open.every((fn) => callersOf(fn).length === 0)) return false;
  // Blueprint has no convention to follow; but a bare setter, or one that the server's C++ calls, is plumbing.
  const isPlumbing = entry.body.block.statements.length === 1 || isWithin(reachOf(entry).proven, SERVER);
  return isPlumbing || !entry.hasSpecifier("BlueprintCallable");
}

const mutatorsOf = memoize(({ functions }: ClassInfo) => {
  const offered = functions.filter((fn) => !fn.rpc && replicatedWritesOf(fn).length > 0);
  return {
    guarded: offered.filter((fn) => fn.declaration?.access === "public" && replicatedWritesOf(fn).every(isGuarded)),
    open: offered.filter((fn) => unguardedWritesOf(fn).length > 0 && isOpenMutator(fn)),
  };
});
