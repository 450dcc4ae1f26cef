import { setTimeout as sleep } from "node:timers/promises";

/** Waits for `read` to give something truthy, and returns that. */
export async function until<T>(what: string, read: () => T | Promise<T>, timeoutMs = 50_000) {
  const deadline = Date.now() + timeoutMs;
  for (;;) {
    const value = await read();
    if (value) return value;
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what}.`);
    await sleep(20);
  }
}
