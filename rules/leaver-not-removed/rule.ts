import type { Rule } from "../../src/diagnostic/rule.ts";
import type { Violation } from "../../src/diagnostic/violation.ts";
import { type FunctionInfo, walk, writesOf } from "../../src/model/index.ts";
import { uniqueBy } from "../../src/support/collections.ts";
import { code } from "../../src/support/prose.ts";
import { JOINING_CALLBACKS } from "../../src/unreal/logout.ts";
import { type Harm, harmOfStaleEntry } from "./harm.ts";
import { isPruned, type Roster, rosterFilledBy } from "./rosters.ts";

const MAX_CALL_DEPTH = 2;

export const leaverNotRemoved: Rule = {
  id: "leaver-not-removed",
  group: "Layers and lifecycle",
  countsAs: "missing-removal",
  checklist: ["removals"],
  function: { mentioning: [], inSignature: JOINING_CALLBACKS, check },
};

function check(fn: FunctionInfo): Violation[] {
  if (!JOINING_CALLBACKS.includes(fn.name) || !fn.owner?.isA("AInfo")) return [];
  const rosters = [...walk(fn, { direction: "callees", maxDepth: MAX_CALL_DEPTH })].flatMap(({ fn: filler, edges }) =>
    writesOf(filler).flatMap((write) => {
      const roster = rosterFilledBy(write);
      return roster ? [{ roster, at: edges[0]?.site ?? write.site }] : [];
    }),
  );
  return uniqueBy(rosters, ({ roster }) => roster.member).flatMap(({ roster, at }) => {
    const harm = isPruned(roster) ? undefined : harmOfStaleEntry(roster);
    return harm ? [{ ...describe(fn, roster, harm), at }] : [];
  });
}

function describe(fn: FunctionInfo, { member, addition }: Roster, { kind, site }: Harm): Omit<Violation, "at"> {
  const [name, reader] = [code(member.name), code(site.fn.symbol)];
  const outcome =
    kind === "crash"
      ? `${reader} then uses the destroyed entry with no test, which can crash the server`
      : `${reader} goes on counting them`;
  const callback = fn.owner?.isA("AGameModeBase")
    ? "Logout(AController* Exiting)"
    : "RemovePlayerState(APlayerState* PlayerState)";
  return {
    severity: "warning",
    about: member.name,
    habit: "leaver",
    message: `${code(fn.symbol)} adds each player to ${name}, and nothing removes one who disconnects. ${outcome}.`,
    advice: `Remove the player from ${name} in an override of ${code(callback)}, and call its \`Super\`.`,
    evidence: [
      { path: addition.path, line: addition.line, note: `${code(addition.fn.symbol)} adds to ${name}` },
      {
        path: site.path,
        line: site.line,
        note: `${reader} ${kind === "crash" ? "uses an entry" : "counts the entries"}`,
      },
    ],
  };
}
