import { memoize } from "../../support/memoize.ts";
import { DELEGATE_FIRING } from "../../unreal/callbacks.ts";
import { callsNamed, flowOf, type Site } from "../flow/sites.ts";
import { usersOf } from "../state/writers.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";
import type { Property } from "../symbols/property.ts";
import { propertyOf } from "../symbols/types.ts";
import { type Binding, bindingAround, bindingsOf, firingsOf } from "./bindings.ts";
import { calleesOf, callersOf, functionsReferredTo, rpcCalledBy, sendersOf } from "./calls.ts";

/**
 * How one function leads to another. A `call` runs it at once, and an `rpc` on another machine. A binding's kind means
 * that the function is handed over there, to run later. A `broadcast` fires a delegate that the project bound it to.
 */
export type EdgeKind = "call" | "rpc" | "broadcast" | Binding["kind"];

export interface CallEdge {
  readonly kind: EdgeKind;
  /** Where `site.fn` calls, sends, binds or fires. */
  readonly site: Site;
  readonly callee: FunctionInfo;
}

export interface CallPath {
  /** The function that the walk has come to. */
  readonly fn: FunctionInfo;
  /** In the order in which they run, whichever way the walk goes. Empty for a start. */
  readonly edges: readonly CallEdge[];
}

export interface WalkOptions {
  readonly direction: "callees" | "callers";
  /** Plain calls alone, unless given. */
  readonly edges?: readonly EdgeKind[];
  /** The most edges on a path. */
  readonly maxDepth?: number;
  /** An edge that fails this is not taken. `from` is the path so far. */
  readonly follows?: (edge: CallEdge, from: CallPath) => boolean;
}

/** Each function that can be reached, once and by a shortest path, the starts first. It parses only as it is read. */
export function* walk(starts: FunctionInfo | readonly FunctionInfo[], options: WalkOptions): Generator<CallPath> {
  const { direction, edges: kinds = ["call"], maxDepth = Number.POSITIVE_INFINITY, follows } = options;
  const seen = new Set([starts].flat());
  const queue = [...seen].map((fn) => new Visit(fn, direction));
  for (const visit of queue) {
    yield visit;
    if (visit.depth >= maxDepth) continue;
    for (const edge of edgesOf(visit.fn, direction, kinds)) {
      const next = direction === "callees" ? edge.callee : edge.site.fn;
      if (seen.has(next) || follows?.(edge, visit) === false) continue;
      seen.add(next);
      queue.push(new Visit(next, direction, { edge, previous: visit }));
    }
  }
}

/** The first path that passes the test. The walk goes no further. */
export function findPath(
  starts: FunctionInfo | readonly FunctionInfo[],
  options: WalkOptions,
  test: (path: CallPath) => boolean,
): CallPath | undefined {
  for (const path of walk(starts, options)) if (test(path)) return path;
  return undefined;
}

/** One step of a walk. */
export function edgesOf(fn: FunctionInfo, direction: WalkOptions["direction"], kinds: readonly EdgeKind[]): CallEdge[] {
  const edges = direction === "callees" ? EDGES_OUT : EDGES_IN;
  return kinds.flatMap((kind) =>
    kind === "call" || kind === "rpc" || kind === "broadcast"
      ? edges[kind](fn)
      : edges.binding(fn).filter((edge) => edge.kind === kind),
  );
}

/** Linked to the one before, so that a long chain of calls costs no more than its length. */
class Visit implements CallPath {
  readonly depth: number;

  constructor(
    readonly fn: FunctionInfo,
    private readonly direction: WalkOptions["direction"],
    private readonly step?: { readonly edge: CallEdge; readonly previous: Visit },
  ) {
    this.depth = step ? step.previous.depth + 1 : 0;
  }

  get edges(): readonly CallEdge[] {
    const edges: CallEdge[] = [];
    for (let { step } = this; step; step = step.previous.step) edges.push(step.edge);
    return this.direction === "callees" ? edges.reverse() : edges;
  }
}

type Edges = Readonly<Record<"call" | "rpc" | "broadcast" | "binding", (fn: FunctionInfo) => readonly CallEdge[]>>;

const EDGES_OUT: Edges = {
  call: memoize((fn: FunctionInfo) =>
    flowOf(fn).calls.flatMap((site) => edgesTo(calleesOf(fn, site.expression), "call", site)),
  ),
  rpc: memoize((fn: FunctionInfo) =>
    flowOf(fn).calls.flatMap((site) => edgesTo(rpcCalledBy(fn, site.expression)?.implementations ?? [], "rpc", site)),
  ),
  broadcast: memoize((fn: FunctionInfo) =>
    callsNamed(fn, ...DELEGATE_FIRING).flatMap((site) => {
      const delegate = site.expression.receiver && propertyOf(fn, site.expression.receiver);
      return delegate ? edgesTo(handlersOf(delegate), "broadcast", site) : [];
    }),
  ),
  binding: memoize((fn: FunctionInfo) =>
    boundIn(fn).map(({ binding: { kind, site }, callee }) => ({ kind, site, callee })),
  ),
};

const EDGES_IN: Edges = {
  call: memoize((callee: FunctionInfo) => edgesFrom(callersOf(callee), "call", callee)),
  rpc: memoize((callee: FunctionInfo) => edgesFrom(callee.rpc ? sendersOf(callee.rpc) : [], "rpc", callee)),
  broadcast: memoize((callee: FunctionInfo) =>
    bindingsOf(callee).flatMap((binding) => {
      const delegate = delegateOf(binding);
      return delegate ? edgesFrom(firingsOf(delegate), "broadcast", callee) : [];
    }),
  ),
  binding: memoize((callee: FunctionInfo) => bindingsOf(callee).map(({ kind, site }) => ({ kind, site, callee }))),
};

function edgesTo(callees: readonly FunctionInfo[], kind: EdgeKind, site: Site): CallEdge[] {
  return callees.map((callee) => ({ kind, site, callee }));
}

function edgesFrom(sites: readonly Site[], kind: EdgeKind, callee: FunctionInfo): CallEdge[] {
  return sites.map((site) => ({ kind, site, callee }));
}

/** The functions that the project's C++ binds to one of its own delegates. */
export const handlersOf: (delegate: Property) => readonly FunctionInfo[] = memoize((delegate: Property) =>
  usersOf(delegate)
    .flatMap(boundIn)
    .flatMap(({ binding, callee }) => (delegateOf(binding) === delegate ? [callee] : [])),
);

const boundIn = memoize((fn: FunctionInfo): { binding: Binding; callee: FunctionInfo }[] =>
  flowOf(fn).sites.flatMap((site) =>
    functionsReferredTo(fn, site.expression).flatMap((callee) => {
      const binding = bindingAround(site);
      return binding ? [{ binding, callee }] : [];
    }),
  ),
);

function delegateOf({ site, delegate }: Binding): Property | undefined {
  return delegate && propertyOf(site.fn, delegate);
}
