import type { Violation } from "../../src/diagnostic/violation.ts";
import { print } from "../../src/facts/cpp/expressions.ts";
import {
  effectsOf,
  type FunctionInfo,
  guarantees,
  guardedTo,
  type Route,
  reachOf,
  type Send,
  type Site,
  sendsIn,
  type Test,
  type TracedEffect,
  testsIn,
} from "../../src/model/index.ts";
import { code } from "../../src/support/prose.ts";
import { CLIENTS, HOST_FOR_ITSELF, isWithin, SERVER } from "../../src/unreal/machines.ts";
import { OUTCOME_CALLS } from "../../src/unreal/outcomes.ts";
import { describeEffect, effectEvidence } from "../shared/effect-wording.ts";
import { guardEvidence, routeEvidence } from "../shared/evidence.ts";
import { IF_DEDICATED } from "../shared/writes/wording.ts";

/** A Server RPC that only remote players send, for work that the host then never gets done. */
export function requestWithoutHostBranch(fn: FunctionInfo): Violation | undefined {
  const requests = sendsIn(fn).filter(({ rpc }) => rpc.kind === "server");
  for (const request of requests.filter(({ site }) => isWithin(guardedTo(site), CLIENTS))) {
    if (requests.some(({ rpc, site }) => rpc === request.rpc && guardedTo(site) & HOST_FOR_ITSELF)) continue;
    const violation = betweenBranches(request) ?? withNoOtherBranch(request);
    if (violation) return violation;
  }
  return undefined;
}

/** The server acts only without some setting, and asking is for clients that have it. A host that has it does neither. */
function betweenBranches({ site, rpc }: Send): Violation | undefined {
  const { fn } = site;
  const outcomes = effectsOf(fn).filter(({ name, machines }) => OUTCOME_CALLS.has(name) && machines & HOST_FOR_ITSELF);
  const outcome = outcomes.find(({ machines }) => isWithin(machines, SERVER));
  const needs = ({ conditions }: Site, { expression }: Test, holds: boolean): boolean =>
    guarantees(conditions, (other) => other.holds === holds && print(other.expression) === print(expression));
  const setting = testsIn(site.conditions).find(
    (test) =>
      test.expression.kind === "name" &&
      !test.expression.variable &&
      needs(site, test, test.holds) &&
      outcomes.every(({ entry, name }) => name !== outcome?.name || needs(entry, test, !test.holds)),
  );
  if (!outcome || !setting) return undefined;
  const name = code(print(setting.expression));
  return {
    severity: "warning",
    at: outcome.entry,
    about: rpc.name,
    message:
      `While ${name} is ${setting.holds}, ${code(fn.symbol)} skips ${code(outcome.name)} on the server and sends ` +
      `${code(rpc.name)} only from clients. A listen host takes neither branch, so that player's action has no result.`,
    advice: `Take the server's branch also when the acting pawn passes \`IsLocallyControlled()\`. ${IF_DEDICATED}`,
    evidence: [...effectEvidence(outcome), ...guardEvidence(site)],
  };
}

function withNoOtherBranch({ site, rpc }: Send): Violation | undefined {
  const { fn } = site;
  const route = reachOf(fn).routes.find(
    ({ isProven, machines, origin }) => isProven && machines & HOST_FOR_ITSELF && /^(?:input|class)$/.test(origin.kind),
  );
  const work = rpc.implementations.flatMap(effectsOf);
  const missed = work.find(({ kind }) => kind !== "helper");
  if (!route || !missed || hostHasOwnWay(route, fn, work)) return undefined;
  return {
    severity: "warning",
    at: site,
    about: rpc.name,
    message:
      `${code(fn.symbol)} sends ${code(rpc.name)} only without authority, and has no branch for a listen host. ` +
      `For that player, and in a standalone game, nothing ${describeEffect(missed.chain[0] ?? missed)}.`,
    advice: `Send it without the test: on the server, a Server RPC runs at once. ${IF_DEDICATED}`,
    evidence: [...routeEvidence(route), ...guardEvidence(site), ...effectEvidence(missed)],
  };
}

/** The function or a caller has a branch for the server, or does some of the RPC's work for every player. */
function hostHasOwnWay({ steps }: Route, fn: FunctionInfo, work: readonly TracedEffect[]): boolean {
  const names = new Set([...work.map(({ name }) => name), ...work.map(({ entry }) => entry.fn.name)]);
  const own = effectsOf(fn).filter(({ machines }) => machines & HOST_FOR_ITSELF);
  const ofCallers = steps
    .flatMap(({ entrance }) => effectsOf(entrance.site.fn))
    .filter(({ machines }) => machines & HOST_FOR_ITSELF);
  return (
    names.has(fn.name) ||
    own.some(({ machines }) => isWithin(machines, SERVER)) ||
    [...own, ...ofCallers].some(({ name }) => names.has(name))
  );
}
