import { digest } from "../support/digest.ts";

export interface Identity {
  readonly rule: string;
  readonly class: string;
  readonly symbol: string;
  readonly about: string;
}

/** Posted comments store fingerprints, so a change to their recipe needs a new version and a migration. */
const FINGERPRINT_VERSION = "1";

/** `occurrence` counts the earlier findings of the same identity. */
export function fingerprintOf(identity: Identity, occurrence: number): string {
  return digest(
    FINGERPRINT_VERSION,
    identity.rule,
    identity.class,
    identity.symbol,
    identity.about,
    String(occurrence),
  );
}
