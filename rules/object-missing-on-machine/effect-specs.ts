// An effect spec that the server hands to an actor, such as a projectile's damage. Its handle cannot replicate.
import { print, someWithin } from "../../src/facts/cpp/expressions.ts";
import {
  type FunctionInfo,
  flowOf,
  guarantees,
  isDereferenced,
  isServerOnly,
  namesSpelled,
  type Project,
  type Property,
  propertyOf,
  type Route,
  reachAt,
  type Site,
  siteOf,
  writersOf,
} from "../../src/model/index.ts";
import { memoize } from "../../src/support/memoize.ts";
import { CLIENTS } from "../../src/unreal/machines.ts";
import { isOpenOn } from "../shared/local-state.ts";

export interface EmptySpecUse {
  readonly member: Property;
  readonly setAt: Site;
  readonly use: Site;
  readonly route: Route;
}

const SPEC_MEMBER = /UPROPERTY\([^;]*\)\s*FGameplayEffectSpecHandle\s+(\w+)/g;

/** Nothing is parsed. */
export const specMemberNames: (project: Project) => ReadonlySet<string> = memoize(
  (project: Project) => new Set(namesSpelled(project, SPEC_MEMBER)),
);

export function emptySpecUsesIn(fn: FunctionInfo): EmptySpecUse[] {
  const names = specMemberNames(fn.project);
  if (!fn.owner?.isA("AActor") || !fn.mentionsAny(names)) return [];
  return flowOf(fn).sites.flatMap((use) => {
    const { expression } = use;
    const handle = expression.kind === "member" && expression.name === "Data" ? expression.object : undefined;
    const member = handle?.kind === "name" && names.has(handle.name) ? propertyOf(fn, handle) : undefined;
    if (!member || !isFollowed(use) || isTested(use, member)) return [];
    const writes = writersOf(member).map(({ site }) => site);
    const [setAt] = writes;
    const route = setAt && writes.every(isServerOnly) ? reachAt(use).provenRouteTo(CLIENTS) : undefined;
    return setAt && route?.steps.every(({ entrance }) => !isTested(entrance.site, member)) && isOpenOn(route, use)
      ? [{ member, setAt, use, route }]
      : [];
  });
}

/** `Data->`, or `Data.Get()->`. */
function isFollowed(data: Site): boolean {
  const outer = siteOf(data.fn, data.parent);
  if (outer?.expression.kind !== "call" || outer.expression.isArrow) return isDereferenced(data);
  return outer.expression.name === "Get" && isDereferenced(outer);
}

function isTested({ conditions }: Site, { name }: Property): boolean {
  return guarantees(
    conditions,
    ({ expression, holds }) =>
      (holds || expression.kind === "binary") &&
      someWithin(expression, (inner) => print(inner) === name) &&
      !print(expression).includes("->"),
  );
}
