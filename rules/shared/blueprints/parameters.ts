import type { Severity, Violation } from "../../../src/diagnostic/violation.ts";
import { type Blueprint, type UseKind, untestedUsesOf, worstOf } from "../../../src/model/index.ts";
import { groupBy, unique } from "../../../src/support/collections.ts";
import { code } from "../../../src/support/prose.ts";
import { chainEvidence, wholeFile } from "./chain.ts";

export interface UseWording {
  readonly severity?: Severity;
  /** Completes "... `Parameter`, which". */
  readonly effect: (sink: string) => string;
  readonly harm: string;
  readonly advice: string;
}

/** One finding for each Run on Server event whose worst untested use is of a kind that `wording` has. */
export function* parameterViolations(
  blueprint: Blueprint,
  wording: Readonly<Partial<Record<UseKind, UseWording>>>,
): Iterable<Violation> {
  for (const [event, uses] of groupBy(untestedUsesOf(blueprint), (use) => use.event)) {
    const worst = worstOf(uses);
    const words = worst && wording[worst.kind];
    if (!worst || !words) continue;
    const { parameter, name, step, site } = worst;
    yield {
      severity: words.severity ?? "warning",
      at: wholeFile(blueprint),
      symbol: event.name,
      message:
        `The Run on Server event ${code(event.name)} takes ${code(parameter.name)} from the client, and with no test ` +
        `it ${words.effect(code(name.replace(/^K2_/, "")))}. ${words.harm}`,
      advice: words.advice,
      evidence: [
        ...chainEvidence(step),
        ...(site ? [{ ...site, note: `The value is used here, in the C++ behind ${code(step.node.name)}` }] : []),
      ],
      facets: unique(uses.filter(({ kind }) => kind !== "replicated").map(({ kind }) => kind)),
    };
  }
}
