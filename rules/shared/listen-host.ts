import type { Violation } from "../../src/diagnostic/violation.ts";
import { dedicatedOnlyTargetOf, type Located } from "../../src/model/index.ts";

/** Harm that needs a listen server is a notice in a game that shows none. */
export function unlessDedicated(subject: Located, violation: Violation): Violation {
  const target = violation.severity === "notice" ? undefined : dedicatedOnlyTargetOf(subject);
  if (!target) return violation;
  const note =
    "The game builds a dedicated server, and no C++ lets a player host. If one can, set `listen-server: true` in the config";
  return { ...violation, severity: "notice", evidence: [...(violation.evidence ?? []), { ...target, note }] };
}
