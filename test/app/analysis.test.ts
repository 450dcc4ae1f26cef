import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { AnalysisPool, type PoolOptions } from "../../src/app/analysis/pool.ts";
import type { EnsureBlobs } from "../../src/app/analysis/protocol.ts";
import { ReviewError } from "../../src/support/errors.ts";
import { until } from "./support/until.ts";

const entry = fileURLToPath(new URL("./support/scripted-analysis.ts", import.meta.url));
const OPTIONS = { entry, processes: 2, timeoutMs: 50_000, memoryMb: 1024 };

afterEach(() => vi.unstubAllEnvs());

function startPool(options: Partial<PoolOptions> = {}) {
  const pool = new AnalysisPool({ ...OPTIONS, ...options });
  onTestFinished(() => pool.close());
  return async (head: string, gitDir = "game", ensureBlobs: EnsureBlobs = async () => {}) => {
    const report: unknown = await pool.review({ gitDir, baseTip: "", mergeBase: "", head }, { ensureBlobs });
    return report as { pid: number; env: NodeJS.ProcessEnv };
  };
}

test("the process gets none of the App's secrets", async () => {
  for (const name of ["PRIVATE_KEY", "WEBHOOK_SECRET", "REDIS_URL", "ANYTHING_ELSE"]) vi.stubEnv(name, "s3cret");
  const { pid, env } = await startPool()("report");
  expect(pid).not.toBe(process.pid);
  expect(env.PATH).toBe(process.env.PATH);
  expect(JSON.stringify(env)).not.toContain("s3cret");
});

test("blobs are fetched by the parent, whose failure is the review's", async () => {
  const review = startPool();
  const ensureBlobs = vi.fn(async () => {});
  await review("fetch", "game", ensureBlobs);
  expect(ensureBlobs.mock.calls.map(([ids]) => ids)).toEqual([["a", "b"], ["c"]]);
  const failure = new ReviewError("Could not fetch the source.");
  await expect(review("fetch", "game", () => Promise.reject(failure))).rejects.toBe(failure);
});

test("a repository goes back to the process that saw it", async () => {
  const review = startPool();
  const [one, two] = await Promise.all([review("report", "one"), review("report", "two")]);
  expect(one.pid).not.toBe(two.pid);
  const pids = [];
  for (const gitDir of ["two", "two", "one", "one", "two"]) pids.push((await review("report", gitDir)).pid);
  expect(pids).toEqual([two.pid, two.pid, one.pid, one.pid, two.pid]);
});

test("reviews wait for a process, rather than start more", async () => {
  const review = startPool();
  const reports = await Promise.all(Array.from({ length: 9 }, (_, index) => review("report", `game-${index}`)));
  expect(new Set(reports.map(({ pid }) => pid)).size).toBe(2);
});

test.each([
  ["refuse", ReviewError, "The config is broken."],
  ["throw", Error, "A bug."],
  ["crash", ReviewError, "stopped unexpectedly (exit code 7)"],
  ["fill-heap", ReviewError, "more than 320 MB of memory"],
  ["fill-native", ReviewError, "more than 320 MB of memory"],
])("%s fails with its cause, and the review behind it goes ahead", async (head, kind, message) => {
  const review = startPool({ processes: 1, memoryMb: 320 });
  const [error, next] = await Promise.all([review(head).catch((thrown) => thrown), review("report")]);
  expect(error.constructor).toBe(kind);
  expect(error.message).toContain(message);
  expect(next.pid).toBeGreaterThan(0);
});

test("an analysis that never ends is stopped", async () => {
  await expect(startPool({ timeoutMs: 1000 })("spin")).rejects.toThrow("took more than 1 s");
});

test("time spent downloading does not count", async () => {
  const review = startPool();
  await review("report");
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  const slowFetch = async () => void (await vi.advanceTimersByTimeAsync(OPTIONS.timeoutMs * 2));
  await expect(review("fetch", "game", slowFetch)).resolves.toHaveProperty("pid");
});

test("a process that keeps over half of its memory is replaced", async () => {
  const review = startPool({ processes: 1, memoryMb: 400 });
  const bloated = await review("keep-much");
  expect((await review("report")).pid).not.toBe(bloated.pid);
});

test.skipIf(process.platform !== "linux")("a busy process does not outlive a parent that is killed", async () => {
  const script = `
    import { AnalysisPool } from ${JSON.stringify(new URL("../../src/app/analysis/pool.ts", import.meta.url))};
    const fetch = async ([pid]) => void setImmediate(() => console.log(pid));
    await new AnalysisPool(${JSON.stringify(OPTIONS)}).review({ head: "spin-after-fetch" }, { ensureBlobs: fetch });`;
  const parent = spawn(process.execPath, ["--import=tsx", "--input-type=module", "--eval", script]);
  const pid = Number(await once(parent.stdout, "data"));
  const isRunning = () => {
    try {
      return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
    } catch {
      return false;
    }
  };
  expect(isRunning()).toBe(true);
  parent.kill("SIGKILL");
  await until("the child to end", () => !isRunning());
});
