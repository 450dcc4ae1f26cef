// Values that arrive late, put into words.
import type { Evidence, Violation } from "../../src/diagnostic/violation.ts";
import type { CallEdge, FunctionInfo, LateValue } from "../../src/model/index.ts";
import { uniqueBy } from "../../src/support/collections.ts";
import { code } from "../../src/support/prose.ts";
import { nameBeside } from "./evidence.ts";

/** Part of a fingerprint. */
export function keyOf(value: LateValue): string {
  return value.kind === "link" ? value.link.kind : value.property.name;
}

export function describeValue(value: LateValue): string {
  return value.kind === "link" ? `the ${value.link.kind}` : code(value.property.name);
}

/** Why it may be null, as a sentence without its full stop. */
export function whyLate(value: LateValue, entry: FunctionInfo): string {
  const then = `when ${code(entry.symbol)} runs`;
  if (value.kind === "replicated")
    return `On a client it is null until its actor has arrived, which may not be so ${then}`;
  if (value.kind === "link") return `On a client it may not have arrived ${then}`;
  return `A client sets it only in ${code(value.notifies[0]?.symbol ?? "")}, which may not have run ${then}`;
}

const LINK_CALLBACKS = {
  "pawn's player state": "the pawn's `OnRep_PlayerState` for clients, and its `PossessedBy` for the server",
  "controller's player state": "the controller's `OnRep_PlayerState`",
  pawn: "the controller's `AcknowledgePossession`, or a handler of its `OnPossessedPawnChanged`",
  controller: "the pawn's `PawnClientRestart`, which runs for the local player after each possession",
} as const;

/** Completes "do it again in ...". */
export function whereItArrives(value: LateValue): string {
  if (value.kind === "link") return LINK_CALLBACKS[value.link.kind];
  if (value.kind === "copied") return code(value.notifies[0]?.symbol ?? "");
  const { notifyName, name } = value.property;
  return notifyName ? code(notifyName) : `a ${code("ReplicatedUsing")} notify of ${code(name)}`;
}

export function edgeEvidence(edges: readonly CallEdge[]): Evidence[] {
  return edges.map(({ site: { fn, path, line }, callee }) => ({
    path,
    line,
    note: `${code(fn.symbol)} calls ${nameBeside(fn, callee)}`,
  }));
}

/** "`BeginPlay`", or "`BeginPlay`, through `Greet`,". */
export function describeActor(entry: FunctionInfo, helper: FunctionInfo): string {
  return helper === entry ? code(entry.symbol) : `${code(entry.symbol)}, through ${nameBeside(entry, helper)},`;
}

/** One finding for each value: its first warning, or else its first notice. */
export function loudestOfEach(all: readonly Violation[]): Violation[] {
  return uniqueBy([...all.filter(({ severity }) => severity !== "notice"), ...all], ({ about }) => about);
}
