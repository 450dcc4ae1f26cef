import { unique } from "../../support/collections.ts";
import type { Project } from "../project.ts";

/**
 * The names that a global pattern finds in the repository's text: its first group, or else the whole match.
 * It gives triggers to a rule that knows a name only by its form. Nothing is parsed.
 */
export function namesSpelled(project: Project, pattern: RegExp): string[] {
  return unique(
    project.files.flatMap(({ source }) => [...source.text.matchAll(pattern)].map((match) => match[1] ?? match[0])),
  );
}
