import type { Rule } from "../../src/diagnostic/rule.ts";
import type { Violation } from "../../src/diagnostic/violation.ts";
import { allRpcNames, type FunctionInfo, isOutsideGame, type Rpc, reachAt, sendsIn } from "../../src/model/index.ts";
import { uniqueBy } from "../../src/support/collections.ts";
import { code } from "../../src/support/prose.ts";
import { describeEffect, effectEvidence } from "../shared/effect-wording.ts";
import { callEvidence, routeEvidence } from "../shared/evidence.ts";
import { unlessDedicated } from "../shared/listen-host.ts";
import { IF_DEDICATED } from "../shared/writes/wording.ts";
import { repeatAt } from "./repeats.ts";

export const runsTwiceOnHost: Rule = {
  id: "runs-twice-on-host",
  group: "Who sees what",
  function: { mentioning: allRpcNames, check: (fn) => uniqueBy(doubled(fn), ({ about }) => about) },
};

function* doubled(fn: FunctionInfo): Iterable<Violation> {
  if (!fn.project.settings.listenServer) return;
  for (const send of sendsIn(fn)) {
    const { site, rpc } = send;
    const repeat = send.binding || isOutsideGame(site) ? undefined : repeatAt(send);
    const route =
      repeat &&
      reachAt(site).routes.find(({ machines, origin }) => machines & repeat.machines && origin.kind !== "unseen");
    if (!repeat || !route) continue;
    const { first, second } = repeat;
    const step = first.chain[0] ?? first;
    const violation: Violation = {
      severity: "warning",
      at: first.entry,
      about: rpc.name,
      message:
        `${code(fn.symbol)} ${describeEffect(step)} and sends ${code(rpc.name)}, which does the same. ` +
        `On a listen host the RPC runs at once, so it ${describeEffect(first)} twice.`,
      habit: rpc.name,
      advice: `${adviceFor(rpc)} ${IF_DEDICATED}`,
      evidence: [...routeEvidence(route), ...effectEvidence(first), callEvidence(site), ...effectEvidence(second)],
    };
    // A multicast runs on a dedicated server too, where only what is seen or heard does no harm twice.
    yield rpc.kind === "multicast" && first.kind !== "momentary" ? violation : unlessDedicated(fn, violation);
  }
}

function adviceFor({ kind, name }: Rpc): string {
  if (kind === "server") return "Do it here only without authority, and leave the host's turn to the RPC.";
  const leave = `Leave it to ${code(name)}, which the host runs too.`;
  // A Client RPC does not run on the server for a remote player.
  return kind === "client"
    ? `${leave} If the server needs it for remote players as well, keep it here and skip it in the RPC under authority.`
    : leave;
}
