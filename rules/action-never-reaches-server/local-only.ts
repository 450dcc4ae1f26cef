import { isBoolLiteral } from "../../src/facts/cpp/expressions.ts";
import type { Expression } from "../../src/facts/cpp/syntax.ts";
import {
  actionsReaching,
  callsNamed,
  classOf,
  type Effect,
  type FunctionInfo,
  familyOf,
  hasNetworkMembers,
  journeyFrom,
  networkFiles,
  originOf,
  ownEffectsOf,
  type Project,
  type Route,
  reachAt,
  type Site,
  writesOf,
} from "../../src/model/index.ts";
import {
  ABILITY_MONTAGE_CALL,
  LOCAL_MONTAGE_CALLS,
  OWNER_ONLY_SETTING,
  SAVED_MOVE_HOOKS,
  UNSAVED_MOVES,
  UNSAVED_TURNS,
} from "../../src/unreal/actions.ts";
import { LOCAL_PLAYER, SERVER_FOR_REMOTE } from "../../src/unreal/machines.ts";

/** Something that a player's action does to their character, on their own machine and on no other. */
export interface LocalChange {
  readonly kind: "movement" | "turn" | "montage";
  readonly effect: Effect;
  readonly action: Route;
  readonly isOpenToBlueprint: boolean;
}

export const LOCAL_CHANGE_WORDS: readonly string[] = [...UNSAVED_MOVES, ...UNSAVED_TURNS, ...LOCAL_MONTAGE_CALLS];

export function localChangesIn(fn: FunctionInfo): LocalChange[] {
  const { owner } = fn;
  if (!owner?.isA("ACharacter", "UActorComponent") || !fn.mentionsAny(LOCAL_CHANGE_WORDS)) return [];
  // A component with no network code may never be played online. A networked game's characters are.
  const isOnline = owner.isA("ACharacter")
    ? networkFiles(fn.project).length > 0
    : familyOf(owner).some(hasNetworkMembers);
  if (!isOnline) return [];
  return ownEffectsOf(fn).flatMap((effect) => {
    const kind = kindOf(effect);
    const reach = kind && reachAt(effect.site);
    if (!kind || !reach || reach.proven & SERVER_FOR_REMOTE) return [];
    const action = actionsReaching(effect.site).find(({ start }) => journeyFrom(start).requests.length === 0);
    if (!action) return [];
    const isOpenToBlueprint = !reach.isOnly(LOCAL_PLAYER) || journeyFrom(action.start).handOvers.length > 0;
    return [{ kind, effect, action, isOpenToBlueprint }];
  });
}

function kindOf({ kind, name, site }: Effect): LocalChange["kind"] | undefined {
  const { fn, expression } = site;
  if (kind === "helper" || expression.kind !== "call") return undefined;
  if (LOCAL_MONTAGE_CALLS.includes(name)) return isOnOwnersMesh(site) ? undefined : "montage";
  if (UNSAVED_TURNS.includes(name)) return !expression.receiver && !extendsSavedMoves(fn.project) ? "turn" : undefined;
  const isOnCharacter = name === "LaunchCharacter" || name === "SetMovementMode" || !expression.receiver;
  return UNSAVED_MOVES.includes(name) && isOnCharacter && !extendsSavedMoves(fn.project) ? "movement" : undefined;
}

/** First-person arms are drawn for their owner alone, so nobody else could see what they play. */
function isOnOwnersMesh({ fn, expression }: Site): boolean {
  const instance = expression.kind === "call" && expression.receiver ? originOf(expression.receiver) : undefined;
  const mesh = instance?.kind === "call" && instance.receiver ? originOf(instance.receiver) : undefined;
  if (!mesh || !("name" in mesh)) return false;
  const holder = mesh.kind === "call" ? mesh.receiver : mesh.kind === "member" ? mesh.object : undefined;
  const names = [mesh.name, mesh.name.replace(/^Get/, "")];
  return ((holder ? classOf(fn, holder) : fn.owner)?.lineage ?? [])
    .flatMap(({ constructors }) => constructors)
    .some((built) => ownerOnlyPartsIn(built).some((part) => names.includes(part)));
}

function ownerOnlyPartsIn(built: FunctionInfo): string[] {
  const isOn = ([value]: readonly Expression[]): boolean => isBoolLiteral(value, true);
  const byCall = callsNamed(built, `Set${OWNER_ONLY_SETTING}`).filter(({ expression }) => isOn(expression.arguments));
  const byMember = writesOf(built).flatMap(({ target, values }) =>
    target.kind === "member" && target.name === `b${OWNER_ONLY_SETTING}` && isOn(values) ? [target.object] : [],
  );
  return [...byCall.map(({ expression }) => expression.receiver), ...byMember].flatMap((part) =>
    part && "name" in part ? [part.name] : [],
  );
}

function extendsSavedMoves(project: Project): boolean {
  return SAVED_MOVE_HOOKS.some((hook) => project.functionsNamed(hook).length > 0);
}

/** The montage task of an ability that the server runs too, where only the player's own machine gets to it. */
export function unreplicatedMontageIn(fn: FunctionInfo): Site | undefined {
  if (!fn.ancestry.includes("UGameplayAbility")) return undefined;
  return callsNamed(fn, ABILITY_MONTAGE_CALL).find((site) => reachAt(site).isOnly(LOCAL_PLAYER));
}
