import type { Violation } from "../../src/diagnostic/violation.ts";
import {
  type Blueprint,
  type FrameStart,
  frameStartsOf,
  type GraphStep,
  isGate,
  replicationOf,
  rpcSentBy,
  runFrom,
} from "../../src/model/index.ts";
import { uniqueBy } from "../../src/support/collections.ts";
import { code } from "../../src/support/prose.ts";
import { WAITING_NODE } from "../../src/unreal/blueprint-nodes.ts";
import { chainEvidence, titleOf, wholeFile } from "../shared/blueprints/chain.ts";

const WHEN: Readonly<Record<FrameStart["kind"], string>> = {
  tick: "on every frame",
  axis: "on every frame, even at rest",
  held: "on every frame while the input is held",
  timeline: "on every frame while it plays",
};

export function inBlueprint(blueprint: Blueprint): Violation[] {
  const frequentStarts = frameStartsOf(blueprint);
  const all = [true, false].flatMap((isCertain) =>
    frequentStarts.flatMap((frequentStart) => [...sendsOn(frequentStart, isCertain)]),
  );
  return uniqueBy(all, ({ symbol }) => symbol);
}

function* sendsOn({ kind, exit }: FrameStart, isCertain: boolean): Iterable<Violation> {
  const { blueprint } = exit.node;
  const stopsAt = (step: GraphStep): boolean => (isCertain ? isGate(step) : WAITING_NODE.test(step.node.name));
  // A Server event is sent from a client, and any other from the server, where the host's input runs too.
  for (const side of ["client", "server"] as const) {
    for (const step of runFrom(exit.node, { side, exit, stopsAt })) {
      const rpc = rpcSentBy(step.node);
      if (!rpc?.isReliable || (rpc.kind === "server") !== (side === "client")) continue;
      if (!step.node.target && ["off", "local"].includes(replicationOf(blueprint).kind)) continue;
      yield {
        severity: isCertain ? "warning" : "notice",
        at: wholeFile(blueprint),
        symbol: rpc.name,
        message:
          `${code(rpc.name)} is reliable, and ${titleOf(exit.node)} ${isCertain ? "sends" : "can send"} it ${WHEN[kind]}. ` +
          "One lost packet then holds up everything behind it, and a full reliable buffer disconnects the player.",
        advice: "Clear Reliable on the event if the next call makes up for a lost one, or send it only on a change.",
        evidence: chainEvidence(step),
      };
    }
  }
}
