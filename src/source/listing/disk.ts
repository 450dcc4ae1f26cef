import { createHash } from "node:crypto";
import { existsSync, lstatSync, type PathLike, readFileSync, readlinkSync, type Stats, statSync } from "node:fs";
import { join, sep } from "node:path";
import { messageOf } from "../../support/errors.ts";
import { checkFileCount, checkTotalBytes, MAX_FILE_BYTES, tooLargeReason } from "../limits.ts";
import type { Entry } from "./entry.ts";

export type ObjectFormat = "sha1" | "sha256";

/** Reads files, each with the id that git would give it. Synchronous, which is several times faster for small files. */
export function readEntries(root: string, paths: readonly string[], format: ObjectFormat = "sha1"): Entry[] {
  checkFileCount(paths.length);
  let totalBytes = 0;
  return paths.map((path) => {
    const entry = readEntry(root, path, format);
    totalBytes += entry.bytes?.length ?? 0;
    checkTotalBytes(totalBytes);
    return entry;
  });
}

/** The file at the end of any links, or nothing when there is none. */
export function findOnDisk(root: string, path: string): Entry | undefined {
  try {
    return statSync(join(root, path)).isDirectory() ? undefined : readEntry(root, path, "sha1", statSync);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    return code === "ENOENT" || code === "ENOTDIR" ? undefined : unopened(path, error);
  }
}

/** Where a path is on disk. Undoes the escapes that `pathOfBytes` gives a name that is not UTF-8. */
export function locate(root: string, path: string): PathLike {
  if (!/%[89A-F][\dA-F]/.test(path) || existsSync(join(root, path))) return join(root, path);
  const name = path.replace(/%([\dA-F]{2})/g, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));
  return Buffer.concat([Buffer.from(root + sep), Buffer.from(name, "latin1")]);
}

function unopened(path: string, error: unknown): Entry {
  return failed(path, `it could not be opened (${(error as NodeJS.ErrnoException).code ?? messageOf(error)})`);
}

function readEntry(
  root: string,
  path: string,
  format: ObjectFormat,
  statsOf: (file: PathLike) => Stats = lstatSync,
): Entry {
  const file = locate(root, path);
  const withBytes = (kind: Entry["kind"], bytes: Buffer): Entry => ({ path, kind, bytes, id: blobIdOf(bytes, format) });
  try {
    const stats = statsOf(file);
    if (stats.isSymbolicLink()) return withBytes("link", Buffer.from(readlinkSync(file).replaceAll(sep, "/")));
    if (!stats.isFile()) return failed(path, "it is not a regular file");
    if (stats.size > MAX_FILE_BYTES) return failed(path, tooLargeReason(stats.size));
    return withBytes("file", readFileSync(file));
  } catch (error) {
    return unopened(path, error);
  }
}

function blobIdOf(bytes: Buffer, format: ObjectFormat): string {
  return createHash(format).update(`blob ${bytes.length}\0`).update(bytes).digest("hex");
}

function failed(path: string, failure: string): Entry {
  return { path, kind: "file", id: `unread:${path}`, failure };
}
