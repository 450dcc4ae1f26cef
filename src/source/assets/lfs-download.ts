import { hash, randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, rename, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import { z } from "zod";
import { ReviewError } from "../../support/errors.ts";
import type { Remote } from "../cache/remote.ts";
import { MAX_FILE_BYTES } from "../limits.ts";
import { type LfsPointer, lfsObjectPath, OID } from "./lfs.ts";

const MEDIA_TYPE = "application/vnd.git-lfs+json";
const PARALLEL_DOWNLOADS = 6;
const TIMEOUT_MS = 30_000;
const RETRY_DELAY_MS = 250;

const Download = z.object({ href: z.string(), header: z.record(z.string(), z.string()).nullish() });
const BatchReply = z.object({
  objects: z.array(z.object({ oid: z.string(), actions: z.object({ download: Download.optional() }).nullish() })),
});

/**
 * Fetches through the batch API of the remote itself. A repository's `.lfsconfig` is not obeyed, since a pull request
 * could point it anywhere. It gives the reason for each object that it could not get, and does not throw.
 */
export async function downloadLfsObjects(
  remote: Remote,
  store: string,
  pointers: readonly LfsPointer[],
): Promise<Record<string, string>> {
  const wanted = pointers.filter(
    ({ oid, size }) => OID.test(oid) && size <= MAX_FILE_BYTES && !existsSync(lfsObjectPath(store, oid)),
  );
  if (wanted.length === 0) return {};
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const batch = askForBatch(remote, wanted, signal);
  const failures: Record<string, string> = {};
  await pLimit(PARALLEL_DOWNLOADS).map(wanted, async (pointer) => {
    try {
      const action = (await batch).objects.find(({ oid }) => oid === pointer.oid)?.actions?.download;
      if (!action) throw new ReviewError("the server does not have it");
      await save(lfsObjectPath(store, pointer.oid), await download(remote, action, pointer, signal));
    } catch (error) {
      // Other errors can quote a signed address, which must not be posted.
      const cause = error instanceof ReviewError ? error.message : "the server gave no usable answer";
      failures[pointer.oid] = `it is in Git LFS, and ${cause}`;
    }
  });
  return failures;
}

async function askForBatch(
  remote: Remote,
  objects: readonly LfsPointer[],
  signal: AbortSignal,
): Promise<z.infer<typeof BatchReply>> {
  const response = await withRetry(async (wasRefused) =>
    fetch(`${remote.url.replace(/(?:\.git)?\/?$/, ".git")}/info/lfs/objects/batch`, {
      method: "POST",
      headers: { accept: MEDIA_TYPE, "content-type": MEDIA_TYPE, ...(await authorization(remote, wasRefused)) },
      body: JSON.stringify({ operation: "download", transfers: ["basic"], objects }),
      redirect: "manual",
      signal,
    }),
  );
  return BatchReply.parse(await response.json());
}

async function download(
  remote: Remote,
  { href, header }: z.infer<typeof Download>,
  { oid, size }: LfsPointer,
  signal: AbortSignal,
): Promise<Buffer> {
  const [url, home] = [new URL(href), new URL(remote.url)];
  if (url.protocol !== "https:" && url.protocol !== home.protocol) throw new ReviewError("its address is not HTTPS");
  const response = await withRetry(async (wasRefused) => {
    // The token is for the configured host alone, and `fetch` drops it at a redirect to another.
    const headers = new Headers(url.origin === home.origin ? await authorization(remote, wasRefused) : {});
    for (const [name, value] of Object.entries(header ?? {})) headers.set(name, value);
    return fetch(url, { headers, signal });
  });
  const parts: Uint8Array[] = [];
  let length = 0;
  for await (const part of response.body ?? []) {
    length += part.length;
    if (length > size) break;
    parts.push(part);
  }
  const bytes = Buffer.concat(parts);
  if (length !== size || hash("sha256", bytes) !== oid) throw new ReviewError("the server sent other bytes");
  return bytes;
}

/** Once more after a lost connection, an expired token or a server's fault. */
async function withRetry(send: (wasRefused: boolean) => Promise<Response>): Promise<Response> {
  let response = await send(false).catch(() => undefined);
  if (!response || [401, 500, 502, 503, 504].includes(response.status)) {
    await response?.body?.cancel();
    await sleep(RETRY_DELAY_MS);
    response = await send(response?.status === 401);
  }
  if (response.ok) return response;
  await response.body?.cancel();
  const hint = [403, 429, 509].includes(response.status) ? ", as it does when the LFS allowance is used up" : "";
  throw new ReviewError(`the server answered ${response.status}${hint}`);
}

async function authorization({ token }: Remote, wasRefused: boolean): Promise<Record<string, string>> {
  return token ? { authorization: `Basic ${btoa(`x-access-token:${await token(wasRefused)}`)}` } : {};
}

/** Renamed into place, since other jobs read the store without a lock. */
async function save(path: string, bytes: Buffer): Promise<void> {
  const draft = `${path}.${randomUUID()}`;
  await mkdir(dirname(path), { recursive: true });
  await writeFile(draft, bytes);
  await rename(draft, path);
}
