import { closest } from "fastest-levenshtein";

/** The valid name that a mistyped one most likely meant. `names` are lowercase, and there is at least one. */
export function nearestName(typed: string, names: readonly string[]): string {
  const wanted = typed
    .replace(/([a-z])([A-Z])/g, "$1-$2")
    .replaceAll("_", "-")
    .toLowerCase();
  const holding = wanted.length >= 3 ? names.filter((name) => name.includes(wanted)) : [];
  return closest(wanted, holding.length > 0 ? holding : names);
}
