// Writes by a client that leave it with what the server has.
import { print, someWithin, throughLocals } from "../../../src/facts/cpp/expressions.ts";
import type { Expression } from "../../../src/facts/cpp/syntax.ts";
import {
  bindingsOn,
  deliveryOf,
  firingsOf,
  guardedTo,
  isGuarded,
  isOverlap,
  isPredicted,
  likelyPathsTo,
  originOf,
  type Path,
  type Property,
  pathsOnto,
  propertyOf,
  type ReplicatedWrite,
  type Route,
  reachAt,
  replicatedWritesOf,
  type Site,
  storesArgument,
  testsIn,
  type Write,
} from "../../../src/model/index.ts";
import { ANIMATION_CLASSES, SHARED_CUE } from "../../../src/unreal/callbacks.ts";
import { CLIENTS, DEDICATED_SERVER, isWithin, NOWHERE } from "../../../src/unreal/machines.ts";
import { SET_INSERTION, SIZING_METHOD } from "../../../src/unreal/state.ts";

/** Whether the client's write can only agree with the server's value. */
export function mirrorsServer({ route, occasion }: Path, write: ReplicatedWrite): boolean {
  const { site, property, operation, values } = write;
  if (occasion === "client-rpc" || isRelayedByDelegate(route)) return true;
  const hasServerBranch = replicatedWritesOf(site.fn).some((other) => other.property === property && isGuarded(other));
  if (hasServerBranch && isWithin(guardedTo(site), CLIENTS)) return true;
  if ((reachAt(site).proven & DEDICATED_SERVER) !== NOWHERE && operation === "=" && followsServersCue(route, site))
    return !isCumulative(route, write) && !isPredicted(property);
  if ((route.machines & DEDICATED_SERVER) === NOWHERE || operation !== "=") return false;
  if (values.map(originOf).some((value) => value.kind === "call" && value.name === "GetOwner")) return true;
  if (property.type.isPointer && isFillingIn(write)) return true;
  // Each machine sees an overlap begin and end.
  if (isOverlap(route)) return property.type.isPointer;
  const isFixed = values.every((value) => !someWithin(throughLocals(value), (inner) => mayVary(inner, property)));
  if (occasion === "start-up")
    return !site.fn.project.settings.lateJoin || isAskedFirst(route, write) || (isFixed && !changesInPlay(write));
  return occasion === "tick" && isFixed;
}

/** The caller first looks at a value that the function sets, and so sees whether the server's has come. */
function isAskedFirst({ steps }: Route, { site }: ReplicatedWrite): boolean {
  const call = steps.at(-1)?.entrance.site;
  if (!call) return false;
  const isSetThere = (inner: Expression): boolean =>
    replicatedWritesOf(site.fn).some(({ property }) => property === propertyOf(call.fn, inner));
  return testsIn(call.conditions).some(({ expression }) => someWithin(expression, isSetThere));
}

/** The route passes a delegate that clients fire only on the server's word: from a Client RPC or a notify. */
function isRelayedByDelegate({ steps }: Route): boolean {
  return steps.some(({ entrance: { binding } }) => {
    const delegate = binding?.delegate && propertyOf(binding.site.fn, binding.delegate);
    const firings = delegate ? firingsOf(delegate).flatMap((firing) => pathsOnto(firing)) : [];
    const proven = firings.filter((path) => path.route.isProven);
    return proven.length > 0 && proven.every(({ occasion }) => occasion === "client-rpc" || occasion === "notify");
  });
}

/** Each machine comes to it at the same point of an animation, or on the same change of a tag or an attribute. */
function followsServersCue(route: Route, site: Site): boolean {
  const { start, origin } = route;
  const last = bindingsOn(route, site).at(-1);
  if (last) return last.delegate !== undefined && SHARED_CUE.test(print(throughLocals(last.delegate)));
  return origin.kind === "event" && start.ancestry.some((base) => ANIMATION_CLASSES.includes(base));
}

/** The new value is worked out from the old one, here or by the caller, so a client can apply it on top of the server's. */
function isCumulative({ steps }: Route, write: ReplicatedWrite): boolean {
  const call = storesArgument(write) ? steps.at(-1)?.entrance.site.expression : undefined;
  const values = call?.kind === "call" ? call.arguments : write.values;
  return values.some((value) =>
    someWithin(
      throughLocals(value),
      (inner) => inner.kind === "call" || ("name" in inner && inner.name === write.property.name),
    ),
  );
}

function mayVary(expression: Expression, property: Property): boolean {
  if (expression.kind === "call")
    return !/^F[A-Z]/.test(expression.scope || expression.name) || /Rand/.test(expression.name);
  return expression.kind === "name" && (expression.variable !== undefined || expression.name === property.name);
}

/** Whether other code changes the same value after start-up. */
function changesInPlay({ property, site: own, storage }: ReplicatedWrite): boolean {
  const overlaps = ({ storage: { fields } }: Write): boolean => {
    const [theirs, ours] = [fields, storage.fields].map(
      (path) => path[path.findIndex((field) => field.property === property) + 1],
    );
    return !theirs || !ours || theirs.name === ours.name;
  };
  return deliveryOf(property).changes.some(
    (other) =>
      other.site !== own &&
      overlaps(other) &&
      likelyPathsTo(other.site).some(({ occasion }) => occasion !== "start-up"),
  );
}

/** Sizing an array, adding to a set, or filling in what is still empty, leaves alone whatever the server has sent. */
export function isFillingIn({ operation, site, property, values: [value] }: ReplicatedWrite): boolean {
  const isProperty = (inner: Expression): boolean => inner.kind === "name" && inner.name === property.name;
  const isTakenFromProperty = (inner: Expression): boolean => {
    const initial = inner.kind === "name" ? inner.variable?.initialValue : undefined;
    return isProperty(inner) || (initial !== undefined && someWithin(throughLocals(initial), isProperty));
  };
  // `if (bOpen == bNew) return;` lets through just the write that does harm.
  const given = value?.kind === "name" ? value.variable : undefined;
  const testsForChange = (test: Expression): boolean =>
    given !== undefined && someWithin(test, (inner) => inner.kind === "name" && inner.variable === given);
  return (
    SIZING_METHOD.test(operation) ||
    SET_INSERTION.test(operation) ||
    testsIn(site.conditions).some(
      ({ expression }) =>
        someWithin(expression, isTakenFromProperty) && !(operation === "=" && testsForChange(expression)),
    )
  );
}
