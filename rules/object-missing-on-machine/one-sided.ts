import {
  type FunctionInfo,
  fillingsOf,
  flowOf,
  isDereferenced,
  isFilledOnlyOn,
  isPlayersOwn,
  namesSpelled,
  type Project,
  type Property,
  propertyOf,
  provesNotNull,
  type Route,
  reachAt,
  type Site,
  startsEmpty,
} from "../../src/model/index.ts";
import { memoize } from "../../src/support/memoize.ts";
import { CLIENTS, except, LOCAL_PLAYER, type Machines, SERVER } from "../../src/unreal/machines.ts";
import { type Crash, crashesOn } from "../shared/crashes.ts";
import { isOpenOn } from "../shared/local-state.ts";

/** A pointer that is set on one side alone, and dereferenced on the other. */
export interface OneSidedUse {
  readonly member: Property;
  readonly side: "server" | "local";
  readonly setAt: Site;
  readonly crash: Crash;
}

/** A statement that keeps an object which it makes, or a controller or a HUD. */
const KEEPS_OBJECT =
  /[;{})]\s*(\w+)\s*=\s*[^;=]{0,120}?(?:CreateWidget|NewObject|SpawnActor|Create\(|GetHUD|GetUserWidgetObject|Controller\b)/g;

/** The names of the members that can be set on one side. Nothing is parsed. */
export const keptObjectNames: (project: Project) => ReadonlySet<string> = memoize(
  (project: Project) => new Set(namesSpelled(project, KEEPS_OBJECT)),
);

export function oneSidedUsesIn(fn: FunctionInfo): OneSidedUse[] {
  const names = keptObjectNames(fn.project);
  if (!fn.owner?.isA("AActor", "UActorComponent") || !fn.mentionsAny(names)) return [];
  return flowOf(fn).sites.flatMap((read) => {
    const { expression, conditions } = read;
    const isBare = expression.kind === "name" && names.has(expression.name) && isDereferenced(read);
    const member = isBare && !provesNotNull(conditions, expression) ? propertyOf(fn, expression) : undefined;
    const side = member && sideSetting(member);
    const setAt = side && fillingsOf(member)[0]?.site;
    if (!side || !setAt || fillingsOf(member).some(({ site }) => site.fn === fn && site.order < read.order)) return [];
    return crashesOn(read, side === "server" ? CLIENTS : except(LOCAL_PLAYER))
      .filter(({ route, use }) => route.isProven && isOpenOn(route, use) && !isTestedOnTheWay(member, route))
      .filter(({ route }) => side === "server" || staysWithPlayer(route, member))
      .map((crash) => ({ member, side, setAt, crash }));
  });
}

const sideSetting = memoize((member: Property): OneSidedUse["side"] | undefined => {
  // The game mode has a rule of its own.
  if (!member.type.isPointer || !startsEmpty(member) || member.type.name.includes("GameMode")) return undefined;
  const isOnly = (machines: Machines): boolean => isFilledOnlyOn(member, machines, (site) => reachAt(site).possible);
  if (isOnly(SERVER)) return "server";
  const isPerPlayer = member.owner.isA("APawn", "APlayerController", "APlayerState", "UActorComponent");
  return isPerPlayer && isOnly(LOCAL_PLAYER) ? "local" : undefined;
});

/** Code that all players share usually goes to the local player's object, and not to each. */
function staysWithPlayer({ start: { owner } }: Route, member: Property): boolean {
  return owner !== undefined && (owner.lineage.includes(member.owner) || isPlayersOwn(owner));
}

function isTestedOnTheWay({ name }: Property, { steps }: Route): boolean {
  return steps.some(({ entrance: { site } }) => site.conditions.length > 0 && site.fn.words.has(name));
}
