import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { listen } from "../../../src/app/listen.ts";
import { until } from "./until.ts";

export const isRedisInstalled = spawnSync("redis-server", ["--version"]).status === 0;

/** With REQUIRE_REDIS=1 the tests run regardless, and so fail where redis-server is missing. */
export const skipsRedis = !isRedisInstalled && process.env.REQUIRE_REDIS !== "1";

/** A redis-server of our own, on loopback, that keeps nothing on disk. */
export async function startRedis(port?: number) {
  if (!isRedisInstalled) throw new Error("redis-server is not installed. On Debian: apt-get install redis-server");
  const chosen = port ?? (await freePort());
  const args = ["--bind", "127.0.0.1", "--port", String(chosen), "--save", "", "--dir", tmpdir()];
  const child = spawn("redis-server", args, { stdio: ["ignore", "pipe", "inherit"] });
  const exited = once(child, "exit");
  let output = "";
  child.stdout.on("data", (chunk) => {
    output += chunk;
  });
  await until("redis-server to start", () => {
    if (child.exitCode !== null) throw new Error(`redis-server did not start:\n${output}`);
    return output.includes("Ready to accept connections");
  });
  return {
    port: chosen,
    url: `redis://127.0.0.1:${chosen}`,
    async stop() {
      child.kill("SIGKILL");
      await exited;
    },
  };
}

/** Redis cannot be told to choose a port itself. */
async function freePort() {
  const server = createServer();
  const port = await listen(server, "127.0.0.1", 0);
  await once(server.close(), "close");
  return port;
}
