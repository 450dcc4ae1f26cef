import type { Evidence } from "../../../src/diagnostic/violation.ts";
import type { Need, Property } from "../../../src/model/index.ts";
import { code } from "../../../src/support/prose.ts";
import { CLIENTS, describeMachines, type Machines } from "../../../src/unreal/machines.ts";
import { describeEffect } from "../effect-wording.ts";
import { routeEvidence } from "../evidence.ts";
import { describeStart } from "./wording.ts";

/** "`NativeTick` reads it on clients, and calls `SetText` on `Label` with it". */
export function describeNeed({ use, path }: Need, victims: Machines = CLIENTS): string {
  const { site, effect, isTest } = use;
  const reads = `${code(site.fn.symbol)} reads it on ${describeMachines(path.route.machines & use.machines & victims)}${describeStart(path)}`;
  if (!effect) return reads;
  return `${reads}, ${isTest ? `to decide whether it ${describeEffect(effect)}` : `and ${describeEffect(effect)} with it`}`;
}

/** From where the client's code starts, down to what the value decides. */
export function needEvidence({ use: { site, sink, effect }, path }: Need, name: string): Evidence[] {
  const read = { path: site.path, line: site.line, note: `${code(site.fn.symbol)} reads ${code(name)}` };
  const isApart = effect !== undefined && (sink.fn !== site.fn || sink.line !== site.line);
  const decided = isApart
    ? [{ path: sink.path, line: sink.line, note: `${code(sink.fn.symbol)} ${describeEffect(effect)}` }]
    : [];
  return [...routeEvidence(path.route), read, ...decided];
}

/** An owner's own state is needed by others only to animate the pawn, or to play what the server tells everyone to. */
export function isForOnlookers({ owner }: Property, { path, use }: Need): boolean {
  if (path.route.start.ancestry.includes("UAnimInstance")) return true;
  return (
    path.occasion === "multicast-rpc" && use.purpose === "display" && path.route.start.ancestry.includes(owner.name)
  );
}
