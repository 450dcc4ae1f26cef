import { memoize } from "../../support/memoize.ts";
import { ENGINE_SERVER_RPCS, MOVEMENT_RPC } from "../../unreal/client-data.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";
import type { Project } from "../symbols/project.ts";
import { namesSpelled } from "../symbols/spelled.ts";
import type { ClientFlow } from "./coverage.ts";
import { parameterFlowsOf } from "./entry.ts";
import { mayShip } from "./validation.ts";

const SERVER_BODY = /\b(Server\w+_Implementation)\b/g;

/** The body of a Server RPC that a class outside the repository declares. */
export interface InheritedRpc {
  /** The engine's class that declares it. Without one, only its name says that it is an RPC. */
  readonly declarer: string | undefined;
  readonly flows: readonly ClientFlow[];
}

/** For a rule's triggers: nothing is parsed. */
export const serverBodyNames: (project: Project) => readonly string[] = memoize((project: Project) =>
  namesSpelled(project, SERVER_BODY),
);

export function inheritedRpcOf(fn: FunctionInfo): InheritedRpc | undefined {
  const { name, symbol, owner } = fn;
  if (!/^Server\w+_Implementation$/.test(name) || MOVEMENT_RPC.test(symbol)) return undefined;
  if (!owner || owner.declarerOf(symbol) || fn.rpc || !mayShip(fn)) return undefined;
  const declarer = [...ENGINE_SERVER_RPCS].find(([base, names]) => names.includes(symbol) && owner.isA(base))?.[0];
  if (!declarer && !owner.declarationsOf(name).some(({ isOverride }) => isOverride)) return undefined;
  const [validator] = owner.lineage.flatMap((info) => info.definitionsOf(`${symbol}_Validate`)).filter(mayShip);
  const flows = parameterFlowsOf(fn, [...fn.definition.parameters.keys()], validator);
  // What the base's own body does with the arguments is the base's business.
  return { declarer, flows: flows.filter(({ sink }) => sink.kind !== "unknown" || sink.target !== name) };
}
