import { execFile } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, onTestFinished } from "vitest";
import type { Files } from "../stand-in/git-store.ts";
import type { Permissions } from "../stand-in/records.ts";
import { startStandIn } from "../stand-in/stand-in.ts";
import type { Delivery } from "../stand-in/webhooks.ts";
import { scratchFolder } from "../support/temporary.ts";

const ENTRY = resolve(process.env.BUILD_DIR ?? "dist", "action.js");

interface JobOptions {
  permissions?: Permissions;
  env?: Record<string, string | undefined>;
  /** By default, the last thing that a person did. */
  delivery?: Delivery;
}

/** A repository on the stand-in, and a runner for its workflow that has checked nothing out. */
export async function startRunner(files: Files) {
  const github = await startStandIn();
  onTestFinished(async () => {
    await github.close();
    expect(github.violations).toEqual([]);
  });
  const repo = await github.createRepository("studio/arena", { files });
  const lastDeed = () => github.webhooks.deliveries.findLast(({ payload }) => payload.sender.type === "User");

  async function runJob({ permissions, env, delivery = lastDeed() }: JobOptions = {}) {
    const [commands, temp, workspace] = [scratchFolder(), scratchFolder(), scratchFolder()];
    const fileOf = (name: string, content = "") => {
      writeFileSync(join(commands, name), content);
      return join(commands, name);
    };
    const token = github.workflowToken(repo, permissions ?? { contents: "read", pull_requests: "write" });
    const variables = {
      PATH: process.env.PATH,
      SystemRoot: process.env.SystemRoot,
      GITHUB_API_URL: github.apiUrl,
      GITHUB_SERVER_URL: github.url,
      GITHUB_REPOSITORY: repo.fullName,
      GITHUB_RUN_ID: "77",
      GITHUB_EVENT_NAME: delivery.event,
      GITHUB_EVENT_PATH: fileOf("event.json", JSON.stringify(delivery.payload)),
      GITHUB_STEP_SUMMARY: fileOf("summary"),
      GITHUB_OUTPUT: fileOf("output"),
      RUNNER_TEMP: temp,
      INPUT_TOKEN: token,
      ...env,
    };
    const { exitCode, log } = await new Promise<{ exitCode: unknown; log: string }>((done) =>
      execFile(process.execPath, [ENTRY], { cwd: workspace, env: variables }, (error, stdout, stderr) =>
        done({ exitCode: error ? error.code : 0, log: stdout + stderr }),
      ),
    );
    const [summary, output] = ["summary", "output"].map((name) => readFileSync(join(commands, name), "utf8"));
    expect(log + summary).not.toContain(token);
    expect([...readdirSync(temp), ...readdirSync(workspace)]).toEqual([]);
    return { exitCode, lines: log.trimEnd().split("\n"), summary, output };
  }

  return { github, repo, runJob };
}
