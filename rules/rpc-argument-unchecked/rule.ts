import type { Rule } from "../../src/diagnostic/rule.ts";
import type { Violation } from "../../src/diagnostic/violation.ts";
import {
  canClientSend,
  canReject,
  changesOf,
  eventDataOf,
  type FunctionInfo,
  inheritedRpcOf,
  isOutOfClientsReach,
  type Rpc,
  type StateTest,
  serverBodyNames,
  targetDataFlowsOf,
  validationOf,
  writesOf,
} from "../../src/model/index.ts";
import { unique, uniqueBy } from "../../src/support/collections.ts";
import { code, list } from "../../src/support/prose.ts";
import { EVENT_DATA, TARGET_DATA_HANDLE } from "../../src/unreal/client-data.ts";
import { SETTING_OR_EFFECT } from "../../src/unreal/conventions/client-data.ts";
import { adviceIfNeverSent } from "../shared/client-data/advice.ts";
import { isAtStake } from "../shared/client-data/changes.ts";
import { aboutEventData } from "../shared/client-data/event-data.ts";
import { type GradedFlow, graded, openFlowsOf } from "../shared/client-data/grade.ts";
import { isCompiledOut, placeInRpc, UNCHECKED_CLIENT_DATA, verdictOn } from "../shared/client-data/verdict.ts";
import { gatesWithoutTwin } from "./gates.ts";
import { inBlueprint } from "./in-blueprint.ts";
import { gateSwitchOf } from "./switches.ts";

export const rpcArgumentUnchecked: Rule = {
  id: "rpc-argument-unchecked",
  group: "Trusting the client",
  checklist: ["rpcs-validated"],
  needsAdversary: true,
  specificity: 2,
  rpc: (rpc) => (rpc.kind === "server" ? [...missedArguments(rpc), ...missingGates(rpc), ...switchedGate(rpc)] : []),
  function: {
    mentioning: [],
    inSignature: (project) => [TARGET_DATA_HANDLE, EVENT_DATA, ...serverBodyNames(project)],
    check: (fn) => [...uncheckedDowncast(fn), ...inOverride(fn), ...inEventData(fn)],
  },
  blueprint: inBlueprint,
};

/** With no real validation, other rules grade the RPC as a whole; this one adds what no validator would mend. */
function* missedArguments(rpc: Rpc): Iterable<Violation> {
  const isValidated = ({ validator }: GradedFlow): boolean =>
    validator ? canReject(validator) : validationOf(rpc) === "real";
  const flows = openFlowsOf(rpc).filter((flow) => isValidated(flow) || needsMoreThanValidation(flow));
  const [worst] = flows;
  const verdict = verdictOn(flows);
  if (!worst || !verdict || !rpc.implementation) return;
  const opening =
    isValidated(worst) && worst.sink.kind !== "dereference"
      ? `${code(rpc.name)} has a validator, but`
      : `In ${code(rpc.name)},`;
  yield {
    ...verdict,
    at: placeInRpc(rpc, worst),
    message: `${opening} ${verdict.message}`,
    advice: adviceIfNeverSent(rpc, verdict.severity) ?? verdict.advice,
    habit:
      worst.sink.kind === "action" || worst.sink.kind === "dereference"
        ? `${worst.sink.kind} ${worst.input.type?.name}`
        : verdict.habit,
  };
}

function needsMoreThanValidation({ sink: { kind }, severity }: GradedFlow): boolean {
  return (kind === "dereference" || kind === "action" || kind === "downcast") && severity !== "error";
}

function* missingGates(rpc: Rpc): Iterable<Violation> {
  const missing = gatesWithoutTwin(rpc);
  if (!missing || isCompiledOut(rpc)) return;
  const { tests, isPartial } = missing;
  const [{ fn }] = tests;
  const written = unique(tests.map(({ test }) => code(test)));
  const [them, theTests] = written.length > 1 ? ["them", "the tests"] : ["it", "the test"];
  const skipped = list(unique(tests.map((test) => code(test.name))));
  const matters = changesOf(rpc).some(isAtStake) || !(isPartial || SETTING_OR_EFFECT.test(rpc.name));
  yield {
    severity: matters ? "warning" : "notice",
    at: rpc.implementation ?? rpc,
    about: "gate",
    message:
      `${code(fn.symbol)} tests ${list(written)} before it sends ${code(rpc.name)}, but the server ${isPartial ? `never tests ${skipped}` : "never does"}. ` +
      `A cheater can skip ${them}, and send the request when an honest player could not.`,
    advice: `Repeat ${theTests} in ${code(rpc.implementationName)} and return early.${upkeepOf(tests)} In a validator that would disconnect players who lag.`,
    evidence: uniqueBy(tests, ({ test }) => test).map(({ path, line, test }) => ({
      path,
      line,
      note: `Only the sender tests ${code(test)}`,
    })),
    // An unchecked argument is a mistake of its own, and keeps its own comment.
    mistake: openFlowsOf(rpc).every(({ severity }) => severity === "notice") ? UNCHECKED_CLIENT_DATA : undefined,
  };
}

/** What the server needs before the same test works there. */
function upkeepOf(tests: readonly StateTest[]): string {
  const local = tests.filter(({ fn, name }) => !fn.owner?.findProperty(name)?.isReplicated);
  const isSpent = ({ fn, name }: StateTest): boolean =>
    writesOf(fn).some(({ storage }) => storage.fields.at(-1)?.name === name);
  const spent = local.find(isSpent);
  if (spent)
    return ` Keep a separate copy of ${code(spent.name)} for that: the sender changes its own, which on a listen host is the server's too.`;
  const unsent = local.find(({ fn, name }) => fn.owner?.findProperty(name));
  return unsent
    ? ` ${code(unsent.name)} is not replicated, so the server must first set and reset its own copy, without relying on a widget or on input.`
    : "";
}

function* switchedGate(rpc: Rpc): Iterable<Violation> {
  const found = isOutOfClientsReach(rpc) ? undefined : gateSwitchOf(rpc);
  if (!found) return;
  const { gate, change } = found;
  const flag = code(found.flag);
  const doing = `${change.kind === "write" ? "changes" : "calls"} ${code(change.name)}`;
  yield {
    severity: canClientSend(rpc) ? "warning" : "notice",
    at: rpc.implementation ?? rpc,
    about: "switch",
    message: `In ${code(rpc.name)}, the client's ${flag} switches off the test of ${code(gate.name)}. A cheater always sends the value that skips it, and the server ${doing} on every call.`,
    advice: `Drop ${flag}. If server code needs to skip the test, move the work to a plain function and call that there.`,
    evidence: [
      { path: gate.path, line: gate.line, note: `${flag} gets past ${code(gate.test)}` },
      { path: change.site.path, line: change.site.line, note: `${code(change.site.fn.symbol)} ${doing}` },
    ],
  };
}

function* inOverride(fn: FunctionInfo): Iterable<Violation> {
  const inherited = inheritedRpcOf(fn);
  const flows = graded(inherited?.flows ?? []);
  const [worst] = flows;
  const verdict = verdictOn(flows);
  if (!inherited || !worst || !verdict) return;
  const { declarer } = inherited;
  const origin = declarer
    ? `a Server RPC of ${code(declarer)}`
    : "what seems to be a Server RPC of a base that was not read";
  yield {
    ...verdict,
    // That base may have a validator.
    severity: !declarer && verdict.severity === "error" ? "warning" : verdict.severity,
    at: worst.sink.entry.path === fn.path ? worst.sink.entry : fn,
    about: "override",
    message: `${code(fn.name)} overrides ${origin}, and ${verdict.message}`,
  };
}

/** Damage is left to the rule on damage. */
function* inEventData(fn: FunctionInfo): Iterable<Violation> {
  const event = eventDataOf(fn);
  const flows = graded(event?.flows ?? []).filter(
    ({ severity, sink }) => severity === "error" && sink.kind !== "damage",
  );
  const [worst] = flows;
  const verdict = verdictOn(flows);
  if (event && worst && verdict) yield aboutEventData(fn, event.runsOnBothSides, verdict, worst);
}

function* uncheckedDowncast(fn: FunctionInfo): Iterable<Violation> {
  const flows = graded(targetDataFlowsOf(fn)).filter(({ sink }) => sink.kind === "downcast");
  const [first] = flows;
  const verdict = verdictOn(flows);
  if (!first || !verdict) return;
  yield {
    ...verdict,
    at: first.sink.entry,
    mistake: undefined,
    message: `The client's target data in ${verdict.message}`,
  };
}
