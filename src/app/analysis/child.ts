import { Worker } from "node:worker_threads";
import type { Report } from "../../review/report.ts";
import { counters } from "../../support/counters.ts";
import { messageOf, ReviewError } from "../../support/errors.ts";
import {
  type AnalysisRequest,
  type Fetcher,
  type LfsFailures,
  OUT_OF_MEMORY,
  type ToChild,
  type ToParent,
} from "./protocol.ts";

type Review = (request: AnalysisRequest & Fetcher) => Promise<Report>;

/**
 * Runs in a thread of its own, because a parse blocks the main one. Node's heap limit does not count the parser's
 * native memory, and nothing else would stop a busy child whose parent was killed.
 */
const WATCHDOG = `
  const { limitBytes, parent, words } = require("node:worker_threads").workerData;
  setInterval(() => {
    const isTooLarge = process.memoryUsage.rss() > limitBytes;
    if (isTooLarge) require("node:fs").writeSync(2, words);
    if (isTooLarge || process.ppid !== parent) process.kill(process.pid, "SIGKILL");
  }, 100);`;

/** Turns this process into one that answers its parent's requests, one at a time, until the parent goes. */
export function answerRequests(review: Review): void {
  const workerData = { limitBytes: Number(process.argv[2]) * 1024 * 1024, parent: process.ppid, words: OUT_OF_MEMORY };
  new Worker(WATCHDOG, { eval: true, execArgv: [], workerData }).unref();

  const send = (message: ToParent): void => void process.send?.(message);
  const blobCalls = new Map<number, (failures: LfsFailures) => void>();
  let lastCall = 0;
  const ask = (message: (call: number) => ToParent): Promise<LfsFailures> =>
    new Promise((resolve) => {
      blobCalls.set(++lastCall, resolve);
      send(message(lastCall));
    });
  const fetcher: Fetcher = {
    ensureBlobs: async (ids, submodule) => void (await ask((call) => ({ type: "need-blobs", call, ids, submodule }))),
    tryBlobs: async (ids) => void (await ask((call) => ({ type: "need-blobs", call, ids, isOptional: true }))),
    ensureLfsObjects: (pointers) => ask((call) => ({ type: "need-lfs-objects", call, pointers })),
  };

  process.on("message", (message: ToChild) => {
    if (message.type === "blobs-ready") {
      blobCalls.get(message.call)?.(message.failures);
      blobCalls.delete(message.call);
      return;
    }
    const parsedBefore = counters.blobsParsed;
    review({ ...message.request, ...fetcher }).then(
      (report) =>
        send({
          type: "report",
          report,
          memoryBytes: process.memoryUsage.rss(),
          blobsParsed: counters.blobsParsed - parsedBefore,
        }),
      (error: unknown) =>
        send({
          type: "error",
          message: messageOf(error),
          isReviewError: error instanceof ReviewError,
          stack: error instanceof Error ? error.stack : undefined,
        }),
    );
  });
  process.on("disconnect", () => process.exit());
  // Ctrl-C and some supervisors signal the whole process group, while the parent still needs us to drain.
  for (const signal of ["SIGINT", "SIGTERM"] as const) process.on(signal, () => {});
}
