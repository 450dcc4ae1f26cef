import { answerRequests } from "../../../src/app/analysis/child.ts";
import { ReviewError } from "../../../src/support/errors.ts";

const hoard: unknown[] = [];

// An analysis process that does what `head` says, and reports on itself.
answerRequests(async ({ head, ensureBlobs }) => {
  if (head === "fetch") await Promise.all([ensureBlobs(["a", "b"]), ensureBlobs(["c"])]);
  if (head === "refuse") throw new ReviewError("The config is broken.");
  if (head === "throw") throw new TypeError("A bug.");
  if (head === "crash") process.exit(7);
  if (head === "keep-much") hoard.push(Buffer.alloc(170 * 2 ** 20, 1));
  if (head === "spin-after-fetch") await ensureBlobs([String(process.pid)]);
  while (head.startsWith("spin"));
  while (head === "fill-heap") hoard.push(new Array(100_000).fill(hoard.length));
  while (head === "fill-native") hoard.push(Buffer.alloc(2 ** 20, 1));
  return { pid: process.pid, env: process.env } as never;
});
