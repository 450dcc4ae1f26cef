import { memoize } from "../../support/memoize.ts";
import { EVERYWHERE, type Machines, NOWHERE } from "../../unreal/machines.ts";
import { LOCAL_PLAYER_MEMBERS, localTopicOf, type PresentationTopic } from "../../unreal/presentation.ts";
import { type CallEdge, type EdgeKind, walk } from "../calls/walk.ts";
import type { Site } from "../flow/sites.ts";
import { machinesPassing } from "../reach/guards.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";
import { MAX_EFFECT_DEPTH } from "./effects.ts";
import { type Effect, ownEffectsOf } from "./own-effects.ts";

/** One line that changes what a player sees, hears or controls, on the machine that runs it. */
export interface Presentation {
  readonly effect: Effect;
  readonly topic: PresentationTopic;
  /** `world` is part of the scene that all players share, and `player` is for whoever sits at the machine. */
  readonly audience: "world" | "player";
}

export interface TracedPresentation extends Presentation {
  /** The calls, timers and broadcasts that lead to it; empty when it is the function's own. */
  readonly edges: readonly CallEdge[];
  /** The line of the function itself that leads to it. */
  readonly entry: Site;
  /** Those that pass every guard from the top of the function down to it. */
  readonly machines: Machines;
}

const SAME_MACHINE: readonly EdgeKind[] = ["call", "timer", "broadcast"];

/** What a function's own body presents. */
export const presentationsIn: (fn: FunctionInfo) => readonly Presentation[] = memoize((fn: FunctionInfo) =>
  ownEffectsOf(fn).flatMap((effect) => presentationBy(effect) ?? []),
);

/** What the call or assignment at a site presents by itself. */
export function presentationAt(site: Site): Presentation | undefined {
  return presentationsBySite(site.fn).get(site);
}

const presentationsBySite = memoize(
  (fn: FunctionInfo) => new Map(presentationsIn(fn).map((shown) => [shown.effect.site, shown])),
);

/** What a function presents on its own machine, through helpers, timers and its delegates' C++ listeners. Nearest first. */
export const presentationsOf: (fn: FunctionInfo) => readonly TracedPresentation[] = memoize((root: FunctionInfo) => {
  const passing = (sites: readonly Site[]): Machines =>
    sites.reduce((machines, { fn, conditions }) => machines & machinesPassing(fn, conditions), EVERYWHERE);
  const paths = walk(root, {
    direction: "callees",
    edges: SAME_MACHINE,
    maxDepth: MAX_EFFECT_DEPTH,
    // A call on a widget is listed as it stands, and a query presents nothing.
    follows: ({ kind, site }) => kind !== "call" || helperCallsIn(site.fn).has(site),
  });
  return [...paths].flatMap(({ fn, edges }) =>
    presentationsIn(fn).flatMap((shown) => {
      const sites = [...edges.map(({ site }) => site), shown.effect.site];
      const machines = passing(sites);
      return machines === NOWHERE ? [] : [{ ...shown, edges, entry: edges[0]?.site ?? shown.effect.site, machines }];
    }),
  );
});

const helperCallsIn = memoize(
  (fn: FunctionInfo) => new Set(ownEffectsOf(fn).flatMap(({ kind, site }) => (kind === "helper" ? [site] : []))),
);

function presentationBy(effect: Effect): Presentation | undefined {
  if (effect.kind === "helper" || effect.kind === "rpc") return undefined;
  const field = effect.kind === "write" ? effect.write.storage.fields.at(-1) : undefined;
  const local = field ? !field.property && LOCAL_PLAYER_MEMBERS.get(field.name) : localTopicOf(effect.name);
  if (local) return { effect, topic: local, audience: "player" };
  if (effect.kind === "ui") return { effect, topic: "widget", audience: "player" };
  if (effect.kind !== "lasting" && effect.kind !== "momentary") return undefined;
  return { effect, topic: effect.topic, audience: effect.topic === "shake" ? "player" : "world" };
}
