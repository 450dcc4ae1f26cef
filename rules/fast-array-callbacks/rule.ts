import type { Rule } from "../../src/diagnostic/rule.ts";
import type { Violation } from "../../src/diagnostic/violation.ts";
import { type ClassInfo, callbacksOf, type FastArray, fastArrayOf, type TracedEffect } from "../../src/model/index.ts";
import { code, list } from "../../src/support/prose.ts";
import { FAST_ARRAY_CALLBACKS, type FastArrayEvent } from "../../src/unreal/effects.ts";
import { FAST_ARRAY_BASES } from "../../src/unreal/state.ts";
import { describeEffect, effectEvidence } from "../shared/effect-wording.ts";
import { awaitedField, copiedField, keptBy, stateOf } from "./callback-work.ts";

export const fastArrayCallbacks: Rule = {
  id: "fast-array-callbacks",
  group: "Replicated state",
  checklist: ["fast-array-callbacks"],
  class: {
    mentioning: [...FAST_ARRAY_BASES, "NetDeltaSerialize", ...Object.values(FAST_ARRAY_CALLBACKS)],
    check: incomplete,
  },
};

const EVENTS: readonly FastArrayEvent[] = ["add", "change", "remove"];

/** The work of one callback that another would have to undo or refresh. */
interface Duty {
  readonly cause: TracedEffect;
  readonly detail?: string;
  readonly harm: string;
  readonly advice: string;
}

const DUTIES: Readonly<Record<FastArrayEvent, (fast: FastArray) => Duty | undefined>> = {
  add: dutyOnAdd,
  change: dutyOnChange,
  remove: dutyOnRemove,
};

function* incomplete(array: ClassInfo): Iterable<Violation> {
  const fast = fastArrayOf(array);
  if (!fast || !EVENTS.some((event) => stateOf(fast, event) === "working")) return;
  // This one callback is told of every update, and can do the work of the three.
  if (array.declarerOf("PostReplicatedReceive")) return;
  const merelyMissing: string[] = [];
  for (const event of EVENTS) {
    const state = stateOf(fast, event);
    const duty = state === "missing" || state === "empty" ? DUTIES[event](fast) : undefined;
    if (duty) yield neglected(fast, event, duty);
    else if (state === "missing") merelyMissing.push(FAST_ARRAY_CALLBACKS[event]);
  }
  if (merelyMissing.length === 0) return;
  yield {
    severity: "notice",
    at: array,
    message: `${code(array.name)} reacts to some replicated changes, but has no ${list(merelyMissing.map(code), 4, "or")}.`,
    advice: "Add what is missing if clients have to react to that too.",
  };
}

function neglected(fast: FastArray, event: FastArrayEvent, { cause, detail, harm, advice }: Duty): Violation {
  const name = FAST_ARRAY_CALLBACKS[event];
  const [empty] = callbacksOf(fast, event);
  const own = empty?.owner === fast.array ? empty : undefined;
  return {
    severity: "warning",
    at: own ?? fast.array,
    symbol: own?.name,
    about: name,
    message:
      `${code(cause.entry.fn.symbol)} ${describeEffect(cause)}${detail ?? ""}, but ${code(name)} is ` +
      `${empty ? "empty" : "missing"}. ${harm}`,
    advice: `${advice} in ${code(name)}.`,
    evidence: effectEvidence(cause),
  };
}

function dutyOnRemove(fast: FastArray): Duty | undefined {
  const cause = keptBy(fast, "add") ?? keptBy(fast, "change");
  return (
    cause && {
      cause,
      harm: "Clients keep that after the item has gone, with no symptom on the server.",
      advice: "Undo it",
    }
  );
}

function dutyOnAdd(fast: FastArray): Duty | undefined {
  const cause = keptBy(fast, "change");
  const harm = "A new item, and every item that a late joiner receives, arrives as an addition and is passed over.";
  return cause && { cause, harm, advice: "Do the same" };
}

function dutyOnChange(fast: FastArray): Duty | undefined {
  const copied = copiedField(fast);
  if (copied) {
    const harm = "When the server edits the item, clients keep the old value.";
    return { cause: copied.copy, detail: ` from ${code(copied.field.name)}`, harm, advice: "Refresh it" };
  }
  const awaited = awaitedField(fast);
  return (
    awaited && {
      cause: awaited.skipped,
      detail: ` only if ${code(awaited.field.name)} has arrived`,
      harm: "An object that resolves late is reported as a change, so that client never does it.",
      advice: "Catch up, once for each item,",
    }
  );
}
