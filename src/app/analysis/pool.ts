import { LRUCache } from "lru-cache";
import pLimit, { type LimitFunction } from "p-limit";
import type { Report } from "../../review/report.ts";
import { Analyser, type AnalyserOptions } from "./analyser.ts";
import type { AnalysisRequest, Fetcher } from "./protocol.ts";

/** About as many repositories as one process could still hold parsed files for. */
const REMEMBERED_REPOSITORIES = 16;

export interface PoolOptions extends AnalyserOptions {
  readonly processes: number;
}

interface Member {
  readonly analyser: Analyser;
  /** The git folders that it reviewed last. */
  readonly seen: LRUCache<string, true>;
  isBusy: boolean;
}

/** Analysis processes that stay warm between reviews, since each keeps the files that it has parsed. */
export class AnalysisPool {
  readonly #options: PoolOptions;
  /** The one that finished last comes last. */
  #members: Member[] = [];
  readonly #limit: LimitFunction;

  constructor(options: PoolOptions) {
    this.#options = options;
    this.#limit = pLimit(options.processes);
  }

  get memoryBytes(): number {
    return this.#members.reduce((sum, { analyser }) => sum + analyser.memoryBytes, 0);
  }

  /** Starts a process ahead of the first review. */
  warmUp(): void {
    if (this.#members.length === 0) this.#addMember();
  }

  review(request: AnalysisRequest, fetcher: Fetcher): Promise<Report> {
    return this.#limit(() => this.#reviewWith(this.#choose(request.gitDir), request, fetcher));
  }

  close(): void {
    for (const { analyser } of this.#members) analyser.stop();
  }

  async #reviewWith(member: Member, request: AnalysisRequest, fetcher: Fetcher): Promise<Report> {
    member.isBusy = true;
    member.seen.set(request.gitDir, true);
    try {
      return await member.analyser.review(request, fetcher);
    } finally {
      member.isBusy = false;
      // What one review left behind must not push the next over the limit.
      if (member.analyser.memoryBytes > (this.#options.memoryMb * 1024 * 1024) / 2) member.analyser.stop();
      this.#members = [...this.#members.filter((other) => other !== member), member];
    }
  }

  #choose(gitDir: string): Member {
    this.#members = this.#members.filter(({ analyser }) => analyser.isAlive);
    const idle = this.#members.filter(({ isBusy }) => !isBusy);
    return idle.findLast(({ seen }) => seen.has(gitDir)) ?? idle[0] ?? this.#addMember();
  }

  #addMember(): Member {
    const seen = new LRUCache<string, true>({ max: REMEMBERED_REPOSITORIES });
    const member = { analyser: new Analyser(this.#options), seen, isBusy: false };
    this.#members.push(member);
    return member;
  }
}
