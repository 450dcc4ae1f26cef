import type { Rule } from "../../src/diagnostic/rule.ts";
import type { Violation } from "../../src/diagnostic/violation.ts";
import type { FunctionInfo, Project, Site } from "../../src/model/index.ts";
import { code } from "../../src/support/prose.ts";
import { OFFLINE_CLASS } from "../../src/unreal/conventions/players.ts";
import { SERVER_FOR_REMOTE } from "../../src/unreal/machines.ts";
import { LOCAL_PLAYER_PARTS, localTestFor } from "../../src/unreal/players.ts";
import { type Crash, crashesOn } from "../shared/crashes.ts";
import { routeEvidence } from "../shared/evidence.ts";
import { authorityTestFor } from "../shared/guard-advice.ts";
import { isOpenOn } from "../shared/local-state.ts";
import { worstOf } from "../shared/worst.ts";
import { type EmptySpecUse, emptySpecUsesIn, specMemberNames } from "./effect-specs.ts";
import { localPartFetchesIn } from "./local-parts.ts";
import { keptObjectNames, type OneSidedUse, oneSidedUsesIn } from "./one-sided.ts";

export const objectMissingOnMachine: Rule = {
  id: "object-missing-on-machine",
  group: "Layers and lifecycle",
  function: {
    mentioning: (project: Project) => [
      ...LOCAL_PLAYER_PARTS.keys(),
      ...keptObjectNames(project),
      ...specMemberNames(project),
    ],
    check: (fn: FunctionInfo) => [
      ...localPlayerAssumed(fn),
      ...worstOf(oneSidedUsesIn(fn).map(setOnOneSide)),
      ...worstOf(emptySpecUsesIn(fn).map(emptySpec)),
    ],
  },
};

function localPlayerAssumed(fn: FunctionInfo): Violation[] {
  if (OFFLINE_CLASS.test(fn.className) || !fn.mentionsAny(LOCAL_PLAYER_PARTS.keys())) return [];
  return worstOf(
    localPartFetchesIn(fn).flatMap((fetch) =>
      crashesOn(fetch, SERVER_FOR_REMOTE)
        .filter(({ route, use }) => route.isProven && use.fn === fn && isOpenOn(route, use))
        .map((crash) => remoteCrash(fetch, crash)),
    ),
  );
}

function remoteCrash({ expression, fn }: Site, { at, route, evidence }: Crash): Violation {
  const part = "name" in expression && expression.name !== "GetSubsystem" ? expression.name : "GetLocalPlayer";
  const test = localTestFor(fn.ancestry);
  const isCertain = route.steps.length === 0 && at.conditions.every((each) => each.kind === "test" && each.isAssertion);
  return {
    severity: isCertain ? "error" : "warning",
    at,
    about: "local-player",
    message: `${code(fn.symbol)} uses what ${code(part)} gives with no null test. Only a local player has that, and the server runs this for remote players too, so it crashes when one of them gets here.`,
    advice: `Run it only ${test ? code(`if (${test})`) : "if that player's controller passes `IsLocalController()`"}. Input bindings belong in ${fn.ancestry.includes("AController") ? "`SetupInputComponent`" : "`SetupPlayerInputComponent`"}, which only a local player runs.`,
    evidence,
  };
}

function emptySpec({ member, setAt, use, route }: EmptySpecUse): Violation {
  const setter = code(setAt.fn.symbol);
  return {
    severity: "warning",
    at: use,
    about: member.name,
    message: `${setter} sets ${code(member.name)} only on the server, but ${code(use.fn.symbol)} also runs on clients and uses its \`Data\` with no null test, which crashes there.`,
    advice: `Test ${code(`${member.name}.IsValid()`)} first. A spec cannot replicate, so give clients what they need in another member.`,
    evidence: [
      { path: setAt.path, line: setAt.line, note: `${setter} sets it on the server` },
      ...routeEvidence(route),
    ],
  };
}

function setOnOneSide({ member, side, setAt, crash }: OneSidedUse): Violation {
  const { fn } = crash.use;
  const [where, elsewhere] =
    side === "server" ? ["on the server", "on clients"] : ["on the player's own machine", "for other players"];
  const test = side === "server" ? authorityTestFor(fn) : localTestFor(fn.ancestry);
  const otherwise =
    side === "server"
      ? `If clients need it, replicate it and use it from its notify.`
      : fn.rpc?.kind === "multicast"
        ? `If only that player needs the call, make ${code(fn.symbol)} a Client RPC.`
        : "";
  return {
    severity: "warning",
    at: crash.at,
    about: member.name,
    message: `${code(setAt.fn.symbol)} sets ${code(member.name)} only ${where}, but ${code(fn.symbol)} also runs ${elsewhere} and uses it with no null test, which crashes there.`,
    advice: `Test it for null${test ? `, or put the use behind ${code(`if (${test})`)}` : ""}. ${otherwise}`.trim(),
    evidence: [
      { path: setAt.path, line: setAt.line, note: `${code(setAt.fn.symbol)} sets it ${where}` },
      ...crash.evidence,
    ],
  };
}
