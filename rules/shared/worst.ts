import { SEVERITY_RANK, type Severity } from "../../src/diagnostic/violation.ts";

/** The most severe, and the first among equals. One function gets one comment for one mistake. */
export function worstOf<Item extends { readonly severity: Severity }>(items: readonly Item[]): Item[] {
  return items.toSorted((left, right) => SEVERITY_RANK[right.severity] - SEVERITY_RANK[left.severity]).slice(0, 1);
}
