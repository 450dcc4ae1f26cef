import type { Rule } from "../../src/diagnostic/rule.ts";
import type { Evidence, Severity, Violation } from "../../src/diagnostic/violation.ts";
import type { Rpc } from "../../src/model/index.ts";
import { code } from "../../src/support/prose.ts";
import { gradeUnvalidated, UNCHECKED_CLIENT_DATA } from "../shared/client-data/verdict.ts";
import { effectEvidence } from "../shared/effect-wording.ts";
import {
  type DeveloperCall,
  developerCallOf,
  hasCheatName,
  isOfCheatManager,
  runsClientCommand,
  type ShippedAct,
  shippedActsOf,
} from "./cheats.ts";

export const cheatInShipping: Rule = {
  id: "cheat-in-shipping",
  group: "Trusting the client",
  checklist: ["cheats-compiled-out"],
  specificity: 9,
  rpc: check,
};

/** Why an RPC is taken for a cheat. */
interface Sign {
  readonly severity: Severity;
  /** Completes "`ServerFoo` ...". */
  readonly reason: string;
  readonly act: ShippedAct;
  readonly sender?: Evidence;
}

const SENT_BY: Readonly<Record<DeveloperCall["kind"], string>> = {
  "compiled-out": "code that shipping builds leave out",
  "cheat-manager": "a cheat manager",
  console: "a console command",
};

function* check(rpc: Rpc): Iterable<Violation> {
  const acts = rpc.kind === "server" ? shippedActsOf(rpc) : [];
  acts.sort((left, right) => Number(right.isCertain) - Number(left.isCertain));
  const sign = provenSign(acts) ?? likelySign(rpc, acts);
  if (!sign) return;
  const { severity, reason, act, sender } = sign;
  yield {
    severity: act.isCertain ? severity : "notice",
    at: rpc.implementation ?? rpc,
    message: act.isCertain
      ? `${code(rpc.name)} ${reason}, and its body is in shipping builds. A modified client can call it in a live match.`
      : `${code(rpc.name)} ${reason}, behind a macro that the C++ does not define. If shipping builds set it, a modified client can call this in a live match.`,
    advice: `Put the statements of ${code(rpc.implementationName)} between \`#if !UE_BUILD_SHIPPING\` and \`#endif\`. Leave the \`UFUNCTION\` as it is: the header tool rejects one inside that guard.`,
    evidence: [...(sender ? [sender] : []), ...effectEvidence(act.effect)],
    // A doubt about the build must not speak for, or be hidden by, a finding about the arguments.
    mistake: act.isCertain ? UNCHECKED_CLIENT_DATA : undefined,
  };
}

function provenSign(acts: readonly ShippedAct[]): Sign | undefined {
  const command = acts.find(({ effect }) => runsClientCommand(effect));
  if (command) return { severity: "error", reason: "runs the client's text as a console command", act: command };
  const managed = acts.find(({ effect }) => isOfCheatManager(effect.site));
  return managed && { severity: "error", reason: "drives the cheat manager", act: managed };
}

function likelySign(rpc: Rpc, acts: readonly ShippedAct[]): Sign | undefined {
  const [act] = acts;
  if (!act) return undefined;
  const isNamed = hasCheatName(rpc);
  const call = developerCallOf(rpc);
  if (call && (isNamed || call.kind !== "console" || !acts.every(onlyPassesOn))) {
    const { kind, site } = call;
    return {
      severity: isNamed || call.isOnlyWay ? "error" : "warning",
      reason: site ? `is sent only by ${SENT_BY[kind]}` : "is a console command",
      act,
      sender: site && { path: site.path, line: site.line, note: `${code(site.fn.symbol)} sends it` },
    };
  }
  if (!isNamed) return undefined;
  return gradeUnvalidated(rpc).severity === "error"
    ? { severity: "error", reason: "is a cheat or debug command that acts on whatever the client sends", act }
    : { severity: "warning", reason: "is named as a cheat or debug command", act };
}

/** Players have console commands of their own, such as chat, which change nothing. */
function onlyPassesOn({ effect }: ShippedAct): boolean {
  return effect.kind === "rpc" || effect.kind === "broadcast" || /^(?:Client|Broadcast)/.test(effect.name);
}
