import { execFileSync, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import type { IncomingMessage, ServerResponse } from "node:http";
import { dirname, join } from "node:path";
import { createGunzip } from "node:zlib";
import { scratchFolder, serveOnLoopback } from "../support/temporary.ts";

export const TOKEN = "ghs_cacheTestToken0123456789";
export const CREDENTIALS = Buffer.from(`x-access-token:${TOKEN}`).toString("base64");

/** One private repository behind a bare git server, whose every request a test can see and take over. */
export async function startOrigin() {
  const folder = scratchFolder();
  const git = (...args: string[]) => execFileSync("git", ["-C", folder, ...args], { encoding: "utf8" }).trim();
  git("init", "--quiet", "--initial-branch=main");
  git("config", "uploadpack.allowFilter", "true");
  git("config", "uploadpack.allowAnySHA1InWant", "true");

  const { host, stop } = await serveOnLoopback((request, response) => {
    origin.requests.push(request);
    if (origin.intercept?.(request, response)) return;
    if (request.headers.authorization !== `Basic ${CREDENTIALS}`) {
      response.writeHead(401, { "www-authenticate": 'Basic realm="git"' }).end();
      return;
    }
    const isAdvert = request.method === "GET";
    const args = ["upload-pack", "--stateless-rpc", ...(isAdvert ? ["--advertise-refs"] : []), folder];
    const child = spawn("git", args, { env: { PATH: process.env.PATH, GIT_PROTOCOL: "version=2" } });
    response.writeHead(200, {
      "content-type": `application/x-git-upload-pack-${isAdvert ? "advertisement" : "result"}`,
    });
    (request.headers["content-encoding"] ? request.pipe(createGunzip()) : request).pipe(child.stdin);
    child.stdin.on("error", () => {});
    child.stdout.pipe(response);
  });

  const origin = {
    host,
    stop,
    git,
    remote: { url: `http://${host}/studio/game.git`, token: async () => TOKEN },
    requests: [] as IncomingMessage[],
    intercept: undefined as ((request: IncomingMessage, response: ServerResponse) => unknown) | undefined,
    fetches: () => origin.requests.filter(({ method }) => method === "GET").length,
    commit(files: Record<string, string | Buffer>) {
      for (const [path, content] of Object.entries(files)) {
        mkdirSync(dirname(join(folder, path)), { recursive: true });
        writeFileSync(join(folder, path), content);
      }
      git("add", "--all");
      git("-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "--quiet", "--message=change");
      return git("rev-parse", "HEAD");
    },
  };
  const first = origin.commit({
    "Source/Door.h": "class ADoor;\n",
    "Source/Door.cpp": "void Open();\n",
    "Source/Lamp/Lamp.cpp": "void Light();\n",
    "Content/Map.umap": randomBytes(200_000),
  });
  return Object.assign(origin, { first });
}
