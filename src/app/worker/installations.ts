import type { Probot } from "probot";
import { faultOf } from "../../github/faults.ts";
import { DEFAULT_TIMING, Retrier } from "../../github/retry.ts";
import type { RepositoryAddress } from "../jobs.ts";

const PAGE = { per_page: 100 };

/** The installations that the App may act for. */
export function listInstallations(probot: Probot): Promise<number[]> {
  return retrying("list the App's installations", async () => {
    const octokit = await probot.auth();
    const installations = await octokit.paginate("GET /app/installations", PAGE);
    return installations.filter(({ suspended_at }) => !suspended_at).map(({ id }) => id);
  });
}

/** An archived repository takes no checks, so it is left out. */
export async function listRepositories(probot: Probot, installation: number): Promise<RepositoryAddress[]> {
  const octokit = await probot.auth(installation);
  const repositories = await retrying(
    "list an installation's repositories",
    () => octokit.paginate("GET /installation/repositories", PAGE),
    () => octokit.auth({ type: "installation", refresh: true }),
  );
  return repositories
    .filter(({ archived }) => !archived)
    .map(({ id, full_name }) => ({ installation, id, name: full_name }));
}

function retrying<T>(deed: string, list: () => Promise<T>, renewToken?: () => Promise<unknown>): Promise<T> {
  const explain = (error: unknown): never => {
    throw faultOf(error, { deed, permission: "metadata: read" });
  };
  const refreshToken = async (): Promise<unknown> => renewToken?.().catch(explain);
  return new Retrier({ timing: DEFAULT_TIMING, refreshToken, signal: undefined }).run(() => list().catch(explain));
}
