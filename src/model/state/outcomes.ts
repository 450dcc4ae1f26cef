import type { Call } from "../../facts/cpp/syntax.ts";
import { memoize } from "../../support/memoize.ts";
import { splitName } from "../../support/qualified-name.ts";
import { CUSTOMARY_OUTCOME_CALLS, TALLY_NAMES } from "../../unreal/conventions/state.ts";
import { CLIENTS, isWithin, NOWHERE } from "../../unreal/machines.ts";
import { DAMAGE_ARGUMENTS, OUTCOME_CALLS, type OutcomeKind } from "../../unreal/outcomes.ts";
import { calleesOf, rpcCalledBy } from "../calls/calls.ts";
import { callsOfNamed } from "../calls/named.ts";
import { ownEffectsOf } from "../effects/own-effects.ts";
import { callsNamed, type Site } from "../flow/sites.ts";
import { writesOf } from "../flow/writes.ts";
import { guardedTo, reachAt } from "../reach/reach.ts";
import { defaultOf, mayTurnOn, settingsIn } from "../setup/settings.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";
import { hasNetworkMembers } from "../symbols/network.ts";
import type { Project } from "../symbols/project.ts";
import { classOf, typeOf } from "../symbols/types.ts";
import { type Path, pathsOnto } from "./client-paths.ts";

/** Damage, a score, a grant, a death or a replicated spawn. */
export interface Outcome {
  readonly kind: OutcomeKind;
  readonly site: Site;
  /** The call, the member that is written, or the class that is spawned or destroyed. */
  readonly name: string;
}

const CALL_NAMES = [...OUTCOME_CALLS.keys(), ...CUSTOMARY_OUTCOME_CALLS.keys()];
/** A function with an outcome has one of these words. */
export const outcomeWords: (project: Project) => readonly string[] = memoize(({ settings }: Project) => [
  ...CALL_NAMES,
  ...TALLY_NAMES,
  ...settings.damageFunctions.flatMap((written) => [splitName(written).name, `Execute_${splitName(written).name}`]),
]);
/** The engine's damage functions all take at least this many; a project's own of the same name seldom does. */
const MIN_DAMAGE_ARGUMENTS = 4;

/** The outcomes that a function decides itself, with no test that keeps clients from them. */
export const unguardedOutcomesOf: (fn: FunctionInfo) => readonly Outcome[] = memoize((fn: FunctionInfo) => {
  if (fn.isConstructor || !fn.mentionsAny(outcomeWords(fn.project)) || fn.rpc?.kind === "server") return [];
  const isOpen = (site: Site): boolean => (guardedTo(site) & CLIENTS) !== NOWHERE;
  const calls = callsNamed(fn, ...CALL_NAMES).filter(isOpen);
  const others = [...configuredDamageIn(fn), ...talliesOf(fn)].filter(({ site }) => isOpen(site));
  return [...calls.flatMap((site) => outcomeOfCall(site) ?? []), ...others];
});

/** The shortest path on which the code shows a client deciding the outcome. */
export function clientPathTo({ kind, site }: Outcome): Path | undefined {
  const path = pathsOnto(site).find(
    ({ route, occasion }) => route.isProven && occasion !== "constructor" && occasion !== "teardown",
  );
  // A client's `Destroy` is refused, which does no harm where the server makes the same call.
  return kind === "death" && !reachAt(site).isOnly(CLIENTS) && path?.occasion !== "input" ? undefined : path;
}

/** A spawn that the function itself keeps to clients is a stand-in for the server's, made on purpose. */
export function isLocalCopy({ kind, site }: Outcome): boolean {
  return kind === "spawn" && isWithin(guardedTo(site), CLIENTS);
}

/** One that is an RPC goes to the server, and one that guards itself is refused. */
function configuredDamageIn(fn: FunctionInfo): Outcome[] {
  const runsOnClients = (callee: FunctionInfo): boolean =>
    ownEffectsOf(callee).some(({ site }) => (guardedTo(site) & CLIENTS) !== NOWHERE);
  return fn.project.settings.damageFunctions
    .flatMap((written) => callsOfNamed(fn, written))
    .filter(
      ({ expression: call }) =>
        call.scope !== "Super" && !rpcCalledBy(fn, call) && calleesOf(fn, call).every(runsOnClients),
    )
    .map((site) => ({ kind: "damage", site, name: site.expression.name }));
}

/** Whether the code shows some client dealing damage, which then arrives in a `TakeDamage` there. */
export const dealsDamageOnClients: (project: Project) => boolean = memoize((project: Project) =>
  [...DAMAGE_ARGUMENTS.keys()]
    .flatMap((name) => project.functionsMentioning(name))
    .flatMap(unguardedOutcomesOf)
    .some((outcome) => outcome.kind === "damage" && clientPathTo(outcome) !== undefined),
);

function outcomeOfCall(site: Site<Call>): Outcome | undefined {
  const { fn, expression: call } = site;
  const kind = OUTCOME_CALLS.get(call.name) ?? CUSTOMARY_OUTCOME_CALLS.get(call.name);
  if (!kind || call.scope === "Super" || rpcCalledBy(fn, call)) return undefined;
  if (kind === "damage") {
    const isEngines = call.name === "TakeDamage" || call.scope === "UGameplayStatics";
    const isDamage = isEngines && call.arguments.length >= (call.scope === "" ? MIN_DAMAGE_ARGUMENTS : 2);
    return isDamage ? { kind, site, name: call.name } : undefined;
  }
  if (kind === "spawn" || kind === "death") {
    const destroyed = (): string | undefined => (call.receiver ? classOf(fn, call.receiver) : fn.owner)?.name;
    const name = kind === "spawn" ? spawnedClass(site) : destroyed();
    return name && isReplicatedActor(fn, name) && !switchesReplicationOff(fn) ? { kind, site, name } : undefined;
  }
  const receiver = call.receiver ? typeOf(fn, call.receiver)?.name : fn.className;
  // The project's own function is judged by what its body does, and a widget only shows a score.
  const isJudgedElsewhere = calleesOf(fn, call).length > 0 || /Widget|HUD|UI|View/.test(receiver ?? "");
  if (isJudgedElsewhere || (call.name === "SetScore" && !/PlayerState/.test(receiver ?? ""))) return undefined;
  return { kind, site, name: call.name };
}

function spawnedClass({ fn, expression }: Site<Call>): string | undefined {
  const [first] = expression.arguments;
  const named = first?.kind === "call" && first.name === "StaticClass" ? first.scope : undefined;
  const given = named ?? (first && typeOf(fn, first)?.arguments[0]?.name);
  const names = [given, expression.typeArguments[0]?.name].filter((name) => name !== undefined);
  return names.find((name) => fn.project.classNamed(name, fn.file)) ?? names[0];
}

function switchesReplicationOff(fn: FunctionInfo): boolean {
  return settingsIn(fn, "replicates").some((setting) => setting.object && !mayTurnOn(setting));
}

function isReplicatedActor({ project, file }: FunctionInfo, name: string): boolean {
  const info = project.classNamed(name, file);
  if (!info) return name === "APawn" || name === "ACharacter";
  if (!info.isA("AActor")) return false;
  const setting = defaultOf(info, "replicates");
  return setting ? mayTurnOn(setting) : info.isA("APawn") || info.lineage.some(hasNetworkMembers);
}

/** Additions to a score or a balance that does not replicate. One that does is a replicated write. */
function talliesOf(fn: FunctionInfo): Outcome[] {
  if (!fn.mentionsAny(TALLY_NAMES)) return [];
  return writesOf(fn).flatMap(({ operation, storage: { variable, fields }, site }) => {
    const property = fields[0]?.property;
    if (operation !== "+=" || variable || !property || !TALLY_NAMES.includes(property.name)) return [];
    const isGameplay = !property.isReplicated && property.owner.isA("APawn", "APlayerState", "AGameStateBase");
    return isGameplay ? [{ kind: "score" as const, site, name: property.name }] : [];
  });
}
