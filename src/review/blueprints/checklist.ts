import type { ItemId } from "../../diagnostic/checklist-items.ts";
import type { Prose } from "../../diagnostic/violation.ts";
import { unique } from "../../support/collections.ts";
import { digest } from "../../support/digest.ts";
import { code, list } from "../../support/prose.ts";
import { rulesBehind } from "../catalogue.ts";
import { PLAY_AS_CLIENT, rejoinCase, resendCase } from "../checklist/test-cases.ts";
import type { ChecklistItem, Finding, SurfaceChange } from "../report.ts";

type Question = readonly [kinds: readonly SurfaceChange["kind"][], ask: (names: string) => Prose];

/** What a person has to see in the editor, since no rule can. */
const QUESTIONS: Readonly<Partial<Record<ItemId, readonly Question[]>>> = {
  "authority-table": [[["replicated-property"], (names) => `See that the authority table says who owns ${names}.`]],
  "fact-classified": [[["replicated-property"], (names) => `Decide for ${names}.`]],
  "rpcs-validated": [
    [
      ["server-rpc"],
      (names) => `A Blueprint event has no validator: see that the graph of ${names} tests the request.`,
    ],
  ],
  "cheats-compiled-out": [
    [["server-rpc"], (names) => `Blueprint events are in every build: no cheat may be in ${names}.`],
  ],
  "replication-chosen": [[["replication-setting"], (names) => `See that the change to ${names} is meant.`]],
  "dedicated-server-tested": [
    [["server-rpc", "client-rpc", "multicast-rpc", "replicated-property", "replication-setting"], () => PLAY_AS_CLIENT],
    [["server-rpc"], resendCase],
    [["multicast-rpc", "replicated-property"], rejoinCase],
  ],
};

/** Adds what changed Blueprints bring to an item. An item that they do not touch keeps its tick. */
export function withBlueprints(
  item: ChecklistItem,
  surface: readonly SurfaceChange[],
  introduced: readonly Finding[],
): ChecklistItem {
  const id = item.id as ItemId;
  const findings = introduced.filter(({ rule }) => rulesBehind(id).includes(rule));
  const asked = (QUESTIONS[id] ?? []).flatMap(([kinds, ask]) => {
    const changes = surface.filter(({ kind, change }) => kinds.includes(kind) && change !== "removed");
    const names = changes.map((it) => code(it.kind === "replication-setting" ? `${it.class}.${it.symbol}` : it.symbol));
    return changes.length > 0 ? { changes, note: ask(list(unique(names).sort(), 3)) } : [];
  });
  if (findings.length + asked.length === 0) return item;

  const failing = findings.filter(({ severity }) => severity !== "notice").map(({ fingerprint }) => fingerprint);
  const hasFailed = item.state === "failed" || failing.length > 0;
  const earlier = hasFailed && item.state !== "failed" ? [] : item.findings;
  const fingerprints = findings.map(({ fingerprint }) => fingerprint);
  const vouched = asked.flatMap(({ changes }) => changes.map((it) => `${it.class} ${it.symbol} ${it.detail}`));
  return {
    ...item,
    state: hasFailed ? "failed" : "confirm",
    findings: [...earlier, ...(hasFailed ? failing : fingerprints)].sort(),
    notes: hasFailed ? [] : unique([...item.notes, ...asked.map(({ note }) => note)]),
    vouchesFor: digest(item.vouchesFor, ...[...fingerprints, ...vouched].sort()),
  };
}
