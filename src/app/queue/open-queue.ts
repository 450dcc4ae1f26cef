import { MemoryQueue } from "./memory-queue.ts";
import type { JobQueue } from "./queue.ts";

export async function openQueue<T>(
  redisUrl: string | undefined,
  onError: (error: Error) => void,
): Promise<JobQueue<T>> {
  if (!redisUrl) return new MemoryQueue();
  const { RedisQueue } = await import("./redis-queue.ts");
  return RedisQueue.connect({ url: redisUrl, onError });
}
