import { spawn } from "node:child_process";
import { once } from "node:events";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { packageRoot } from "../../../src/support/package-root.ts";
import type { StandIn } from "../../stand-in/stand-in.ts";
import { until } from "./until.ts";

export const CLI = resolve(packageRoot(), process.env.BUILD_DIR ?? "dist", "cli.js");

export interface AppOptions {
  /** Its working folder, which also holds its cache. */
  folder: string;
  role?: string;
  env?: Record<string, string>;
}

export type App = Awaited<ReturnType<typeof startApp>>;

/** The built App in a process of its own, which knows no GitHub but the stand-in. */
export async function startApp(github: StandIn, { folder, role = "all", env }: AppOptions) {
  const { PATH, SystemRoot, TEMP, TMPDIR } = process.env;
  const local = { HOST: "127.0.0.1", PORT: "0", CACHE_DIR: join(folder, "cache") };
  const child = spawn(process.execPath, [CLI, "serve", "--role", role], {
    cwd: folder,
    env: { PATH, SystemRoot, TEMP, TMPDIR, ...github.appEnv, ...local, ...env },
    stdio: ["ignore", "pipe", "pipe"],
  });
  const closed = once(child, "close");
  const log: Record<string, string | number | undefined>[] = [];
  let stderr = "";
  createInterface(child.stdout).on("line", (line) => log.push(JSON.parse(line)));
  child.stderr.on("data", (chunk) => {
    stderr += chunk;
  });
  const assertRunning = () => {
    if (child.exitCode !== null || child.signalCode !== null) throw new Error(`The App has stopped. ${stderr}`);
  };
  const { port } = await until("the App to listen", () => {
    assertRunning();
    return log.find(({ msg }) => msg === "Listening");
  });
  const url = `http://127.0.0.1:${port}`;

  /** Values by name and labels, as /metrics prints them. */
  const metrics = async (): Promise<Record<string, number>> => {
    const text = await (await fetch(`${url}/metrics`)).text();
    return Object.fromEntries([...text.matchAll(/^(\w\S*) (\S+)$/gm)].map(([, name, value]) => [name, Number(value)]));
  };
  const queued = async () => {
    assertRunning();
    const values = await metrics();
    return values['ue_authority_queue_depth{state="waiting"}'] + values['ue_authority_queue_depth{state="active"}'];
  };
  return {
    url,
    webhookUrl: `${url}/api/github/webhooks`,
    log,
    stderr: () => stderr,
    metrics,
    /** A line can arrive after the work that it tells of is seen to be done. */
    async reviewsLogged(least: number) {
      const lines = () => log.filter(({ outcome }) => outcome);
      await until("the log", () => lines().length >= least);
      return lines();
    },
    /** Resolves when its first sweep has been made and the queue is empty. */
    idle: (timeoutMs?: number) =>
      until(
        "the App to finish its work",
        async () => (role === "receiver" || log.some(({ msg }) => msg === "Swept")) && (await queued()) === 0,
        timeoutMs,
      ),
    /** Resolves to the exit code. */
    async stop(signal: NodeJS.Signals = "SIGTERM") {
      child.kill(signal);
      return (await closed)[0];
    },
  };
}
