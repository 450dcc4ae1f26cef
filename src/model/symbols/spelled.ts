import type { SourceFile } from "../../source/snapshot.ts";
import { unique } from "../../support/collections.ts";
import { memoizePair } from "../../support/memoize.ts";
import type { Project } from "./project.ts";

/**
 * The names that a global pattern finds in the repository's text: its first group, or else the whole match.
 * It gives triggers to a rule that knows a name only by its form. Nothing is parsed.
 */
export function namesSpelled(project: Project, pattern: RegExp): string[] {
  return unique(project.files.flatMap(({ source }) => namesIn(source, pattern)));
}

/** By source file, so that the base and the head share the search. */
const namesIn = memoizePair(({ text }: SourceFile, pattern: RegExp): readonly string[] =>
  [...text.matchAll(pattern)].map((match) => match[1] ?? match[0]),
);
