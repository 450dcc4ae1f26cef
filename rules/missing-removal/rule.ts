import { print } from "../../src/cpp/expressions.ts";
import type { ClassInfo } from "../../src/model/class-info.ts";
import { additionsIn, additionWords, type Removal, removalWords } from "../../src/model/effects/pairs.ts";
import { type Gap, gapIn, rebindingRoute, skippedRemovalsIn } from "../../src/model/effects/removal-gaps.ts";
import { isOutsideGame, needOf } from "../../src/model/effects/removal-need.ts";
import { delegateName, type Tracked, track } from "../../src/model/effects/removals.ts";
import type { FunctionInfo } from "../../src/model/function-info.ts";
import { routeEvidence } from "../../src/model/reach/chains.ts";
import type { Route } from "../../src/model/reach/reach.ts";
import type { Evidence } from "../../src/review/report.ts";
import type { Rule, Violation } from "../../src/review/rule.ts";
import { uniqueBy } from "../../src/support/collections.ts";
import { code } from "../../src/support/prose.ts";
import { describeMachines, except } from "../../src/unreal/machines.ts";
import { REPEATING_CALLBACKS } from "../../src/unreal/pairs.ts";
import { adviceFor, describeAddition, harmOf, usesHandle } from "./wording.ts";

export const missingRemoval: Rule = {
  id: "missing-removal",
  function: { mentioning: additionWords, check: (fn) => uniqueBy(unremoved(fn), ({ about }) => about) },
  class: {
    mentioning: removalWords,
    check: (owner) => uniqueBy(skipped(owner), ({ symbol, about }) => `${symbol} ${about}`),
  },
};

function* unremoved(fn: FunctionInfo): Iterable<Violation> {
  for (const addition of additionsIn(fn)) {
    if (isOutsideGame(addition.site)) continue;
    const isWeak = addition.pair.kind === "weak-delegate";
    const route = isWeak ? rebindingRoute(addition) : undefined;
    if (isWeak && !route) continue;
    for (const tracked of track(addition)) {
      const violation = route ? rebound(tracked, route) : unmatched(tracked);
      if (violation) yield violation;
    }
  }
}

function unmatched(tracked: Tracked): Violation | undefined {
  const gap = gapIn(tracked);
  const need = gap && (gap.kind === "never" ? needOf(tracked) : "shown");
  if (!gap || need === "none") return undefined;
  const { addition, label, nearMisses } = tracked;
  const { site } = addition;
  const passed = label?.passedAt;
  return {
    severity: need === "shown" ? "warning" : "notice",
    at: site,
    about: aboutOf(tracked),
    message: `${code(site.fn.symbol)} ${describeAddition(tracked)}, ${describeGap(tracked, gap)}. ${harmOf(addition)}`,
    advice: gap.kind === "never" ? adviceFor(tracked) : adviseOn(gap),
    evidence: [
      ...(passed
        ? [{ path: passed.path, line: passed.line, note: `${code(passed.fn.symbol)} passes ${code(label.name)}` }]
        : []),
      { path: site.path, line: site.line, note: `${code(site.fn.symbol)} calls ${code(site.expression.name)}` },
      ...(gap.kind === "never"
        ? nearMisses.slice(0, 2).map((removal) => removalEvidence(removal, ", which is something else"))
        : [removalEvidence(gap.removal)]),
    ],
  };
}

function rebound(tracked: Tracked, route: Route): Violation | undefined {
  if (tracked.removals.length > 0) return undefined;
  const { site } = tracked.addition;
  const when = REPEATING_CALLBACKS.get(route.start.name) ?? `each time ${code(route.start.symbol)} does`;
  return {
    severity: "warning",
    at: site,
    about: aboutOf(tracked),
    message: `${code(site.fn.symbol)} runs ${when}, and ${describeAddition(tracked)} without ever unbinding it. ${harmOf(tracked.addition)}`,
    advice:
      site.expression.name === "AddDynamic"
        ? "Use `AddUniqueDynamic`, or call `RemoveDynamic` when the handler is no longer wanted."
        : "Call `RemoveAll(this)` on that delegate before binding, or when the handler is no longer wanted.",
    evidence: routeEvidence(route),
  };
}

function aboutOf({ addition: { pair, operand, site }, label }: Tracked): string {
  const isDelegate = pair.identity === "delegate" && operand;
  const name = isDelegate ? delegateName(operand) : pair.identity === "handle" ? "" : (label?.name ?? "");
  return `${pair.kind === "configured" ? site.expression.name : pair.kind} ${name}`.trim();
}

function describeGap({ addition, label }: Tracked, gap: Gap): string {
  if (gap.kind === "never") {
    if (!usesHandle(addition)) return "and nothing removes it";
    return label ? `and nothing uses ${code(label.name)} to remove it` : "and drops the handle that would remove it";
  }
  const remover = code(gap.removal.site.fn.symbol);
  switch (gap.kind) {
    case "uncalled":
      return `and only ${remover} removes it, which nothing calls`;
    case "side":
      return `but ${remover} removes it only on ${describeMachines(except(gap.missed))}, not on ${describeMachines(gap.missed)}`;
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
  for (const { site, helper, removal } of skippedRemovalsIn(owner)) {
    const remover = code(removal.site.expression.name);
    yield {
      severity: "warning",
      at: site,
      symbol: site.fn.symbol,
      about: `${removal.pair.kind} ${helper.name}`,
      message:
        `${code(site.fn.symbol)} calls ${code(helper.name)} but, unlike ${code(removal.site.fn.symbol)}, ` +
        `not ${remover}. ${harmOf(removal)}`,
      advice: `Call ${remover} here too, or go through ${code(removal.site.fn.symbol)}.`,
      evidence: [removalEvidence(removal)],
    };
  }
}
