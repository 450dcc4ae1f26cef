import type { Rule } from "../../src/diagnostic/rule.ts";
import type { Evidence, Violation } from "../../src/diagnostic/violation.ts";
import { print } from "../../src/facts/cpp/expressions.ts";
import { type FunctionInfo, type Route, reachAt, type Site } from "../../src/model/index.ts";
import { code } from "../../src/support/prose.ts";
import { ABILITY_MONTAGE_CALL, AUTHORITY_ONLY_CALLS } from "../../src/unreal/actions.ts";
import { isCheatClass } from "../../src/unreal/cheats.ts";
import { DEVELOPER_ACTION, HOST_ACTION, OFFLINE_CLASS } from "../../src/unreal/conventions/players.ts";
import { GAME_MODE_GETTERS } from "../../src/unreal/guards.ts";
import { AUTHORITY_WORDS } from "../../src/unreal/players.ts";
import { describeEffect } from "../shared/effect-wording.ts";
import { guardEvidence, routeEvidence } from "../shared/evidence.ts";
import { worstOf } from "../shared/worst.ts";
import { type DeadEnd, deadEndIn, type Omission, omissionIn } from "./dead-ends.ts";
import { LOCAL_CHANGE_WORDS, type LocalChange, localChangesIn, unreplicatedMontageIn } from "./local-only.ts";
import type { Work } from "./server-work.ts";

const GATE_WORDS = [...AUTHORITY_WORDS, ...AUTHORITY_ONLY_CALLS, ...GAME_MODE_GETTERS];

export const actionNeverReachesServer: Rule = {
  id: "action-never-reaches-server",
  group: "Using RPCs",
  function: { mentioning: [...GATE_WORDS, ...LOCAL_CHANGE_WORDS, ABILITY_MONTAGE_CALL], check },
};

function* check(fn: FunctionInfo): Iterable<Violation> {
  if (OFFLINE_CLASS.test(fn.className) || isCheatClass(fn.ancestry)) return;
  if (fn.mentionsAny(GATE_WORDS)) {
    const [deadEnd, omission] = [deadEndIn(fn), omissionIn(fn)];
    if (deadEnd) yield endsAtAuthority(deadEnd);
    if (omission) yield skipsHostWork(omission);
  }
  yield* worstOf(localChangesIn(fn).map(staysLocal));
  const montage = unreplicatedMontageIn(fn);
  if (montage) yield playsForOwnerAlone(montage);
}

function endsAtAuthority(deadEnd: DeadEnd): Violation {
  const { entry, effect, action, isOpenToBlueprint } = deadEnd;
  const { fn } = entry.site;
  // A widget that asks for authority itself knows that only the host can use it.
  const isForHost =
    (fn.ancestry.includes("UWidget") && fn.mentionsAny(AUTHORITY_WORDS)) || isNamed(action, HOST_ACTION);
  return {
    severity: isOpenToBlueprint || isForHost || isNamed(action, DEVELOPER_ACTION) ? "notice" : "warning",
    at: entry.site,
    about: "authority",
    message: `${runsFrom(fn, action)}, and ${describeWork(deadEnd)} only with authority. No Server RPC takes the action there, so it works for a listen host and does nothing for any other player.`,
    advice: `Send a Server RPC on the player's pawn or controller, check the request there, and ${entry === effect ? "do this work" : `call ${code(entry.name)}`} from its body.`,
    evidence: [...routeEvidence(action), ...guardEvidence(entry.site), workEvidence(deadEnd)],
  };
}

function skipsHostWork(omission: Omission): Violation {
  const { entry, request } = omission;
  const asked = code("name" in request.expression ? request.expression.name : print(request.expression));
  return {
    severity: "warning",
    at: entry.site,
    about: "branches",
    message: `With authority, ${code(entry.site.fn.symbol)} ${describeWork(omission)}. A client calls ${asked} instead, and the server never does that for it, so a remote player gets a different result from the listen host.`,
    advice: "Move the work to one function, and call it both from the authority branch and from the Server RPC's body.",
    evidence: [{ path: request.path, line: request.line, note: `A client calls ${asked}` }, workEvidence(omission)],
  };
}

const LOCAL_CHANGES: Readonly<Record<LocalChange["kind"], { readonly harm: string; readonly advice: string }>> = {
  movement: {
    harm: "The server goes on moving the character as before, so a remote player is pulled back.",
    advice: "Also send a Server RPC that makes the same change on the server.",
  },
  turn: {
    harm: "The server is sent the view's rotation and not the actor's, so nobody else sees a remote player make this turn.",
    advice:
      "Turn the controller and set `bUseControllerRotationYaw`, or also send a Server RPC that makes the same turn.",
  },
  montage: {
    harm: "A montage does not replicate, so no other player sees it.",
    advice: "Send a Server RPC, and have it play the montage through a multicast.",
  },
};

function staysLocal({ kind, effect, action, isOpenToBlueprint }: LocalChange): Violation {
  const { site } = effect;
  const { harm, advice } = LOCAL_CHANGES[kind];
  return {
    severity: isOpenToBlueprint || isNamed(action, DEVELOPER_ACTION) ? "notice" : "warning",
    at: site,
    about: kind,
    message: `${runsFrom(site.fn, action)}, and calls ${code(effect.name)} on that player's machine alone. ${harm}`,
    advice,
    evidence: routeEvidence(action),
  };
}

function playsForOwnerAlone(site: Site): Violation {
  const [route] = reachAt(site).routes;
  const steps = route?.steps.map(({ entrance }) => entrance.site) ?? [];
  return {
    severity: [site, ...steps].some((each) => guardEvidence(each).length > 0) ? "warning" : "notice",
    at: site,
    about: "montage",
    message: `${code(site.fn.symbol)} plays the ability's montage only where the player is local. A montage reaches other clients only when the server plays it, so nobody else sees a remote player's.`,
    advice: "Start the montage task on the server as well, with no test of local control.",
    evidence: [...(route ? routeEvidence(route) : []), ...[...steps, site].flatMap(guardEvidence)],
  };
}

function runsFrom(fn: FunctionInfo, { origin, start }: Route): string {
  const cause = origin.kind === "input" ? "a player's input" : "a player's use of a widget";
  return `${code(fn.symbol)} runs from ${cause}${start === fn ? "" : `, through ${code(start.symbol)}`}`;
}

function describeWork({ entry, effect }: Work): string {
  return entry === effect ? describeEffect(effect) : `${describeEffect(entry)} (which ${describeEffect(effect)})`;
}

function workEvidence({ effect }: Work): Evidence {
  const { path, line, fn } = effect.site;
  return { path, line, note: `${code(fn.symbol)} ${describeEffect(effect)}` };
}

function isNamed({ start, steps }: Route, pattern: RegExp): boolean {
  return [start, ...steps.map(({ fn }) => fn)].some(({ symbol, className }) => pattern.test(`${className} ${symbol}`));
}
