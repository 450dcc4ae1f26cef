import { readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { z } from "zod";
import { queuedPullOf } from "../github/merge-group.ts";
import { messageOf, ReviewError } from "../support/errors.ts";

export type Subject =
  | {
      readonly kind: "pull-request";
      readonly number: number;
      readonly head: string;
      readonly isFork: boolean;
      /** The head of the run before this one. Unknown when the pull request has just opened. */
      readonly lastReviewed: string | undefined;
    }
  | { readonly kind: "merge-group"; readonly head: string; readonly base: string; readonly queuedPull?: number };

/** What the runner and the workflow say about this job. */
export interface Context {
  readonly subject: Subject;
  readonly owner: string;
  readonly repo: string;
  readonly apiUrl: string;
  readonly repositoryUrl: string;
  readonly runUrl: string | undefined;
  readonly token: string;
  readonly login: string;
  readonly rulePages: string | undefined;
  readonly scratchFolder: string;
}

const Repository = z.object({ id: z.number() }).nullish();

const PullRequestEvent = z
  .object({
    action: z.string().catch(""),
    before: z.string().optional(),
    pull_request: z.object({
      number: z.number(),
      head: z.object({ sha: z.string(), repo: Repository }),
      base: z.object({ repo: Repository }),
    }),
  })
  .transform(({ action, before, pull_request: { number, head, base } }): Subject => {
    const lastReviewed = action.endsWith("opened") ? undefined : (before ?? head.sha);
    return { kind: "pull-request", number, head: head.sha, isFork: head.repo?.id !== base.repo?.id, lastReviewed };
  });

const MergeGroupEvent = z
  .object({ merge_group: z.object({ head_sha: z.string(), base_sha: z.string(), head_ref: z.string().catch("") }) })
  .transform(
    ({ merge_group: { head_sha: head, base_sha: base, head_ref: branch } }): Subject => ({
      kind: "merge-group",
      head,
      base,
      queuedPull: queuedPullOf(branch),
    }),
  );

const EVENTS = new Map<string, z.ZodType<Subject>>([
  ["pull_request", PullRequestEvent],
  ["pull_request_target", PullRequestEvent],
  ["pull_request_review", PullRequestEvent],
  ["pull_request_review_comment", PullRequestEvent],
  ["merge_group", MergeGroupEvent],
]);

export function readContext(env: NodeJS.ProcessEnv): Context {
  const required = (name: string): string => {
    const value = env[name];
    if (!value) throw new ReviewError(`\`${name}\` is not set. This program runs as a step of a GitHub workflow.`);
    return value;
  };
  const subject = readSubject(required("GITHUB_EVENT_NAME"), required("GITHUB_EVENT_PATH"));
  const [owner = "", repo = ""] = required("GITHUB_REPOSITORY").split("/");
  const repositoryUrl = `${required("GITHUB_SERVER_URL")}/${owner}/${repo}`;
  const token = env.INPUT_TOKEN || env.GITHUB_TOKEN;
  if (!token) throw new ReviewError("The `token` input is empty. Leave it out to use the workflow's own token.");
  return {
    subject,
    owner,
    repo,
    apiUrl: required("GITHUB_API_URL"),
    repositoryUrl,
    runUrl: env.GITHUB_RUN_ID && `${repositoryUrl}/actions/runs/${env.GITHUB_RUN_ID}`,
    token,
    login: env.INPUT_LOGIN || "github-actions[bot]",
    rulePages: rulePagesOf(env),
    scratchFolder: env.RUNNER_TEMP || tmpdir(),
  };
}

/**
 * The runner keeps an action in a folder that names its repository and ref. On Enterprise Server that repository may be
 * on either host, so there it gives no address.
 */
function rulePagesOf({
  GITHUB_SERVER_URL: server,
  GITHUB_ACTION_PATH: folder = "",
}: NodeJS.ProcessEnv): string | undefined {
  const [, repository, ref] = /\/_actions\/([^/]+\/[^/]+)\/(.+?)\/?$/.exec(folder.replaceAll("\\", "/")) ?? [];
  return ref && server === "https://github.com" ? `${server}/${repository}/blob/${ref}/rules` : undefined;
}

function readSubject(event: string, path: string): Subject {
  const schema = EVENTS.get(event);
  if (!schema) {
    throw new ReviewError(`A \`${event}\` event has no change to review. Run on \`pull_request\` or \`merge_group\`.`);
  }
  try {
    return schema.parse(JSON.parse(readFileSync(path, "utf8")));
  } catch (error) {
    const cause = error instanceof z.ZodError ? `it lacks \`${error.issues[0]?.path.join(".")}\`` : messageOf(error);
    throw new ReviewError(`Could not read the \`${event}\` event: ${cause}.`);
  }
}
