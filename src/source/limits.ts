import { ReviewError } from "../support/errors.ts";

const MIB = 1024 * 1024;

/** A larger file is named as unread. */
export const MAX_FILE_BYTES = 16 * MIB;
/** Past either of these, the review is refused. Lyra has 642 files and 2.3 MB. */
export const MAX_FILES = 100_000;
export const MAX_TOTAL_BYTES = 512 * MIB;
/** Past these, no more is read as context, and a base class that is then missing is named. */
export const MAX_CONTEXT_FILES = 2000;
export const MAX_SUBMODULES = 30;

const ADVICE = "Leave out engine and vendored code with `ignore` in the config.";

export function tooLargeReason(bytes: number): string {
  return `it is ${(bytes / MIB).toFixed(1)} MiB, and the limit for one file is ${MAX_FILE_BYTES / MIB} MiB`;
}

export function checkFileCount(count: number): void {
  if (count > MAX_FILES)
    throw new ReviewError(`There are ${count} C++ files, and the limit is ${MAX_FILES}. ${ADVICE}`);
}

export function checkTotalBytes(bytes: number): void {
  if (bytes > MAX_TOTAL_BYTES)
    throw new ReviewError(`There is more than ${MAX_TOTAL_BYTES / MIB} MiB of C++. ${ADVICE}`);
}
