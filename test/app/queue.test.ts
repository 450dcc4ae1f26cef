import { spawn } from "node:child_process";
import { once } from "node:events";
import { describe, expect, onTestFinished, test } from "vitest";
import { MemoryQueue } from "../../src/app/queue/memory-queue.ts";
import type { JobQueue } from "../../src/app/queue/queue.ts";
import { RedisQueue } from "../../src/app/queue/redis-queue.ts";
import { skipsRedis, startRedis } from "./support/redis-server.ts";
import { until } from "./support/until.ts";

if (skipsRedis) process.stderr.write("SKIPPED: the BullMQ tests, because redis-server is not installed.\n");

async function redisForTest(port?: number) {
  const redis = await startRedis(port);
  onTestFinished(redis.stop);
  return redis;
}

async function connect(url: string, takeoverMs?: number) {
  const queue = await RedisQueue.connect<string>({ url, takeoverMs, onError: () => {} });
  onTestFinished(() => queue.close());
  return queue;
}

/** A job is `group/key`. Each one runs until the test finishes it. */
function drive(queue: JobQueue<string>) {
  const started: string[] = [];
  const running = new Map<string, () => void>();
  let isHolding = true;
  const letAllRun = () => {
    isHolding = false;
    for (const finish of running.values()) finish();
  };
  onTestFinished(letAllRun);
  return {
    started,
    letAllRun,
    async add(...jobs: string[]) {
      for (const job of jobs) await queue.add(job, { key: job, group: job.split("/")[0] });
    },
    work(concurrency: number) {
      queue.work(async (job) => {
        started.push(job);
        if (job.endsWith("throws")) throw new Error("The job failed.");
        if (isHolding) await new Promise<void>((resolve) => running.set(job, resolve));
      }, concurrency);
    },
    finish: (job: string) => running.get(job)?.(),
    starts: (count: number) => until(`${count} jobs to start`, () => started.length >= count),
    idle: () => until("an empty queue", async () => Object.values(await queue.depth()).every((count) => count === 0)),
  };
}

const QUEUES = [
  { name: "the in-process queue", skip: false, open: async () => new MemoryQueue<string>() },
  { name: "the BullMQ queue", skip: skipsRedis, open: async () => connect((await redisForTest()).url) },
];

for (const { name, skip, open } of QUEUES) {
  describe.skipIf(skip)(name, () => {
    test("merges the jobs that wait under one key", async () => {
      const queue = await open();
      const jobs = drive(queue);
      await jobs.add("a/1", "a/1", "a/2", "a/1");
      expect(await queue.depth()).toEqual({ waiting: 2, active: 0 });
      jobs.letAllRun();
      jobs.work(4);
      await jobs.idle();
      expect(jobs.started).toEqual(["a/1", "a/2"]);
    });

    test("follows pushes during a job with one more job, and never beside it", async () => {
      const jobs = drive(await open());
      jobs.work(4);
      await jobs.add("a/1");
      await jobs.starts(1);
      await jobs.add("a/1", "a/1", "a/1", "a/2");
      await jobs.starts(2);
      expect(jobs.started).toEqual(["a/1", "a/2"]);
      jobs.letAllRun();
      await jobs.idle();
      expect(jobs.started).toEqual(["a/1", "a/2", "a/1"]);
    });

    test("runs no more jobs at once than it is told to", async () => {
      const queue = await open();
      const jobs = drive(queue);
      await jobs.add("a/1", "a/2", "b/1", "c/1", "d/1");
      jobs.work(2);
      await jobs.starts(2);
      expect(await queue.depth()).toEqual({ waiting: 3, active: 2 });
    });

    test("does not let a busy repository starve the rest", async () => {
      const jobs = drive(await open());
      await jobs.add(...Array.from({ length: 30 }, (_, index) => `busy/${index}`));
      jobs.work(1);
      await jobs.starts(1);
      await jobs.add("quiet/1", "calm/1");
      jobs.letAllRun();
      await jobs.idle();
      expect(jobs.started).toHaveLength(32);
      expect(jobs.started.slice(0, 4)).toEqual(expect.arrayContaining(["quiet/1", "calm/1"]));
    });

    test("nor the rest starve a busy one", async () => {
      const jobs = drive(await open());
      await jobs.add("busy/1", "busy/2", "busy/3", "busy/4");
      jobs.work(1);
      for (let step = 1; step <= 12; step++) {
        await jobs.starts(step);
        await jobs.add(`quiet/${step}`);
        jobs.finish(jobs.started[step - 1]);
      }
      expect(jobs.started).toContain("busy/4");
    });

    test("goes on after a job throws, and frees its key", async () => {
      const jobs = drive(await open());
      jobs.work(1);
      await jobs.add("a/throws");
      await jobs.idle();
      await jobs.add("a/throws");
      await jobs.idle();
      expect(jobs.started).toEqual(["a/throws", "a/throws"]);
    });

    test("lets a job put itself back for later", async () => {
      const queue = await open();
      const times: number[] = [];
      queue.work(async (job) => {
        if (times.push(Date.now()) === 1) await queue.add(job, { key: job, group: "a", delayMs: 300 });
      }, 2);
      await queue.add("a/1", { key: "a/1", group: "a" });
      await until("the second run", () => times.length === 2);
      expect(times[1] - times[0]).toBeGreaterThanOrEqual(290);
    });

    test("does not make a push wait behind a job that is held back", async () => {
      const queue = await open();
      const jobs = drive(queue);
      jobs.letAllRun();
      jobs.work(1);
      await queue.add("a/1", { key: "a/1", group: "a", delayMs: 3_600_000 });
      expect(await queue.depth()).toEqual({ waiting: 1, active: 0 });
      await jobs.add("a/1");
      await jobs.idle();
      expect(jobs.started).toEqual(["a/1"]);
    });

    test("finishes a running job before it closes", async () => {
      const queue = await open();
      const jobs = drive(queue);
      jobs.work(1);
      await jobs.add("a/1");
      await jobs.starts(1);
      const events: string[] = [];
      const closing = queue.close().then(() => events.push("closed"));
      await queue.claim("a round trip", 1);
      events.push("finished");
      jobs.finish("a/1");
      await closing;
      expect(events).toEqual(["finished", "closed"]);
    });

    test("grants a claim once in its period", async () => {
      const queue = await open();
      expect([await queue.claim("long", 60_000), await queue.claim("long", 60_000)]).toEqual([true, false]);
      expect(await queue.claim("short", 50)).toBe(true);
      await until("the period to end", () => queue.claim("short", 50));
    });
  });
}

test("the in-process queue runs what still waits before it closes", async () => {
  const queue = new MemoryQueue<string>();
  const jobs = drive(queue);
  await jobs.add("a/1", "a/2", "b/1");
  jobs.work(1);
  jobs.letAllRun();
  await queue.close();
  expect(jobs.started).toEqual(["a/1", "b/1", "a/2"]);
});

describe.skipIf(skipsRedis)("BullMQ across processes", () => {
  test("two workers never run one key together", async () => {
    const { url } = await redisForTest();
    const [one, two] = [drive(await connect(url)), drive(await connect(url))];
    one.work(1);
    await one.add("a/1");
    await one.starts(1);
    two.work(4);
    await two.add("a/1", "a/2");
    await two.starts(1);
    expect(two.started).toEqual(["a/2"]);
  });

  test("a killed worker's job is taken over", async () => {
    const { url } = await redisForTest();
    const script = `
      import { RedisQueue } from ${JSON.stringify(new URL("../../src/app/queue/redis-queue.ts", import.meta.url))};
      const queue = await RedisQueue.connect({ url: "${url}", takeoverMs: 1000, onError: console.error });
      queue.work(() => process.kill(process.pid, "SIGKILL"), 1);`;
    const jobs = drive(await connect(url, 1000));
    await jobs.add("a/1");
    await once(spawn(process.execPath, ["--import=tsx", "--input-type=module", "--eval", script]), "exit");
    jobs.work(1);
    await jobs.starts(1);
    expect(jobs.started).toEqual(["a/1"]);
  });

  test("an outage fails an add at once, and work resumes after it", async () => {
    const redis = await startRedis();
    const queue = await RedisQueue.connect<string>({ url: redis.url, onError: () => {} });
    const jobs = drive(queue);
    jobs.letAllRun();
    jobs.work(1);
    await jobs.add("a/1");
    await jobs.idle();
    await redis.stop();
    await expect(jobs.add("a/2")).rejects.toThrow();
    await expect(queue.depth()).rejects.toThrow();

    await redisForTest(redis.port);
    onTestFinished(() => queue.close());
    await until("the connection", () => queue.depth().catch(() => undefined));
    await jobs.add("a/3");
    await until("the job", () => jobs.started.includes("a/3"));
  });

  test("a worker can close during an outage", async () => {
    const redis = await startRedis();
    const queue = await RedisQueue.connect<string>({ url: redis.url, onError: () => {} });
    const jobs = drive(queue);
    jobs.work(1);
    await jobs.add("a/1");
    await jobs.starts(1);
    await redis.stop();
    jobs.letAllRun();
    await expect(queue.close()).resolves.toBeUndefined();
  });

  test("a refused login is named at the start", async () => {
    const { port } = await redisForTest();
    await expect(connect(`redis://nobody:hunter2@127.0.0.1:${port}`)).rejects.toThrow(/REDIS_URL: WRONGPASS/);
  });

  test("a server that is down is named at the start, without the password", async () => {
    const redis = await startRedis();
    await redis.stop();
    const failure = connect(`redis://:hunter2@127.0.0.1:${redis.port}`);
    await expect(failure).rejects.toThrow(`Cannot use the Redis server in REDIS_URL: connect ECONNREFUSED 127.0.0.1`);
    await expect(failure).rejects.not.toThrow("hunter2");
  });
});
