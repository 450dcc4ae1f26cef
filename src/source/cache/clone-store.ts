import { randomUUID } from "node:crypto";
import { mkdir, readdir, readFile, rm, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { messageOf, ReviewError } from "../../support/errors.ts";
import { BloblessClone } from "./blobless-clone.ts";
import { LockBusyError } from "./folder-lock.ts";

/** The only folder that is ever written or cleared, whatever else the root holds. A new layout takes a new name. */
const LAYOUT = "git-v1";
/** Holds a clone's size; the time at which it was written is the clone's last use. */
const USAGE_FILE = "usage";
/** No review lasts this long, so such a lease was left by a process that was killed. */
const LEASE_MS = 10 * 60_000;
/** Each fetch adds a pack and slows git a little. Starting afresh costs one download and sheds dead commits too. */
const MAX_PACKS = 400;

/** The clones on disk: where they are, who is using them, and which must go when there are too many bytes. */
export class CloneStore {
  readonly #folder: string;

  constructor(root: string) {
    this.#folder = join(root, LAYOUT);
  }

  cloneOf(key: string): BloblessClone {
    return new BloblessClone(join(this.#folder, `${encodeURIComponent(key)}.git`));
  }

  async keys(): Promise<string[]> {
    const clones = (await this.#names()).filter((name) => name.endsWith(".git"));
    return clones.map((name) => decodeURIComponent(name.slice(0, -".git".length)));
  }

  /** Keeps the clone from being trimmed until the returned function is called. */
  async lease(key: string): Promise<() => Promise<void>> {
    const path = join(this.#folder, `${encodeURIComponent(key)}@${randomUUID()}`);
    try {
      await mkdir(this.#folder, { recursive: true, mode: 0o700 });
      await writeFile(path, "");
    } catch (error) {
      throw new ReviewError(`The git cache cannot be written: ${messageOf(error)}`);
    }
    return () => rm(path, { force: true });
  }

  /** Notes that `usedKey` was just used, then drops the least recently used clones until the rest fit. */
  async trim(usedKey: string, maxBytes: number): Promise<void> {
    const used = this.cloneOf(usedKey);
    const { bytes, packs } = await used.measure();
    await writeFile(join(used.gitDir, USAGE_FILE), String(bytes));
    if (packs > MAX_PACKS) await this.#discardIfIdle(usedKey);

    const entries = await Promise.all((await this.keys()).map(async (key) => ({ key, ...(await this.#usage(key)) })));
    let total = entries.reduce((sum, entry) => sum + entry.bytes, 0);
    for (const entry of entries.sort((a, b) => a.usedAt - b.usedAt)) {
      if (total <= maxBytes) return;
      if (await this.#discardIfIdle(entry.key)) total -= entry.bytes;
    }
  }

  async #usage(key: string): Promise<{ bytes: number; usedAt: number }> {
    const clone = this.cloneOf(key);
    const path = join(clone.gitDir, USAGE_FILE);
    const [text, file] = await Promise.all([readFile(path, "utf8"), stat(path)]).catch(() => []);
    return { bytes: Number(text) || (await clone.measure()).bytes, usedAt: file?.mtimeMs ?? 0 };
  }

  async #discardIfIdle(key: string): Promise<boolean> {
    let isIdle = false;
    try {
      await this.cloneOf(key).discard(Date.now(), async () => {
        isIdle = !(await this.#isLeased(key));
        return isIdle;
      });
    } catch (error) {
      if (!(error instanceof LockBusyError)) throw error;
    }
    return isIdle;
  }

  async #isLeased(key: string): Promise<boolean> {
    const leases = (await this.#names()).filter((name) => name.startsWith(`${encodeURIComponent(key)}@`));
    for (const path of leases.map((name) => join(this.#folder, name))) {
      const file = await stat(path).catch(() => undefined);
      if (file && Date.now() - file.mtimeMs < LEASE_MS) return true;
      await rm(path, { force: true });
    }
    return false;
  }

  #names(): Promise<string[]> {
    return readdir(this.#folder).catch(() => []);
  }
}
