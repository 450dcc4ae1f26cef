import type { Rule } from "../../src/diagnostic/rule.ts";
import type { Violation } from "../../src/diagnostic/violation.ts";
import {
  confinementOf,
  type FunctionInfo,
  guardedTo,
  isOverlap,
  isPlayersOwn,
  type Project,
  reachAt,
  reachOf,
} from "../../src/model/index.ts";
import { code } from "../../src/support/prose.ts";
import { LOCAL_PLAYER_NAME, OFFLINE_CLASS } from "../../src/unreal/conventions/players.ts";
import {
  DEDICATED_SERVER,
  HOST_FOR_OTHERS,
  LISTEN_HOST,
  OTHER_CLIENT,
  OWNING_CLIENT,
  SERVER,
} from "../../src/unreal/machines.ts";
import { AUTHORITY_WORDS, localTestFor, WIDGET_FACTORY } from "../../src/unreal/players.ts";
import { describeEffect, effectEvidence } from "../shared/effect-wording.ts";
import { confinementEvidence, guardEvidence, routeEvidence } from "../shared/evidence.ts";
import { unlessDedicated } from "../shared/listen-host.ts";
import { isOpenOn } from "../shared/local-state.ts";
import { IF_DEDICATED } from "../shared/writes/wording.ts";
import { sharedPromptIn, unevenEndIn } from "./overlaps.ts";
import { effectsSkippingHost, type ScreenWidget, screenWidgetsIn } from "./presentation.ts";
import { asksWho, intrusionIn, screenWords } from "./screens.ts";

export const presentationOnWrongMachine: Rule = {
  id: "presentation-on-wrong-machine",
  group: "Who sees what",
  function: {
    mentioning: (project: Project) => [WIDGET_FACTORY, ...AUTHORITY_WORDS, ...screenWords(project)],
    // The actor that overlaps.
    inSignature: ["AActor"],
    check,
  },
};

function check(fn: FunctionInfo): Violation[] {
  if (OFFLINE_CLASS.test(fn.className)) return skippedHost(fn);
  const [stray] = [...screenWidgetsIn(fn).flatMap(strayWidget), ...onAnothersScreen(fn), ...forAnyOverlap(fn)];
  return stray ? [{ ...stray, mistake: "presentation" }] : skippedHost(fn);
}

function onAnothersScreen(fn: FunctionInfo): Violation[] {
  const intrusion = intrusionIn(fn);
  if (!intrusion) return [];
  const { effect, route } = intrusion;
  const isRequest = route.origin.kind === "server-rpc";
  const from = route.start === fn ? "" : `, from ${code(route.start.symbol)}`;
  return [
    {
      severity: LOCAL_PLAYER_NAME.test(fn.symbol) ? "notice" : "warning",
      at: effect.site,
      about: "screen",
      message: `${code(fn.symbol)} calls ${code(effect.name)} on the interface of whoever sits at the machine, and runs ${isRequest ? `on the server for a remote player${from}. The listen host sees it, and that player does not` : `for other players too${from}. What happens to them shows on this player's screen`}.`,
      advice: isRequest ? "Show it from a Client RPC on that player's controller." : onlyIfLocal(fn, "Do"),
      evidence: [
        ...routeEvidence(route),
        { path: effect.site.path, line: effect.site.line, note: `${code(fn.symbol)} ${describeEffect(effect)}` },
      ],
    },
  ];
}

function forAnyOverlap(fn: FunctionInfo): Violation[] {
  if (!fn.signatureWords.has("AActor")) return [];
  const advice = "Cast the other actor to `APawn`, and return unless it passes `IsLocallyControlled()`.";
  const common = { severity: "warning", about: "overlap", advice } as const;
  const prompt = sharedPromptIn(fn);
  if (prompt) {
    const { shown, route } = prompt;
    const { path, line, fn: drawer } = shown.effect.site;
    return [
      {
        ...common,
        at: shown.entry,
        message: `${code(fn.symbol)} reaches ${code(shown.effect.name)} whoever overlaps. Every machine sees every pawn's overlap, so one player walking by changes what all the others are shown.`,
        evidence: [
          ...routeEvidence(route),
          { path, line, note: `${code(drawer.symbol)} ${describeEffect(shown.effect)}` },
        ],
      },
    ];
  }
  const uneven = unevenEndIn(fn);
  if (!uneven) return [];
  const { effect, begun } = uneven;
  return [
    {
      ...common,
      at: effect.site,
      message: `${code(begun.site.fn.symbol)} sets ${code(effect.name)} only for the local player's pawn, but ${code(fn.symbol)} resets it for anyone's. Another player who walks away ends it for the one who stays.`,
      evidence: guardEvidence(begun.site),
    },
  ];
}

function onlyIfLocal(fn: FunctionInfo, verb: string): string {
  const test = localTestFor(fn.ancestry);
  return `${verb} it only ${test ? code(`if (${test})`) : "if that player's controller passes `IsLocalController()`"}.`;
}

function strayWidget({ site, madeFor }: ScreenWidget): Violation[] {
  const { fn } = site;
  // A test that finds the controller does not show that it is local, but it does keep other clients out.
  const strangers = madeFor === "controller" ? DEDICATED_SERVER | HOST_FOR_OTHERS : HOST_FOR_OTHERS | OTHER_CLIENT;
  if (!(guardedTo(site) & strangers)) return [];
  const common = { severity: "warning", at: site, about: "widget" } as const;
  const onServer = confinementOf(site, SERVER);
  if (onServer && onServer.machines & strangers) {
    return [
      {
        ...common,
        message: `${code(fn.symbol)} creates a widget on the server. Only a listen host could see it, and remote players never do.`,
        advice: "Create it on the player's own machine: in a Client RPC on their controller, or in a notify.",
        evidence: confinementEvidence(onServer),
      },
    ];
  }
  const route = reachAt(site)
    .limitedTo(strangers)
    .routes.find((each) => each.isProven && isOpenOn(each, site) && !asksWho(each, site));
  const isPlayers = (each: FunctionInfo | undefined): boolean => each?.owner !== undefined && isPlayersOwn(each.owner);
  const isPerPlayer = localTestFor(fn.ancestry) !== undefined || (isPlayers(fn) && isPlayers(route?.start));
  // One widget for each machine is right for an actor that all players share, unless one of them set it off.
  if (!route || (madeFor === "machine" && !isPerPlayer && !isOverlap(route))) return [];
  const harm =
    madeFor === "controller"
      ? "The server runs it for remote players too, where `CreateWidget` logs an error and returns null."
      : "It also runs for players who are not at this machine, and puts their widget on this screen.";
  const isEarly = route.origin.kind === "start-up" && fn.ancestry.includes("APawn");
  return [
    {
      ...common,
      message: `${code(fn.symbol)} creates a widget with no test of local control. ${harm}`,
      advice:
        onlyIfLocal(fn, "Create") +
        (isEarly ? " A pawn may have no controller yet at start-up, so `PawnClientRestart` is the safer place." : ""),
      evidence: routeEvidence(route),
    },
  ];
}

function skippedHost(fn: FunctionInfo): Violation[] {
  const [effect] = fn.project.settings.listenServer && fn.mentionsAny(AUTHORITY_WORDS) ? effectsSkippingHost(fn) : [];
  const reach = effect && reachOf(fn).limitedTo(LISTEN_HOST);
  const route = reach?.provenRouteTo(LISTEN_HOST) ?? reach?.routes[0];
  if (!effect || !route) return [];
  const localTest = effect.machines === OWNING_CLIENT || effect.kind === "ui" ? localTestFor(fn.ancestry) : undefined;
  return [
    unlessDedicated(fn, {
      severity: "warning",
      at: effect.entry,
      about: "host",
      message: `${code(fn.symbol)} reaches ${code(effect.name)} only without authority. A listen host has authority, so that player never sees or hears it.`,
      advice: `Let it run when ${code(localTest ?? "GetWorld()->GetNetMode() != NM_DedicatedServer")} instead, which a listen host passes. ${IF_DEDICATED}`,
      evidence: [...routeEvidence(route), ...guardEvidence(effect.entry), ...effectEvidence(effect)],
    }),
  ];
}
