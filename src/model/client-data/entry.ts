import type { Place } from "../../support/place.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";
import { type ClientFlow, flowsOf } from "./coverage.ts";
import { resultOf } from "./follow.ts";
import type { Run, Sink } from "./frame.ts";
import { argumentInput, type Input } from "./inputs.ts";
import { newRun, runFunction } from "./run.ts";
import { EMPTY_STATE, joined, type State } from "./state.ts";
import { followStores } from "./stored.ts";
import { isFollowable } from "./unfollowed.ts";
import { type Check, carrying, taintOf, UNTAINTED } from "./values.ts";

/** A way in for a client's data. */
export interface Entry extends Place {
  /** The name of the body, which may be missing. */
  readonly name: string;
  readonly body: FunctionInfo | undefined;
  readonly validator?: FunctionInfo;
  /** Those that are followed. Each knows its parameter. */
  readonly inputs: readonly Input[];
}

/** Where the inputs go: through the validator, the body and all that it calls, and the members that they are left in. */
export function traceEntry(entry: Entry, recordsOperands = false): ClientFlow[] {
  const { body, validator, inputs } = entry;
  const values = Array.from({ length: (inputs.at(-1)?.index ?? -1) + 1 }, (_, index) => {
    const input = inputs.find((candidate) => candidate.index === index);
    return input ? carrying([taintOf(input)]) : UNTAINTED;
  });
  const screening = newRun({ isValidator: true });
  // What holds once the validator has said yes; `undefined` when it never does.
  const checks = validator ? resultOf(runFunction(screening, validator, EMPTY_STATE, values)).whenTrue : [];
  const run = newRun({ recordsOperands });
  const crashes = screening.sinks.filter(({ kind }) => kind === "dereference" || kind === "index");
  run.sinks.push(...crashes.map((sink) => ({ ...sink, isInValidator: true })));
  if (checks && body && isFollowable(body)) {
    const end = joined(runFunction(run, body, { ...EMPTY_STATE, checks }, values).map(({ state }) => state));
    if (end) creditLaterClamps(run, end);
    followStores(run);
  } else if (checks) {
    run.sinks.push(...inputs.map((input) => unread(entry, input, checks)));
  }
  return flowsOf(run, validator);
}

/** Where these parameters of any function would go if a client chose them, with the checks that each sink lacks. */
export function parameterFlowsOf(
  fn: FunctionInfo,
  positions: readonly number[],
  validator?: FunctionInfo,
): ClientFlow[] {
  const inputs = fn.definition.parameters.flatMap(({ name, type }, index) =>
    positions.includes(index) ? [argumentInput(fn.file, index, name || type.name, type)] : [],
  );
  return traceEntry({ name: fn.name, path: fn.path, line: fn.line, body: fn, validator, inputs });
}

function unread({ name, path, line, body }: Entry, input: Input, checks: readonly Check[]): Sink {
  const taint = { ...taintOf(input), checks };
  return { kind: "unread", target: name, path, line, fn: body, expression: undefined, entry: { path, line }, taint };
}

/** `Ammo = Count; Ammo = FMath::Min(Ammo, Max);` leaves a bounded value behind. */
function creditLaterClamps({ sinks }: Run, end: State): void {
  sinks.forEach((sink, index) => {
    if (sink.kind !== "write") return;
    const left = [...end.slots].flatMap(([slot, { taints }]) =>
      typeof slot === "string" && slot.endsWith(`/${sink.target}`) ? taints : [],
    );
    const same = left.filter(({ input }) => input.key === sink.taint.input.key);
    const [only, ...more] = same.filter(({ within }) => within.length === 0 || same.length === 1);
    if (!only || more.length > 0) return;
    const later = only.checks.map(
      (check): Check => (sink.accumulates ? { ...check, weakness: check.weakness ?? "total" } : check),
    );
    sinks[index] = { ...sink, taint: { ...sink.taint, checks: [...sink.taint.checks, ...later] } };
  });
}
