import type { Rule } from "../../src/diagnostic/rule.ts";
import type { Violation } from "../../src/diagnostic/violation.ts";
import { type FunctionInfo, isPermissionCheck, permissionCheckNames } from "../../src/model/index.ts";
import { unique } from "../../src/support/collections.ts";
import { code, list } from "../../src/support/prose.ts";
import { DENIAL_NAME } from "../../src/unreal/permissions.ts";
import { openPathsOf } from "./fail-open.ts";

export const failOpenCheck: Rule = {
  id: "fail-open-check",
  group: "Trusting the client",
  checklist: ["errors-deny"],
  needsAdversary: true,
  function: { mentioning: [], inSignature: permissionCheckNames, check },
};

function* check(fn: FunctionInfo): Iterable<Violation> {
  const paths = isPermissionCheck(fn) ? openPathsOf(fn) : [];
  const [first] = paths;
  if (!first) return;
  const causes = list(unique(paths.map(({ cause }) => cause)), 3, "or");
  yield {
    severity: "warning",
    at: { path: fn.path, line: first.line },
    message: `${code(fn.symbol)} can allow when ${causes}. Anyone who can cause that state gets past the check.`,
    advice: `Return ${code(String(DENIAL_NAME.test(fn.symbol)))} where the answer cannot be worked out, and name each case that is meant to pass.`,
    facets: unique(paths.map(({ kind }) => `path:${kind}`)),
    evidence: paths.map(({ cause, testLine }) => ({
      path: fn.path,
      line: testLine,
      note: `The path taken when ${cause}`,
    })),
  };
}
