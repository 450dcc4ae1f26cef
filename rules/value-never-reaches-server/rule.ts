import type { Rule } from "../../src/diagnostic/rule.ts";
import type { Violation } from "../../src/diagnostic/violation.ts";
import { allRpcNames, type Property } from "../../src/model/index.ts";
import { code } from "../../src/support/prose.ts";
import { describeEffect } from "../shared/effect-wording.ts";
import { guardEvidence, routeEvidence } from "../shared/evidence.ts";
import { setsMovement, staleReadOf } from "./owner-values.ts";

export const valueNeverReachesServer: Rule = {
  id: "value-never-reaches-server",
  group: "Using RPCs",
  plainProperty: { mentioning: allRpcNames, check },
};

function* check(member: Property): Iterable<Violation> {
  const stale = member.owner.isA("APawn", "APlayerController", "UActorComponent") ? staleReadOf(member) : undefined;
  if (!stale) return;
  const { write, writeRoute, use, route } = stale;
  const [name, reader] = [code(member.name), code(use.read.fn.symbol)];
  const result = use.effect ? describeEffect(use.effect) : "acts";
  const harm = setsMovement(use)
    ? "The two disagree about how the character moves, so a remote player is pulled back."
    : "That is right for a listen host, and wrong for every other player.";
  yield {
    severity: "warning",
    at: member,
    mistake: "unreplicated",
    message: `${code(write.fn.symbol)} sets ${name} only on the player's own machine, but ${reader} reads it on the server, where a remote player's never changes. ${harm}`,
    advice: `Send the value as an argument of a Server RPC and check it there, or work it out on the server too. Marking ${name} \`Replicated\` does not help: replication runs from the server to clients.`,
    evidence: [
      ...routeEvidence(writeRoute),
      ...guardEvidence(write),
      { path: write.path, line: write.line, note: `${code(write.fn.symbol)} sets ${name}` },
      ...(route ? routeEvidence(route) : guardEvidence(use.site)),
      { path: use.sink.path, line: use.sink.line, note: `Going by ${name}, ${code(use.sink.fn.symbol)} ${result}` },
    ],
  };
}
