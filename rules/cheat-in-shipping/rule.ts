import type { Rule } from "../../src/diagnostic/rule.ts";
import type { Evidence, Severity, Violation } from "../../src/diagnostic/violation.ts";
import { changesOf, type Rpc, type StateChange } from "../../src/model/index.ts";
import { code } from "../../src/support/prose.ts";
import { ADVANTAGE_NAME, SELF_HARM_NAME } from "../../src/unreal/cheats.ts";
import { isAtStake } from "../shared/client-data/changes.ts";
import { gradeUnvalidated, UNCHECKED_CLIENT_DATA } from "../shared/client-data/verdict.ts";
import { effectEvidence } from "../shared/effect-wording.ts";
import { isOfCheatManager, needsCheatManager, shipsCheatManager } from "./cheat-manager.ts";
import {
  type DeveloperCall,
  developerCallOf,
  hasCheatName,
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
  const isManaged = acts.some(({ effect }) => needsCheatManager(effect));
  const hasManager = isManaged ? shipsCheatManager(rpc) : true;
  const live = hasManager ? acts : acts.filter(({ effect }) => !needsCheatManager(effect));
  const sign = provenSign(live) ?? likelySign(rpc, live);
  if (!sign) {
    const dormant = hasManager ? undefined : (provenSign(acts) ?? likelySign(rpc, acts));
    if (dormant) yield behindCheatManager(rpc, dormant, hasManager === false);
    return;
  }
  const { severity, reason, act, sender } = sign;
  yield {
    severity: act.isCertain ? severity : "notice",
    at: rpc.implementation ?? rpc,
    message: act.isCertain
      ? `${code(rpc.name)} ${reason}, and its body is in shipping builds. A modified client can call it in a live match.`
      : `${code(rpc.name)} ${reason}, behind a macro that the C++ does not define. If shipping builds set it, a modified client can call this in a live match.`,
    advice: adviceFor(rpc),
    evidence: [...(sender ? [sender] : []), ...effectEvidence(act.effect)],
    // A doubt about the build must not speak for, or be hidden by, a finding about the arguments.
    mistake: act.isCertain ? UNCHECKED_CLIENT_DATA : undefined,
  };
}

function behindCheatManager(rpc: Rpc, { reason, act }: Sign, isAbsent: boolean): Violation {
  const outlook = isAbsent
    ? "This engine makes no cheat manager in a shipping build, so it does nothing there until a target defines `UE_WITH_CHEAT_MANAGER`."
    : "Recent engines make no cheat manager in a shipping build, but on an older one a modified client can call this in a live match.";
  return {
    severity: isAbsent || !act.isCertain ? "notice" : "warning",
    at: rpc.implementation ?? rpc,
    message: `${code(rpc.name)} ${reason}, and its body is in shipping builds. ${outlook}`,
    advice: adviceFor(rpc),
    evidence: effectEvidence(act.effect),
  };
}

function adviceFor({ implementationName }: Rpc): string {
  return `Put the statements of ${code(implementationName)} between \`#if !UE_BUILD_SHIPPING\` and \`#endif\`. Leave the \`UFUNCTION\` as it is: the header tool rejects one inside that guard.`;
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
      severity: endsOwnLife(rpc) ? "notice" : isNamed ? "error" : gradeByGain(rpc, call),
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

/** Players have console commands too, so a command is a cheat only by what it gives. */
function gradeByGain(rpc: Rpc, { kind, isOnlyWay }: DeveloperCall): Severity {
  if (kind !== "console") return isOnlyWay ? "error" : "warning";
  const hasGain = changesOf(rpc).some(isGain) || gradeUnvalidated(rpc).severity === "error";
  return isOnlyWay && hasGain ? "error" : "warning";
}

function endsOwnLife({ name, parameters }: Rpc): boolean {
  return parameters.length === 0 && SELF_HARM_NAME.test(name);
}

function isGain(change: StateChange): boolean {
  const { kind, name, write } = change;
  if (!write) return kind !== "death";
  const isTakenAway = /^(?:-=|Remove|Empty|Reset)/.test(write.operation);
  return write.operation === "+=" || ADVANTAGE_NAME.test(name) || (isAtStake(change) && !isTakenAway);
}

/** Chat, for one, changes nothing. */
function onlyPassesOn({ effect }: ShippedAct): boolean {
  return effect.kind === "rpc" || effect.kind === "broadcast" || /^(?:Client|Broadcast)/.test(effect.name);
}
