import { readdir, stat } from "node:fs/promises";
import { join, resolve } from "node:path";
import { gitText } from "../git.ts";

/** What git holds in place of a file that is in Git LFS. */
export interface LfsPointer {
  /** The SHA-256 of the file. */
  readonly oid: string;
  readonly size: number;
}

/** Puts the objects in the repository's LFS store. It gives the reason for each one that it could not get, by oid. */
export type EnsureLfsObjects = (pointers: readonly LfsPointer[]) => Promise<Readonly<Record<string, string>>>;

export const OID = /^[0-9a-f]{64}$/;
const MAX_POINTER_BYTES = 1024;
const POINTER = /^version https:\/\/git-lfs\S+\r?\n(?:.+\r?\n)*?oid sha256:([0-9a-f]{64})\r?\nsize (\d+)\s*$/;

export function lfsPointerIn(bytes: Buffer): LfsPointer | undefined {
  const [, oid, size] = (bytes.length < MAX_POINTER_BYTES && POINTER.exec(bytes.toString("latin1"))) || [];
  return oid === undefined ? undefined : { oid, size: Number(size) };
}

/** The folder in which git-lfs keeps a repository's files. Linked work trees share one. */
export async function lfsStoreOf(gitDir: string): Promise<string> {
  const [common, storage] = await Promise.all([
    gitText(["rev-parse", "--git-common-dir"], { cwd: gitDir }),
    gitText(["config", "--default", "lfs", "lfs.storage"], { cwd: gitDir }),
  ]);
  return resolve(gitDir, common, storage);
}

export function lfsObjectPath(store: string, oid: string): string {
  return join(store, "objects", oid.slice(0, 2), oid.slice(2, 4), oid);
}

export async function lfsStoreBytes(store: string): Promise<number> {
  const names = await readdir(store, { recursive: true }).catch(() => []);
  const files = await Promise.all(names.map((name) => stat(join(store, name)).catch(() => undefined)));
  return files.reduce((sum, file) => sum + (file?.isFile() ? file.size : 0), 0);
}
