import type { Evidence } from "../../src/diagnostic/violation.ts";
import {
  flowOf,
  guardedTo,
  holdersOf,
  isDereferenced,
  isUnused,
  propertyOf,
  type Route,
  reachAt,
  type Site,
  uncheckedUsesOf,
  waysInto,
} from "../../src/model/index.ts";
import { code } from "../../src/support/prose.ts";
import { isWithin, type Machines } from "../../src/unreal/machines.ts";
import { routeEvidence } from "./evidence.ts";

/** A dereference of a pointer on a machine where it is null. */
export interface Crash {
  /** The use; or the fetch, when the use is in another function. */
  readonly at: Site;
  readonly use: Site;
  readonly route: Route;
  /** The route or the use's own guards put it on those machines; otherwise only Blueprint may. */
  readonly isProven: boolean;
  readonly evidence: readonly Evidence[];
}

/** The crashes that a null from `source` causes on these machines, proven ones first. */
export function crashesOn(source: Site, machines: Machines): Crash[] {
  const crashes = [...uncheckedUsesOf(source), ...uncheckedUsesThroughMember(source)].flatMap((use) => {
    const reach = guardedTo(use) & machines ? reachAt(use).limitedTo(machines) : undefined;
    const isGuardedThere = isWithin(guardedTo(use), machines);
    const route =
      reach?.routes.find(({ isProven, start }) => isProven && (start === use.fn || !isUnused(start))) ??
      reach?.routes.find(({ origin }) => isGuardedThere || origin.kind === "blueprint");
    if (!route) return [];
    const at = use.fn === source.fn ? use : source;
    const crash = { path: use.path, line: use.line, note: `${code(use.fn.symbol)} uses it with no null test` };
    return [
      {
        at,
        use,
        route,
        isProven: route.isProven || isGuardedThere,
        evidence: [...routeEvidence(route), ...(at === use ? [] : [crash])],
      },
    ];
  });
  return crashes.sort((left, right) => Number(right.isProven) - Number(left.isProven));
}

/** Where the rest of the class would crash on a null that `source` leaves in a member which nothing else sets. */
function uncheckedUsesThroughMember(source: Site): Site[] {
  const { fn } = source;
  const [member] = holdersOf(source).flatMap(({ parent }) =>
    parent?.kind === "assignment" && parent.target.kind === "name" ? (propertyOf(fn, parent.target) ?? []) : [],
  );
  if (!member || member.isReplicated) return [];
  const mentions = (fn.owner?.functions ?? [])
    .filter((other) => other !== fn && !other.isConstructor && other.words.has(member.name))
    .flatMap((other) => flowOf(other).sites)
    .filter((site) => site.expression.kind === "name" && propertyOf(site.fn, site.expression) === member);
  const isSet = ({ parent, expression }: Site): boolean =>
    parent?.kind === "assignment" && parent.target === expression;
  // A helper is often called only after its caller has tested the member.
  const isEntryPoint = (site: Site): boolean => waysInto(site.fn).entrances.every(({ kind }) => kind !== "call");
  return mentions.some(isSet) ? [] : mentions.filter(isDereferenced).filter(isEntryPoint).flatMap(uncheckedUsesOf);
}
