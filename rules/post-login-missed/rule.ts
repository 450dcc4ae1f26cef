import type { Rule } from "../../src/diagnostic/rule.ts";
import type { Violation } from "../../src/diagnostic/violation.ts";
import { type ClassInfo, type FunctionInfo, findPath, flowOf, testsIn } from "../../src/model/index.ts";
import { code } from "../../src/support/prose.ts";
import { LOGIN_CALLBACKS, PLAYER_LISTS, START_CALLBACKS, TRAVEL_CALLBACKS } from "../../src/unreal/arrival.ts";
import { ENTRY_GAME_MODE } from "../../src/unreal/conventions/travel.ts";
import { SEAMLESS_TRAVEL_FLAG } from "../../src/unreal/travel.ts";
import { seamlessSettingsIn } from "../shared/travel.ts";

export const postLoginMissed: Rule = {
  id: "post-login-missed",
  group: "Layers and lifecycle",
  function: { mentioning: [], inSignature: LOGIN_CALLBACKS, check },
};

const LOGGING = /^UE_LOG|^(?:AddOnScreenDebugMessage|Print\w*)$/;

function* check(fn: FunctionInfo): Iterable<Violation> {
  const { owner } = fn;
  if (!owner?.isA("AGameModeBase") || !LOGIN_CALLBACKS.includes(fn.name)) return;
  const work = workOf(fn);
  if (work.length === 0) return;
  const family = [...owner.lineage, ...owner.descendants];
  if (family.some((info) => TRAVEL_CALLBACKS.some((name) => info.definitionsOf(name).length > 0))) return;
  // Such a login callback is for late joiners, and the others are served together.
  if (
    family.some((info) =>
      START_CALLBACKS.flatMap((name) => info.definitionsOf(name)).some((start) => doesForAll(start, work)),
    )
  )
    return;
  // The game mode that is left decides how players travel.
  const settings = seamlessSettingsIn(fn.project);
  const others = settings.filter((site) => isOtherMode(site.fn.owner, owner));
  const lobby = others.find((site) => ENTRY_GAME_MODE.test(site.fn.className));
  const departure = lobby ?? others[0];
  if (!departure) return;
  const mayBeFirst = ENTRY_GAME_MODE.test(owner.name) || (!lobby && settings.some((site) => site.fn.owner === owner));
  yield {
    severity: mayBeFirst ? "notice" : "warning",
    at: fn,
    message:
      `${code(departure.fn.className)} moves players on by seamless travel, which does not call ${code(fn.symbol)}. ` +
      `What ${code(owner.name)} does there is skipped for everyone who comes that way, though it works when the map is opened in the editor.`,
    advice:
      "Do the work in an override of `HandleStartingNewPlayer_Implementation(APlayerController* NewPlayer)`, after its `Super`. It runs after a login and after seamless travel.",
    evidence: [{ path: departure.path, line: departure.line, note: `${code(SEAMLESS_TRAVEL_FLAG)} is set here` }],
  };
}

function doesForAll(start: FunctionInfo, work: readonly string[]): boolean {
  const options = { direction: "callees", edges: ["call", "timer"], maxDepth: 2 } as const;
  return findPath(start, options, ({ fn }) => fn.mentionsAny(PLAYER_LISTS) && fn.mentionsAny(work)) !== undefined;
}

function isOtherMode(left: ClassInfo | undefined, entered: ClassInfo): boolean {
  return left !== undefined && !left.lineage.includes(entered) && !entered.lineage.includes(left);
}

/** The names of what it calls and sets, but for its parent, logs and look-ups. */
function workOf(fn: FunctionInfo): string[] {
  const tests = new Set(
    flowOf(fn)
      .sites.flatMap(({ conditions }) => testsIn(conditions))
      .map(({ expression }) => expression),
  );
  return flowOf(fn).sites.flatMap(({ parent, expression }) => {
    if (parent || tests.has(expression)) return [];
    if (expression.kind === "call")
      return expression.scope === "Super" || LOGGING.test(expression.name) ? [] : expression.name;
    return expression.kind === "assignment" && "name" in expression.target ? expression.target.name : [];
  });
}
