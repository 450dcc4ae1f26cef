import type { Rule } from "../../src/diagnostic/rule.ts";
import type { Violation } from "../../src/diagnostic/violation.ts";
import { type FunctionInfo, isDirect, isUnused, pathsOnto } from "../../src/model/index.ts";
import { code } from "../../src/support/prose.ts";
import { adviseEarlyReturn, adviseGuard, describePath, MISSING_GUARD, pathEvidence } from "../shared/writes/wording.ts";
import { authorityOnlyNames, mutationBehindSpecifier } from "./blueprint-guard.ts";

export const blueprintAuthorityOnly: Rule = {
  id: "blueprint-authority-only",
  group: "Replicated state",
  checklist: ["blueprint-authority-only"],
  isOnlyDisarmed: (fn) => fn.hasSpecifier("BlueprintCallable") && !fn.hasSpecifier("BlueprintAuthorityOnly"),
  specificity: 2,
  function: { mentioning: [], inSignature: authorityOnlyNames, check },
};

function* check(fn: FunctionInfo): Iterable<Violation> {
  const mutation = mutationBehindSpecifier(fn);
  if (!mutation) return;
  const { entry, site, name, isWrite } = mutation;
  const path = pathsOnto(entry).find(({ route }) => route.isProven);
  // Blueprint can get round the specifier by way of a C++ caller that lacks it.
  const unguardedCall = pathsOnto(entry).find(
    ({ route }) => route.steps.length > 0 && isDirect(route) && !isUnused(route.start),
  );
  const change = isWrite ? `changes the replicated ${code(name)}` : `decides an outcome (${code(name)})`;
  const possible = unguardedCall
    ? `${code(unguardedCall.route.start.symbol)} can call it on a client`
    : "a C++ call on a client still runs it";
  const caller = path ? `C++ already runs it ${describePath(path)}` : possible;
  // The specifier says that clients need none of the function, unless C++ is seen to take them through it.
  const guard = path ? adviseGuard(fn, site.fn, "the change") : adviseEarlyReturn(fn);
  yield {
    severity: path || unguardedCall ? "warning" : "notice",
    at: entry,
    mistake: MISSING_GUARD,
    message:
      `${code(fn.symbol)} ${change}, and \`BlueprintAuthorityOnly\` is its only guard. ` +
      `That stops Blueprint callers alone: ${caller}.`,
    advice: `${guard} Keep the specifier.`,
    evidence: pathEvidence(path ?? unguardedCall, site, `${code(site.fn.symbol)} ${change}`),
  };
}
