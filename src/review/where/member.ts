import { type Carrier, deliveryOf, type Property, readersOf, type Site } from "../../model/index.ts";
import { groupBy, unique, uniqueBy } from "../../support/collections.ts";
import { code } from "../../support/prose.ts";
import { LIFETIME_FUNCTION } from "../../unreal/registration.ts";
import type { MemberAnswer, Travel } from "./answer.ts";
import { accessAt, namesOf, phraseOf } from "./machines.ts";

const WHY_NOT_SENT: Readonly<Record<Extract<Carrier, { kind: "none" }>["reason"], string>> = {
  "not-marked": "it is not marked for replication",
  "not-registered": `it is marked, but ${code(LIFETIME_FUNCTION)} does not register it`,
  "class-not-replicated": "it is marked, but nothing in C++ makes its class replicate",
};

export function aboutMember(property: Property): MemberAnswer {
  const { changes, uses, isOpenToBlueprint } = deliveryOf(property);
  const lineOf = ({ path, line }: Site): string => `${path}:${line}`;
  const usesByLine = groupBy(uses, ({ read }) => lineOf(read));
  const reads = readersOf(property).filter(({ fn }) => fn.name !== LIFETIME_FUNCTION);
  return {
    kind: "member",
    class: property.owner.name,
    symbol: property.name,
    path: property.path,
    line: property.line,
    writers: uniqueBy(
      changes.map(({ site }) => site),
      lineOf,
    ).map(accessAt),
    travel: travelOf(property),
    readers: uniqueBy(reads, lineOf).map((site) => ({
      ...accessAt(site),
      purposes: unique((usesByLine.get(lineOf(site)) ?? []).map(({ purpose }) => purpose)).sort(),
    })),
    isOpenToBlueprint,
  };
}

function travelOf(property: Property): Travel {
  const { carrier, receivers } = deliveryOf(property);
  const base = { kind: carrier.kind, receivers: namesOf(receivers) };
  if (carrier.kind === "none")
    return { ...base, summary: `Each machine keeps its own copy: ${WHY_NOT_SENT[carrier.reason]}.` };
  if (carrier.kind === "struct")
    return { ...base, summary: `It goes wherever ${code(property.owner.name)} is replicated or sent.` };

  const { condition = "COND_None", site } = carrier.registration ?? {};
  const notify = property.notifyName;
  const route = receivers ? `It replicates from the server to ${phraseOf(receivers)}` : "Its changes reach no client";
  return {
    ...base,
    condition,
    notify,
    summary: `${route}${condition === "COND_None" ? "" : ` (${code(condition)})`}.${notify ? ` ${code(notify)} runs where it arrives.` : ""}`,
    registeredAt: site && { path: site.path, line: site.line },
  };
}
