import type { Rule } from "../../src/diagnostic/rule.ts";
import type { Violation } from "../../src/diagnostic/violation.ts";
import { isReference, type Rpc } from "../../src/model/index.ts";
import { code } from "../../src/support/prose.ts";
import {
  DESTINATION_NAME,
  PLACE_NAME,
  TIME_STEP_NAME,
  VELOCITY_NAME,
} from "../../src/unreal/conventions/client-data.ts";
import { adviceIfNeverSent } from "../shared/client-data/advice.ts";
import { type GradedFlow, openFlowsOf } from "../shared/client-data/grade.ts";
import { authoritySwitchOf, followsRagdoll, isTrackedPose, movesPawn } from "../shared/client-data/moves.ts";
import { endsInOwnClass, placeInRpc, verdictOn } from "../shared/client-data/verdict.ts";
import { caveatOn, describeFlows } from "../shared/client-data/wording.ts";
import { inBlueprint } from "./in-blueprint.ts";

export const clientTrustedMovement: Rule = {
  id: "client-trusted-movement",
  group: "Trusting the client",
  checklist: ["rpcs-validated"],
  needsAdversary: true,
  specificity: 4,
  rpc: trustedMovement,
  blueprint: inBlueprint,
};

function* trustedMovement(rpc: Rpc): Iterable<Violation> {
  if (rpc.kind !== "server") return;
  const flows = openFlowsOf(rpc).filter(
    (flow) => flow.sink.kind === "move" && !isReference(flow.input) && endsInOwnClass(rpc, flow),
  );
  const [worst, ...rest] = flows;
  const verdict = verdictOn(flows);
  if (!worst || !verdict) return;
  const [harm, advice] = explain(rpc, worst, flows);
  yield {
    ...verdict,
    at: placeInRpc(rpc, worst),
    message: `In ${code(rpc.name)}, the client's ${describeFlows([worst, ...rest])}. ${worst.missing === "sometimes" ? harm.replace(/^A/, "On the others, a") : harm}${caveatOn(worst)}`,
    advice: adviceIfNeverSent(rpc, verdict.severity) ?? advice,
  };
}

function explain(
  rpc: Rpc,
  { input, sink, missing }: GradedFlow,
  flows: readonly GradedFlow[],
): [harm: string, advice: string] {
  const name = code(input.name);
  const setting = authoritySwitchOf(sink);
  if (setting) {
    return [
      `That happens only where the project opts in through ${code(setting)}.`,
      "Leave that off wherever players may cheat.",
    ];
  }
  if (isTrackedPose(sink)) {
    return [
      "Only the client can know where a headset or a hand is, but a cheater can put it anywhere.",
      `If reach decides anything, clamp ${name} to what a body allows.`,
    ];
  }
  if (followsRagdoll(sink)) {
    return [
      "While the body is a ragdoll, a cheater can move it anywhere in the world.",
      `Ignore ${name} when it is far from the server's own ragdoll, or from where the fall began.`,
    ];
  }
  if (missing === "client-bound" || TIME_STEP_NAME.test(input.name)) {
    return [
      "A cheater can claim a longer step, and move any distance.",
      "Work out the allowed distance from the server's own clock and top speed, not from what the client sends.",
    ];
  }
  if (input.kind === "direction")
    return [
      "A cheater can send a longer vector, and move at any speed.",
      `Use ${code(`${input.name}.GetSafeNormal()`)}.`,
    ];
  // A force that pulls towards a place is bounded by the distance to that place.
  const isPush = VELOCITY_NAME.test(sink.target) || sink.target === "LaunchCharacter";
  if (VELOCITY_NAME.test(input.name) || (isPush && !PLACE_NAME.test(input.name))) {
    return [
      `A cheater can move ${movesPawn(sink) ? "" : "it "}at any speed.`,
      `Clamp ${name} to a limit that the server holds.`,
    ];
  }
  const targets = flows.filter((flow) => flow.input.key === input.key).map((flow) => flow.sink.target);
  return ["A cheater can move it anywhere in the world.", placeAdvice(rpc, name, targets, movesPawn(sink))];
}

/** A speed limit suits ordinary movement, but would break a respawn, and means nothing for an offset or a thing that is put down. */
function placeAdvice(rpc: Rpc, name: string, targets: readonly string[], isPawn: boolean): string {
  if (DESTINATION_NAME.test(rpc.name + name))
    return `Choose the place on the server, or accept ${name} only if it is one of the places that the server allows.`;
  const offsets = targets.filter((target) => target.includes("Relative"));
  if (offsets.length === targets.length)
    return `Clamp the offset in ${name} to a greatest length that the server holds.`;
  if (offsets.length > 0)
    return `Where ${name} is an offset, clamp its length; where it is a place in the world, bound its distance from the server's own position.`;
  if (!isPawn) return `Bound the distance from ${name} to the sender's own position on the server.`;
  return `Keep the server's own position when ${name} is further from it than the top speed allows in the time that the server measured.`;
}
