import { setTimeout as sleep } from "node:timers/promises";
import { Queue, Worker } from "bullmq";
import { Redis } from "ioredis";
import { messageOf, ReviewError } from "../../support/errors.ts";
import type { Depth, Handler, JobQueue, Placement } from "./queue.ts";

/** Part of every Redis key. A change to what a job holds needs a new version, or old workers would misread it. */
const NAME = "ue-authority-v1";
const TURNS_KEY = `${NAME}:turns`;
/** The field of the turns hash that holds the turn being served. No group has an empty name. */
const SERVING = "";
const LOWEST_PRIORITY = 2 ** 21 - 1;
/** Well inside GitHub's ten seconds for a webhook, so that a delivery which was not queued shows as failed. */
const COMMAND_TIMEOUT_MS = 3000;

/** Fair queueing: a job's turn comes after its group's last, but never before the turn being served. */
const TAKE_TURN = `
  local serving, last = unpack(redis.call("HMGET", KEYS[1], ARGV[1], ARGV[2]))
  local turn = math.max(tonumber(serving) or 0, tonumber(last) or 0) + 1
  redis.call("HSET", KEYS[1], ARGV[2], turn)
  return turn`;

export interface RedisQueueOptions {
  readonly url: string;
  readonly onError: (error: Error) => void;
  /** How long a worker may stay silent before another takes over its jobs. */
  readonly takeoverMs?: number;
}

/** The queue that receivers and workers share, on BullMQ. */
export class RedisQueue<T> implements JobQueue<T> {
  readonly #options: RedisQueueOptions;
  readonly #redis: Redis;
  readonly #queue: Queue;
  readonly #running = new Set<Promise<void>>();
  #worker?: { readonly jobs: Worker<T>; readonly redis: Redis };

  static async connect<T>(options: RedisQueueOptions): Promise<RedisQueue<T>> {
    const redis = new Redis(options.url, {
      lazyConnect: true,
      enableOfflineQueue: false,
      commandTimeout: COMMAND_TIMEOUT_MS,
    });
    // `connect` itself only says that the connection closed.
    let cause: unknown;
    redis.once("error", (error) => {
      cause = error;
    });
    try {
      await redis.connect();
    } catch (error) {
      redis.disconnect();
      throw new ReviewError(`Cannot use the Redis server in REDIS_URL: ${messageOf(cause ?? error)}`);
    }
    return new RedisQueue(redis, options);
  }

  private constructor(redis: Redis, options: RedisQueueOptions) {
    this.#options = options;
    this.#redis = redis;
    this.#queue = new Queue(NAME, { connection: redis }).on("error", options.onError);
  }

  async add(job: T, { key, group, delayMs }: Placement): Promise<void> {
    const turn = Number(await this.#redis.eval(TAKE_TURN, 1, TURNS_KEY, SERVING, group));
    await this.#queue.add("job", job, {
      priority: Math.min(turn, LOWEST_PRIORITY),
      delay: delayMs,
      deduplication: { id: key, replace: true, keepLastIfActive: true },
      removeOnComplete: true,
      removeOnFail: true,
    });
  }

  work(handler: Handler<T>, concurrency: number): void {
    const { url, onError, takeoverMs = 20_000 } = this.#options;
    // A worker waits out an outage, where a receiver must fail at once, so it has a connection of its own.
    const redis = new Redis(url, { maxRetriesPerRequest: null });
    const jobs = new Worker<T>(
      NAME,
      (job) => {
        this.#redis.hset(TURNS_KEY, SERVING, job.opts.priority ?? 0).catch(onError);
        const run = handler(job.data).finally(() => this.#running.delete(run));
        this.#running.add(run);
        return run;
      },
      { connection: redis, concurrency, lockDuration: takeoverMs, stalledInterval: takeoverMs / 4, maxStalledCount: 3 },
    );
    jobs.on("error", onError).on("drained", () => void this.#redis.del(TURNS_KEY).catch(onError));
    this.#worker = { jobs, redis };
  }

  async depth(): Promise<Depth> {
    const { active = 0, ...waiting } = await this.#queue.getJobCounts("active", "waiting", "prioritized", "delayed");
    return { waiting: Object.values(waiting).reduce((sum, count) => sum + count, 0), active };
  }

  async claim(name: string, periodMs: number): Promise<boolean> {
    return (await this.#redis.set(`${NAME}:claim:${name}`, "1", "PX", Math.ceil(periodMs), "NX")) === "OK";
  }

  async close(): Promise<void> {
    const closed = this.#worker?.jobs.close();
    do {
      await Promise.allSettled(this.#running);
      // During an outage, BullMQ would wait for ever to record that the jobs are done.
      await Promise.race([closed, sleep(COMMAND_TIMEOUT_MS, undefined, { ref: false })]);
    } while (this.#running.size > 0);
    this.#worker?.redis.disconnect();
    await this.#queue.close();
    this.#redis.disconnect();
  }
}
