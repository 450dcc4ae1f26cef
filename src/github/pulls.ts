import { z } from "zod";
import { readReviewMarker } from "../report/markdown/markers.ts";
import type { Endpoint, GitHubClient } from "./client.ts";
import { unlessRefused } from "./faults.ts";

export interface PullRequest {
  readonly number: number;
  readonly isOpen: boolean;
  readonly isDraft: boolean;
  /** Absent once the account is deleted. */
  readonly author: string | undefined;
  readonly head: string;
  readonly baseBranch: string;
  readonly description: string;
  /** Moves with most activity, replies included. */
  readonly updatedAt: string | undefined;
  /** The web address of the repository that it would merge into. Without it, nothing links to source. */
  readonly repositoryUrl: string | undefined;
}

export interface Commits {
  /** The base branch as it is now, which holds the config. */
  readonly baseTip: string;
  readonly mergeBase: string;
  readonly head: string;
}

export interface Review {
  readonly id: number;
  readonly author: string | undefined;
  readonly state: string;
  readonly commit: string | undefined;
  /** The head that our marker in it names; other workflows post under the same login as the Action. */
  readonly reviewed: string | undefined;
}

export const Login = z
  .object({ login: z.string().nullish() })
  .nullish()
  .transform((user) => user?.login ?? undefined);

const Pull = z
  .object({
    number: z.number(),
    state: z.string().nullish(),
    draft: z.boolean().nullish(),
    user: Login,
    body: z.string().nullish(),
    updated_at: z.string().nullish(),
    html_url: z.string().nullish(),
    head: z.object({ sha: z.string() }),
    base: z.object({ ref: z.string() }),
  })
  .transform(
    (pull): PullRequest => ({
      number: pull.number,
      isOpen: pull.state !== "closed",
      isDraft: pull.draft ?? false,
      author: pull.user,
      head: pull.head.sha,
      baseBranch: pull.base.ref,
      description: pull.body ?? "",
      updatedAt: pull.updated_at ?? undefined,
      repositoryUrl: pull.html_url?.replace(/\/pull\/\d+$/, ""),
    }),
  );

export const GET_PULL: Endpoint<PullRequest> = {
  route: "GET /pulls/{pull_number}",
  deed: "read the pull request",
  permission: "pull_requests: read",
  reply: Pull,
};

const LIST_PULLS: Endpoint<PullRequest[]> = {
  route: "GET /pulls",
  deed: "list the open pull requests",
  permission: "pull_requests: read",
  reply: z.array(Pull),
};

export const LIST_REVIEWS: Endpoint<Review[]> = {
  route: "GET /pulls/{pull_number}/reviews",
  deed: "list the reviews",
  permission: "pull_requests: read",
  reply: z.array(
    z
      .object({
        id: z.number(),
        user: Login,
        state: z.string().nullish(),
        commit_id: z.string().nullish(),
        body: z.string().nullish(),
      })
      .transform(
        ({ id, user, state, commit_id, body }): Review => ({
          id,
          author: user,
          state: state ?? "",
          commit: commit_id ?? undefined,
          reviewed: readReviewMarker(body)?.head,
        }),
      ),
  ),
};

const Sha = z.object({ sha: z.string() }).transform(({ sha }) => sha);

interface Comparison {
  readonly base_commit: string;
  readonly merge_base_commit: string;
}

const COMPARE: Endpoint<Comparison> = {
  route: "GET /compare/{basehead}",
  deed: "find the merge base",
  permission: "contents: read",
  reply: z.object({ base_commit: Sha, merge_base_commit: Sha }),
};

export function readPull(client: GitHubClient, number: number): Promise<PullRequest> {
  return client.sendRetrying(GET_PULL, { pull_number: number });
}

export function listOpenPulls(client: GitHubClient): Promise<PullRequest[]> {
  return client.retrying(() => client.sendPaged(LIST_PULLS, { state: "open" }));
}

/** One page, so that the cost is the same in a repository of any size. */
export function listActivePulls(client: GitHubClient): Promise<PullRequest[]> {
  return client.sendRetrying(LIST_PULLS, { state: "open", sort: "updated", direction: "desc" });
}

/** The pull request's own `base.sha` is neither the merge base nor, reliably, the tip. A branch wins over a tag of its name. */
export async function commitsOf(client: GitHubClient, { baseBranch, head }: PullRequest): Promise<Commits> {
  const comparison = await compare(client, baseBranch, head);
  return { baseTip: comparison.base_commit, mergeBase: comparison.merge_base_commit, head };
}

/** Whether `descendant` has `commit` in its history. A commit that GitHub no longer has is in none. */
export async function isAncestor(client: GitHubClient, commit: string, descendant: string): Promise<boolean> {
  return (await unlessRefused(compare(client, commit, descendant)))?.merge_base_commit === commit;
}

/**
 * Every page names the two commits, but the first also carries the diffs of up to 300 files, and a large one can time
 * out. It is asked for only if a server will not give the second.
 */
async function compare(client: GitHubClient, base: string, head: string): Promise<Comparison> {
  const page = (number: number): Promise<Comparison> =>
    client.sendRetrying(COMPARE, { basehead: `${base}...${head}`, per_page: 1, page: number });
  return (await unlessRefused(page(2))) ?? page(1);
}
