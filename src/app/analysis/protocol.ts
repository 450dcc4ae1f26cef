import type { Report } from "../../review/report.ts";
import type { EnsureLfsObjects, LfsPointer } from "../../source/assets/lfs.ts";
import type { EnsureBlobs, Submodule, TryBlobs } from "../../source/blobs.ts";

export interface AnalysisRequest {
  readonly gitDir: string;
  readonly baseTip: string;
  readonly mergeBase: string;
  readonly head: string;
}

export interface Fetcher {
  readonly ensureBlobs: EnsureBlobs;
  readonly tryBlobs: TryBlobs;
  readonly ensureLfsObjects: EnsureLfsObjects;
}

export type LfsFailures = Awaited<ReturnType<EnsureLfsObjects>>;

/** The child asks its parent for blobs, so that no token enters the process that reads untrusted code. */
export type ToChild =
  | { readonly type: "review"; readonly request: AnalysisRequest }
  | { readonly type: "blobs-ready"; readonly call: number; readonly failures: LfsFailures };

export type ToParent =
  | {
      readonly type: "need-blobs";
      readonly isOptional?: boolean;
      readonly call: number;
      readonly ids: readonly string[];
      readonly submodule?: Submodule;
    }
  | { readonly type: "need-lfs-objects"; readonly call: number; readonly pointers: readonly LfsPointer[] }
  | { readonly type: "report"; readonly report: Report; readonly memoryBytes: number; readonly blobsParsed: number }
  | { readonly type: "error"; readonly message: string; readonly isReviewError: boolean; readonly stack?: string };

/** Node prints these words when the heap is full, and the child's watchdog does when the process is. */
export const OUT_OF_MEMORY = "out of memory";
