import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { renderComment } from "../../report/markdown/comment.ts";
import type { Links } from "../../report/markdown/links.ts";
import { renderReviewBody } from "../../report/markdown/review.ts";
import type { Finding, Report } from "../../review/report.ts";
import type { Endpoint, GitHubClient } from "../client.ts";
import { GitHubError, unlessGone } from "../faults.ts";
import { GET_PULL, LIST_REVIEWS, Login } from "../pulls.ts";
import type { Placed, Position } from "./placement.ts";
import { type CommentPlan, styleAt } from "./plan.ts";
import { type Conversation, listPosted, type Posted } from "./threads.ts";

export interface Posting extends Conversation {
  readonly report: Report;
  readonly links: Links;
  /** The ids of the comments that the plan was made from. */
  readonly known: ReadonlySet<number>;
  /** No job has looked at this head before, so nothing of an earlier attempt can be there. */
  readonly isFirstLook: boolean;
}

/** A request that adds comments, and so must not be carried out twice. */
interface Write {
  readonly endpoint: Endpoint<{ user: string | undefined }>;
  readonly parameters: Readonly<Record<string, unknown>>;
  readonly findings: Finding[];
}

const CREATE_REVIEW: Write["endpoint"] = {
  route: "POST /pulls/{pull_number}/reviews",
  deed: "post the review",
  permission: "pull_requests: write",
  reply: z.object({ user: Login }),
};

const CREATE_COMMENT: Write["endpoint"] = {
  route: "POST /pulls/{pull_number}/comments",
  deed: "comment on a file",
  permission: "pull_requests: write",
  reply: z.object({ user: Login }),
};

const EDIT_COMMENT: Endpoint<unknown> = {
  route: "PATCH /pulls/comments/{comment_id}",
  deed: "update a review comment",
  permission: "pull_requests: write",
  reply: z.unknown(),
};

/** GitHub's own time-out, after which it answers 502 and carries on, comes a little before ours. */
const SLOW_SHARE_OF_TIMEOUT = 0.75;

/** Posts at most one review, and gives the findings that it comments on. */
export function postReview(posting: Posting, additions: readonly Placed[]): Promise<Finding[]> {
  const { pull, report, links } = posting;
  const findings = additions.map(({ finding }) => finding);
  const parameters = {
    event: "COMMENT",
    body: renderReviewBody(report, { head: pull.head, commented: findings, links }),
    comments: additions.map((placed) => ({ ...addressOf(placed.position), body: bodyOf(placed, links) })),
  };
  return postOnce(posting, { endpoint: CREATE_REVIEW, parameters, findings });
}

/** As `postReview`, for a comment on a whole file. */
export function postFileComment(posting: Posting, placed: Placed): Promise<Finding[]> {
  const parameters = { path: placed.position.path, subject_type: "file", body: bodyOf(placed, posting.links) };
  return postOnce(posting, { endpoint: CREATE_COMMENT, parameters, findings: [placed.finding] });
}

export async function editComments(client: GitHubClient, edits: CommentPlan["edits"]): Promise<void> {
  for (const { id, body } of edits) await unlessGone(client.sendRetrying(EDIT_COMMENT, { comment_id: id, body }));
}

/** A write that timed out may still be under way, so it is waited for before it is sent again. */
async function postOnce(posting: Posting, write: Write): Promise<Finding[]> {
  const { client } = posting;
  const posted = await client.retrying(async (isRetry) => {
    const earlier = await earlierResult(posting, write, isRetry);
    const startedAt = performance.now();
    return (
      earlier ??
      send(posting, write).catch((error: unknown) => {
        const isSlow = performance.now() - startedAt >= client.timing.requestTimeoutMs * SLOW_SHARE_OF_TIMEOUT;
        if (isSlow && error instanceof GitHubError && error.kind === "transient") return undefined;
        throw error;
      })
    );
  });
  if (posted) return posted;
  for (const pause of client.timing.lateWriteMs) {
    await sleep(pause, undefined, { signal: client.signal });
    const landed = landedOf(write, posting, await client.retrying(() => listPosted(posting)));
    if (landed.length > 0) return landed;
  }
  return client.retrying(async () => (await earlierResult(posting, write, true)) ?? send(posting, write));
}

/** What an earlier attempt has left, by this job or another. Absent when the write is still to be sent. */
async function earlierResult(posting: Posting, write: Write, isRetry: boolean): Promise<Finding[] | undefined> {
  const { client, pull, isFirstLook } = posting;
  if (!isRetry && isFirstLook) return undefined;
  if (isRetry && (await client.send(GET_PULL, { pull_number: pull.number })).head !== pull.head) return [];
  // Listed before the comments, so that a review which lands in between is not taken for one without any.
  const isReview = write.endpoint === CREATE_REVIEW;
  const reviews = isReview ? await client.sendPaged(LIST_REVIEWS, { pull_number: pull.number }) : [];
  const posted = await listPosted(posting);
  const landed = landedOf(write, posting, posted);
  if (landed.length > 0) return landed;

  // A failed call can leave a review with no comments, and sending it again would leave another.
  const withComments = new Set(posted.map(({ reviewId }) => reviewId));
  if (
    reviews.some(
      ({ id, author, reviewed }) => author === posting.login && reviewed === pull.head && !withComments.has(id),
    )
  ) {
    throw new GitHubError("An earlier review of this commit has lost its comments, and is not repeated.", "refused");
  }
  return undefined;
}

function landedOf({ findings }: Write, { known }: Posting, posted: readonly Posted[]): Finding[] {
  const fingerprints = new Set(posted.filter(({ id }) => !known.has(id)).map(({ marker }) => marker.fingerprint));
  return findings.filter(({ fingerprint }) => fingerprints.has(fingerprint));
}

async function send({ client, pull, login }: Posting, { endpoint, parameters, findings }: Write): Promise<Finding[]> {
  const { user } = await client.send(endpoint, { pull_number: pull.number, commit_id: pull.head, ...parameters });
  if (user === undefined || user === login) return findings;
  throw new GitHubError(
    `The review was posted as \`${user}\`, not as \`${login}\`, so a later run would repeat it.`,
    "refused",
  );
}

function bodyOf({ finding, position, alike }: Placed, links: Links): string {
  return renderComment(finding, { ...styleAt(position, finding), links, alike });
}

function addressOf({ path, side, startLine, endLine }: Position): Record<string, unknown> {
  const name = side === "base" ? "LEFT" : "RIGHT";
  return { path, side: name, line: endLine, ...(startLine < endLine && { start_side: name, start_line: startLine }) };
}
