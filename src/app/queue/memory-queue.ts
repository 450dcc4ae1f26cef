import type { Depth, Handler, JobQueue, Placement } from "./queue.ts";

/** The queue of a single process. What it loses in a crash, the next start's sweep finds again. */
export class MemoryQueue<T> implements JobQueue<T> {
  /** Jobs by group, then key. Maps keep their order, so the first group is the one whose turn it is. */
  readonly #waiting = new Map<string, Map<string, T>>();
  readonly #delayed = new Map<string, NodeJS.Timeout>();
  readonly #active = new Map<string, Promise<void>>();
  readonly #claimedUntil = new Map<string, number>();
  #worker?: { readonly handler: Handler<T>; readonly concurrency: number };
  #isClosing = false;

  async add(job: T, { key, group, delayMs }: Placement): Promise<void> {
    clearTimeout(this.#delayed.get(key));
    this.#delayed.delete(key);
    if (!delayMs) {
      this.#waiting.set(group, (this.#waiting.get(group) ?? new Map<string, T>()).set(key, job));
      this.#startJobs();
    } else if (!this.#isClosing && !this.#waiting.get(group)?.has(key)) {
      const timer = setTimeout(() => void this.add(job, { key, group }), delayMs);
      this.#delayed.set(key, timer);
    }
  }

  work(handler: Handler<T>, concurrency: number): void {
    this.#worker = { handler, concurrency };
    this.#startJobs();
  }

  async depth(): Promise<Depth> {
    const waiting = [...this.#waiting.values()].reduce((sum, jobs) => sum + jobs.size, this.#delayed.size);
    return { waiting, active: this.#active.size };
  }

  async claim(name: string, periodMs: number): Promise<boolean> {
    if ((this.#claimedUntil.get(name) ?? 0) > Date.now()) return false;
    this.#claimedUntil.set(name, Date.now() + periodMs);
    return true;
  }

  async close(): Promise<void> {
    this.#isClosing = true;
    for (const timer of this.#delayed.values()) clearTimeout(timer);
    this.#delayed.clear();
    while (this.#active.size > 0) await Promise.all(this.#active.values());
  }

  #startJobs(): void {
    const worker = this.#worker;
    while (worker && this.#active.size < worker.concurrency) {
      const next = this.#takeNext();
      if (!next) return;
      const finish = (): void => {
        this.#active.delete(next.key);
        this.#startJobs();
      };
      // Started on a later tick, so that the key counts as active before the handler can add to it.
      this.#active.set(next.key, Promise.resolve(next.job).then(worker.handler).then(finish, finish));
    }
  }

  #takeNext(): { key: string; job: T } | undefined {
    for (const [group, jobs] of this.#waiting) {
      for (const [key, job] of jobs) {
        if (this.#active.has(key)) continue;
        jobs.delete(key);
        this.#waiting.delete(group);
        if (jobs.size > 0) this.#waiting.set(group, jobs);
        return { key, job };
      }
    }
    return undefined;
  }
}
