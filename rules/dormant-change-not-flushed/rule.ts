import type { Rule } from "../../src/diagnostic/rule.ts";
import type { Violation } from "../../src/diagnostic/violation.ts";
import type { Call } from "../../src/facts/cpp/syntax.ts";
import {
  type ClassInfo,
  defaultOf,
  type FunctionInfo,
  familyOf,
  ownSettingsOf,
  type Path,
  type Project,
  pathsOnto,
  type ReplicatedWrite,
  replicatedWritesOf,
  replicatedWriteWords,
  rpcCalledBy,
  type Setting,
  type Site,
  spawnsOf,
} from "../../src/model/index.ts";
import { memoize } from "../../src/support/memoize.ts";
import { code } from "../../src/support/prose.ts";
import { isWithin, SERVER } from "../../src/unreal/machines.ts";
import { DORMANCY_FLUSHES, DORMANT_STATES, INITIAL_DORMANCY } from "../../src/unreal/replication.ts";
import { isMarked } from "../shared/writes/marks.ts";
import { pathEvidence } from "../shared/writes/wording.ts";

export const dormantChangeNotFlushed: Rule = {
  id: "dormant-change-not-flushed",
  group: "Replicated state",
  function: { mentioning: (project: Project) => (usesDormancy(project) ? replicatedWriteWords(project) : []), check },
};

function usesDormancy(project: Project): boolean {
  return DORMANT_STATES.some((state) => project.filesMentioning(state).length > 0);
}

function* check(fn: FunctionInfo): Iterable<Violation> {
  for (const write of usesDormancy(fn.project) ? replicatedWritesOf(fn) : []) {
    const { site, property, storage } = write;
    const dormancy = lastingDormancyOf((!storage.object && fn.owner) || property.owner);
    const path = dormancy && pathInPlay(write, dormancy);
    if (!dormancy || !path || isMarked(site, flushes)) continue;
    const changes = `${code(fn.symbol)} changes ${code(property.name)}`;
    yield {
      severity: "warning",
      at: site,
      message: `${changes} while ${code(dormancy.site.fn.className)} is dormant, and nothing flushes it. Clients keep the old value.`,
      advice: `Call \`FlushNetDormancy()\`${storage.object ? " on that actor" : ""} before the change.`,
      evidence: [
        { path: dormancy.site.path, line: dormancy.site.line, note: "The actor is made dormant here" },
        ...pathEvidence(path, site, changes),
      ],
    };
    // One flush sends them all.
    return;
  }
}

/** The setting that puts an actor to sleep from the start, when nothing in its family wakes it. */
const lastingDormancyOf = memoize((info: ClassInfo): Setting | undefined => {
  const setting =
    ownSettingsOf(info, "dormancy").find(({ site }) => site.fn.name === "BeginPlay") ?? defaultOf(info, "dormancy");
  const isDormant = (each: Setting): boolean => DORMANT_STATES.includes(stateOf(each));
  if (
    !setting ||
    !familyOf(info)
      .flatMap((member) => ownSettingsOf(member, "dormancy"))
      .every(isDormant)
  )
    return undefined;
  // That state is for actors that are placed in the level.
  return stateOf(setting) === INITIAL_DORMANCY && spawnsOf(info).length > 0 ? undefined : setting;
});

function stateOf({ value }: Setting): string {
  return value.kind === "name" ? value.name : "";
}

/** An actor that is not dormant from the start sends its first state in any case. */
function pathInPlay({ site }: ReplicatedWrite, dormancy: Setting): Path | undefined {
  const counts = ({ occasion }: Path): boolean =>
    occasion === "start-up"
      ? stateOf(dormancy) === INITIAL_DORMANCY
      : occasion !== "teardown" && occasion !== "constructor";
  return pathsOnto(site, SERVER).find((path) => counts(path) && isWithin(path.route.machines, SERVER));
}

/** An RPC opens the actor's channel too. */
function flushes({ fn, expression }: Site<Call>): boolean {
  const rpc = rpcCalledBy(fn, expression);
  return DORMANCY_FLUSHES.includes(expression.name) || (rpc !== undefined && rpc.kind !== "server");
}
