import { AUTHORITY_SWITCH, AUTHORITY_TEST, LOCAL_CONTROL_TEST } from "../../unreal/blueprint-nodes.ts";
import { feedersOf, type GraphNode, type Pin } from "./graph.ts";

export type Side = "server" | "client";

const MAX_DEPTH = 6;

/** The only side that leaves a node by this exit, when the node tests for authority. */
export function sideTaking(exit: Pin): Side | undefined {
  const { node } = exit;
  if (node.name === AUTHORITY_SWITCH) return exit.name === "Authority" ? "server" : "client";
  return node.kind === "IfThenElse" ? sideWhen(node.input("Condition"), exit.name === "then", 0) : undefined;
}

function sideWhen(input: Pin | undefined, value: boolean, depth: number): Side | undefined {
  const node = input?.source?.node;
  if (!node || depth > MAX_DEPTH) return undefined;
  // A listen server is no dedicated one either.
  if (AUTHORITY_TEST.test(node.name))
    return value ? "server" : node.name === "IsDedicatedServer" ? undefined : "client";
  if (node.name === "Not_PreBool") return sideWhen(node.input("A"), !value, depth + 1);
  const operands = node.name === (value ? "BooleanAND" : "BooleanOR") ? node.inputs.slice(0, 8) : [];
  return operands.map((operand) => sideWhen(operand, value, depth + 1)).find(Boolean);
}

/** It asks only which machine this is, and so goes the same way each time. */
export function isMachineTest(node: GraphNode): boolean {
  if (node.name === AUTHORITY_SWITCH) return true;
  const tests = feedersOf(node.kind === "IfThenElse" ? node.inputs : []).filter(
    (feeder) => feeder.results[0]?.type.category === "bool" && !/^(?:Not_PreBool|Boolean\w+|)$/.test(feeder.name),
  );
  return tests.length > 0 && tests.every(({ name }) => AUTHORITY_TEST.test(name) || LOCAL_CONTROL_TEST.test(name));
}
