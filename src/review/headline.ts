import type { Headline } from "../diagnostic/rule.ts";
import type { Finding, Report } from "./report.ts";
import { blockingFindings, isOpen } from "./verdict.ts";

/** The three counts that open every report. */
export interface HeadlineCounts {
  /** Server RPCs with no real validator: in a review, those that the change adds or strips, allowed or not. */
  readonly unvalidatedRpcs: number;
  /** Those of them that have a finding which blocks, of any rule. */
  readonly blockingRpcs: number;
  readonly multicastForState: number;
  readonly missingRemovals: number;
}

export function headlineCounts(report: Report): HeadlineCounts {
  const open = report.findings.filter(isOpen);
  const countedAs = (headline: Headline, findings: readonly Finding[] = open): Finding[] =>
    findings.filter(({ countsAs }) => countsAs?.includes(headline));
  const nameOf = (rpc: { readonly class: string; readonly symbol: string }): string => `${rpc.class}::${rpc.symbol}`;

  // The surface has them whichever rules are on, but only findings show a scan's, or a validator that is overridden.
  const onSurface = report.surface.filter(({ isUnvalidated }) => isUnvalidated).map(nameOf);
  const found = new Set(countedAs("unvalidated-rpc", [...open, ...report.allowed]).map(nameOf));
  const rpcs = [...onSurface, ...[...found].filter((name) => !onSurface.includes(name))];
  const blocked = new Set(blockingFindings(report).map(nameOf));
  return {
    unvalidatedRpcs: rpcs.length,
    blockingRpcs: rpcs.filter((name) => blocked.has(name)).length,
    multicastForState: countedAs("multicast-for-state").length,
    missingRemovals: countedAs("missing-removal").length,
  };
}
