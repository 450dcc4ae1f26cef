import type { Rule } from "../../src/diagnostic/rule.ts";
import type { Violation } from "../../src/diagnostic/violation.ts";
import { type FunctionInfo, flowOf, likelyPathsTo, type Site } from "../../src/model/index.ts";
import { uniqueBy } from "../../src/support/collections.ts";
import { code } from "../../src/support/prose.ts";
import { LOCAL_CLOCKS, SHARED_CLOCK, TIME_SINCE } from "../../src/unreal/clocks.ts";
import { CLIENTS } from "../../src/unreal/machines.ts";
import { routeEvidence } from "../shared/evidence.ts";
import { isClockOffset, type Stamp, stampIn } from "./stamps.ts";
import { isLocalClock, isSum, negated, sumOf } from "./sums.ts";

export const clockNotShared: Rule = {
  id: "clock-not-shared",
  group: "Replicated state",
  function: { mentioning: [...LOCAL_CLOCKS, TIME_SINCE], check },
};

function check(fn: FunctionInfo): Violation[] {
  const sums = flowOf(fn).sites.filter(({ expression, parent }) => isSum(expression) && !isSum(parent));
  return uniqueBy(
    sums.flatMap((site) => stampsHeldAgainstClock(site).flatMap((stamp) => report(site, stamp) ?? [])),
    ({ about }) => about,
  );
}

function stampsHeldAgainstClock({ fn, expression, parent }: Site): Stamp[] {
  const sum = sumOf(expression);
  const stamps = [sum, negated(sum)]
    .flatMap(({ added, subtracted }) => (added.some(isLocalClock) ? subtracted : []))
    .flatMap((term) => stampIn(fn, term) ?? []);
  const involved = [...sum.added, ...sum.subtracted, ...(parent?.kind === "assignment" ? [parent.target] : [])];
  return stamps.length > 0 && involved.some((term) => isClockOffset(fn, term)) ? [] : stamps;
}

function report(site: Site, { member, taken }: Stamp): Violation | undefined {
  const path = likelyPathsTo(site).find(({ route }) => route.machines & CLIENTS);
  if (!path) return undefined;
  const name = code(member.name);
  return {
    severity: "warning",
    at: site,
    about: member.name,
    habit: "clock",
    message:
      `${code(site.fn.symbol)} holds ${name}, a time on the server's clock, against this machine's own clock. ` +
      "A client's starts when it loads the map, so a remote player's result is off by however much later they joined.",
    advice: `Use the game state's ${code(`${SHARED_CLOCK}()`)} here, after testing \`GetWorld()->GetGameState()\` for null.`,
    evidence: [
      { path: taken.path, line: taken.line, note: `${code(taken.fn.symbol)} takes ${name} from the server's clock` },
      ...routeEvidence(path.route),
    ],
  };
}
