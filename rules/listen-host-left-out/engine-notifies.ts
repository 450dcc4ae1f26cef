import type { Violation } from "../../src/diagnostic/violation.ts";
import { type FunctionInfo, setUpKeptFromHost } from "../../src/model/index.ts";
import { code } from "../../src/support/prose.ts";
import { HOST_CALLBACK_FOR } from "../../src/unreal/arrival.ts";
import { ABILITY_SET_UP } from "../../src/unreal/presentation.ts";
import { describeActor, edgeEvidence } from "../shared/arrival.ts";
import { IF_DEDICATED } from "../shared/writes/wording.ts";

export const ENGINE_NOTIFIES: readonly string[] = Object.values(HOST_CALLBACK_FOR).flatMap(Object.keys);

/** Set-up that waits for a player state, a pawn or a controller to replicate, which the host's never do. */
export function setUpOnlyInNotify(fn: FunctionInfo): Violation | undefined {
  if (!ENGINE_NOTIFIES.includes(fn.name)) return undefined;
  const [onHost] = fn.ancestry.flatMap((base) => HOST_CALLBACK_FOR[base]?.[fn.name] ?? []);
  const [setUp] = onHost ? setUpKeptFromHost(fn) : [];
  if (!onHost || !setUp) return undefined;
  const { edges, work } = setUp;
  const call = code(work.expression.name);
  const forWhom = work.expression.name === ABILITY_SET_UP ? "" : ", for a local player only";
  return {
    severity: "warning",
    at: edges[0]?.site ?? work,
    about: "notify",
    message:
      `${describeActor(fn, work.fn)} calls ${call}, and nothing else does that for this player. ` +
      "Only clients run this notify, so a listen host or a standalone player goes without.",
    advice: `Put the set-up in a function that is safe to run twice, and call it also from ${code(onHost)}${forWhom}. ${IF_DEDICATED}`,
    evidence: [
      ...edgeEvidence(edges),
      { path: work.path, line: work.line, note: `${code(work.fn.symbol)} calls ${call}` },
    ],
  };
}
