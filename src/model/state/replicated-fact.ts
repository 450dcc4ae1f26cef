import { unique } from "../../support/collections.ts";
import { memoize } from "../../support/memoize.ts";
import { ATTRIBUTE_TYPE } from "../../unreal/state.ts";
import { type CallEdge, walk } from "../calls/walk.ts";
import { summariseArguments } from "../client-data/summary.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";
import type { Property } from "../symbols/property.ts";
import type { Rpc } from "../symbols/rpc.ts";
import { isPredicted } from "./prediction.ts";
import { writersOf } from "./writers.ts";

/** Who decides a replicated value. */
export type FactKind = "replicated" | "predicted" | "validated" | "client-authored";

export interface Fact {
  readonly kind: FactKind;
  readonly writers: readonly FunctionInfo[];
  /** The Server RPCs whose arguments are stored in it. */
  readonly proposers: readonly Rpc[];
}

/** A value that a client sends and the server stores unchecked is the client's, however it is replicated afterwards. */
export const factOf: (property: Property) => Fact = memoize((property: Property): Fact => {
  const writers = unique([...writersOf(property).map(({ site }) => site.fn), ...accessorCallersOf(property)]).filter(
    (fn) => !fn.isConstructor,
  );
  const stores = serverRpcsAbove(writers).flatMap((rpc) =>
    summariseArguments(rpc).flatMap(({ writes }) =>
      writes.filter((write) => write.property === property).map(({ isChecked }) => ({ rpc, isChecked })),
    ),
  );
  const proposers = unique(stores.map(({ rpc }) => rpc));
  if (stores.some(({ isChecked }) => !isChecked)) return { kind: "client-authored", writers, proposers };
  if (stores.length > 0) return { kind: "validated", writers, proposers };
  return { kind: isPredicted(property) ? "predicted" : "replicated", writers, proposers };
});

/** An attribute is written through accessors that a macro declares. */
function accessorCallersOf({ owner, name, type }: Property): FunctionInfo[] {
  if (type.name !== ATTRIBUTE_TYPE) return [];
  return [owner, ...owner.descendants]
    .flatMap(({ functions }) => functions)
    .filter((fn) => fn.mentionsAny([`Set${name}`, `Init${name}`]));
}

/** Through multicasts too, since the server runs those as well. */
function serverRpcsAbove(writers: readonly FunctionInfo[]): Rpc[] {
  const follows = ({ kind, callee }: CallEdge): boolean => kind === "call" || callee.rpc?.kind === "multicast";
  const above = [...walk(writers, { direction: "callers", edges: ["call", "rpc"], follows })];
  return unique(above.flatMap(({ fn: { rpc } }) => (rpc?.kind === "server" ? rpc : [])));
}
