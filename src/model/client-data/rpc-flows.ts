import { memoize } from "../../support/memoize.ts";
import { RPC_ROUTING_FUNCTIONS } from "../../unreal/client-data.ts";
import { DAMAGE_CALLS } from "../../unreal/damage.ts";
import { localKindOf } from "../../unreal/replication.ts";
import { MOVE_CALLS } from "../../unreal/sinks.ts";
import { sendersOf } from "../calls/calls.ts";
import { whyUnowned } from "../setup/ownership.ts";
import { familyDeclares, outsideBaseOf } from "../symbols/family.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";
import type { Rpc } from "../symbols/rpc.ts";
import { isOnAiPawn } from "./ai-pawns.ts";
import { resultOf } from "./follow.ts";
import type { Run, Sink } from "./frame.ts";
import { type Flow, flowsOf, worstFirst } from "./grade.ts";
import { argumentInput, damageModifierOf, hasFreeLength, type Input, isHarmless, leavesOf } from "./inputs.ts";
import { creditLaterRangeTests, ordersSharedUnits } from "./orders.ts";
import { newRun, runFunction } from "./run.ts";
import { EMPTY_STATE, joined, type State } from "./state.ts";
import { creditReaders } from "./stored.ts";
import { canReject, mayShip } from "./validation.ts";
import { type Check, carrying, taintOf, UNTAINTED, type Value } from "./values.ts";

export const inputsOf: (rpc: Rpc) => readonly Input[] = memoize((rpc: Rpc) =>
  rpc.parameters.map(({ name, type }, index) => {
    const shown = name || rpc.implementation?.definition.parameters[index]?.name || type.name;
    return argumentInput(rpc.owner.file, index, shown, type);
  }),
);

/** Where the arguments that could do harm go, worst first. The rest are not followed, which saves parsing. */
export const riskyFlowsOf: (rpc: Rpc) => readonly Flow[] = memoize((rpc: Rpc) =>
  trace(rpc, inputsOf(rpc).filter(mayDoHarm), rpc.hasValidationSpecifier),
);

/** The flows that no check covers, worst first. */
export function openFlowsOf(rpc: Rpc): Flow[] {
  return riskyFlowsOf(rpc).filter(({ gap }) => gap);
}

/** Where every argument goes, bools and enums included. */
export function allFlowsOf(rpc: Rpc): readonly Flow[] {
  return inputsOf(rpc).every(mayDoHarm) ? riskyFlowsOf(rpc) : trace(rpc, inputsOf(rpc), rpc.hasValidationSpecifier);
}

/** What would be left open if the validator ran. */
export function openFlowsOnceValidated(rpc: Rpc): Flow[] {
  return trace(rpc, inputsOf(rpc).filter(mayDoHarm), true).filter(({ gap }) => gap);
}

/** The engine drops a client's call on an actor that it cannot own, or on an object that only one machine has, so no argument is ever a client's. */
export function isOutOfClientsReach({ owner }: Rpc): boolean {
  if (localKindOf(owner.ancestry) !== undefined) return true;
  if (outsideBaseOf(owner) === "UObject") return !familyDeclares(owner, RPC_ROUTING_FUNCTIONS);
  return owner.isA("AGameStateBase", "UGameStateComponent") && whyUnowned(owner) !== undefined;
}

/** The C++ shows how the RPC is used, and nothing in it gives the actor an owner. With no sender in sight, the owner may be out of sight too. */
export function lacksOwner(rpc: Rpc): boolean {
  return whyUnowned(rpc.owner) !== undefined && sendersOf(rpc).length > 0;
}

function mayDoHarm(input: Input): boolean {
  return leavesOf(input).some((leaf) => !isHarmless(leaf) || hasFreeLength(leaf) || damageModifierOf(leaf));
}

function trace(rpc: Rpc, inputs: readonly Input[], runsValidator: boolean): Flow[] {
  if (inputs.length === 0 || isOutOfClientsReach(rpc)) return [];
  const values = inputsOf(rpc).map((input) => (inputs.includes(input) ? carrying([taintOf(input)]) : UNTAINTED));
  const validators = runsValidator ? rpc.validators.filter(mayShip) : [];
  const bodies = rpc.implementations;
  return (bodies.length > 0 ? bodies.filter(mayShip) : [undefined])
    .flatMap((body) => {
      const lineage = (body?.owner ?? rpc.owner).lineage;
      const [validator] = lineage.flatMap((info) => validators.filter(({ owner }) => owner === info));
      const screening = newRun({ isValidator: true });
      // What holds once the validator has said yes; `undefined` when it never does.
      const checks = validator ? resultOf(runFunction(screening, validator, EMPTY_STATE, values)).whenTrue : [];
      const run = newRun();
      const crashes = screening.sinks.filter(({ kind }) => kind === "dereference" || kind === "index");
      run.sinks.push(...crashes.map((sink) => ({ ...sink, isInValidator: true })));
      if (checks && body && body.body.unreadable.length === 0) runBody(run, body, checks, values);
      else if (checks) run.sinks.push(...inputs.map((input) => unseen(rpc, input, checks)));
      creditReaders(run, rpc);
      return flowsOf(run, validator !== undefined && canReject(validator)).map(
        (flow): Flow => (body && ordersSharedUnits(rpc, body, flow) ? { ...flow, severity: "notice" } : flow),
      );
    })
    .map((flow) => (flow.gap && isOnAiPawn(rpc) ? onAiPawn(flow) : flow))
    .sort(worstFirst);
}

/** One grade down, and no further: a Blueprint may still let a player possess the pawn. */
function onAiPawn(flow: Flow): Flow {
  return { ...flow, isOnAiPawn: true, severity: flow.severity === "error" ? "warning" : "notice" };
}

function unseen(rpc: Rpc, input: Input, checks: readonly Check[]): Sink {
  const { path, line } = rpc;
  return {
    kind: "unknown",
    target: rpc.implementationName,
    path,
    line,
    entry: { path, line },
    taint: { ...taintOf(input), checks },
  };
}

function runBody(run: Run, body: FunctionInfo, checks: readonly Check[], values: readonly Value[]): void {
  const end = joined(runFunction(run, body, { ...EMPTY_STATE, checks }, values).map(({ state }) => state));
  if (!end) return;
  creditLaterClamps(run, end);
  creditLaterRangeTests(run, body);
  followStoredValues(run, body, end);
}

/** `Ammo = Count; Ammo = FMath::Min(Ammo, Max);` leaves a bounded value behind. */
function creditLaterClamps({ sinks }: Run, end: State): void {
  sinks.forEach((sink, index) => {
    if (sink.kind !== "write") return;
    const left = [...end.slots].flatMap(([slot, { taints }]) =>
      typeof slot === "string" && slot.endsWith(`/${sink.target}`) ? taints : [],
    );
    const same = left.filter(({ input }) => input.key === sink.taint.input.key);
    const [only, ...more] = same.filter(({ within }) => within.length === 0 || same.length === 1);
    if (only && more.length === 0)
      sinks[index] = { ...sink, taint: { ...sink.taint, checks: [...sink.taint.checks, ...only.checks] } };
  });
}

/** A stored value can move the actor, deal damage or index an array later, in `Tick` or any other function of the class. */
function followStoredValues(run: Run, body: FunctionInfo, end: State): void {
  for (const [slot, value] of end.slots) {
    const member = typeof slot === "string" && slot.startsWith("/") ? slot.slice(1) : undefined;
    const write = run.sinks.find(({ properties }) => member !== undefined && properties?.[0]?.name === member);
    if (!member || !write || !value.taints.some(({ input }) => mayDoHarm(input))) continue;
    const isUsedBy = (fn: FunctionInfo): boolean =>
      fn.mentionsAny([...MOVE_CALLS, ...DAMAGE_CALLS]) || indexesWith(fn, member);
    const readers = (body.owner?.functions ?? []).filter(
      (fn) => fn !== body && fn.words.has(member) && isUsedBy(fn) && mayShip(fn),
    );
    for (const reader of readers) {
      const later = newRun();
      runFunction(later, reader, { slots: new Map([[slot, value]]), checks: end.checks }, []);
      const outcomes = later.sinks.filter(({ kind, role }) => kind === "move" || role === "amount");
      run.sinks.push(...outcomes.map((sink) => ({ ...sink, entry: write.entry })));
      const indices = indexesWith(reader, member) ? later.sinks.filter(isUntestedIndex) : [];
      run.sinks.push(...indices.map((sink) => ({ ...sink, entry: write.entry, isLater: true })));
    }
  }
}

/** With any test on the way, the reader's callers may supply the rest. */
function isUntestedIndex({ kind, taint }: Sink): boolean {
  return kind === "index" && taint.input.kind === "number" && taint.checks.length === 0;
}

function indexesWith({ file, definition }: FunctionInfo, member: string): boolean {
  return file.cpp.code.slice(definition.start, definition.end).replace(/\s/g, "").includes(`[${member}]`);
}
