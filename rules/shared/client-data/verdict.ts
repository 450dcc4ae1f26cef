import type { Evidence, Prose, Severity } from "../../../src/diagnostic/violation.ts";
import {
  canReject,
  flowOf,
  inputsOf,
  isHarmless,
  isOutOfClientsReach,
  leavesOf,
  type Rpc,
  riskyFlowsOf,
  ships,
  validationOf,
} from "../../../src/model/index.ts";
import type { Place } from "../../../src/support/place.ts";
import { code, list } from "../../../src/support/prose.ts";
import { adviceFor } from "./advice.ts";
import { describeChanges } from "./changes.ts";
import { evidenceOf, facetsOf } from "./evidence.ts";
import { type GradedFlow, openFlowsOf } from "./grade.ts";
import { caveatOn, describeFlows, describeHarm } from "./wording.ts";

/** Every rule about an RPC's unchecked data gives this key, so that only the most specific one comments. */
export const UNCHECKED_CLIENT_DATA = "unchecked-client-data";
/** With nothing unchecked, a validator that is never called and rejects nothing is a mistake of its own. */
const IDLE_VALIDATOR = "idle-validator";

/** The parts of a finding that follow from where the arguments go. */
export interface Verdict {
  readonly severity: Severity;
  /** Starts in lower case, to follow a rule's own opening. */
  readonly message: Prose;
  readonly advice: Prose;
  readonly evidence: readonly Evidence[];
  readonly facets: readonly string[];
  readonly mistake: string;
  readonly staysNotice?: boolean;
  /** RPCs that lead to the same line are mended together. */
  readonly habit?: string;
}

export function verdictOn(flows: readonly GradedFlow[]): Verdict | undefined {
  const [worst, ...rest] = flows;
  if (!worst) return undefined;
  return {
    severity: worst.severity,
    message: `${describeFlows([worst, ...rest])}. ${describeHarm(worst)}${caveatOn(worst)}`,
    advice:
      worst.severity === "notice"
        ? `If it comes to decide anything, check it first. ${adviceFor(worst)}`
        : adviceFor(worst),
    evidence: evidenceOf(flows),
    facets: facetsOf(flows),
    mistake: UNCHECKED_CLIENT_DATA,
    habit: `${worst.sink.kind} ${worst.sink.path}:${worst.sink.line}`,
  };
}

/** The grade of a Server RPC that has no real validation. */
export function gradeUnvalidated(rpc: Rpc, openFlows = openFlowsOf(rpc)): Verdict {
  const open = verdictOn(openFlows);
  if (open) return { ...open, message: `and ${open.message}` };
  const inputs = inputsOf(rpc);
  const isIdle = validationOf(rpc) === "never-called" && !rpc.validators.some(canReject);
  const mistake = isIdle ? IDLE_VALIDATOR : UNCHECKED_CLIENT_DATA;
  const notice = { severity: "notice", evidence: [], facets: [], mistake } as const;
  const advice = "Make sure that the body tests whether the player may do this now.";
  if (isCompiledOut(rpc)) {
    return {
      ...notice,
      message: "but its body is not in a shipping build.",
      advice: "Keep it that way.",
      staysNotice: true,
    };
  }
  if (isOutOfClientsReach(rpc)) {
    const message = "but no client owns the object that it is on, so none can send it.";
    return {
      ...notice,
      message,
      advice: "Check its arguments if you move it to a controller or pawn.",
      staysNotice: true,
    };
  }
  const changes = describeChanges(rpc);
  const doings = changes.length > 0 ? ` It ${changes.join(", and ")}.` : "";
  if (inputs.length === 0)
    return { ...notice, message: `but it takes no arguments.${doings}`, advice, staysNotice: true };
  const leaves = inputs.flatMap((input) => leavesOf(input));
  if (!leaves.every(isHarmless)) {
    const flows = riskyFlowsOf(rpc).filter(
      ({ sink, checks }) =>
        sink.kind === "look-up" || checks.some(({ kind }) => kind !== "not-null" || sink.kind === "dereference"),
    );
    const checked = inputs.filter(({ index }) => flows.some(({ input }) => input.index === index));
    const names = list(checked.map(({ name }) => code(name)));
    const message = names
      ? `but its body checks or looks up ${names}.`
      : "but nothing that it does with its arguments needs a check.";
    return { ...notice, message, advice: "A validator could also disconnect a client that sends impossible values." };
  }
  const staysNotice = leaves.every(({ type, name }) => type?.name === "bool" || /(?:^|\.)b[A-Z]\w*$/.test(name));
  const message = staysNotice
    ? "but it takes only bools."
    : "but it takes only bools, enums, tags, colours or directions.";
  return { ...notice, message: message + doings, advice, staysNotice };
}

/** The body holds code, and a shipping build has none of it. */
export function isCompiledOut(rpc: Rpc): boolean {
  const sites = rpc.implementations.flatMap((fn) => flowOf(fn).sites);
  return sites.length > 0 && sites.every(({ conditions }) => ships(rpc.project, conditions) === false);
}

/** A rule about one kind of sink speaks for the RPC's own class. A value that goes on from there is the RPC's fault as a whole. */
export function endsInOwnClass({ owner }: Rpc, { sink: { storedIn, fn, properties } }: GradedFlow): boolean {
  return !storedIn || (storedIn.length === 1 && fn?.owner === owner && !properties);
}

/** The line of the RPC's own body or validator that a flow leaves through, or else its declaration. */
export function placeInRpc(rpc: Rpc, { sink: { entry } }: GradedFlow): Place {
  const isOwn = [...rpc.implementations, ...rpc.validators].some(
    (fn) => fn.path === entry.path && entry.line >= fn.line && entry.line <= fn.file.cpp.lineAt(fn.definition.end),
  );
  return isOwn ? entry : rpc;
}
