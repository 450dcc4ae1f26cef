import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { GAME } from "../../../demo/sample-game.ts";
import { readCommentMarker } from "../../../src/report/markdown/markers.ts";
import type { Files } from "../../stand-in/git-store.ts";
import type { Pull } from "../../stand-in/pull.ts";
import { startStandIn } from "../../stand-in/stand-in.ts";
import { scratchFolder } from "../../support/temporary.ts";
import { type AppOptions, startApp } from "./app-process.ts";
import { until } from "./until.ts";

export const HEADER = "Source/Harbor/HarborBoat.h";
export const SOURCE = "Source/Harbor/HarborBoat.cpp";
export const CONFIG = ".github/ue-authority.yml";

/** The stand-in with the sample game in it, and the means to start the built App against it. */
export async function setUpBench(files: Files = {}) {
  const folder = scratchFolder();
  const github = await startStandIn();
  onTestFinished(async () => {
    await github.close();
    expect(github.violations).toEqual([]);
  });
  const repository = await github.createRepository("studio/harbor", { files: { ...GAME, ...files } });
  return {
    github,
    repository,
    folder,
    clones: () => readdirSync(join(folder, "cache", "git-v1")).filter((name) => name.endsWith(".git")),
    async start(options: Partial<AppOptions> = {}) {
      const app = await startApp(github, { folder, ...options });
      onTestFinished(() => app.stop("SIGKILL"));
      if (options.role !== "worker") github.webhooks.url = app.webhookUrl;
      return app;
    },
    /** Holds the next such request until `release`, after which it takes effect. */
    hold(operation: string) {
      let release = () => {};
      const released = new Promise<void>((resolve) => {
        release = resolve;
      });
      const reached = new Promise<void>((resolve) => {
        github.onRequest = (request) => {
          if (request.operation !== operation) return;
          github.onRequest = undefined;
          resolve();
          return released;
        };
      });
      return { reached, release };
    },
  };
}

/** A bench whose App has started and has nothing to do. */
export async function running(files?: Files, env?: Record<string, string>) {
  const bench = await setUpBench(files);
  const app = await bench.start({ env: { LOG_LEVEL: "trace", ...env } });
  await app.idle();
  return { ...bench, app };
}

export function completed(pull: Pull) {
  return until("a completed check", () => (pull.check?.status === "completed" ? pull.check : undefined));
}

export function rulesCommented(pull: Pull, state = "open") {
  const markers = pull.comments.map(({ body }) => readCommentMarker(body));
  return markers.flatMap((marker) => (marker?.state === state ? [marker.rule] : [])).sort();
}

/** What the sample change gets comments for. */
export const SAMPLE_RULES = [
  "missing-removal",
  "multicast-for-state",
  "property-not-registered",
  "server-rpc-unvalidated",
];
