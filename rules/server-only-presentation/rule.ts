import type { Rule } from "../../src/diagnostic/rule.ts";
import type { Violation } from "../../src/diagnostic/violation.ts";
import { print } from "../../src/facts/cpp/expressions.ts";
import {
  callsNamed,
  carrierOf,
  delegateFiredAt,
  type FunctionInfo,
  interfaceListenerOf,
  isOutsideGame,
  type Project,
  type ServerPresentation,
  serverPresentationsIn,
  testsIn,
} from "../../src/model/index.ts";
import { groupBy, unique } from "../../src/support/collections.ts";
import { OFFLINE_CLASS } from "../../src/unreal/conventions/players.ts";
import { WIDGET_FACTORY } from "../../src/unreal/players.ts";
import { ABILITY_SET_UP } from "../../src/unreal/presentation.ts";
import { abilitySetUp } from "./ability-set-up.ts";
import { mayBeForHost } from "./host-only.ts";
import { sourceOf } from "./sources.ts";
import { isPlayedAtSpawn } from "./start-up.ts";
import { adviceFor, evidenceFor, messageFor } from "./wording.ts";

export const serverOnlyPresentation: Rule = {
  id: "server-only-presentation",
  group: "Who sees what",
  function: { mentioning: triggers, check: (fn) => [...undelivered(fn), ...abilitySetUp(fn)] },
};

function triggers(project: Project): string[] {
  const wordOf = ({ entry: { expression }, effect }: ServerPresentation): string =>
    expression.kind === "call" ? expression.name : effect.name;
  return [ABILITY_SET_UP, ...[...serverPresentationsIn(project).values()].flat().map(wordOf)];
}

/** One finding for what all players should see, and one for what is meant for a single player. */
function undelivered(fn: FunctionInfo): Violation[] {
  const missed = (serverPresentationsIn(fn.project).get(fn) ?? []).filter(
    (shown) => isMeantForClients(shown) && !carrierOf(shown),
  );
  return [...groupBy(missed, ({ audience }) => audience)].map(([audience, group]) => {
    const shown = group.toSorted((left, right) => left.entry.order - right.entry.order).find(isShown) ?? group[0];
    return {
      severity: isShown(shown) ? "warning" : "notice",
      at: shown.entry,
      about: audience,
      habit: shown.effect.name,
      mistake: audience === "player" ? "presentation" : undefined,
      facets: unique(group.map(({ topic }) => topic)),
      message: messageFor(shown, group),
      advice: adviceFor(shown),
      evidence: evidenceFor(shown, group),
    };
  });
}

function isMeantForClients(shown: ServerPresentation): boolean {
  const { entry, effect, route, audience } = shown;
  if (isOutsideGame(entry) || [entry.fn, route.start].some(({ className }) => OFFLINE_CLASS.test(className)))
    return false;
  // Code that asks for the host by its net mode means the host.
  if (testsIn(entry.conditions).some(({ expression }) => /NM_(?:Standalone|ListenServer)/.test(print(expression))))
    return false;
  // A widget that is made on the server is the mistake of presentation-on-wrong-machine.
  if (audience === "player" && callsNamed(effect.site.fn, WIDGET_FACTORY).length > 0) return false;
  const delegate = delegateFiredAt(effect.site);
  if (!delegate || interfaceListenerOf(delegate)) return true;
  return sourceOf(shown)?.isReplicated === true;
}

/** Whether the code shows who misses it. Nothing shows that a Blueprint listens on a client. */
function isShown(shown: ServerPresentation): boolean {
  // A helper that clients share, such as equipping, makes its sound at spawn only in passing.
  if (isPlayedAtSpawn(shown) && shown.edges.length > 0) return false;
  const delegate = delegateFiredAt(shown.effect.site);
  return (!delegate || interfaceListenerOf(delegate) !== undefined) && !mayBeForHost(shown);
}
