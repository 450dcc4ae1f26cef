import { flowOf, guardedTo, type Sink } from "../../../src/model/index.ts";
import { SERVER_FOR_REMOTE } from "../../../src/unreal/machines.ts";

/** On the server, `IsLocalController()` and its kin hold only for the listen host, who needs no RPC to cheat. */
export function isForHostOnly({ taint, fn, entry }: Sink): boolean {
  const body = taint.trail[0]?.fn ?? fn;
  const sites = body?.path === entry.path ? flowOf(body).sites.filter(({ line }) => line === entry.line) : [];
  const acts = sites.filter(({ expression, parent }) => !parent && expression.kind !== "name");
  return acts.length > 0 && acts.every((site) => !(guardedTo(site) & SERVER_FOR_REMOTE));
}
