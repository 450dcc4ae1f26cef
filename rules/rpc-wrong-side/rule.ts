import type { Rule } from "../../src/diagnostic/rule.ts";
import { SEVERITY_RANK, type Violation } from "../../src/diagnostic/violation.ts";
import {
  allRpcNames,
  type Confinement,
  confinementOf,
  type FunctionInfo,
  guardedTo,
  hearsFromServer,
  isLocalReplay,
  isSentAheadOfServer,
  isSentByServerBranch,
  type Send,
  sendsIn,
} from "../../src/model/index.ts";
import { uniqueBy } from "../../src/support/collections.ts";
import { code } from "../../src/support/prose.ts";
import { CLIENTS, LOCAL_PLAYER, SERVER } from "../../src/unreal/machines.ts";
import { confinementEvidence } from "../shared/evidence.ts";

export const rpcWrongSide: Rule = {
  id: "rpc-wrong-side",
  group: "Using RPCs",
  function: { mentioning: allRpcNames, check },
};

function check(fn: FunctionInfo): Violation[] {
  const violations = sendsIn(fn).flatMap(
    (send) => (send.rpc.kind === "server" ? onServer(send) : onClient(send)) ?? [],
  );
  violations.sort((left, right) => SEVERITY_RANK[right.severity] - SEVERITY_RANK[left.severity]);
  return uniqueBy(violations, ({ about }) => about);
}

function onClient(send: Send): Violation | undefined {
  const { site, rpc } = send;
  const confinement = confinementOf(site, CLIENTS | LOCAL_PLAYER);
  if (!confinement || !(confinement.machines & CLIENTS)) return undefined;
  const { machines, isCertain } = confinement;
  const includesHost = (machines & SERVER) !== 0;
  const isAlreadyThere =
    rpc.kind === "client" && (includesHost || guardedTo(site) === LOCAL_PLAYER || isSentByServerBranch(send));
  // In each of these the call has its effect where it was wanted.
  const isHarmless =
    isAlreadyThere || isSentAheadOfServer(send) || isLocalReplay(send) || confinement.route?.origin.kind === "teardown";
  const [kind, loss] =
    rpc.kind === "client"
      ? ["Client RPC", "it is never sent, and runs on that machine as a plain function"]
      : ["multicast", "it is never sent, so this call reaches neither the server nor any other player"];
  const remedy = hearsFromServer(site.fn)
    ? `Call ${code(rpc.name)} from the server's code that causes this.`
    : `Ask the server through a Server RPC, and call ${code(rpc.name)} from there.`;
  return {
    ...common(send, confinement),
    severity: isHarmless ? "notice" : isCertain ? "error" : "warning",
    message: `${code(site.fn.symbol)} ${send.binding ? "binds" : "calls"} the ${kind} ${code(rpc.name)} on ${includesHost ? "the local player's machine" : "clients only"}. On a client ${loss}.`,
    advice: isAlreadyThere
      ? `Move the body of ${code(rpc.name)} to a plain function, and call that here.`
      : `${remedy} If it is meant to run only here, move its body to a plain function and call that.`,
  };
}

function onServer(send: Send): Violation | undefined {
  const { site, rpc } = send;
  const confinement = confinementOf(site, SERVER);
  if (!confinement?.isCertain) return undefined;
  return {
    ...common(send, confinement),
    severity: "notice",
    message: `${code(site.fn.symbol)} ${send.binding ? "binds" : "calls"} the Server RPC ${code(rpc.name)} on the server, where it runs as a plain function. Being an RPC only lets the owning client call it too.`,
    advice: `Move the body of ${code(rpc.name)} to a plain function and call that. Keep the RPC only if a client needs it.`,
  };
}

function common({ site, rpc }: Send, confinement: Confinement): Pick<Violation, "at" | "about" | "evidence"> {
  return { at: site, about: rpc.name, evidence: confinementEvidence(confinement) };
}
