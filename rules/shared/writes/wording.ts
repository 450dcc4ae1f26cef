import type { Evidence } from "../../../src/diagnostic/violation.ts";
import {
  callerActingOnFalse,
  type FunctionInfo,
  hasWorkForClients,
  machinesPassing,
  type Path,
  type Site,
  testsIn,
} from "../../../src/model/index.ts";
import { code } from "../../../src/support/prose.ts";
import { CLIENTS, describeMachines, EVERYWHERE, isWithin, LOCAL_PLAYER } from "../../../src/unreal/machines.ts";
import { nameBeside, routeEvidence } from "../evidence.ts";
import { authorityTestFor, earlyReturnFor } from "../guard-advice.ts";

/** The key under which the rules about a missing authority test report one mistake. */
export const MISSING_GUARD = "authority";

/** Ends the advice of each rule whose harm falls on a listen host alone. */
export const IF_DEDICATED = "If the game runs only on dedicated servers, set `listen-server: false` in the config.";

/** Ends the advice of each rule whose harm falls on a late joiner alone. */
export const IF_NO_LATE_JOIN = "If nobody joins in mid-match, set `late-join: false` in the config.";

/** "on the owning client, from `Jump`"; "on clients, when `OnComponentHit` fires". */
export function describePath(path: Path): string {
  return `on ${describeMachines(path.route.machines)}${describeStart(path)}`;
}

/** What sets a path off, after a comma. A function that only binds the handler does not. */
export function describeStart({ site, route: { start, steps } }: Path): string {
  const bound = steps.findLast(({ entrance }) => entrance.binding);
  if (!bound) return steps.length > 0 ? `, from ${nameBeside(site.fn, start)}` : "";
  const { kind, delegate } = bound.entrance.binding ?? {};
  if (delegate && "name" in delegate) return `, when ${code(delegate.name)} fires`;
  if (kind === "timer") return `, on a timer that ${nameBeside(site.fn, bound.entrance.site.fn)} sets`;
  return bound.fn === site.fn ? "" : `, from ${nameBeside(site.fn, bound.fn)}`;
}

/** What stands between clients and a line that they can come to. */
export function describeGuard({ fn, conditions }: Site): string {
  const hasTest = testsIn(conditions).some((test) => machinesPassing(fn, [test]) !== EVERYWHERE);
  return hasTest ? "behind a test that lets some clients through" : "with no authority test";
}

export function pathEvidence(path: Path | undefined, { path: file, line }: Site, note: string): Evidence[] {
  return [...(path ? routeEvidence(path.route) : []), { path: file, line, note }];
}

/** How to keep clients from the top of a function. */
export function adviseEarlyReturn(fn: FunctionInfo): string {
  const statement = earlyReturnFor(fn);
  if (statement) return `Start ${code(fn.symbol)} with ${code(statement)}.`;
  return hasNoObject(fn)
    ? `Have ${code(fn.symbol)} return early when the world's \`GetNetMode()\` is \`NM_Client\`.`
    : `Have ${code(fn.symbol)} return early unless the owning actor's \`HasAuthority()\` is true.`;
}

/** How to guard a mutator: as a whole, unless clients may need the rest of it. `fn` is `entry` or its helper. */
export function adviseGuard(entry: FunctionInfo, fn: FunctionInfo, what: string): string {
  return hasWorkForClients(entry)
    ? `${adviseBranch(fn, what)} Do not return early: clients may need the rest of ${code(entry.symbol)}.`
    : `${adviseEarlyReturn(entry)}${warnOfRefusal(entry)}`;
}

function warnOfRefusal(entry: FunctionInfo): string {
  const caller = callerActingOnFalse(entry);
  return caller ? ` Keep clients out of ${code(caller.symbol)} too: it acts on a result of \`false\`.` : "";
}

/** How to keep clients from one statement of a function that they also need. */
export function adviseOnPath(fn: FunctionInfo, path: Path, what: string): string {
  if (path.route.origin.kind === "client-rpc" || path.occasion === "notify" || path.occasion === "multicast-rpc")
    return `Move ${what} to the server's code, and let the result replicate.`;
  const { machines, start } = path.route;
  // What only binds a handler has nothing to send yet, and a tick would send every frame.
  if (isWithin(machines, LOCAL_PLAYER) && (path.occasion === "delegate" || path.occasion === "tick"))
    return `Move ${what} to the server: let it work the result out itself, or tell it by Server RPC when something changes.`;
  // The server never takes this path for a remote player, so a guard alone would lose the action.
  if (isWithin(machines, LOCAL_PLAYER))
    return start === fn
      ? `Send a Server RPC from here, and move ${what} into it.`
      : `Have ${code(start.symbol)} send a Server RPC, and ${
          hasWorkForClients(fn) ? `move ${what} into it` : `call ${code(fn.symbol)} only from that`
        }.`;
  if (isWithin(machines, CLIENTS))
    return `Move ${what} to the server's side of the test, and let the result replicate.`;
  return adviseBranch(fn, what);
}

function adviseBranch(fn: FunctionInfo, what: string): string {
  const test = authorityTestFor(fn);
  if (test) return `Put ${what} inside ${code(`if (${test})`)}.`;
  return hasNoObject(fn)
    ? `Put ${what} behind a test that the world's \`GetNetMode()\` is not \`NM_Client\`.`
    : `Put ${what} behind a test of the owning actor's \`HasAuthority()\`.`;
}

function hasNoObject({ className, declaration }: FunctionInfo): boolean {
  return className === "" || declaration?.isStatic === true;
}
