// The threads that we started on a pull request, as they stand on GitHub.
import { z } from "zod";
import { type HarmRecord, readHarmRecord } from "../../report/markdown/harm-record.ts";
import { type CommentMarker, readCommentMarker } from "../../report/markdown/markers.ts";
import { groupBy } from "../../support/collections.ts";
import { WHOLE_FILE } from "../../support/place.ts";
import type { Endpoint, GitHubClient } from "../client.ts";
import { Login, type PullRequest } from "../pulls.ts";
import type { Position } from "./placement.ts";

export interface Reply {
  readonly id: number;
  /** Absent once the account is deleted. */
  readonly author: string | undefined;
  readonly body: string;
  readonly url: string | undefined;
}

/** A comment of ours that starts a thread. */
export interface Posted {
  readonly id: number;
  readonly reviewId: number | undefined;
  readonly body: string;
  readonly marker: CommentMarker;
  readonly record: HarmRecord;
  readonly path: string;
  /** The head that it was posted on, and its line there. */
  readonly origin: { readonly commit: string | undefined; readonly line: number | undefined };
  readonly isOutdated: boolean;
  /** At the head under review. Absent when the comment is outdated, or GitHub has yet to carry it there. */
  readonly position: Position | undefined;
  readonly replies: readonly Reply[];
}

/** Whose threads, and where. A marker in anyone else's comment than `login`'s is only text. */
export interface Conversation {
  readonly client: GitHubClient;
  readonly pull: Pick<PullRequest, "number" | "head">;
  readonly login: string;
}

const Comment = z.object({
  id: z.number(),
  pull_request_review_id: z.number().nullish(),
  in_reply_to_id: z.number().nullish(),
  user: Login,
  body: z.string().catch(""),
  path: z.string().catch(""),
  html_url: z.string().nullish(),
  commit_id: z.string().nullish(),
  original_commit_id: z.string().nullish(),
  subject_type: z.string().nullish(),
  side: z.string().nullish(),
  line: z.number().nullish(),
  original_line: z.number().nullish(),
  start_line: z.number().nullish(),
});
type Comment = z.infer<typeof Comment>;

const LIST_COMMENTS: Endpoint<Comment[]> = {
  route: "GET /pulls/{pull_number}/comments",
  deed: "list the review comments",
  permission: "pull_requests: read",
  reply: z.array(Comment),
};

/** Oldest first. It tries once, so that it can be part of a step that is retried as a whole. */
export async function listPosted({ client, pull, login }: Conversation): Promise<Posted[]> {
  const comments = (await client.sendPaged(LIST_COMMENTS, { pull_number: pull.number })).sort((a, b) => a.id - b.id);
  const replies = groupBy(comments, ({ in_reply_to_id }) => in_reply_to_id);
  return comments.flatMap((comment): Posted[] => {
    const { id, body, path, user } = comment;
    const marker = user === login && !comment.in_reply_to_id ? readCommentMarker(body) : undefined;
    if (!marker) return [];
    const posted = {
      id,
      reviewId: comment.pull_request_review_id ?? undefined,
      body,
      marker,
      record: readHarmRecord(body),
      path,
      origin: { commit: comment.original_commit_id ?? undefined, line: comment.original_line ?? undefined },
      isOutdated: !comment.line && comment.subject_type !== "file",
      position: positionOf(comment, pull.head),
      replies: (replies.get(id) ?? []).map(replyOf),
    };
    return [posted];
  });
}

function replyOf({ id, user, body, html_url }: Comment): Reply {
  return { id, author: user, body, url: html_url ?? undefined };
}

function positionOf(comment: Comment, head: string): Position | undefined {
  const { path, side, line, start_line, commit_id, subject_type } = comment;
  if (subject_type === "file") return { path, side: "head", startLine: WHOLE_FILE, endLine: WHOLE_FILE };
  if (!line || commit_id !== head) return undefined;
  return { path, side: side === "LEFT" ? "base" : "head", startLine: start_line ?? line, endLine: line };
}
