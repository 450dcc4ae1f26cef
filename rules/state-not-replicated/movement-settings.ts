import { print, throughLocals } from "../../src/facts/cpp/expressions.ts";
import type { Assignment } from "../../src/facts/cpp/syntax.ts";
import {
  type ClassInfo,
  classOf,
  type FunctionInfo,
  familyOf,
  flowOf,
  hasNetworkMembers,
  isAiPawn,
  isConstruction,
  isKind,
  isServerOnly,
  likelyMachinesAt,
  likelyPathsTo,
  originOf,
  type Path,
  type Project,
  propertyOf,
  replicatedWritesOf,
  type Site,
  walk,
  writersOf,
} from "../../src/model/index.ts";
import { memoizePair } from "../../src/support/memoize.ts";
import { INPUT_BINDING } from "../../src/unreal/callbacks.ts";
import {
  DEDICATED_SERVER,
  isWithin,
  LOCAL_PLAYER,
  type Machines,
  NOWHERE,
  OWNING_CLIENT,
} from "../../src/unreal/machines.ts";
import { PREDICTED_MOVEMENT_SETTINGS } from "../../src/unreal/state.ts";

/** A setting of a player's movement that one of the two machines which simulate it changes alone. */
export interface OneSidedSetting {
  readonly site: Site<Assignment>;
  readonly name: string;
  readonly side: "server" | "owner";
  readonly path: Path | undefined;
}

interface SettingWrite {
  readonly site: Site<Assignment>;
  readonly name: string;
}

/** How many calls and RPCs apart the two machines' changes may be. */
const MAX_DISTANCE = 3;

export function oneSidedSettingsIn(fn: FunctionInfo): OneSidedSetting[] {
  return settingWritesIn(fn).flatMap(({ site, name }): OneSidedSetting[] => {
    const side = isServerOnly(site) ? "server" : isWithin(likelyMachinesAt(site), LOCAL_PLAYER) ? "owner" : undefined;
    const paths = likelyPathsTo(site);
    const path = paths.find(({ route }) => route.isProven);
    if (!side || (side === "owner" && (!path || !fn.owner?.lineage.some(hasNetworkMembers)))) return [];
    if (!movesPlayer(site, side, paths) || restoresSaved(site, name)) return [];
    const other = side === "server" ? OWNING_CLIENT : DEDICATED_SERVER;
    return writesOfSetting(fn.project, name).some((twin) => repeats(twin.site, site, other))
      ? []
      : [{ site, name, side, path }];
  });
}

function settingWritesIn(fn: FunctionInfo): SettingWrite[] {
  if (isConstruction(fn) || !fn.mentionsAny(PREDICTED_MOVEMENT_SETTINGS)) return [];
  return flowOf(fn).sites.flatMap((site) => {
    if (!isKind(site, "assignment")) return [];
    const { target } = site.expression;
    const isEngines = target.kind === "member" && target.isArrow && !propertyOf(fn, target);
    return isEngines && PREDICTED_MOVEMENT_SETTINGS.includes(target.name) ? [{ site, name: target.name }] : [];
  });
}

const writesOfSetting = memoizePair((project: Project, name: string) =>
  project
    .functionsMentioning(name)
    .flatMap(settingWritesIn)
    .filter((write) => write.name === name),
);

/** It puts back what a member saved of the setting, so the change that it undoes is the one at fault. */
function restoresSaved({ fn, expression }: Site<Assignment>, name: string): boolean {
  const saved = propertyOf(fn, throughLocals(expression.value));
  return (
    saved !== undefined &&
    writersOf(saved).some(({ values: [value] }) => value?.kind === "member" && value.name === name)
  );
}

/** The server alone moves an AI's pawn, so nothing has to agree with it. */
function movesPlayer(site: Site<Assignment>, side: OneSidedSetting["side"], paths: readonly Path[]): boolean {
  const moved = movedClassAt(site);
  if (moved) return !isAiPawn(moved) && familyOf(moved).some(isDrivenByPlayer);
  return (
    side === "owner" ||
    paths.some(({ route }) => route.origin.kind === "server-rpc" && route.start.owner === site.fn.owner)
  );
}

function isDrivenByPlayer(info: ClassInfo): boolean {
  const bindsInput = (fn: FunctionInfo): boolean => [...fn.words].some((word) => INPUT_BINDING.test(word));
  return (
    info.rpcs.some(({ kind }) => kind === "server") || info.definitionsOf("SetupPlayerInputComponent").some(bindsInput)
  );
}

function movedClassAt({ fn, expression: { target } }: Site<Assignment>): ClassInfo | undefined {
  const component = target.kind === "member" ? originOf(target.object) : undefined;
  const pawn = component?.kind === "call" ? component.receiver : undefined;
  if (pawn) return classOf(fn, pawn);
  return fn.ancestry.includes("APawn") ? fn.owner : undefined;
}

/** Whether `twin` may make the same change on the other machine. */
function repeats(twin: Site<Assignment>, site: Site<Assignment>, other: Machines): boolean {
  const paths = likelyPathsTo(twin).filter(({ route }) => (route.machines & other) !== NOWHERE);
  if (paths.length === 0) return false;
  const value = ({ expression }: Site<Assignment>): string => print(throughLocals(expression.value));
  if (value(twin) === value(site) || paths.some(({ occasion }) => occasion === "tick")) return true;
  const starts = new Set(paths.flatMap(({ route }) => [route.start, ...route.steps.map(({ fn }) => fn)]));
  const around = (direction: "callers" | "callees", from: readonly FunctionInfo[], maxDepth: number): FunctionInfo[] =>
    [...walk(from, { direction, edges: ["call", "rpc"], maxDepth })].map(({ fn }) => fn);
  const near = around("callees", around("callers", [site.fn], MAX_DISTANCE - 1), MAX_DISTANCE - 1);
  const notifies = near.flatMap(replicatedWritesOf).flatMap(({ property }) => property.notify ?? []);
  return [...near, ...notifies].some((fn) => starts.has(fn));
}
