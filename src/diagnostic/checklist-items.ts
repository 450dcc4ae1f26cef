export const CHECKLIST_ITEMS = [
  { id: "authority-table", title: "Each fact's owner is written down" },
  { id: "fact-classified", title: "Each fact is predicted, replicated or validated" },
  { id: "mutators-guarded", title: "Mutators guard themselves" },
  { id: "rpcs-validated", title: "Server RPCs have real validation" },
  { id: "damage-inputs", title: "No damage input comes from the client" },
  { id: "hit-model", title: "The hit registration model is written down" },
  { id: "cheats-compiled-out", title: "Cheats are absent from shipping" },
  { id: "errors-deny", title: "Error paths deny" },
  { id: "replication-chosen", title: "Replication mode and cull distance are chosen per class" },
  { id: "fast-array-callbacks", title: "Fast array callbacks are complete" },
  { id: "removals", title: "Each addition has its removal" },
  { id: "dedicated-server-tested", title: "Tested on a dedicated server, with a remote client, under latency" },
  { id: "blueprint-authority-only", title: "BlueprintAuthorityOnly is not relied on" },
] as const;

export type ItemDefinition = (typeof CHECKLIST_ITEMS)[number];
export type ItemId = ItemDefinition["id"];
