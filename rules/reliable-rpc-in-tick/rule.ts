import type { Rule } from "../../src/diagnostic/rule.ts";
import { SEVERITY_RANK, type Severity, type Violation } from "../../src/diagnostic/violation.ts";
import { allRpcNames, type FunctionInfo, type Rpc, sendsIn } from "../../src/model/index.ts";
import { groupBy } from "../../src/support/collections.ts";
import { code } from "../../src/support/prose.ts";
import { OWNING_CLIENT, SERVER } from "../../src/unreal/machines.ts";
import { callEvidence } from "../shared/evidence.ts";
import { type Repetition, repetitionsOf } from "../shared/sending/repetition.ts";
import { inBlueprint } from "./in-blueprint.ts";
import { unreliableFix } from "./reliability.ts";

export const reliableRpcInTick: Rule = {
  id: "reliable-rpc-in-tick",
  group: "Using RPCs",
  function: { mentioning: allRpcNames, check },
  blueprint: inBlueprint,
};

function* check(fn: FunctionInfo): Iterable<Violation> {
  const reliable = sendsIn(fn).filter(({ rpc }) => rpc.isReliable);
  for (const [rpc, sends] of groupBy(reliable, (send) => send.rpc)) {
    // Anywhere else the call runs locally or is dropped, and nothing is queued.
    const senders = rpc.kind === "server" ? OWNING_CLIENT : SERVER;
    const [worst] = sends
      .flatMap((send) => repetitionsOf(send, senders))
      .sort((left, right) => SEVERITY_RANK[grade(right)] - SEVERITY_RANK[grade(left)]);
    if (worst) yield violation(rpc, worst);
  }
}

function grade({ frequentStart, gate }: Repetition): Severity {
  if (frequentStart.rate === "every-frame" && gate === "open") return "error";
  return frequentStart.rate === "unknown" ? "notice" : "warning";
}

function violation(rpc: Rpc, repetition: Repetition): Violation {
  const { frequentStart, calls, gate } = repetition;
  const start = code(calls[0]?.fn.symbol ?? rpc.name);
  const from = calls.length > 0 ? ` from ${start}` : "";
  const severity = grade(repetition);
  const fix = severity === "error" ? unreliableFix(rpc) : undefined;
  const verb = gate === "open" && frequentStart.rate !== "unknown" ? "is" : "can be";
  const onPress = "Bind the action to `ETriggerEvent::Started` if one press is one request. Otherwise send";
  return {
    severity,
    at: calls.at(-1) ?? frequentStart.at,
    about: rpc.name,
    message:
      `${code(rpc.name)} is reliable, and ${verb} sent${from} ${frequentStart.description}. ` +
      "One lost packet then holds up everything behind it, and a full reliable buffer disconnects the player.",
    advice: fix
      ? `Mark ${code(rpc.name)} ${code("Unreliable")}: each call replaces the last, so a lost one does no harm.`
      : `${frequentStart.isActionEvent ? onPress : "Send"} it only when something changes, or mark it \`Unreliable\` if the next call makes up for a lost one.`,
    evidence: [
      { path: frequentStart.at.path, line: frequentStart.at.line, note: `${start} runs ${frequentStart.description}` },
      ...calls.map(callEvidence),
      { path: rpc.path, line: rpc.line, note: `${code(rpc.name)} is declared reliable` },
    ],
    fix,
  };
}
