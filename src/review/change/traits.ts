import type { Prose } from "../../diagnostic/violation.ts";
import { unique } from "../../support/collections.ts";

/** One thing that the wire or a cheater can tell about an RPC or a property. */
export interface Trait {
  readonly words: Prose;
  /** Where the words hold something that makes no difference, such as a parameter's name: the rest. */
  readonly essence?: string;
}

export const DIRECTIONS = {
  server: "client to server",
  client: "server to owner",
  multicast: "server to everyone",
} as const;

/** `within` says what has changed in a trait whose essence has not. */
export function differencesBetween<Kind extends Trait>(
  before: ReadonlyMap<string, Kind>,
  after: ReadonlyMap<string, Kind>,
  within: (was: Kind, now: Kind) => Prose[] = () => [],
): Prose[] {
  return unique([...after.keys(), ...before.keys()]).flatMap((key) => {
    const [was, now] = [before.get(key), after.get(key)];
    if (!was || !now) return was ? `loses ${was.words}` : `gains ${now?.words}`;
    const isSame = (was.essence ?? was.words) === (now.essence ?? now.words);
    return isSame ? within(was, now) : `now ${now.words} (was ${was.words})`;
  });
}
