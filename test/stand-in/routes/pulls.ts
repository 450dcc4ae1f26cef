import type { Pull } from "../pull.ts";
import { type Comment, found, invalid, nextId, type Review } from "../records.ts";
import { commentJson, pullJson, reviewJson } from "../resources.ts";
import type { Call, Routes } from "./route.ts";

interface DraftComment {
  path: string;
  body: string;
  line?: number;
  side?: Comment["side"];
  start_line?: number;
}

interface ReviewBody {
  commit_id?: string;
  body?: string;
  event?: "APPROVE" | "REQUEST_CHANGES" | "COMMENT";
  comments?: DraftComment[];
}

const MAX_BODY_LENGTH = 65_536;
/** Users report failures from about here. */
const MAX_COMMENTS_IN_A_REVIEW = 31;
const STATES = { APPROVE: "APPROVED", REQUEST_CHANGES: "CHANGES_REQUESTED", COMMENT: "COMMENTED" } as const;

function pullOf({ repository, params }: Call<unknown>): Pull {
  return found(repository().pulls.find(({ number }) => number === Number(params.pull_number)));
}

function requireFits(body = ""): void {
  if (body.length > MAX_BODY_LENGTH) throw invalid("Body is too long (maximum is 65536 characters)");
}

async function requireInDiff(pull: Pull, commit: string, comments: DraftComment[]): Promise<void> {
  const mergeBase = await pull.mergeBase(commit);
  for (const path of new Set(comments.map((comment) => comment.path))) {
    const hunks = await pull.repository.git.hunks(mergeBase, commit, path);
    for (const { line = 0, start_line: start, side } of comments.filter((comment) => comment.path === path)) {
      const hunkOf = (at: number) =>
        hunks.find(({ changes, newStart, newLines }) =>
          side === "LEFT"
            ? changes.some((change) => change.type === "del" && change.ln === at)
            : at >= newStart && at < newStart + newLines,
        );
      if (!hunkOf(line)) throw invalid("Line could not be resolved");
      if (start !== undefined && start >= line) throw invalid("The start line must precede the end line");
      if (start !== undefined && hunkOf(start) !== hunkOf(line))
        throw invalid("The start line must be in the same hunk");
    }
  }
}

async function createReview(call: Call<ReviewBody>): Promise<object> {
  const pull = pullOf(call);
  const { commit_id: commit = pull.head, body = "", event, comments = [] } = call.body;
  const author = call.token().login;
  if (event === "COMMENT" && !body) throw invalid("A review that only comments needs a body");
  if (comments.length > MAX_COMMENTS_IN_A_REVIEW) throw invalid("The review was submitted too quickly");
  if (pull.reviews.some((review) => review.author === author && review.state === "PENDING")) {
    throw invalid("User can only have one pending review per pull request");
  }
  for (const text of [body, ...comments.map((comment) => comment.body)]) requireFits(text);
  await requireInDiff(pull, commit, comments);

  const review: Review = { id: nextId(), author, body, commit, state: event ? STATES[event] : "PENDING" };
  pull.reviews.push(review);
  for (const { path, body, line = 0, side = "RIGHT", start_line: startLine } of comments) {
    const place = { path, side, line, startLine, originalLine: line, commit, originalCommit: commit };
    pull.comments.push({ id: nextId(), reviewId: review.id, author, body, edits: 0, ...place });
  }
  return reviewJson(review);
}

export const pullRoutes: Routes = {
  "pulls/list": {
    needs: "pull_requests=read",
    answer({ repository, page, query: { state = "open", sort = "created", direction } }) {
      const rank = (pull: Pull) => (sort === "updated" ? pull.updated : pull.number);
      const isDescending = direction ? direction === "desc" : sort === "created";
      const pulls = repository().pulls.filter((pull) => state === "all" || pull.state === state);
      pulls.sort((a, b) => (rank(a) - rank(b)) * (isDescending ? -1 : 1));
      return page(pulls).map((pull) => pullJson(pull, "pull-request-simple"));
    },
  },
  "pulls/get": { needs: "pull_requests=read", answer: (call) => pullJson(pullOf(call)) },
  "pulls/update": {
    needs: "pull_requests=write",
    answer(call: Call<{ body?: string }>) {
      const pull = pullOf(call);
      const { body } = call.body;
      requireFits(body);
      // The App hears of its own edit too, and the answer does not wait for that.
      if (body !== undefined && body !== pull.body) void pull.edit(body, call.token().login);
      return pullJson(pull);
    },
  },
  "pulls/create-review": { needs: "pull_requests=write", answer: createReview },
  "pulls/create-review-comment": {
    needs: "pull_requests=write",
    async answer(call: Call<{ path: string; body: string; commit_id: string; subject_type?: string }>) {
      const pull = pullOf(call);
      const { path, body, commit_id: commit, subject_type } = call.body;
      if (subject_type !== "file") throw invalid("The stand-in takes a lone comment only on a whole file");
      requireFits(body);
      if (!(await pull.repository.git.differs(await pull.mergeBase(commit), commit, path))) {
        throw invalid("Path could not be resolved");
      }
      const place = { path, side: "RIGHT", line: 1, startLine: undefined, originalLine: 1, isOnFile: true } as const;
      return commentJson(
        pull.addComment({ ...place, body, author: call.token().login, commit, originalCommit: commit }),
      );
    },
  },
  "pulls/update-review": {
    needs: "pull_requests=write",
    answer(call: Call<{ body: string }>) {
      const review = found(pullOf(call).reviews.find(({ id }) => id === Number(call.params.review_id)));
      review.body = call.body.body;
      return reviewJson(review);
    },
  },
  "pulls/delete-review-comment": {
    needs: "pull_requests=write",
    answer({ repository, params, token }) {
      const isNamed = ({ id }: Comment) => id === Number(params.comment_id);
      const pull = found(repository().pulls.find(({ comments }) => comments.some(isNamed)));
      void pull.deleteComment(found(pull.comments.find(isNamed)), token().login);
    },
  },
  "pulls/list-reviews": {
    needs: "pull_requests=read",
    answer: (call) => call.page(pullOf(call).reviews).map(reviewJson),
  },
  "pulls/list-review-comments": {
    needs: "pull_requests=read",
    answer: (call) => call.page(pullOf(call).comments).map(commentJson),
  },
  // Write access can edit anyone's comment, so nothing here saves a client from touching the wrong one.
  "pulls/update-review-comment": {
    needs: "pull_requests=write",
    answer({ repository, params, body: { body } }: Call<{ body: string }>) {
      const comments = repository().pulls.flatMap((pull) => pull.comments);
      const comment = found(comments.find(({ id }) => id === Number(params.comment_id)));
      requireFits(body);
      comment.body = body;
      comment.edits++;
      return commentJson(comment);
    },
  },
};
