import { mkdtemp, rm } from "node:fs/promises";
import { join } from "node:path";
import { Octokit } from "@octokit/rest";
import { GitHubClient } from "../github/client.ts";
import { reviewMergeGroup } from "../github/merge-group.ts";
import { publishPullRequest } from "../github/publish.ts";
import { readPull } from "../github/pulls.ts";
import type { Analyse, Reviewed } from "../github/result.ts";
import { reviewCommits } from "../review/repository.ts";
import { GitCache } from "../source/cache/git-cache.ts";
import type { Context } from "./context.ts";

/** A job has no queue to go back to, but its runner is paid for by the minute. */
const LONGEST_WAIT_MS = 300_000;
const FORK_NOTE = "A pull request from a fork gets a read-only token, so its findings are annotations, not comments.";

/** Fetches the source itself, so it does not matter whether or how the workflow checked the repository out. */
export async function review(context: Context): Promise<Reviewed> {
  const root = await mkdtemp(join(context.scratchFolder, "ue-authority-"));
  const cache = new GitCache({ root });
  const remote = { url: `${context.repositoryUrl}.git`, token: async (): Promise<string> => context.token };
  const analyse: Analyse = (commits) =>
    cache.withCommits({ key: "repository", remote, commits: Object.values(commits) }, (repository) =>
      reviewCommits({ ...repository, ...commits }),
    );
  try {
    return await publish(context, analyse);
  } finally {
    // The runner empties this folder after the job, so a file that Windows still holds must not cost the result.
    await rm(root, { recursive: true, force: true, maxRetries: 3 }).catch(() => undefined);
  }
}

async function publish(context: Context, analyse: Analyse): Promise<Reviewed> {
  const { subject, owner, repo, repositoryUrl, login, rulePages } = context;
  const ignore = (): void => undefined;
  const log = { debug: ignore, info: ignore, warn: ignore, error: ignore };
  const octokit = new Octokit({ auth: context.token, baseUrl: context.apiUrl, userAgent: "ue-authority", log });
  const client = new GitHubClient({ octokit, owner, repo, timing: { longestWaitMs: LONGEST_WAIT_MS } });
  const reviewer = { client, analyse, login, rulePages };
  if (subject.kind === "merge-group") return reviewMergeGroup(reviewer, { ...subject, repositoryUrl });

  // The job's result is shown on the commit of its event, even when it is re-run after later pushes.
  const pull = { ...(await readPull(client, subject.number)), head: subject.head };
  const published = await publishPullRequest(
    { ...reviewer, checkUrl: context.runUrl, lastReviewed: subject.lastReviewed },
    pull,
  );
  return subject.isFork && published.lacksPermission
    ? { ...published, notes: [FORK_NOTE, ...(published.notes ?? [])] }
    : published;
}
