import type { Rule } from "../../src/diagnostic/rule.ts";
import type { Violation } from "../../src/diagnostic/violation.ts";
import { confinementOf, type FunctionInfo, guardedTo, isOverlap, reachAt, reachOf } from "../../src/model/index.ts";
import { code } from "../../src/support/prose.ts";
import {
  DEDICATED_SERVER,
  HOST_FOR_OTHERS,
  LISTEN_HOST,
  OTHER_CLIENT,
  OWNING_CLIENT,
  SERVER,
} from "../../src/unreal/machines.ts";
import { AUTHORITY_WORDS, localTestFor, OFFLINE_CLASS, WIDGET_FACTORY } from "../../src/unreal/players.ts";
import { effectEvidence } from "../shared/effect-wording.ts";
import { confinementEvidence, guardEvidence, routeEvidence } from "../shared/evidence.ts";
import { worstOf } from "../shared/worst.ts";
import { IF_DEDICATED } from "../shared/writes/wording.ts";
import { effectsSkippingHost, type ScreenWidget, screenWidgetsIn } from "./presentation.ts";

export const presentationOnWrongMachine: Rule = {
  id: "presentation-on-wrong-machine",
  group: "Who sees what",
  function: { mentioning: [WIDGET_FACTORY, ...AUTHORITY_WORDS], check },
};

function check(fn: FunctionInfo): Violation[] {
  const widgets = OFFLINE_CLASS.test(fn.className) ? [] : screenWidgetsIn(fn);
  const strays = widgets.flatMap(strayWidget);
  return strays.length > 0 ? worstOf(strays) : skippedHost(fn);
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
  const route = reachAt(site).provenRouteTo(strangers);
  const test = localTestFor(fn.ancestry);
  // One widget for each machine is right for an actor that all players share, unless one of them set it off.
  if (!route || (madeFor === "machine" && test === undefined && !isOverlap(route))) return [];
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
        (test
          ? `Create it only ${code(`if (${test})`)}.`
          : "Create it only if that player's controller passes `IsLocalController()`.") +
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
    {
      severity: "warning",
      at: effect.entry,
      about: "host",
      message: `${code(fn.symbol)} reaches ${code(effect.name)} only without authority. A listen host has authority, so that player never sees or hears it.`,
      advice: `Let it run when ${code(localTest ?? "GetWorld()->GetNetMode() != NM_DedicatedServer")} instead, which a listen host passes. ${IF_DEDICATED}`,
      evidence: [...routeEvidence(route), ...guardEvidence(effect.entry), ...effectEvidence(effect)],
    },
  ];
}
