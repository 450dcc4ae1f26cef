import type { Evidence } from "../../../src/diagnostic/violation.ts";
import { type Blueprint, chainTo, type GraphNode, type GraphStep } from "../../../src/model/index.ts";
import type { Place } from "../../../src/support/place.ts";
import { code } from "../../../src/support/prose.ts";

const MOST_NODES = 9;
const TITLES: Readonly<Record<string, (name: string) => string>> = {
  Event: (name) => `Event ${name.replace(/^Receive/, "")}`,
  VariableSet: (name) => `Set ${name}`,
  VariableGet: (name) => `Get ${name}`,
  DynamicCast: (name) => `Cast To ${name.replace(/_C$/, "")}`,
  IfThenElse: () => "Branch",
  ExecutionSequence: () => "Sequence",
  SpawnActorFromClass: () => "SpawnActor",
  InputKey: (name) => `Key ${name}`,
  InputAction: (name) => `InputAction ${name}`,
  InputAxisEvent: (name) => `InputAxis ${name}`,
};

export function wholeFile({ path }: Blueprint): Place {
  return { path, line: 0 };
}

/** Near enough to the node's title in the editor to find it by. */
export function titleOf({ kind, name }: GraphNode): string {
  return code(TITLES[kind]?.(name) ?? (name.replace(/^K2_/, "") || kind));
}

/** The nodes from the entry to this step, one note for each asset on the way, since a reviewer cannot see them. */
export function chainEvidence(last: GraphStep): Evidence[] {
  const chain = chainTo(last);
  const stretches: { readonly blueprint: Blueprint; readonly titles: string[] }[] = [];
  for (const [index, { node, frame, exit }] of chain.entries()) {
    const isEcho = frame.caller !== undefined && !exit && frame.caller.node.blueprint === node.blueprint;
    if (isEcho || node.kind === "Tunnel") continue;
    if (stretches.at(-1)?.blueprint !== node.blueprint) stretches.push({ blueprint: node.blueprint, titles: [] });
    stretches.at(-1)?.titles.push(titleOf(node) + exitNote(node, chain[index + 1]));
  }
  return stretches.map(({ blueprint, titles }) => {
    const hidden = titles.length - MOST_NODES + 1;
    const shown = hidden > 1 ? titles.toSpliced(4, hidden, `${hidden} more nodes`) : titles;
    return { ...wholeFile(blueprint), note: shown.join(" → ") };
  });
}

function exitNote(node: GraphNode, next: GraphStep | undefined): string {
  const exit = next?.exit?.node === node ? next.exit.name : undefined;
  if (node.kind === "IfThenElse" && exit) return exit === "then" ? " (true)" : " (false)";
  return exit && exit !== "then" && node.exits.length > 1 ? ` (${code(exit)})` : "";
}
