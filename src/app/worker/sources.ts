import type { Logger } from "pino";
import type { Commits } from "../../github/pulls.ts";
import type { Report } from "../../review/report.ts";
import { GitCache } from "../../source/cache/git-cache.ts";
import type { Remote } from "../../source/cache/remote.ts";
import type { AnalysisPool } from "../analysis/pool.ts";
import type { RepositoryAddress } from "../jobs.ts";
import type { Metrics } from "../metrics.ts";
import type { Settings } from "../settings.ts";

export type CachedAddress = Pick<RepositoryAddress, "installation" | "id">;

/** The source that a worker keeps, under the installation that gave access to it. */
export class Sources {
  readonly #cache: GitCache;
  readonly #pool: AnalysisPool;

  constructor(settings: Settings, pool: AnalysisPool, metrics: Metrics, log: Logger) {
    this.#pool = pool;
    this.#cache = new GitCache({
      root: settings.cacheDir,
      maxBytes: settings.cacheBytes,
      onBlobsFetched: (count) => metrics.blobsFetched.inc(count),
      onWarning: (message, err) => log.warn({ err }, message),
    });
  }

  review(repository: RepositoryAddress, remote: Remote, { baseTip, mergeBase, head }: Commits): Promise<Report> {
    return this.#cache.withCommits(
      { key: keyOf(repository), remote, commits: [baseTip, mergeBase, head] },
      ({ gitDir, ...fetcher }) => this.#pool.review({ gitDir, baseTip, mergeBase, head }, fetcher),
    );
  }

  async list(): Promise<CachedAddress[]> {
    return (await this.#cache.keys()).flatMap((key) => {
      const [, installation, id] = /^(\d+)-(\d+)$/.exec(key) ?? [];
      return id ? [{ installation: Number(installation), id: Number(id) }] : [];
    });
  }

  async drop(repositories: readonly CachedAddress[]): Promise<void> {
    for (const repository of repositories) await this.#cache.drop(keyOf(repository));
  }
}

function keyOf({ installation, id }: CachedAddress): string {
  return `${installation}-${id}`;
}
