import { CppFile } from "../../facts/cpp/cpp-file.ts";
import type { SourceFile } from "../../source/snapshot.ts";
import { counters } from "../../support/counters.ts";

/** Characters of source kept parsed between reviews. Parsed code takes about twenty times its text. */
const MAX_CHARACTERS = 6_000_000;

/** Least recently used first. */
const parsed = new Map<string, CppFile>();
let characters = 0;

/** Equal texts share one parse: between the base and the head, and between the reviews of a long-lived process. */
export function cppFileOf({ id, text }: SourceFile): CppFile {
  const file = parsed.get(id) ?? new CppFile(text);
  if (!parsed.delete(id)) {
    characters += text.length;
    counters.blobsParsed++;
  }
  parsed.set(id, file);
  return file;
}

/** Call between reviews, never during one: a review relies on the base and the head sharing their parses. */
export function trimParseCache(): void {
  for (const [id, file] of parsed) {
    if (characters <= MAX_CHARACTERS) return;
    parsed.delete(id);
    characters -= file.text.length;
  }
}
