import { memoizePair } from "../../support/memoize.ts";
import { STAKE_NAME } from "../../unreal/conventions/blueprints.ts";
import type { ClientFlow } from "../client-data/coverage.ts";
import { parameterFlowsOf } from "../client-data/entry.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";
import type { GraphNode, Pin } from "./graph.ts";
import { nativeOwnerOf } from "./members.ts";
import { type Sink, type UseKind, worstOf } from "./sink.ts";

/** The C++ body that a call runs, when the repository has it. */
export function nativeBodyOf(call: GraphNode): FunctionInfo | undefined {
  const declarer = nativeOwnerOf(call)?.declarerOf(call.name);
  return declarer?.definitionsOf(call.name)[0] ?? declarer?.definitionsOf(`${call.name}_Implementation`)[0];
}

/** The worst that C++ does with an argument, unchecked. A pin has the name of its parameter. */
export function nativeSinkOf(body: FunctionInfo, argument: Pin): Sink | undefined {
  const position = (body.declaration ?? body.definition).parameters.findIndex(({ name }) => name === argument.name);
  // An RPC's validator runs however it is called, and that RPC's own findings say whether it is enough.
  return position < 0 || body.rpc?.hasValidationSpecifier ? undefined : worstSinkOf(body, position);
}

const worstSinkOf: (body: FunctionInfo, position: number) => Sink | undefined = memoizePair(
  (body: FunctionInfo, position: number) =>
    worstOf(
      parameterFlowsOf(body, [position]).flatMap((flow): Sink | [] => {
        const { target, path, line } = flow.sink;
        const kind = flow.missing === "unchecked" || flow.missing === "only-total" ? kindOf(flow) : undefined;
        return kind ? { kind, name: target, site: { path, line } } : [];
      }),
    ),
);

function kindOf({ sink: { kind, role, target, properties = [] }, input }: ClientFlow): UseKind | undefined {
  if (kind === "damage")
    return role === "amount" ? "damage" : role === "target" ? "victim" : role === "origin" ? "shot" : undefined;
  if (kind === "move") return "move";
  if (input.kind !== "number") return undefined;
  if (kind === "grant" || (kind === "write" && STAKE_NAME.test(target))) return "stake";
  return kind === "write" && properties.some(({ isReplicated }) => isReplicated) ? "replicated" : undefined;
}
