/** Where a job stands among the others. */
export interface Placement {
  /** Jobs with one key never run together, and at most one of them waits. */
  readonly key: string;
  /** Groups take turns, so a busy one cannot starve the rest. */
  readonly group: string;
  /** A later job with the same key replaces one that is still held back. */
  readonly delayMs?: number;
}

/** Handles its own failures: a job that throws is dropped. */
export type Handler<T> = (job: T) => Promise<void>;

export interface Depth {
  readonly waiting: number;
  readonly active: number;
}

/**
 * Every `add` is followed by a run, under that key, that starts after it. Jobs with one key are merged while they
 * wait, so they must be interchangeable: a job says what to look at, and reads the state of it when it runs.
 */
export interface JobQueue<T> {
  add(job: T, placement: Placement): Promise<void>;
  work(handler: Handler<T>, concurrency: number): void;
  /** Rejects when the queue cannot be reached. */
  depth(): Promise<Depth>;
  /** True for one caller in each period, among all the processes that share the queue. */
  claim(name: string, periodMs: number): Promise<boolean>;
  /** Finishes the jobs that no other process could take over, then stops. */
  close(): Promise<void>;
}
