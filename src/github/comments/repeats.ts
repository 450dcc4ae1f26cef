// GitHub can apply a review long after it failed to answer for it, and so after it was sent again.
import { z } from "zod";
import { REPEATED_REVIEW_BODY } from "../../report/markdown/review.ts";
import { groupBy, unique } from "../../support/collections.ts";
import type { Endpoint } from "../client.ts";
import { unlessGone } from "../faults.ts";
import { isWholeFile } from "./placement.ts";
import type { Conversation, Posted } from "./threads.ts";

export interface WithRepeats extends Posted {
  /** Our other comments that say the same in the same place. */
  readonly repeats: readonly Posted[];
}

const DELETE_COMMENT: Endpoint<unknown> = {
  route: "DELETE /pulls/comments/{comment_id}",
  deed: "remove a repeated comment",
  permission: "pull_requests: write",
  reply: z.unknown(),
};

const EDIT_REVIEW: Endpoint<unknown> = {
  route: "PUT /pulls/{pull_number}/reviews/{review_id}",
  deed: "update a repeated review",
  permission: "pull_requests: write",
  reply: z.unknown(),
};

/** One comment for each set of copies: the first that someone answered, or else the first. */
export function withRepeatsFolded(posted: readonly Posted[]): WithRepeats[] {
  const folded = [...groupBy(posted, ({ marker, path }) => `${marker.fingerprint} ${path}`).values()].flatMap((all) => {
    const sets: [Posted, ...Posted[]][] = [];
    for (const comment of all.toSorted((a, b) => Number(isAnswered(b)) - Number(isAnswered(a)))) {
      const set = sets.find(([first]) => isCopy(first, comment));
      if (set) set.push(comment);
      else sets.push([comment]);
    }
    return sets.map(([first, ...repeats]) => ({ ...first, repeats }));
  });
  return folded.sort((a, b) => a.id - b.id);
}

export function isAnswered({ replies }: Posted): boolean {
  return replies.length > 0;
}

/** Deletes the repeats that nobody answered. A review cannot be deleted, so one that is left empty says why. */
export async function removeRepeats({ client, pull }: Conversation, threads: readonly WithRepeats[]): Promise<void> {
  const repeats = threads.flatMap((thread) => thread.repeats);
  const removed = repeats.filter((comment) => !isAnswered(comment));
  const inUse = new Set([...threads, ...repeats.filter(isAnswered)].map(({ reviewId }) => reviewId));
  // A comment on a whole file has a review with no text, which goes when it does.
  const inReviews = removed.filter(({ position }) => !position || !isWholeFile(position));
  for (const id of unique(inReviews.flatMap(({ reviewId }) => reviewId ?? [])).filter((it) => !inUse.has(it))) {
    const parameters = { pull_number: pull.number, review_id: id, body: REPEATED_REVIEW_BODY };
    await unlessGone(client.sendRetrying(EDIT_REVIEW, parameters));
  }
  for (const { id } of removed) await unlessGone(client.sendRetrying(DELETE_COMMENT, { comment_id: id }));
}

function isCopy(one: Posted, other: Posted): boolean {
  const isSame = (of: (comment: Posted) => unknown): boolean => JSON.stringify(of(one)) === JSON.stringify(of(other));
  const hasSameOrigin = one.origin.commit !== undefined && isSame(({ origin }) => origin);
  const hasSamePosition = one.position !== undefined && isSame(({ position }) => position);
  // A closed comment gave way to the other on purpose.
  const isReplaced = !isSame(({ marker }) => marker.state === "closed");
  return (hasSameOrigin || hasSamePosition) && !isReplaced && isSame(({ record }) => record);
}
