import type { Violation } from "../../src/diagnostic/violation.ts";
import { print } from "../../src/facts/cpp/expressions.ts";
import type { Binary } from "../../src/facts/cpp/syntax.ts";
import { type FunctionInfo, flowOf, isKind } from "../../src/model/index.ts";
import { code } from "../../src/support/prose.ts";

/** `NM_Standalone` comes before `NM_DedicatedServer`, so these put it on the dedicated server's side. */
const AGAINST_DEDICATED = /^(?:(?:>=|<) NM_ListenServer|(?:>|<=) NM_DedicatedServer)$/;

/** A comparison of net modes by their order, which takes a standalone game for one without a screen. */
export function standaloneLeftOut(fn: FunctionInfo): Violation | undefined {
  if (!fn.mentionsAny(["NM_ListenServer", "NM_DedicatedServer"]) || fn.words.has("NM_Standalone")) return undefined;
  const splitsWrongly = ({ operator, right }: Binary): boolean =>
    right.kind === "name" && AGAINST_DEDICATED.test(`${operator} ${right.name}`);
  const site = flowOf(fn)
    .sites.filter((each) => isKind(each, "binary"))
    .find(({ expression }) => splitsWrongly(expression));
  if (!site) return undefined;
  const { left, operator } = site.expression;
  return {
    severity: "warning",
    at: site,
    about: "standalone",
    message:
      `${code(fn.symbol)} tests ${code(print(site.expression))}, which treats a standalone game as a dedicated server. ` +
      "A player who plays alone misses what hosts and clients get.",
    advice: `Test ${code(`${print(left)} ${operator.startsWith(">") ? "!=" : "=="} NM_DedicatedServer`)}.`,
  };
}
