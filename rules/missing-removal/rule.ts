import type { Rule } from "../../src/diagnostic/rule.ts";
import type { Evidence, Violation } from "../../src/diagnostic/violation.ts";
import { print } from "../../src/facts/cpp/expressions.ts";
import {
  additionsIn,
  additionWords,
  type ClassInfo,
  type FunctionInfo,
  isOutsideGame,
  pairsOf,
  type Removal,
} from "../../src/model/index.ts";
import { groupBy, uniqueBy } from "../../src/support/collections.ts";
import { code } from "../../src/support/prose.ts";
import { describeMachines } from "../../src/unreal/machines.ts";
import { mayRunAgain, type Rebinding, rebindingOf } from "./rebinding.ts";
import { type Gap, gapIn } from "./removal-gaps.ts";
import { needOf } from "./removal-need.ts";
import { isSearchedByName } from "./removal-search.ts";
import { isKnownByName, type Tracked, track } from "./removals.ts";
import { skippedRemovalsIn } from "./skipped-removals.ts";
import { adviceFor, adviceOnRebinding, describeAddition, harmOf, usesHandle } from "./wording.ts";

export const missingRemoval: Rule = {
  id: "missing-removal",
  group: "Layers and lifecycle",
  countsAs: "missing-removal",
  checklist: ["removals"],
  function: { mentioning: additionWords, check: (fn) => oneForEachThing([...unremoved(fn)]) },
  class: {
    mentioning: (project) => pairsOf(project).flatMap((pair) => (isSearchedByName(pair) ? [] : pair.remove)),
    check: (owner) => uniqueBy(skipped(owner), ({ symbol, about }) => `${symbol} ${about}`),
  },
};

function* unremoved(fn: FunctionInfo): Iterable<Violation> {
  const kinds = pairsOf(fn.project).filter(({ add }) => fn.mentionsAny(add));
  if (kinds.every(({ kind }) => kind === "weak-delegate") && !mayRunAgain(fn)) return;
  for (const addition of additionsIn(fn)) {
    if (isOutsideGame(addition.site)) continue;
    const isWeak = addition.pair.kind === "weak-delegate";
    const rebinding = isWeak ? rebindingOf(addition) : undefined;
    if (isWeak && !rebinding) continue;
    for (const tracked of track(addition)) {
      const violation = rebinding ? rebound(tracked, rebinding) : unmatched(tracked);
      if (violation) yield violation;
    }
  }
}

function unmatched(tracked: Tracked): Violation | undefined {
  const gap = gapIn(tracked);
  // A removal by query may be meant for something else, so it does not show that this has to go.
  const need = gap && (gap.kind === "never" || isQuery(gap.removal) ? needOf(tracked) : "shown");
  if (!gap || need === "none") return undefined;
  const { addition, label, nearMisses } = tracked;
  const { site } = addition;
  const passed = label?.passedAt;
  return {
    severity: need === "shown" ? "warning" : "notice",
    at: site,
    about: aboutOf(tracked),
    habit: addition.pair.kind === "lambda-timer" ? addition.pair.kind : undefined,
    message: `${code(site.fn.symbol)} ${describeAddition(tracked)}, ${describeGap(tracked, gap)}. ${harmOf(addition)}`,
    advice: gap.kind === "never" ? adviceFor(tracked) : adviseOn(gap),
    evidence: [
      ...(passed
        ? [{ path: passed.path, line: passed.line, note: `${code(passed.fn.symbol)} passes ${code(label.name)}` }]
        : []),
      additionEvidence(tracked),
      ...(gap.kind === "never"
        ? nearMisses.slice(0, 2).map((removal) => removalEvidence(removal, ", which is something else"))
        : [removalEvidence(gap.removal)]),
    ],
  };
}

function isQuery({ isSweep, pair }: Removal): boolean {
  return isSweep && pair.kind === "effect";
}

function rebound(tracked: Tracked, { when, isLikely, evidence }: Rebinding): Violation | undefined {
  if (tracked.removals.length > 0) return undefined;
  const { site } = tracked.addition;
  return {
    severity: isLikely ? "warning" : "notice",
    at: site,
    about: aboutOf(tracked),
    message: `${code(site.fn.symbol)} runs ${when}, and ${describeAddition(tracked)} without ever unbinding it. ${harmOf(tracked.addition)}`,
    advice: adviceOnRebinding(tracked.addition),
    evidence: [...evidence, additionEvidence(tracked)],
  };
}

function additionEvidence(tracked: Tracked): Evidence {
  const { path, line, fn } = tracked.addition.site;
  return { path, line, note: `${code(fn.symbol)} ${describeAddition(tracked)}` };
}

/** A function's run of grants or bindings is one thing to mend; each tag, cue and context is its own. */
function aboutOf({ addition: { pair, site }, label }: Tracked): string {
  const name = isKnownByName(pair) ? (label?.name ?? "") : "";
  return `${pair.kind === "configured" ? site.expression.name : pair.kind} ${name}`.trim();
}

/** The facets count the lines, so that one more leak in a function that already had one is still new. */
function oneForEachThing(violations: readonly Violation[]): Violation[] {
  return [...groupBy(violations, ({ about }) => about).values()].map((group) => {
    const first = group.find(({ severity }) => severity === "warning") ?? group[0];
    const others = group.filter((other) => other !== first);
    const more = others.map(({ at }) => ({ path: at.path, line: at.line, note: "The same goes for this line" }));
    return {
      ...first,
      evidence: [...(first.evidence ?? []), ...more],
      facets: others.map((_, index) => `more:${index}`),
    };
  });
}

function describeGap({ addition, handle, removals }: Tracked, gap: Gap): string {
  if (gap.kind === "never") {
    if (removals.length > 0) return "and clears it only just before making it anew";
    if (!usesHandle(addition)) return "and nothing removes it";
    if (addition.pair.kind === "lambda-timer")
      return addition.site.fn.owner?.functions.some(({ words }) => words.has("ClearAllTimersForObject"))
        ? "which `ClearAllTimersForObject` does not find"
        : "and nothing clears it";
    return handle ? `and nothing uses ${code(handle.name)} to remove it` : "and drops the handle that would remove it";
  }
  const remover = code(gap.removal.site.fn.symbol);
  switch (gap.kind) {
    case "uncalled":
      return `and only ${remover} removes it, which nothing calls`;
    case "side":
      return `but ${remover} removes it only on ${describeMachines(gap.removedOn)}, not on ${describeMachines(gap.missed)}`;
    case "branch":
      return `but ${remover} removes it only when ${code(print(gap.test.expression))} is ${gap.test.holds}`;
    case "early-return":
      return "but can return before it removes it";
    case "cancellation":
      return `but only ${remover} removes it, which a cancelled ability never reaches`;
  }
}

function adviseOn(gap: Exclude<Gap, { kind: "never" }>): string {
  const { fn, expression } = gap.removal.site;
  switch (gap.kind) {
    case "uncalled":
      return `Call ${code(fn.symbol)} when it is no longer wanted.`;
    case "side":
      return `Call ${code(expression.name)} on every machine that adds it, or add it only where it is removed.`;
    case "branch":
      return `Call ${code(expression.name)} on every path through ${code(fn.symbol)}.`;
    case "early-return":
      return `Call ${code(expression.name)} before the \`return\` on line ${gap.line} too, or use \`ON_SCOPE_EXIT\`.`;
    case "cancellation":
      return `Call ${code(expression.name)} in \`EndAbility\`, which runs however the ability ends.`;
  }
}

function removalEvidence({ site }: Removal, remark = ""): Evidence {
  return {
    path: site.path,
    line: site.line,
    note: `${code(site.fn.symbol)} calls ${code(print(site.expression))}${remark}`,
  };
}

function* skipped(owner: ClassInfo): Iterable<Violation> {
  for (const { release, removal } of skippedRemovalsIn(owner)) {
    const { site, name } = release;
    const remover = code(removal.site.expression.name);
    yield {
      severity: "warning",
      at: site,
      symbol: site.fn.symbol,
      about: `${removal.pair.kind} ${name}`,
      message:
        `${code(site.fn.symbol)} ${release.kind === "write" ? "removes from" : "calls"} ${code(name)} but, ` +
        `unlike ${code(removal.site.fn.symbol)}, does not call ${remover}. ${harmOf(removal)}`,
      advice: `Call ${remover} here too, or go through ${code(removal.site.fn.symbol)}.`,
      evidence: [removalEvidence(removal)],
    };
  }
}
