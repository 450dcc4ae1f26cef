// An actor that does not replicate has authority over itself on whichever machine spawns it.
import { someWithin } from "../../src/facts/cpp/expressions.ts";
import type { Call, Expression } from "../../src/facts/cpp/syntax.ts";
import {
  type ClassInfo,
  callsNamed,
  classesCreatedBy,
  type FunctionInfo,
  guardedTo,
  isSure,
  obstacleToReplicating,
  type Path,
  pathsOnto,
  type Site,
  testsIn,
} from "../../src/model/index.ts";
import { CLIENTS, SERVER } from "../../src/unreal/machines.ts";
import { DAMAGE_ARGUMENTS } from "../../src/unreal/outcomes.ts";
import { SPAWN_OWNER_POSITIONS } from "../../src/unreal/replication.ts";
import { isMostlyRefused, isRefusedByAll, isRefusedByVictim } from "./victims.ts";

/** A client spawns its own copy of an actor, whose damage no test of the actor's own authority can stop. */
export interface LocalAttacker {
  readonly spawn: Site<Call>;
  readonly path: Path;
  readonly actor: ClassInfo;
  readonly damage: Site<Call>;
}

const DAMAGE_CALLS = [...DAMAGE_ARGUMENTS.keys()];

export function localAttackerIn(fn: FunctionInfo): LocalAttacker | undefined {
  for (const spawn of callsNamed(fn, ...SPAWN_OWNER_POSITIONS.keys())) {
    if (!(guardedTo(spawn) & CLIENTS) || !(guardedTo(spawn) & SERVER)) continue;
    const [actor] = classesCreatedBy(fn, spawn.expression).flatMap(
      (name) => fn.project.classNamed(name, fn.file) ?? [],
    );
    const damage = actor?.functions.flatMap((own) => callsNamed(own, ...DAMAGE_CALLS)).find(runsOnLocalCopy);
    if (!actor || !damage || obstacleToReplicating(actor)?.kind !== "off") continue;
    const path = pathsOnto(spawn).find(isSure);
    const isRefused = (): boolean => isRefusedByVictim(damage) || isMostlyRefused(damage) || isRefusedByAll(fn.project);
    if (path && !isRefused()) return { spawn, path, actor, damage };
  }
  return undefined;
}

function runsOnLocalCopy(damage: Site<Call>): boolean {
  const asksItself = (inner: Expression): boolean =>
    inner.kind === "call" && inner.name === "HasAuthority" && !inner.receiver;
  return (
    (guardedTo(damage) & CLIENTS) !== 0 ||
    testsIn(damage.conditions).some(({ expression }) => someWithin(expression, asksItself))
  );
}
