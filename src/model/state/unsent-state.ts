import { memoize } from "../../support/memoize.ts";
import { habitatOf } from "../../unreal/classes.ts";
import { CLIENTS, DEDICATED_SERVER, isWithin, NOWHERE, SERVER } from "../../unreal/machines.ts";
import type { ClassInfo } from "../class-info.ts";
import { guarantees } from "../conditions.ts";
import { hasNetworkMembers, networkMemberNames } from "../network.ts";
import type { Project } from "../project.ts";
import type { Property } from "../property.ts";
import { guardedTo, reachAt } from "../reach/reach.ts";
import { flowOf, type Site } from "../sites.ts";
import { readersOf, writersOf } from "../writers.ts";
import type { Write } from "../writes.ts";
import { isSure, type Path, pathsOnto } from "./client-paths.ts";
import { isConstruction, replicatedWritesOf } from "./replicated-writes.ts";

/** A plain member that only the server changes, with a place where a client reads its stale copy. */
export interface UnsentState {
  readonly write: Write;
  readonly read: Site;
  readonly path: Path;
  /** The reader is there for clients, as a widget or a notify is, and is no server logic that they merely pass through. */
  readonly isForClients: boolean;
}

const AUTHORITY_WORDS = ["HasAuthority", "ROLE_Authority"];
const SHARED_STATE_BASES = ["AGameStateBase", "AGameState", "APlayerState"];
/** Types that hold a machine's own plumbing, which could not replicate. */
const PLUMBING = /Handle|Delegate|^FOn[A-Z]|Signature|Timeline|^T(?:Shared|Unique|Function|Queue)/;

/** A class with such a member has one of these words. */
export function networkedClassWords(project: Project): string[] {
  return [...AUTHORITY_WORDS, ...SHARED_STATE_BASES, ...networkMemberNames(project)];
}

const isNetworked = memoize(
  (info: ClassInfo): boolean =>
    info.isA("AActor", "UActorComponent") &&
    (habitatOf(info.ancestry).machines & CLIENTS) !== NOWHERE &&
    (hasNetworkMembers(info) ||
      info.declaration.bases.some(({ name }) => SHARED_STATE_BASES.includes(name)) ||
      info.functions.some((fn) => fn.mentionsAny(AUTHORITY_WORDS))),
);

export function unsentStateOf(property: Property): UnsentState | undefined {
  const { type, declaration, owner } = property;
  if (declaration.isStatic || PLUMBING.test(type.name) || /Component$/.test(type.name) || !isNetworked(owner))
    return undefined;
  const writes = writersOf(property).filter(({ site }) => !isConstruction(site.fn));
  const [write] = writes;
  if (!write || !writes.every(({ site }) => runsOnlyOnServer(site))) return undefined;

  const found = readersOf(property)
    .filter((read) => (guardedTo(read) & CLIENTS) !== NOWHERE && !isConstruction(read.fn))
    .flatMap((read) =>
      pathsOnto(read)
        .filter((path) => isSure(path) && path.occasion !== "constructor" && path.occasion !== "teardown")
        .map((path) => ({ write, read, path, isForClients: isForClients(path) })),
    )
    .filter((state) => state.isForClients || !isServerBookkeeping(property, writes, state.read));
  return found.find((state) => state.isForClients) ?? found[0];
}

function runsOnlyOnServer(site: Site): boolean {
  return isWithin(guardedTo(site), SERVER) || reachAt(site).isOnly(SERVER);
}

function isForClients({ route, occasion }: Path): boolean {
  return (
    ["notify", "client-rpc", "multicast-rpc", "input"].includes(occasion) ||
    (route.machines & DEDICATED_SERVER) === NOWHERE
  );
}

/** Shared code that reads the member only to do nothing on clients: an empty list, a null pointer, or a flag before server work. */
function isServerBookkeeping({ type }: Property, writes: readonly Write[], read: Site): boolean {
  if (type.isPointer || type.arguments.length > 0 || writes.some(({ site }) => site.fn === read.fn)) return true;
  const behind = flowOf(read.fn).sites.filter(({ conditions }) =>
    guarantees(conditions, ({ expression, holds }) => holds && expression === read.expression),
  );
  return behind.some((site) => isWithin(guardedTo(site), SERVER)) || replicatedWritesOf(read.fn).length > 0;
}
