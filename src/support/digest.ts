import { createHash } from "node:crypto";

/** Sixteen hex digits. Posted comments and descriptions store these, so the recipe must never change. */
export function digest(...parts: readonly string[]): string {
  return createHash("sha256").update(parts.join("\0")).digest("hex").slice(0, 16);
}
