import type { RuleId } from "../catalogue.ts";

export interface ItemDefinition {
  readonly id: string;
  readonly title: string;
  /** The rules whose findings decide it. */
  readonly rules: readonly RuleId[];
}

export const CHECKLIST_ITEMS = [
  { id: "authority-table", title: "Each fact's owner is written down", rules: ["authority-table-drift"] },
  { id: "fact-classified", title: "Each fact is predicted, replicated or validated", rules: ["authority-table-drift"] },
  {
    id: "mutators-guarded",
    title: "Mutators guard themselves",
    rules: ["unguarded-replicated-write", "outcome-without-authority"],
  },
  {
    id: "rpcs-validated",
    title: "Server RPCs have real validation",
    rules: [
      "server-rpc-unvalidated",
      "validate-always-true",
      "validate-never-called",
      "validate-kicks-on-game-state",
      "rpc-argument-unchecked",
      "client-trusted-movement",
    ],
  },
  { id: "damage-inputs", title: "No damage input comes from the client", rules: ["client-damage-input"] },
  { id: "hit-model", title: "The hit registration model is written down", rules: [] },
  { id: "cheats-compiled-out", title: "Cheats are absent from shipping", rules: ["cheat-in-shipping"] },
  { id: "errors-deny", title: "Error paths deny", rules: ["fail-open-check", "validation-stub"] },
  {
    id: "replication-chosen",
    title: "Replication mode and cull distance are chosen per class",
    rules: ["replication-cost"],
  },
  { id: "fast-array-callbacks", title: "Fast array callbacks are complete", rules: ["fast-array-callbacks"] },
  { id: "removals", title: "Each addition has its removal", rules: ["missing-removal"] },
  {
    id: "dedicated-server-tested",
    title: "Tested on a dedicated server, with a remote client, under latency",
    rules: [],
  },
  {
    id: "blueprint-authority-only",
    title: "BlueprintAuthorityOnly is not relied on",
    rules: ["blueprint-authority-only"],
  },
] as const satisfies readonly ItemDefinition[];

export type ItemId = (typeof CHECKLIST_ITEMS)[number]["id"];
