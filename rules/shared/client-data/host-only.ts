import { flowOf, guardedTo, type Sink } from "../../../src/model/index.ts";
import { PRIVILEGE_NAME } from "../../../src/unreal/conventions/client-data.ts";
import { SERVER_FOR_REMOTE } from "../../../src/unreal/machines.ts";
import { requiredOnTheWay } from "./chain.ts";

/** The right that the server asks of the sender first. */
export function privilegeFor(sink: Sink): string | undefined {
  return sink.storedIn ? undefined : requiredOnTheWay(sink, PRIVILEGE_NAME);
}

/** On the server, `IsLocalController()` and its kin hold only for the listen host, who needs no RPC to cheat. */
export function isForHostOnly({ taint, fn, entry }: Sink): boolean {
  const body = taint.trail[0]?.fn ?? fn;
  const sites = body?.path === entry.path ? flowOf(body).sites.filter(({ line }) => line === entry.line) : [];
  const acts = sites.filter(({ expression, parent }) => !parent && expression.kind !== "name");
  return acts.length > 0 && acts.every((site) => !(guardedTo(site) & SERVER_FOR_REMOTE));
}
