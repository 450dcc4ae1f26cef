import { hash } from "node:crypto";
import type { Snapshot } from "../source/snapshot.ts";
import { memoize } from "../support/memoize.ts";

/** Equal for two snapshots only if all that they hold is. A file's own id stands for its contents. */
export const contentIdOf: (snapshot: Snapshot) => string = memoize((snapshot: Snapshot) =>
  hash("sha256", JSON.stringify(snapshot, withoutContents)),
);

function withoutContents(this: object, key: string, value: unknown): unknown {
  return "id" in this && (key === "text" || key === "bytes") ? undefined : value;
}
