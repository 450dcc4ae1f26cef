import type { Rule } from "../../src/diagnostic/rule.ts";
import type { Violation } from "../../src/diagnostic/violation.ts";
import { callsNamed, isOutsideGame, reachAt, type Site, type TracedEffect } from "../../src/model/index.ts";
import { uniqueBy } from "../../src/support/collections.ts";
import { code } from "../../src/support/prose.ts";
import { SERVER } from "../../src/unreal/machines.ts";
import { describeEffect, effectEvidence } from "../shared/effect-wording.ts";
import { cueLostTo, type Loss, lossesBefore } from "./losses.ts";

export const lostToDestroy: Rule = {
  id: "lost-to-destroy",
  group: "Who sees what",
  function: {
    mentioning: ["Destroy"],
    check: (fn) => uniqueBy(callsNamed(fn, "Destroy").flatMap(lostAt), ({ about }) => about).slice(0, 1),
  },
};

function lostAt(destroy: Site): Violation[] {
  if (isOutsideGame(destroy)) return [];
  const cue = cueLostTo(destroy);
  const losses = [
    ...lossesBefore(destroy).map((loss) => report(destroy, loss)),
    ...(cue ? [reportCue(destroy, cue)] : []),
  ];
  return losses.length > 0 && reachAt(destroy).routes.some(({ machines }) => machines & SERVER) ? losses : [];
}

function reportCue(destroy: Site, cue: TracedEffect): Violation {
  return {
    severity: "warning",
    at: destroy,
    about: cue.name,
    message:
      `${code(destroy.fn.symbol)} executes a gameplay cue on the actor's own ability system, and destroys the actor in the same frame. ` +
      "The cue waits for the actor's next update, which never comes, so no client plays it.",
    advice:
      "Hide the actor and call `SetLifeSpan` in place of `Destroy`, or execute the cue on an ability system that stays.",
    evidence: effectEvidence(cue),
  };
}

function report(destroy: Site, { sent, receiver, missed }: Loss): Violation {
  const [name, sender] = [code(sent.name), code(destroy.fn.symbol)];
  const isRpc = sent.kind === "rpc";
  const what = isRpc ? `sends the unreliable multicast ${name}` : `changes ${name}`;
  const wait = isRpc ? "Such a call waits for" : "A change goes out with";
  return {
    severity: "warning",
    at: destroy,
    about: sent.name,
    message:
      `${sender} ${what} and destroys the actor in the same frame. ${wait} the actor's next update, which never comes, ` +
      `so no client runs ${code(receiver.symbol)}, which ${describeEffect(missed.chain[0] ?? missed)}.`,
    advice: isRpc
      ? `Make ${name} \`Reliable\`, do its work in \`Destroyed\`, or hide the actor and call \`SetLifeSpan\` in place of \`Destroy\`.`
      : "Do that work in `EndPlay` too, which clients run, or hide the actor and call `SetLifeSpan` in place of `Destroy`.",
    evidence: [...effectEvidence(sent), ...effectEvidence(missed)],
  };
}
