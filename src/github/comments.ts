import { z } from "zod";
import { renderComment } from "../report/markdown/comment.ts";
import type { Links } from "../report/markdown/links.ts";
import { readCommentMarker } from "../report/markdown/markers.ts";
import { renderReviewBody } from "../report/markdown/review.ts";
import type { Finding, Report } from "../review/report.ts";
import type { Endpoint, GitHubClient } from "./client.ts";
import { type CommentPlan, type Posted, planComments, styleAt } from "./comment-plan.ts";
import { GitHubError, isNotFound } from "./faults.ts";
import type { Placed, Position } from "./placement.ts";
import { GET_PULL, LIST_REVIEWS, Login, type PullRequest } from "./pulls.ts";

export interface Thread {
  readonly client: GitHubClient;
  readonly pull: PullRequest;
  readonly report: Report;
  readonly links: Links;
  /** Who we post as. A marker in anyone else's comment is only text. */
  readonly login: string;
  /** No job has looked at this head before, so nothing of an earlier attempt can be there. */
  readonly isFirstLook: boolean;
}

const Comment = z.object({
  id: z.number(),
  pull_request_review_id: z.number().nullish(),
  in_reply_to_id: z.number().nullish(),
  user: Login,
  body: z.string().catch(""),
  path: z.string().catch(""),
  commit_id: z.string().nullish(),
  side: z.string().nullish(),
  line: z.number().nullish(),
  start_line: z.number().nullish(),
});
type Comment = z.infer<typeof Comment>;

const LIST_COMMENTS: Endpoint<Comment[]> = {
  route: "GET /pulls/{pull_number}/comments",
  deed: "list the review comments",
  permission: "pull_requests: read",
  reply: z.array(Comment),
};

const CREATE_REVIEW: Endpoint<{ user: string | undefined }> = {
  route: "POST /pulls/{pull_number}/reviews",
  deed: "post the review",
  permission: "pull_requests: write",
  reply: z.object({ user: Login }),
};

const EDIT_COMMENT: Endpoint<unknown> = {
  route: "PATCH /pulls/comments/{comment_id}",
  deed: "update a review comment",
  permission: "pull_requests: write",
  reply: z.unknown(),
};

export async function readPlan(thread: Thread): Promise<CommentPlan> {
  const posted = await thread.client.retrying(() => listPosted(thread));
  return planComments(thread.report, posted, thread.links);
}

/** Posts at most one review, and gives the findings that it comments on. */
export function postReview(thread: Thread, additions: readonly Placed[]): Promise<Finding[]> {
  const { client, pull, report, links, login, isFirstLook } = thread;
  const commented = additions.map(({ finding }) => finding);
  return client.retrying(async (isRetry) => {
    if (isRetry) {
      const { head } = await client.send(GET_PULL, { pull_number: pull.number });
      if (head !== pull.head) return [];
    }
    if (isRetry || !isFirstLook) {
      const posted = await listPosted(thread);
      const missing = new Set(planComments(report, posted, links).additions.map(({ finding }) => finding));
      const landed = commented.filter((finding) => !missing.has(finding));
      if (landed.length > 0) return landed;
      if (await hasBareReview(thread, posted)) {
        throw new GitHubError(
          "An earlier review of this commit has lost its comments, and is not repeated.",
          "refused",
        );
      }
    }
    const { user } = await client.send(CREATE_REVIEW, {
      pull_number: pull.number,
      commit_id: pull.head,
      event: "COMMENT",
      body: renderReviewBody(report, { head: pull.head, commented, links }),
      comments: additions.map(({ finding, position }) => ({
        ...addressOf(position),
        body: renderComment(finding, { ...styleAt(position, finding), links }),
      })),
    });
    if (user !== undefined && user !== login) {
      throw new GitHubError(
        `The review was posted as \`${user}\`, not as \`${login}\`, so a later run would repeat it.`,
        "refused",
      );
    }
    return commented;
  });
}

export async function editComments(client: GitHubClient, edits: CommentPlan["edits"]): Promise<void> {
  for (const { id, body } of edits) {
    await client.sendRetrying(EDIT_COMMENT, { comment_id: id, body }).catch((error: unknown) => {
      // Someone deleted it since it was listed.
      if (!isNotFound(error)) throw error;
    });
  }
}

async function listPosted({ client, pull, login }: Thread): Promise<Posted[]> {
  const comments = await client.sendPaged(LIST_COMMENTS, { pull_number: pull.number });
  return comments.flatMap((comment): Posted[] => {
    const { id, body, path, user, in_reply_to_id: repliesTo } = comment;
    const marker = user === login && !repliesTo ? readCommentMarker(body) : undefined;
    const reviewId = comment.pull_request_review_id ?? undefined;
    return marker
      ? [{ id, reviewId, body, marker, path, isOutdated: !comment.line, position: positionOf(comment, pull.head) }]
      : [];
  });
}

/** A failed call can leave a review with no comments, and sending it again would leave another. */
async function hasBareReview({ client, pull, login }: Thread, posted: readonly Posted[]): Promise<boolean> {
  const reviews = await client.sendPaged(LIST_REVIEWS, { pull_number: pull.number });
  const withComments = new Set(posted.map(({ reviewId }) => reviewId));
  return reviews.some(
    ({ id, author, reviewed }) => author === login && reviewed === pull.head && !withComments.has(id),
  );
}

function positionOf({ path, side, line, start_line, commit_id }: Comment, head: string): Position | undefined {
  if (!line || commit_id !== head) return undefined;
  return { path, side: side === "LEFT" ? "base" : "head", startLine: start_line ?? line, endLine: line };
}

function addressOf({ path, side, startLine, endLine }: Position): Record<string, unknown> {
  const name = side === "base" ? "LEFT" : "RIGHT";
  return { path, side: name, line: endLine, ...(startLine < endLine && { start_side: name, start_line: startLine }) };
}
