import type { IncomingMessage } from "node:http";
import { jsonReply } from "./faults.ts";
import type { Reply } from "./git-http.ts";
import { found, Refusal } from "./records.ts";
import type { Repository } from "./repository.ts";
import type { StandIn } from "./stand-in.ts";

const MEDIA_TYPE = "application/vnd.git-lfs+json";
const MAX_OBJECTS = 100;
const DOWNLOAD_PATH = /^\/lfs-objects\/(\d+)\/([0-9a-f]{64})$/;

export function lfsOperationAt(path: string): string | undefined {
  if (path.endsWith(".git/info/lfs/objects/batch")) return "lfs/batch";
  return DOWNLOAD_PATH.test(path) ? "lfs/download" : undefined;
}

/** Git LFS's batch API, for downloads by the basic transfer. */
export function serveLfsBatch(repository: Repository, request: IncomingMessage, body: Buffer): Reply {
  const { accept, "content-type": type } = request.headers;
  if (!accept?.startsWith(MEDIA_TYPE)) throw new Refusal(406, `Accept must be ${MEDIA_TYPE}`);
  const { operation, transfers = ["basic"], objects } = JSON.parse(body.toString());
  const isValid = request.method === "POST" && type?.startsWith(MEDIA_TYPE) && transfers.includes("basic");
  if (!isValid || operation !== "download") throw new Refusal(422, "Validation error");
  if (objects.length > MAX_OBJECTS) throw new Refusal(413, "Too many objects");

  const { github, id, lfsObjects } = repository;
  const answers = objects.map(({ oid, size }) => {
    if (lfsObjects.get(oid)?.length !== size) return { oid, size, error: { code: 404, message: "No such object" } };
    const href = `${github.lfsDownloadUrl ?? github.url}/lfs-objects/${id}/${oid}`;
    const download = { href, header: { "X-Signature": `signed ${oid}` }, expires_in: 3600 };
    return { oid, size, authenticated: true, actions: { download } };
  });
  return jsonReply(200, { transfer: "basic", objects: answers }, { "content-type": MEDIA_TYPE });
}

export function serveLfsDownload(github: StandIn, request: IncomingMessage, url: URL): Reply {
  const [, id, oid = ""] = DOWNLOAD_PATH.exec(url.pathname) ?? [];
  if (request.headers["x-signature"] !== `signed ${oid}`) throw new Refusal(403, "The action's header was not sent");
  const bytes = found(github.repositories.find((it) => it.id === Number(id))?.lfsObjects.get(oid));
  return { status: 200, headers: { "content-type": "application/octet-stream" }, body: Buffer.from(bytes) };
}
