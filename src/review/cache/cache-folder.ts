import { mkdir, readdir, rm, stat } from "node:fs/promises";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { digest } from "../../support/digest.ts";

/** The only folder that is ever written or cleared, whatever else `CACHE_DIR` holds. */
const FOLDER = "facts-v1";
const MAX_BYTES = 512 * 2 ** 20;

export function cacheDirOf(env: NodeJS.ProcessEnv): string {
  return resolve(env.CACHE_DIR || join(homedir(), ".cache", "ue-authority"));
}

/** The cache file for a folder on this machine. Those of other folders go, oldest first, once they pass `maxBytes`. */
export async function cacheFileFor(root: string, cacheDir: string, maxBytes: number = MAX_BYTES): Promise<string> {
  const folder = join(cacheDir, FOLDER);
  const own = digest(root);
  await makeRoom(folder, own, maxBytes).catch(() => undefined);
  return join(folder, own);
}

async function makeRoom(folder: string, own: string, maxBytes: number): Promise<void> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const paths = (await readdir(folder)).filter((name) => name !== own).map((name) => join(folder, name));
  const files = await Promise.all(paths.map(async (path) => ({ path, ...(await stat(path)) })));
  let total = 0;
  for (const { path, size } of files.sort((left, right) => right.mtimeMs - left.mtimeMs)) {
    total += size;
    if (total > maxBytes) await rm(path, { force: true });
  }
}
