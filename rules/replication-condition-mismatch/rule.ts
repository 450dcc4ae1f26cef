import type { Rule } from "../../src/diagnostic/rule.ts";
import type { Violation } from "../../src/diagnostic/violation.ts";
import {
  deliveryOf,
  effectsOf,
  isServerOnly,
  likelyPathsTo,
  needsOf,
  type Path,
  type Property,
  registrationOf,
  restoresDefault,
  sendsIn,
} from "../../src/model/index.ts";
import { code } from "../../src/support/prose.ts";
import { CLIENTS, type Machines, OTHER_CLIENT, OWNING_CLIENT } from "../../src/unreal/machines.ts";
import { describeNeed, isForOnlookers, needEvidence } from "../shared/writes/needs.ts";
import { pathEvidence } from "../shared/writes/wording.ts";

export const replicationConditionMismatch: Rule = {
  id: "replication-condition-mismatch",
  group: "Replicated state",
  replicatedProperty: check,
};

interface Omission {
  readonly leftOut: Machines;
  /** Whether those clients have no other way to learn of a change that is made like this. */
  readonly isNews: (path: Path) => boolean;
  readonly harm: string;
}

const GAPS: ReadonlyMap<string, Omission> = new Map([
  [
    "COND_SkipOwner",
    { leftOut: OWNING_CLIENT, isNews: isUnknownToOwner, harm: "Everyone gets the change but its own player." },
  ],
  ["COND_OwnerOnly", { leftOut: OTHER_CLIENT, isNews: () => true, harm: "Other players never get the change." }],
  ["COND_InitialOnly", { leftOut: CLIENTS, isNews: isAfterSpawn, harm: "Clients keep the value that they first got." }],
]);

function* check(property: Property): Iterable<Violation> {
  const registration = registrationOf(property);
  const gap = registration && GAPS.get(registration.condition);
  if (!gap) return;
  const news = deliveryOf(property).changes.filter((change) => !restoresDefault(property, change));
  if (!news.every(({ site }) => isServerOnly(site))) return;
  const path = news.flatMap(({ site }) => likelyPathsTo(site)).find(gap.isNews);
  const need = needsOf(property, gap.leftOut).find((each) =>
    gap.leftOut === OTHER_CLIENT ? isForOnlookers(property, each) : each.kind !== "shared",
  );
  const notify =
    gap.leftOut !== OTHER_CLIENT && property.notify && effectsOf(property.notify).length > 0
      ? property.notify
      : undefined;
  if (!path || !(need || notify)) return;

  const changes = `${code(path.site.fn.symbol)} changes ${code(property.name)}`;
  const missed = notify ? `${code(notify.symbol)} does not run there for it` : need && describeNeed(need, gap.leftOut);
  yield {
    severity: "warning",
    at: property,
    message: `${changes} on the server alone, but it is registered with ${code(registration.condition)}. ${gap.harm} ${missed}.`,
    advice: `Register it with no condition: ${code(`DOREPLIFETIME(${property.owner.name}, ${property.name});`)}.`,
    evidence: [
      { path: registration.site.path, line: registration.site.line, note: "The condition is set here" },
      ...pathEvidence(path, path.site, changes),
      ...(need && !notify ? needEvidence(need, property.name) : []),
    ],
  };
}

/** The owner did not ask for it, and is sent no RPC with it. What changes every frame, the owner simulates itself. */
function isUnknownToOwner({ site, occasion, route: { start, steps, isProven } }: Path): boolean {
  const tellsOwner = [start, ...steps.map(({ fn }) => fn)].some((fn) => sendsIn(fn).length > 0);
  const isOwned = site.fn.ancestry.some((name) => /^(?:APawn|APlayerState|UActorComponent)$/.test(name));
  return (
    isProven &&
    isOwned &&
    !tellsOwner &&
    occasion !== "server-rpc" &&
    occasion !== "tick" &&
    start.symbol !== "PreReplication"
  );
}

/** The actor's own code, in play. What another object calls on it may be part of spawning it. */
function isAfterSpawn({ site, occasion, route: { start } }: Path): boolean {
  return (occasion === "tick" || occasion === "server-rpc") && start.owner === site.fn.owner;
}
