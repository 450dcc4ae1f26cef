import {
  type ClassInfo,
  type FunctionInfo,
  isEachMachinesOwn,
  isGuarded,
  isPredicted,
  isUnused,
  type Path,
  type Property,
  pathsOnto,
  type ReplicatedWrite,
  registrationOf,
  replicatedWritesOf,
  unguardedWritesOf,
  waysInto,
  writersOf,
} from "../../../src/model/index.ts";
import { memoize } from "../../../src/support/memoize.ts";
import { NAMED_FOR_SERVER } from "../../../src/unreal/conventions/state.ts";
import { clientsKeptCurrent, REPLICATION_SETTING } from "../../../src/unreal/state.ts";
import { isFillingIn } from "./mirrors.ts";
import { type Doubt, doubtAboutMutator, doubtAboutPath } from "./victims.ts";

/** How a client comes, or could come, to make a replicated write. */
export type Exposure = { readonly write: ReplicatedWrite; readonly doubt: Doubt | undefined } & (
  | { readonly kind: "client-path"; readonly path: Path }
  /** `entry` is the function itself, or the public one whose helper it is. `path` is how a client could call it. */
  | { readonly kind: "open-mutator"; readonly entry: FunctionInfo; readonly path: Path | undefined }
);

/** The function's worst unguarded write, if any is worth a word. */
export function exposureOf(fn: FunctionInfo): Exposure | undefined {
  const exposures = unguardedWritesOf(fn).flatMap((write) => exposureOfWrite(write) ?? []);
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

/** A public function of the same class that writes replicated state, and turns clients away itself. */
export function guardedSiblingOf(fn: FunctionInfo): FunctionInfo | undefined {
  return fn.owner && guardedMutatorOf(fn.owner);
}

const guardedMutatorOf = memoize(({ functions }: ClassInfo) =>
  functions.find((fn) => {
    const writes = !fn.rpc && fn.declaration?.access === "public" ? replicatedWritesOf(fn) : [];
    return writes.length > 0 && writes.every(isGuarded);
  }),
);

/** The owner predicts the property, and its notify sets it afresh from what the owner knows. */
function isReconciled(property: Property): boolean {
  const { notify } = property;
  return (
    notify !== undefined &&
    replicatedWritesOf(notify).some((write) => write.property === property) &&
    isPredicted(property)
  );
}

function exposureOfWrite(write: ReplicatedWrite): Exposure | undefined {
  const { site, property } = write;
  if (REPLICATION_SETTING.test(property.name) || isMeantForClients(write)) return undefined;
  if (isReconciled(property)) return undefined;
  const paths = pathsOnto(site, clientsKeptCurrent(registrationOf(property)?.condition ?? "COND_None"));
  // A multicast that sets state is a mistake of its own, and the server makes the same write.
  const proven = paths.filter(
    ({ route, occasion }) =>
      route.isProven && occasion !== "multicast-rpc" && (occasion !== "start-up" || !isFillingIn(write)),
  );
  const judged = proven.map(
    (path): Exposure => ({ kind: "client-path", write, path, doubt: doubtAboutPath(path, write) }),
  );
  if (judged.length > 0) return judged.find(({ doubt }) => !doubt) ?? judged[0];
  if (pathsOnto(site).some(({ route }) => route.isProven)) return undefined;

  const open = isOpenMutator(site.fn)
    ? (paths.find(({ route }) => !isUnused(route.start)) ?? paths[0])
    : paths.find(startsAtOwnMutator);
  const entry = isOpenMutator(site.fn) ? site.fn : open?.route.start;
  if (!entry || (write.storage.object && paths.length === 0)) return undefined;
  return { kind: "open-mutator", write, entry, path: open, doubt: doubtAboutMutator(entry, open, write) };
}

/** A function that any code may call, as against a callback, a handler or one that exists only on the server. */
export function isOpenMutator(fn: FunctionInfo): boolean {
  const isOffered = fn.declaration?.access === "public" || fn.hasSpecifier("BlueprintCallable");
  if (!isOffered || fn.hasSpecifier("BlueprintAuthorityOnly") || NAMED_FOR_SERVER.test(fn.symbol)) return false;
  const { origins, entrances } = waysInto(fn);
  if (origins.some(({ isProven, kind }) => isProven || kind === "console")) return false;
  if (fn.hasSpecifier("BlueprintCallable")) return true;
  const isCalled = entrances.some(({ kind }) => kind === "call");
  return isCalled
    ? !origins.some(({ isOverride }) => isOverride)
    : entrances.length === 0 && !fn.declaration?.isOverride;
}

/** A public function that has no write of its own to be reported, and hands the work to this private helper. */
function startsAtOwnMutator({ route: { start, steps } }: Path): boolean {
  const [step, ...more] = steps;
  if (step?.entrance.kind !== "call" || more.length > 0 || start.owner !== step.fn.owner) return false;
  return isOpenMutator(start) && replicatedWritesOf(start).length === 0;
}
