import type { Rule } from "../../src/diagnostic/rule.ts";
import type { Evidence, Violation } from "../../src/diagnostic/violation.ts";
import { print } from "../../src/facts/cpp/expressions.ts";
import { type FunctionInfo, isOneShot, type Site, type SkippedSetUp, setUpSkippedBy } from "../../src/model/index.ts";
import { code } from "../../src/support/prose.ts";
import { LASTING_SET_UP, ONE_SHOT_CALLBACKS } from "../../src/unreal/arrival.ts";
import { CLIENTS } from "../../src/unreal/machines.ts";
import {
  describeActor,
  describeValue,
  edgeEvidence,
  keyOf,
  loudestOfEach,
  whereItArrives,
  whyLate,
} from "../shared/arrival.ts";
import { unlessDedicated } from "../shared/listen-host.ts";
import { earlyCreationOf, lateSpawnFor } from "./timing.ts";

export const setUpNotRetried: Rule = {
  id: "set-up-not-retried",
  group: "Layers and lifecycle",
  function: { mentioning: [], inSignature: Object.values(ONE_SHOT_CALLBACKS).flat(), check },
};

function check(entry: FunctionInfo): Violation[] {
  const skipped = isOneShot(entry) ? setUpSkippedBy(entry) : [];
  return loudestOfEach(
    skipped.flatMap((each) => (each.machines & CLIENTS ? onClient(entry, each) : onHost(entry, each))),
  );
}

function onClient(entry: FunctionInfo, skipped: SkippedSetUp): Violation[] {
  const isWidget = entry.ancestry.includes("UUserWidget");
  const creation = isWidget ? earlyCreationOf(entry) : [];
  const why = `${whyLate(skipped.value, entry)}, and nothing tries again, so that player ${lossOf(skipped)}.`;
  return [violation(entry, skipped, why, !isWidget || creation.length > 0, creation)];
}

function onHost(entry: FunctionInfo, skipped: SkippedSetUp): Violation[] {
  if (!entry.project.settings.listenServer) return [];
  const spawn = lateSpawnFor(skipped.work);
  const why =
    `A pawn that the server spawns during play runs ${code(entry.symbol)} before it is possessed, and nothing tries again, ` +
    `so the listen host ${lossOf(skipped)}. \`listen-server: false\` in the config silences this.`;
  return spawn.length > 0 ? [unlessDedicated(entry, violation(entry, skipped, why, true, spawn))] : [];
}

function violation(
  entry: FunctionInfo,
  { edges, work, keptIn, value, test, tester }: SkippedSetUp,
  why: string,
  isShown: boolean,
  context: readonly Evidence[],
): Violation {
  const tested = { path: tester.path, line: test.line };
  const act = keptIn
    ? `keeps ${describeValue(value)} in ${code(keptIn.name)}, just once`
    : `calls ${code(nameOf(work))} only if ${describeValue(value)} is already there`;
  const outcome = keptIn ? `So ${code(keptIn.name)} stays null` : `So ${code(nameOf(work))} is never called`;
  return {
    severity: isShown ? "warning" : "notice",
    at: tester === entry ? tested : (edges[0]?.site ?? work),
    about: keyOf(value),
    message: `${describeActor(entry, work.fn)} ${act}. ${why}`,
    advice: keptIn
      ? `Fetch it where it is used, or set ${code(keptIn.name)} again in ${whereItArrives(value)}.`
      : `Put the set-up in a function that is safe to run twice, and call it also from ${whereItArrives(value)}.`,
    evidence: [
      ...context,
      ...edgeEvidence(edges),
      { ...tested, note: `${code(tester.symbol)} asks for ${code(print(test))}` },
      { path: work.path, line: work.line, note: outcome },
    ],
  };
}

function nameOf({ expression }: Site): string {
  return "name" in expression ? expression.name : "";
}

function lossOf({ work, keptIn }: SkippedSetUp): string {
  const name = nameOf(work);
  if (keptIn) return "is left with a null there";
  if (name === "SetText") return "never sees the text";
  if (!LASTING_SET_UP.test(name)) return "is left with a widget that lacks it";
  if (/Widget|Viewport/.test(name)) return "never gets the widget";
  if (/^Bind|Mapping/.test(name)) return "is left without that input";
  return name.startsWith("Add") ? "never hears of the event" : "cannot use abilities";
}
