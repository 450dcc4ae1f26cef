// Untouched code that a rule judges by a changed function or member, though it is neither its caller nor its callee.
import { sendersOf } from "../../model/calls/calls.ts";
import { removalWords } from "../../model/effects/pairs.ts";
import type { Site } from "../../model/flow/sites.ts";
import { isSetOutsideCpp } from "../../model/reach/flags.ts";
import { hearsFromServer, sendsIn } from "../../model/reach/senders.ts";
import { lifetimeFunctionOf } from "../../model/setup/registrations.ts";
import { OUTCOME_WORDS } from "../../model/state/outcomes.ts";
import { mayWrite, usersOf } from "../../model/state/writers.ts";
import type { FunctionInfo } from "../../model/symbols/function-info.ts";
import { replicatedNames } from "../../model/symbols/network.ts";
import type { ProjectFile } from "../../model/symbols/project-file.ts";
import type { Property } from "../../model/symbols/property.ts";
import type { Rpc } from "../../model/symbols/rpc.ts";
import { unique } from "../../support/collections.ts";
import { AUTHORITY_WORDS } from "../../unreal/players.ts";
import {
  FUNCTION_RULE_REACH,
  functionsAbove,
  functionsBelow,
  helpersNamedBy,
  networkMethodsNamedBy,
} from "./call-graph.ts";

/** The sender of a Server RPC may do a notify's work for it. */
export function serverBodiesNamedBy({ owner, words }: FunctionInfo): FunctionInfo[] {
  return (owner?.lineage ?? []).flatMap(({ rpcs }) =>
    rpcs.flatMap((rpc) => (rpc.kind === "server" && words.has(rpc.name) ? rpc.implementations : [])),
  );
}

/** It writes a property whose notify or dirty mark is someone's to see to. */
export function mayLeaveWorkToCallers(fn: FunctionInfo): boolean {
  if (!fn.mentionsAny(replicatedNames(fn.project))) return false;
  if (fn.rpc?.kind === "server") return mayWrite(fn, replicatedNames(fn.project));
  const demanding = (fn.owner?.lineage ?? []).flatMap((info) => {
    const isPushed = lifetimeFunctionOf(info)?.words.has("FDoRepLifetimeParams");
    return info.replicatedProperties.filter(({ notifyName, type }) => notifyName || isPushed || /^F/.test(type.name));
  });
  return mayWrite(fn, new Set(demanding.map(({ name }) => name)));
}

/** A client's write behind a test of a member is sure only if clients set that member. Nothing is parsed. */
export function writersWaitingOn(member: Property): FunctionInfo[] {
  if (member.isReplicated || isSetOutsideCpp(member)) return [];
  const below = (fn: FunctionInfo): FunctionInfo[] => [fn, ...helpersNamedBy(fn), ...networkMethodsNamedBy(fn)];
  const isTested = (file: ProjectFile, start: number): boolean =>
    /(?:\bif\s*\(|&&|\|\||!|\bIsValid\s*\(|[=!]=)\s*$/.test(file.cpp.code.slice(Math.max(0, start - 30), start));
  return unique(unique(usersOf(member, isTested).flatMap(below)).flatMap(below)).filter(
    (fn) => fn.mentionsAny(OUTCOME_WORDS) || mayWrite(fn, replicatedNames(fn.project)),
  );
}

/** A helper removes whatever its callers name. */
export function removersBelow(sites: readonly Site[]): FunctionInfo[] {
  const helpers = unique(sites.flatMap(functionsBelow));
  return unique([...helpers, ...helpers.flatMap(helpersNamedBy)]).filter((helper) =>
    helper.mentionsAny(removalWords(helper.project)),
  );
}

/** An RPC is judged by its senders too: by what they pass, test and write, and by where they run. */
export function rpcsSentBy(fn: FunctionInfo): Rpc[] {
  return sendsIn(fn).map(({ rpc }) => rpc);
}

/** A notify or Client RPC that calls one of the server's RPCs is judged by whether the server sends it too. */
export function replayersOf(fn: FunctionInfo): FunctionInfo[] {
  const outgoing = rpcsSentBy(fn).filter(({ kind }) => kind !== "server");
  return outgoing.flatMap((rpc) => sendersOf(rpc).map((site) => site.fn)).filter(hearsFromServer);
}

/** A caller that keeps an effect from the host is judged by whether the host reaches that effect another way. */
export function guardedCallersOf(fn: FunctionInfo): FunctionInfo[] {
  let above = [fn];
  for (let depth = 0; depth < FUNCTION_RULE_REACH; depth++)
    above = unique([...above, ...above.flatMap(functionsAbove)]);
  return above.filter((caller) => caller.mentionsAny(AUTHORITY_WORDS));
}
