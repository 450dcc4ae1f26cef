import type { Evidence } from "../../src/diagnostic/violation.ts";
import {
  callsNamed,
  delegateFiredAt,
  type FunctionInfo,
  interfaceListenerOf,
  isExclusive,
  type ServerPresentation,
  type Site,
} from "../../src/model/index.ts";
import { unique, uniqueBy } from "../../src/support/collections.ts";
import { code, list } from "../../src/support/prose.ts";
import { NAMED_MULTICAST } from "../../src/unreal/conventions/presentation.ts";
import { HOST_FOR_OTHERS, NOWHERE } from "../../src/unreal/machines.ts";
import { CLIENT_RPC_FOR, CLIENT_SIDE_CALLBACKS, type PresentationTopic } from "../../src/unreal/presentation.ts";
import { describeEffect } from "../shared/effect-wording.ts";
import { guardEvidence, routeEvidence } from "../shared/evidence.ts";
import { sourceOf } from "./sources.ts";
import { isPlayedAtSpawn } from "./start-up.ts";

const MISSED: Readonly<Partial<Record<PresentationTopic, string>>> = {
  mesh: "keep the old mesh",
  material: "keep the old material",
  visibility: "never see it appear or go",
  light: "keep the old light",
  sound: "never hear the sound",
  particles: "never see the effect",
  montage: "never see the animation",
  physics: "never see the body fall",
  placement: "never see it move",
  blueprint: "miss whatever the Blueprint shows",
  shake: "never feel the shake",
  widget: "see no change on their screen",
  input: "keep their old input set-up",
  view: "get no change to their camera or listener",
};

/** Where a call's topic does not say what it changes. */
const MISSED_BY_CALL: readonly (readonly [call: RegExp, missed: string])[] = [
  [/Anim\w*Class/, "keep the old animation"],
  [/CustomDepth/, "keep the old outline"],
  [/^SetText$/, "keep the old text"],
  [/CameraShake/, "never feel the shake"],
];

function missedBy({ effect, topic }: ServerPresentation): string | undefined {
  return MISSED_BY_CALL.find(([call]) => call.test(effect.name))?.[1] ?? MISSED[topic];
}

export function messageFor(shown: ServerPresentation, group: readonly ServerPresentation[]): string {
  const { entry, edges, effect } = shown;
  const through = edges.length > 0 ? `, through ${list(unique(edges.map(({ callee }) => code(callee.symbol))))},` : "";
  const callers = serverCallersOf(shown).map(({ symbol }) => code(symbol));
  const from = callers.length > 0 ? `, from ${list(callers)}` : "";
  return `${code(entry.fn.symbol)}${through} ${describeEffect(effect)} on the server alone${from}. ${harmOf(shown, group)}`;
}

/** The function that is started, by the engine or by a binding, and the one that makes the last call. */
function serverCallersOf({ route: { start, steps }, entry }: ServerPresentation): FunctionInfo[] {
  const bound = steps.findLastIndex(({ entrance }) => entrance.kind !== "call");
  const chain = [start, ...steps.map(({ fn }) => fn)].slice(bound + 1, -1);
  return uniqueBy([...chain.slice(0, 1), ...chain.slice(-1)], ({ symbol }) => symbol).filter(
    ({ symbol }) => symbol !== entry.fn.symbol,
  );
}

function harmOf(shown: ServerPresentation, group: readonly ServerPresentation[]): string {
  const source = sourceOf(shown);
  const delegate = delegateFiredAt(shown.effect.site);
  if (delegate) {
    const listener = interfaceListenerOf(delegate);
    const cause = source?.isReplicated
      ? `${code(source.name)} reaches clients, but no event does`
      : "No client fires it";
    return `${cause}, so ${listener ? code(listener.fn.className) : "a Blueprint that listens"} never updates for a remote player.`;
  }
  const missed = list(unique([shown, ...group].flatMap((each) => missedBy(each) ?? [])), 3);
  const unsent =
    source && !source.isReplicated ? `${code(source.name)} does not replicate and nothing else` : "Nothing";
  return `${unsent} carries that to clients, so remote players ${missed}.`;
}

export function adviceFor(shown: ServerPresentation): string {
  const { audience, effect, entry, route, topic } = shown;
  const source = sourceOf(shown);
  const twin = CLIENT_SIDE_CALLBACKS.get(route.start.name);
  const isForOwnPlayer = (shown.machines & HOST_FOR_OTHERS) === NOWHERE;
  if (twin && topic !== "event")
    return `Do it in ${twin[isForOwnPlayer ? "player" : audience].map(code).join(" or ")} as well, which clients run.`;
  if (topic === "event" && source?.isReplicated)
    return `Broadcast it from ${source.notifyName ? code(source.notifyName) : `a \`ReplicatedUsing\` notify of ${code(source.name)}`} as well.`;
  const engineRpc = CLIENT_RPC_FOR.get(effect.name);
  if (engineRpc) return `Call ${code(engineRpc)} on that player's controller instead.`;
  if (audience === "player")
    return "Do it on that player's machine: in a Client RPC on their controller or pawn, or in the notify of the value that it shows.";
  if (isPlayedAtSpawn(shown))
    return `Play it from ${code(route.start.symbol)} with no test of authority: clients run that too, and a multicast sent so early can miss them.`;
  if (effect.kind !== "lasting") return adviceOnPlaying(entry);
  if (source?.notifyName) return `Call ${code(effect.name)} in ${code(source.notifyName)} too.`;
  const state = source ? `Replicate ${code(source.name)} with` : "Keep the state in a property with";
  return `${state} \`ReplicatedUsing\`, and call ${code(effect.name)} in the notify too. Late joiners then get it as well.`;
}

function adviceOnPlaying(entry: Site): string {
  const { fn } = entry;
  const name = code(fn.symbol);
  if (!fn.rpc && NAMED_MULTICAST.test(fn.name) && fn.declaration?.returnType.text === "void")
    return `${name} is no RPC, whatever its name says. Declare it \`UFUNCTION(NetMulticast, Reliable)\`, and add \`_Implementation\` to the name of its body.`;
  // An unreliable multicast waits for an update that a destroyed actor never gets.
  const isDestroyed = callsNamed(fn, "Destroy").some(
    (call) => !call.expression.receiver && call.order > entry.order && !isExclusive(call, entry),
  );
  if (isDestroyed) return `Play it in a reliable \`NetMulticast\` RPC sent before \`Destroy\`, or in \`Destroyed\`.`;
  return `Play it in a \`NetMulticast\` RPC of a replicated actor, and send that from ${name}.`;
}

export function evidenceFor(shown: ServerPresentation, group: readonly ServerPresentation[]): Evidence[] {
  const step = ({ path, line, fn }: ServerPresentation["entry"], what: string): Evidence => ({
    path,
    line,
    note: `${code(fn.symbol)} ${what}`,
  });
  const delegate = delegateFiredAt(shown.effect.site);
  const listener = delegate && interfaceListenerOf(delegate);
  const others = uniqueBy([shown, ...group], ({ topic }) => topic).slice(1);
  return [
    ...routeEvidence(shown.route),
    ...guardEvidence(shown.entry),
    ...shown.edges.map(({ site, callee }) => step(site, `calls ${code(callee.symbol)}`)),
    ...[shown, ...others].map(({ effect }) => step(effect.site, describeEffect(effect))),
    ...(listener ? [step(listener, `listens to ${code(delegate.name)}`)] : []),
  ];
}
