import { print } from "../../src/facts/cpp/expressions.ts";
import type { Call, Expression } from "../../src/facts/cpp/syntax.ts";
import {
  argumentsOf,
  callersOf,
  isExclusive,
  isKind,
  originOf,
  type Site,
  siteOf,
  writesOf,
} from "../../src/model/index.ts";
import { SPAWN_OWNER_POSITIONS } from "../../src/unreal/replication.ts";

const MAX_HANDOVERS = 2;

/** A spawn in the same frame as a use, and the calls that hand its actor down to there. */
export interface RecentSpawn {
  readonly spawn: Site<Call>;
  readonly handovers: readonly Site<Call>[];
}

export function recentSpawnOf(
  use: Site,
  actor: Expression,
  handovers: readonly Site<Call>[] = [],
): RecentSpawn | undefined {
  const origin = originOf(lastValueOf(use, originOf(actor)));
  const site = siteOf(use.fn, origin);
  // A lambda may wait for a timer.
  if (!site || site.lambda !== use.lambda) return undefined;
  if (isKind(site, "call"))
    return SPAWN_OWNER_POSITIONS.has(site.expression.name) ? { spawn: site, handovers } : undefined;
  const position = origin.kind === "name" ? origin.variable?.parameterIndex : undefined;
  if (position === undefined || use.lambda || handovers.length === MAX_HANDOVERS) return undefined;
  return callersOf(use.fn).flatMap((call) => {
    const given = argumentsOf(call.expression)[position];
    return (given && recentSpawnOf(call, given, [call, ...handovers])) ?? [];
  })[0];
}

/** What the function last assigned to a member or a local, or else that variable itself. */
function lastValueOf(use: Site, variable: Expression): Expression {
  const spelling = print(variable);
  const write = writesOf(use.fn).findLast(
    ({ site, target, operation }) =>
      operation === "=" && site.order < use.order && print(target) === spelling && !isExclusive(site, use),
  );
  return write?.values[0] ?? variable;
}
