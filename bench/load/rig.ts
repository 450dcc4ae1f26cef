import { mkdtemp, rm } from "node:fs/promises";
import { availableParallelism, cpus, loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import { type App, type AppOptions, startApp } from "../../test/app/support/app-process.ts";
import { type StandIn, startStandIn } from "../../test/stand-in/stand-in.ts";

export interface Rig {
  readonly github: StandIn;
  /** Every process shares one cache, as workers on one machine do. */
  readonly start: (options?: Omit<AppOptions, "folder">) => Promise<App>;
}

/** Gives `run` a stand-in on loopback, and afterwards ends whatever it started. */
export async function withRig<T>(run: (rig: Rig) => Promise<T>): Promise<T> {
  const github = await startStandIn();
  const folder = await mkdtemp(join(tmpdir(), "ue-authority-bench-"));
  const apps: App[] = [];
  const start: Rig["start"] = async (options) => {
    const app = await startApp(github, { ...options, folder });
    apps.push(app);
    return app;
  };
  try {
    return await run({ github, start });
  } finally {
    await Promise.all(apps.map((app) => app.stop("SIGKILL")));
    await github.close();
    await rm(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

export function describeMachine(): string {
  const load = loadavg()[0]?.toFixed(1);
  return `Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}, load average ${load}`;
}
