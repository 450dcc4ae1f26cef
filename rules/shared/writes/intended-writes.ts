import { print, someWithin, throughLocals } from "../../../src/facts/cpp/expressions.ts";
import type { Expression } from "../../../src/facts/cpp/syntax.ts";
import {
  calleesOf,
  effectsOf,
  firingsOf,
  flowOf,
  guardedTo,
  isConstruction,
  isGuarded,
  isKind,
  mayTurnOn,
  ownEffectsOf,
  type Path,
  type Property,
  pathsOnto,
  propertyOf,
  type ReplicatedWrite,
  reachAt,
  readersOf,
  replicatedWritesOf,
  type Site,
  settingsIn,
  testsIn,
  writersOf,
} from "../../../src/model/index.ts";
import { CLIENTS, isWithin, LOCAL_PLAYER, SERVER } from "../../../src/unreal/machines.ts";
import { LIFETIME_FUNCTION } from "../../../src/unreal/registration.ts";
import { DISPLAY_TYPE, SAVED_MOVE_CALLBACKS, SET_INSERTION, SIZING_METHOD } from "../../../src/unreal/state.ts";

/** Sizing an array, adding to a set, or filling in what is still empty, leaves alone whatever the server has sent. */
export function isFillingIn({ operation, site, property }: ReplicatedWrite): boolean {
  const isProperty = (inner: Expression): boolean => inner.kind === "name" && inner.name === property.name;
  const isTakenFromProperty = (inner: Expression): boolean => {
    const initial = inner.kind === "name" ? inner.variable?.initialValue : undefined;
    return isProperty(inner) || (initial !== undefined && someWithin(throughLocals(initial), isProperty));
  };
  return (
    SIZING_METHOD.test(operation) ||
    SET_INSERTION.test(operation) ||
    testsIn(site.conditions).some(({ expression }) => someWithin(expression, isTakenFromProperty))
  );
}

/** A pointer is cleared only so that a helper, which clients run too, can look it up afresh. */
export function isLookedUpAgain({ site, property, values: [value] }: ReplicatedWrite): boolean {
  if (value?.kind !== "literal" || value.type !== "null") return false;
  return flowOf(site.fn)
    .calls.filter((call) => call.order > site.order && !call.expression.receiver && guardedTo(call) === guardedTo(site))
    .flatMap(({ fn, expression }) => calleesOf(fn, expression))
    .flatMap(replicatedWritesOf)
    .some((write) => write.property === property && !isGuarded(write));
}

/** The movement component's saved moves carry the member to the server, and replay it after a correction. */
export function travelsInSavedMoves(property: Property): boolean {
  return writersOf(property).some(({ site }) => SAVED_MOVE_CALLBACKS.includes(site.fn.symbol));
}

/** The function sends a Server RPC that sets the property whatever the server's state, so nothing is ever refused. */
export function isAlwaysAccepted({ site, property, operation }: ReplicatedWrite): boolean {
  const bodies = ownEffectsOf(site.fn).flatMap((effect) =>
    effect.kind === "rpc" && effect.rpc.kind === "server" ? effect.rpc.implementations : [],
  );
  const isUnconditional = ({ conditions }: Site): boolean => testsIn(conditions).length === 0;
  return (
    operation === "=" &&
    bodies
      .flatMap(replicatedWritesOf)
      .some((write) => write.property === property && write.operation === "=" && isUnconditional(write.site))
  );
}

/** The function has a branch for the server and another for clients, and writes the property in both. */
export function mirrorsServerBranch({ site, property }: ReplicatedWrite): boolean {
  return (
    isWithin(guardedTo(site), CLIENTS) &&
    replicatedWritesOf(site.fn).some((other) => other.property === property && isGuarded(other))
  );
}

/** Only this function sets the property, and from other replicated state, so each machine gets the same value. */
export function isDerived({ site, property, operation, values: [value] }: ReplicatedWrite): boolean {
  if (operation !== "=" || value?.kind !== "binary") return false;
  const isOwnInput = (inner: Expression): boolean =>
    inner.kind === "call" || (inner.kind === "name" && (inner.variable !== undefined || inner.name === property.name));
  return (
    !someWithin(value, isOwnInput) &&
    someWithin(value, (inner) => propertyOf(site.fn, inner)?.isReplicated === true) &&
    writersOf(property).every(({ site: { fn } }) => fn === site.fn || isConstruction(fn))
  );
}

/** The path passes a delegate that clients fire only on the server's word: from a Client RPC or a notify. */
export function isRelayedByDelegate({ route }: Path): boolean {
  return route.steps.some(({ entrance: { binding } }) => {
    const delegate = binding?.delegate && propertyOf(binding.site.fn, binding.delegate);
    const firings = delegate ? firingsOf(delegate).flatMap((firing) => pathsOnto(firing)) : [];
    const proven = firings.filter((path) => path.route.isProven);
    return proven.length > 0 && proven.every(({ occasion }) => occasion === "client-rpc" || occasion === "notify");
  });
}

/** A call on the path is about an actor whose replication the caller switches off, to keep a copy on each machine. */
export function servesLocalActor({ route }: Path): boolean {
  return route.steps.some(({ entrance: { site } }) => {
    if (!isKind(site, "call")) return false;
    const { receiver, arguments: values } = site.expression;
    const given = [...(receiver ? [receiver] : []), ...values].map(print);
    return settingsIn(site.fn, "replicates").some(
      (setting) => setting.object && !mayTurnOn(setting) && given.includes(print(setting.object)),
    );
  });
}

/** The local player sets it for the screen alone, so the slip is that it replicates at all. */
export function isForOwnScreen({ site, property, operation }: ReplicatedWrite): boolean {
  if (operation !== "=" || property.notifyName !== undefined || !reachAt(site).isOnly(LOCAL_PLAYER)) return false;
  if (DISPLAY_TYPE.test(property.type.name)) return true;
  const writes = writersOf(property).filter((write) => !isConstruction(write.site.fn));
  if (!writes.every((write) => reachAt(write.site).isOnly(LOCAL_PLAYER))) return false;
  const isInWrite = ({ fn, expression }: Site): boolean =>
    writes.some((write) => write.site.fn === fn && someWithin(write.site.expression, (inner) => inner === expression));
  const reads = readersOf(property).filter((read) => read.fn.name !== LIFETIME_FUNCTION && !isInWrite(read));
  return reads.length > 0 && reads.every(isShown);
}

function isShown({ fn, parent }: Site): boolean {
  return effectsOf(fn).some(({ kind, entry }) => kind === "ui" && entry.expression === parent);
}

/** Server code stores the same constant in the property. */
export function repeatsServerConstant({ property, operation, values: [value] }: ReplicatedWrite): boolean {
  if (operation !== "=" || value?.kind !== "literal") return false;
  return writersOf(property).some(
    ({ site, values: [other] }) =>
      other?.kind === "literal" && other.value === value.value && isWithin(reachAt(site).proven, SERVER),
  );
}
