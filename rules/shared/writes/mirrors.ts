// Writes by a client that leave it with what the server has.
import { someWithin, throughLocals } from "../../../src/facts/cpp/expressions.ts";
import type { Expression } from "../../../src/facts/cpp/syntax.ts";
import {
  deliveryOf,
  firingsOf,
  guardedTo,
  isGuarded,
  isOverlap,
  likelyPathsTo,
  originOf,
  type Path,
  type Property,
  pathsOnto,
  propertyOf,
  type ReplicatedWrite,
  type Route,
  replicatedWritesOf,
  testsIn,
} from "../../../src/model/index.ts";
import { CLIENTS, DEDICATED_SERVER, isWithin, NOWHERE } from "../../../src/unreal/machines.ts";
import { SET_INSERTION, SIZING_METHOD } from "../../../src/unreal/state.ts";

/** Whether the client's write can only agree with the server's value. */
export function mirrorsServer({ route, occasion }: Path, write: ReplicatedWrite): boolean {
  const { site, property, operation, values } = write;
  if (occasion === "client-rpc" || isRelayedByDelegate(route)) return true;
  const hasServerBranch = replicatedWritesOf(site.fn).some((other) => other.property === property && isGuarded(other));
  if (hasServerBranch && isWithin(guardedTo(site), CLIENTS)) return true;
  if ((route.machines & DEDICATED_SERVER) === NOWHERE || operation !== "=") return false;
  if (values.map(originOf).some((value) => value.kind === "call" && value.name === "GetOwner")) return true;
  // Each machine sees an overlap begin and end.
  if (isOverlap(route)) return property.type.isPointer;
  const isFixed = values.every((value) => !someWithin(throughLocals(value), (inner) => mayVary(inner, property)));
  if (occasion === "start-up") return !site.fn.project.settings.lateJoin || (isFixed && !changesInPlay(property));
  return occasion === "tick" && isFixed;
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

function mayVary(expression: Expression, property: Property): boolean {
  if (expression.kind === "call")
    return !/^F[A-Z]/.test(expression.scope || expression.name) || /Rand/.test(expression.name);
  return expression.kind === "name" && (expression.variable !== undefined || expression.name === property.name);
}

function changesInPlay(property: Property): boolean {
  return (
    property.hasSpecifier("BlueprintReadWrite") ||
    deliveryOf(property).changes.some(({ site }) => likelyPathsTo(site).some(({ occasion }) => occasion !== "start-up"))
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
