import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { Logger } from "pino";
import { answer } from "./listen.ts";
import type { Metrics } from "./metrics.ts";

export const WEBHOOK_PATH = "/api/github/webhooks";

/** The events that we take run to tens of kilobytes. A body is held in memory before its signature can be checked. */
export const MAX_BODY_BYTES = 5 * 1024 * 1024;

/** Enterprise Server gives up on a delivery after this long, and github.com sooner. */
const REQUEST_TIMEOUT_MS = 30_000;

export type Middleware = (request: IncomingMessage, response: ServerResponse) => unknown;

export interface Routes {
  /** Absent on a worker. */
  readonly webhooks: Middleware | undefined;
  /** Why this process cannot do its work, when it cannot. */
  readonly trouble: () => Promise<string | undefined>;
  readonly metrics: Metrics;
  readonly log: Logger;
}

export function createHttpServer(routes: Routes): Server {
  const server = createServer({ requestTimeout: REQUEST_TIMEOUT_MS }, (request, response) => {
    route(routes, request, response).catch((err: unknown) => {
      routes.log.warn({ err, delivery: request.headers["x-github-delivery"] }, "Request failed");
      if (!response.headersSent) answer(response, 500, "The request failed.");
    });
  });
  // Longer than a load balancer keeps an idle connection, or it would send a delivery down one that we are closing.
  server.keepAliveTimeout = 75_000;
  return server;
}

async function route(routes: Routes, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const path = (request.url ?? "").split("?")[0]?.replace(/\/$/, "");
  const isRead = request.method === "GET" || request.method === "HEAD";
  if (path === WEBHOOK_PATH && request.method === "POST" && routes.webhooks) {
    response.once("finish", () => routes.metrics.webhooks.inc({ status: response.statusCode }));
    const body = await readBody(request);
    if (body === undefined) return answer(response, 413, `A webhook may hold at most ${MAX_BODY_BYTES} bytes.`);
    // Probot's middleware takes `body` in place of the stream, which it would read without a limit.
    await routes.webhooks(Object.assign(request, { body }), response);
  } else if (path === "/healthz" && isRead) {
    const trouble = await routes.trouble();
    answer(response, trouble ? 503 : 200, trouble ?? "ok");
  } else if (path === "/metrics" && isRead) {
    const { registry } = routes.metrics;
    const text = await registry.metrics();
    response.writeHead(200, { "content-type": registry.contentType }).end(text);
  } else {
    answer(response, 404, "Not found.");
  }
}

/** Undefined as soon as the body passes the limit. The rest is read and dropped, so the sender sees our answer. */
function readBody(request: IncomingMessage): Promise<string | undefined> {
  return new Promise((resolve, reject) => {
    let chunks: Buffer[] = [];
    let size = 0;
    request.on("data", (chunk: Buffer) => {
      size += chunk.length;
      chunks.push(chunk);
      if (size <= MAX_BODY_BYTES) return;
      chunks = [];
      resolve(undefined);
    });
    request.on("end", () => resolve(Buffer.concat(chunks).toString("utf8")));
    request.on("error", reject);
  });
}
