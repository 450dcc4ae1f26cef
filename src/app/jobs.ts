import type { JobQueue, Placement } from "./queue/queue.ts";

export interface RepositoryAddress {
  readonly installation: number;
  /** Outlasts a rename. */
  readonly id: number;
  /** `OWNER/NAME`. */
  readonly name: string;
}

/** No task for a pull request names a commit: it reviews what is there when it runs, so the latest push wins. */
export type RepositoryTask =
  | { readonly kind: "pull-request"; readonly number: number }
  | { readonly kind: "merge-group"; readonly head: string; readonly base: string; readonly queuedPull?: number }
  /** Someone asked for a commit's check again. */
  | { readonly kind: "rerun"; readonly head: string }
  /** A pull request moved off a commit, whose check may have been failing others on its account. */
  | { readonly kind: "vacated"; readonly head: string; readonly number: number }
  | { readonly kind: "sweep" };

interface Trace {
  /** The webhook delivery that led to it; absent when a sweep did. */
  readonly delivery?: string;
  readonly failures?: number;
}

export type RepositoryJob = RepositoryTask & Trace & { readonly repository: RepositoryAddress };

/** The App lost access to one repository, or without `repositoryId` to a whole installation. */
export type ForgetJob = Trace & {
  readonly kind: "forget";
  readonly installation: number;
  readonly repositoryId?: number;
};

/** Kept in Redis across deployments, so any change to this shape but an optional field needs a new queue version. */
export type Job = RepositoryJob | ForgetJob;

export type Enqueue = (job: Job, delayMs?: number) => Promise<void>;

export function enqueuer(queue: JobQueue<Job>): Enqueue {
  return (job, delayMs) => queue.add(job, { ...placementOf(job), delayMs });
}

function placementOf(job: Job): Placement {
  if (job.kind === "forget") return { group: "forget", key: `forget/${job.installation}/${job.repositoryId ?? ""}` };
  const { installation, id } = job.repository;
  const subject = [...("number" in job ? [job.number] : []), ...("head" in job ? [job.head] : [])];
  return { group: String(id), key: [job.kind, installation, id, ...subject].join("/") };
}

/** What each log line about a job carries. */
export function logFieldsOf(job: Job): object {
  const { kind, delivery } = job;
  if (job.kind === "forget") return { job: kind, delivery, installation: job.installation };
  return { job: kind, delivery, repository: job.repository.name, pull: "number" in job ? job.number : undefined };
}
