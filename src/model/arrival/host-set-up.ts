import { print } from "../../facts/cpp/expressions.ts";
import type { Call } from "../../facts/cpp/syntax.ts";
import { ESSENTIAL_SET_UP } from "../../unreal/arrival.ts";
import { HOST_FOR_ITSELF, OWNING_CLIENT } from "../../unreal/machines.ts";
import { ABILITY_SET_UP } from "../../unreal/presentation.ts";
import { callersOf } from "../calls/calls.ts";
import type { CallEdge } from "../calls/walk.ts";
import { callsNamed, type Site } from "../flow/sites.ts";
import { reachAt } from "../reach/reach.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";
import { helpersRunBy, machinesThrough } from "./early-runs.ts";
import { copiesOf } from "./skipped-set-up.ts";

export interface HostlessSetUp {
  /** From the notify to `work`. */
  readonly edges: readonly CallEdge[];
  readonly work: Site<Call>;
}

export function setUpKeptFromHost(notify: FunctionInfo): HostlessSetUp[] {
  const isCalledByHand = callersOf(notify).some((call) => call.expression.scope !== "Super" && mayRunOnHost(call));
  if (isCalledByHand) return [];
  return helpersRunBy(notify).flatMap(({ fn, edges }) =>
    callsNamed(fn, ...ESSENTIAL_SET_UP)
      .filter((work) => machinesThrough(notify, [...edges.map(({ site }) => site), work]) & OWNING_CLIENT)
      .filter((work) => !alternativesTo(work).some(mayRunOnHost))
      .map((work) => ({ edges, work })),
  );
}

/** The server often gives an ability system its actors from another class, such as the controller. */
function alternativesTo(work: Site<Call>): Site[] {
  if (work.expression.name !== ABILITY_SET_UP)
    return [work, ...copiesOf(work).filter((copy) => mayShareTarget(copy, work))];
  return work.fn.project
    .functionsMentioning(ABILITY_SET_UP)
    .filter(({ ancestry, className }) => {
      const isOtherPawn = ancestry.includes("APawn") && !ancestry.includes(work.fn.className);
      return !isOtherPawn || work.fn.ancestry.includes(className) || !work.fn.ancestry.includes("APawn");
    })
    .flatMap((fn) => callsNamed(fn, ABILITY_SET_UP));
}

/** Two members are two widgets. A local could hold either. */
function mayShareTarget(...calls: [Site<Call>, Site<Call>]): boolean {
  const [left, right] = calls.map(({ expression: { receiver } }) =>
    receiver?.kind === "name" && !receiver.variable ? print(receiver) : undefined,
  );
  return !left || !right || left === right;
}

function mayRunOnHost(site: Site): boolean {
  return reachAt(site)
    .limitedTo(HOST_FOR_ITSELF)
    .routes.some(({ origin }) => origin.kind !== "unseen" || origin.isOverride);
}
