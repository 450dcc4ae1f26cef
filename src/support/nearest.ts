import { closest, distance } from "fastest-levenshtein";

/** The valid name that a mistyped one most likely meant. `names` are lowercase, and there is at least one. */
export function nearestName(typed: string, names: readonly string[]): string {
  const wanted = typed
    .replace(/([a-z])([A-Z])/g, "$1-$2")
    .replaceAll("_", "-")
    .toLowerCase();
  const holding = wanted.length >= 3 ? names.filter((name) => name.includes(wanted)) : [];
  return closest(wanted, holding.length > 0 ? holding : names);
}

/** The one of the code's own names that a typing slip would explain, if any. */
export function closestName(typed: string, names: readonly string[]): string | undefined {
  const best = names.length > 0 ? closest(typed, names) : undefined;
  return best !== undefined && distance(typed.toLowerCase(), best.toLowerCase()) <= Math.max(2, typed.length / 3)
    ? best
    : undefined;
}
