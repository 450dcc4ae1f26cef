import type { Violation } from "../../src/diagnostic/violation.ts";
import {
  effectsOf,
  type FunctionInfo,
  guardedTo,
  machinesPassing,
  ownEffectsOf,
  reachOf,
  testsIn,
} from "../../src/model/index.ts";
import { code } from "../../src/support/prose.ts";
import { CLIENT_ONLY_WORK } from "../../src/unreal/conventions/presentation.ts";
import { CLIENTS, HOST_FOR_ITSELF, LOCAL_PLAYER, OWNING_CLIENT } from "../../src/unreal/machines.ts";
import { describeEffect } from "../shared/effect-wording.ts";
import { guardEvidence, routeEvidence } from "../shared/evidence.ts";
import { IF_DEDICATED } from "../shared/writes/wording.ts";

/** A function that is for the local player, and that turns away whoever has authority as well. */
export function localWorkForClientsOnly(fn: FunctionInfo): Violation | undefined {
  const effects = ownEffectsOf(fn).filter(
    ({ site }) => site.expression.kind !== "call" || site.expression.scope !== "Super",
  );
  const first = effects.find(({ site }) => guardedTo(site) === OWNING_CLIENT);
  if (!first || effects.some(({ site }) => guardedTo(site) & HOST_FOR_ITSELF)) return undefined;
  const passing = testsIn(first.site.conditions).map((test) => machinesPassing(fn, [test]));
  if (!passing.includes(LOCAL_PLAYER) || !passing.includes(CLIENTS)) return undefined;
  // Asking the server, and running ahead of it, are what a host has no need of.
  const talksToServer = effectsOf(fn).some(({ kind }) => kind === "rpc");
  if (talksToServer || [fn.symbol, first.name].some((name) => CLIENT_ONLY_WORK.test(name))) return undefined;
  const route = reachOf(fn).routes.find(
    ({ machines, origin }) => machines & HOST_FOR_ITSELF && origin.kind !== "unseen",
  );
  if (!route) return undefined;
  return {
    severity: "warning",
    at: first.site,
    about: "local",
    message:
      `${code(fn.symbol)} ${describeEffect(first)} for the local player, but only without authority. ` +
      "A listen host is a local player with authority, and never gets it.",
    advice: `Keep the test of local control, which already turns a dedicated server away, and drop the other. ${IF_DEDICATED}`,
    evidence: [...routeEvidence(route), ...guardEvidence(first.site)],
  };
}
