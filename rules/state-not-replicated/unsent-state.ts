import {
  type ClassInfo,
  type FunctionInfo,
  guardedTo,
  hasNetworkMembers,
  isConstruction,
  isLocalVariantOf,
  isSure,
  networkMemberNames,
  type Path,
  type Project,
  type Property,
  pathsOnto,
  type Route,
  reachAt,
  readersOf,
  replicatedWritesOf,
  type Site,
  testsIn,
  type Write,
  writersOf,
} from "../../src/model/index.ts";
import { memoize } from "../../src/support/memoize.ts";
import { DELEGATE_BINDING, engineCallback } from "../../src/unreal/callbacks.ts";
import { habitatOf } from "../../src/unreal/classes.ts";
import { CLIENTS, DEDICATED_SERVER, isWithin, NOWHERE, SERVER } from "../../src/unreal/machines.ts";
import { OFFLINE_CLASS } from "../../src/unreal/players.ts";

/** A plain member that only the server changes, with a place where a client reads its stale copy. */
export interface UnsentState {
  readonly write: Write;
  readonly read: Site;
  readonly path: Path;
  /** False for shared code that may only be the server's logic, which clients pass through to no effect. */
  readonly isClear: boolean;
}

const AUTHORITY_WORDS = ["HasAuthority", "ROLE_Authority"];
const NETWORK_WORDS = [...AUTHORITY_WORDS, "bReplicates", "SetReplicates"];
const SHARED_STATE_BASES = ["AGameStateBase", "AGameState", "APlayerState"];
/** Types that hold a machine's own plumbing, which could not replicate. */
const PLUMBING =
  /Handle|Delegate|^FOn[A-Z]|Signature|Timeline|Component$|Widget|Button|^T(?:Shared|Unique|Function|Queue)/;
const DEBUG_SWITCH = /^b\w*(?:Debug|Verbose)/;

/** A class with such a member has one of these words. */
export function networkedClassWords(project: Project): string[] {
  return [...NETWORK_WORDS, ...SHARED_STATE_BASES, ...networkMemberNames(project)];
}

export const isNetworked = memoize(
  (info: ClassInfo): boolean =>
    info.isA("AActor", "UActorComponent") &&
    (habitatOf(info.ancestry).machines & CLIENTS) !== NOWHERE &&
    (hasNetworkMembers(info) ||
      info.declaration.bases.some(({ name }) => SHARED_STATE_BASES.includes(name)) ||
      info.functions.some((fn) => fn.mentionsAny(NETWORK_WORDS))),
);

export function unsentStateOf(property: Property): UnsentState | undefined {
  const { type, declaration, owner } = property;
  if (declaration.isStatic || PLUMBING.test(type.name) || !isNetworked(owner)) return undefined;
  if (property.hasSpecifier("BlueprintAssignable")) return undefined;
  const writes = writersOf(property).filter((change) => !isDefaultValue(property, change));
  const [write] = writes;
  if (!write || isLocalUi(write) || writes.some(({ site }) => isPlainlyOnClients(site))) return undefined;
  if (writes.some(({ operation }) => DELEGATE_BINDING.test(operation))) return undefined;
  const reads = readersOf(property).filter(
    (read) => (guardedTo(read) & CLIENTS) !== NOWHERE && !isConstruction(read.fn),
  );
  if (reads.length === 0 || !writes.every(({ site }) => runsOnlyOnServer(site))) return undefined;

  const found = reads.flatMap((read) =>
    pathsOnto(read)
      .filter((path) => isSure(path) && path.occasion !== "constructor" && path.occasion !== "teardown")
      .filter((path) => isForClients(path) || !isServerBookkeeping(property, writes, read))
      .map((path) => ({ write, read, path, isClear: isForClients(path) || isPlainTickRead(path) })),
  );
  const state = found.find(({ isClear }) => isClear) ?? found[0];
  // An actor that is placed in the level brings the value to every client with it.
  const isMoot =
    property.hasSpecifier("EditInstanceOnly") ||
    writes.every(isOffline) ||
    DEBUG_SWITCH.test(property.name) ||
    writes.some(({ site }) => isLocalVariantOf(owner, site.fn.owner));
  return state && isMoot ? { ...state, isClear: false } : state;
}

/** Only a part of the game that has no remote players makes the write. */
function isOffline({ site }: Write): boolean {
  const { routes } = reachAt(site);
  const passesOffline = ({ start, steps }: Route): boolean =>
    [start, ...steps.map(({ fn }) => fn)].some(({ className }) => OFFLINE_CLASS.test(className));
  return routes.length > 0 && routes.every(passesOffline);
}

/** A pointer that each machine sets up for itself is no default. */
function isDefaultValue({ type }: Property, { site, values: [value] }: Write): boolean {
  return isConstruction(site.fn) && (!type.isPointer || value?.kind === "literal");
}

function isLocalUi({ values: [value] }: Write): boolean {
  return value?.kind === "call" && value.name === "CreateWidget";
}

/** An engine callback or Blueprint entry point settles it without a search for callers. */
function isPlainlyOnClients(site: Site): boolean {
  const { fn } = site;
  const isOpen = fn.hasSpecifier("BlueprintCallable") && !fn.hasSpecifier("BlueprintAuthorityOnly");
  const entered = engineCallback(fn.symbol, fn.ancestry)?.machines ?? (isOpen && !fn.rpc ? CLIENTS : NOWHERE);
  return !site.lambda && testsIn(site.conditions).length === 0 && (entered & guardedTo(site) & CLIENTS) !== NOWHERE;
}

function runsOnlyOnServer(site: Site): boolean {
  return isWithin(guardedTo(site), SERVER) || reachAt(site).isOnly(SERVER);
}

/** Whether the reader is there for clients, as a widget, a notify or an input handler is. */
function isForClients({ site, route: { origin }, occasion }: Path): boolean {
  return (
    occasion === "multicast-rpc" ||
    occasion === "input" ||
    (origin.machines & guardedTo(site) & DEDICATED_SERVER) === NOWHERE
  );
}

/** Tick itself reads it, whatever else is true. */
function isPlainTickRead({ site, route, occasion }: Path): boolean {
  return occasion === "tick" && route.steps.length === 0 && testsIn(site.conditions).length === 0;
}

/** Shared code that reads the member only to do nothing on clients: an empty list, a null pointer, or a flag before server work. */
function isServerBookkeeping({ type }: Property, writes: readonly Write[], { fn }: Site): boolean {
  if (type.isPointer || type.arguments.length > 0 || writes.some(({ site }) => site.fn === fn)) return true;
  return doesServerWork(fn);
}

export function doesServerWork(fn: FunctionInfo): boolean {
  return fn.mentionsAny(AUTHORITY_WORDS) || replicatedWritesOf(fn).length > 0;
}
