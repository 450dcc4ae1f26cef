import { throughLocals } from "../../facts/cpp/expressions.ts";
import type { Expression } from "../../facts/cpp/syntax.ts";
import { memoize } from "../../support/memoize.ts";
import { CLIENTS, EVERYWHERE, type Machines, NOWHERE } from "../../unreal/machines.ts";
import { CONSTRUCTION_CALLBACK, CREATING_CALL } from "../../unreal/state.ts";
import { type Write, writesOf } from "../flow/writes.ts";
import { guardedTo } from "../reach/reach.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";
import { replicatedNames } from "../symbols/network.ts";
import type { Project } from "../symbols/project.ts";
import type { Property } from "../symbols/property.ts";
import { leavesRoomForClients } from "./prediction.ts";
import { changesWhatIsSent } from "./sent-fields.ts";
import { isNeverSent } from "./travel.ts";
import { mayWrite, namesWithGetters } from "./writers.ts";

export interface ReplicatedWrite extends Write {
  readonly property: Property;
}

/** A function that writes replicated state has one of these words. */
export const replicatedWriteWords: (project: Project) => ReadonlySet<string> = memoize(
  (project: Project) => new Set(namesWithGetters(project, replicatedNames(project))),
);

/** A function's own changes to replicated properties, less those that only set up a new object. */
export const replicatedWritesOf: (fn: FunctionInfo) => readonly ReplicatedWrite[] = memoize((fn: FunctionInfo) => {
  if (isConstruction(fn) || !mayWrite(fn, replicatedWriteWords(fn.project))) return [];
  return writesOf(fn).flatMap((write) => {
    const property = write.storage.fields.findLast((field) => field.property?.isReplicated)?.property;
    const isLive = property && !write.storage.variable && !isNewObject(write.storage.object) && !isBackPointer(write);
    return isLive && !isNeverSent(property) && changesWhatIsSent(write, property) ? [{ ...write, property }] : [];
  });
});

/** Those that no test in the function, or in the struct method that makes them, keeps from clients. */
export const unguardedWritesOf: (fn: FunctionInfo) => readonly ReplicatedWrite[] = memoize((fn: FunctionInfo) =>
  fn.rpc?.kind === "server"
    ? []
    : replicatedWritesOf(fn).filter((write) => !isGuarded(write) && !leavesRoomForClients(write.property)),
);

export function isGuarded(write: Write): boolean {
  return (machinesChanging(write) & CLIENTS) === NOWHERE;
}

export function storesArgument({ operation, values: [value] }: Write): boolean {
  return operation === "=" && value?.kind === "name" && value.variable?.parameterIndex !== undefined;
}

export function isConstruction(fn: FunctionInfo): boolean {
  return fn.isConstructor || CONSTRUCTION_CALLBACK.test(fn.symbol);
}

export function isNewObject(object: Expression | undefined): boolean {
  const value = object && throughLocals(object);
  const made = value?.kind === "cast" ? throughLocals(value.operand) : value;
  return made?.kind === "call" && CREATING_CALL.test(made.name);
}

/** `List.Owner = this` is the same on every machine. */
function isBackPointer({ operation, values, storage }: Write): boolean {
  return operation === "=" && values[0]?.kind === "this" && !storage.object && storage.fields.length > 1;
}

/** A struct's method guards itself when it keeps any of its changes from clients: the rest is its bookkeeping. */
function machinesChanging({ site, method }: Write): Machines {
  const inner = method ? writesOf(method).filter(({ storage }) => !storage.variable && !storage.object) : [];
  return inner.reduce((machines, write) => machines & guardedTo(write.site), EVERYWHERE) & guardedTo(site);
}
