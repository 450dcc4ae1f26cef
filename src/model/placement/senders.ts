import type { Call } from "../../cpp/syntax.ts";
import type { Evidence } from "../../review/report.ts";
import { memoize } from "../../support/memoize.ts";
import { code } from "../../support/prose.ts";
import type { Machines } from "../../unreal/machines.ts";
import { rpcCalledBy } from "../calls.ts";
import { effectsOf } from "../effects/effects.ts";
import type { FunctionInfo } from "../function-info.ts";
import { rpcNames } from "../network.ts";
import type { Project } from "../project.ts";
import { guardedTo } from "../reach/reach.ts";
import type { Rpc } from "../rpc.ts";
import { callsNamed, type Site } from "../sites.ts";

/** A call of an RPC. */
export interface Send {
  readonly site: Site<Call>;
  readonly rpc: Rpc;
}

export const allRpcNames: (project: Project) => ReadonlySet<string> = memoize(
  (project: Project) => new Set(rpcNames(project, "server", "client", "multicast")),
);

/** The RPCs that a function calls itself, in order. */
export const sendsIn: (fn: FunctionInfo) => readonly Send[] = memoize((fn: FunctionInfo) => {
  const names = allRpcNames(fn.project);
  return callsNamed(fn, ...[...fn.words].filter((word) => names.has(word))).flatMap((site) => {
    const rpc = rpcCalledBy(fn, site.expression);
    return rpc ? [{ site, rpc }] : [];
  });
});

/** Whether the function calls a Server RPC on one of these machines, so that what else it does there is prediction. */
export function asksServer(fn: FunctionInfo, machines: Machines): boolean {
  return sendsIn(fn).some(({ site, rpc }) => rpc.kind === "server" && (guardedTo(site) & machines) !== 0);
}

export function callEvidence({ fn, expression, path, line }: Site<Call>): Evidence {
  return { path, line, note: `${code(fn.symbol)} calls ${code(expression.name)}` };
}

/** The function also asks the server to send this RPC, so its own call only runs the body early. */
export function isPredicted({ site, rpc }: Send): boolean {
  return sendsIn(site.fn)
    .flatMap((other) => (other.rpc.kind === "server" ? other.rpc.implementations : []))
    .flatMap(effectsOf)
    .some((effect) => effect.kind === "rpc" && effect.rpc === rpc);
}
