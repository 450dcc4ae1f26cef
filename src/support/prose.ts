const MAX_CODE_LENGTH = 160;

/** Text from the repository as a code span in prose: one line, with no backtick that could end the span. */
export function code(text: string): string {
  const line = text.replace(/`/g, "'").replace(/\s+/g, " ").trim();
  return `\`${line.length > MAX_CODE_LENGTH ? `${line.slice(0, MAX_CODE_LENGTH)}…` : line}\``;
}

/** "a", "a and b", "a, b and c"; past `most` items, "a, b and 3 more". */
export function list(items: readonly string[], most = 4, conjunction = "and"): string {
  const shown = items.length > most ? [...items.slice(0, most - 1), `${items.length - most + 1} more`] : items;
  return shown.length < 2 ? shown.join("") : `${shown.slice(0, -1).join(", ")} ${conjunction} ${shown.at(-1)}`;
}
