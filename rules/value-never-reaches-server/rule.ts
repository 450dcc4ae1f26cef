import type { Rule } from "../../src/diagnostic/rule.ts";
import type { Violation } from "../../src/diagnostic/violation.ts";
import { allRpcNames, type FunctionInfo, type Project, type Property } from "../../src/model/index.ts";
import { code } from "../../src/support/prose.ts";
import { DEVICE_READS } from "../../src/unreal/actions.ts";
import { MACHINE_SERVICES } from "../../src/unreal/players.ts";
import { describeEffect } from "../shared/effect-wording.ts";
import { guardEvidence, routeEvidence } from "../shared/evidence.ts";
import { deviceReadIn, screenBoundMemberIn, strandedChoiceOf } from "./machine-values.ts";
import { setsMovement, staleReadOf } from "./owner-values.ts";

export const valueNeverReachesServer: Rule = {
  id: "value-never-reaches-server",
  group: "Using RPCs",
  function: { mentioning: DEVICE_READS, check: readsDevice },
  plainProperty: {
    mentioning: (project: Project) => [...allRpcNames(project), ...MACHINE_SERVICES],
    check: (member: Property) => (member.owner.isA(...MACHINE_SERVICES) ? keptByMachine(member) : keptByOwner(member)),
  },
};

const SEND_IT = "as an argument of a Server RPC, and check it there";

function* readsDevice(fn: FunctionInfo): Iterable<Violation> {
  const read = deviceReadIn(fn);
  if (!read) return yield* aimsByScreen(fn);
  const { site, route, isHosts } = read;
  const from = route.start === fn ? "" : `, from ${code(route.start.symbol)}`;
  yield {
    severity: "warning",
    at: site,
    about: "device",
    message: `${code(fn.symbol)} calls ${code(site.expression.name)} on the server${from}. A remote player's screen and input are not there, so their request goes by ${isHosts ? "the host's" : "an empty result"}.`,
    advice: `Read it on the player's own machine, and send the result ${SEND_IT}.`,
    evidence: routeEvidence(route),
  };
}

function* aimsByScreen(fn: FunctionInfo): Iterable<Violation> {
  const bound = screenBoundMemberIn(fn);
  if (!bound) return;
  const { site, route, member, use } = bound;
  const [name, reader] = [code(member.name), code(use.site.fn.symbol)];
  yield {
    severity: "warning",
    at: site,
    about: "device",
    message: `${code(fn.symbol)} sets ${name} from ${code(site.expression.name)} on the server too, where a remote player's screen and input are not. ${reader} goes by it there, so that player's action misses what they aimed at.`,
    advice: `Work it out on the player's own machine, and send it ${SEND_IT}.`,
    evidence: [...routeEvidence(route), { path: use.site.path, line: use.site.line, note: `${reader} reads ${name}` }],
  };
}

function* keptByMachine(member: Property): Iterable<Violation> {
  const stranded = strandedChoiceOf(member);
  if (!stranded) return;
  const { use, route } = stranded;
  const [name, reader] = [code(member.name), code(use.site.fn.symbol)];
  yield {
    severity: "warning",
    at: member,
    mistake: "unreplicated",
    message: `${reader} reads ${name} on the server, for any player. Each machine has its own ${code(member.owner.name)}, so every player gets the host's value and not their own.`,
    advice: `Have the player's controller read it on their own machine, and send it ${SEND_IT}.`,
    evidence: [...routeEvidence(route), { path: use.site.path, line: use.site.line, note: `${reader} reads ${name}` }],
  };
}

function* keptByOwner(member: Property): Iterable<Violation> {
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
    advice: `Send the value ${SEND_IT}, or work it out on the server too. Marking ${name} \`Replicated\` does not help: replication runs from the server to clients.`,
    evidence: [
      ...routeEvidence(writeRoute),
      ...guardEvidence(write),
      { path: write.path, line: write.line, note: `${code(write.fn.symbol)} sets ${name}` },
      ...(route ? routeEvidence(route) : guardEvidence(use.site)),
      { path: use.sink.path, line: use.sink.line, note: `Going by ${name}, ${code(use.sink.fn.symbol)} ${result}` },
    ],
  };
}
