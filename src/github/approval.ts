import { z } from "zod";
import type { Endpoint, GitHubClient } from "./client.ts";
import { isNotFound } from "./faults.ts";
import { LIST_REVIEWS, type PullRequest } from "./pulls.ts";

const GET_PERMISSION: Endpoint<{ permission: string }> = {
  route: "GET /collaborators/{username}/permission",
  deed: "look up a person's access",
  permission: "metadata: read",
  reply: z.object({ permission: z.string() }),
};

/** A review that only comments leaves its author's earlier decision standing. */
const DECISIONS = new Set(["APPROVED", "CHANGES_REQUESTED", "DISMISSED"]);

/** Whether the last decision of someone with write access, other than the author, approves this very head. */
export async function isApproved(client: GitHubClient, pull: PullRequest): Promise<boolean> {
  const reviews = await client.retrying(() => client.sendPaged(LIST_REVIEWS, { pull_number: pull.number }));
  const decisions = new Map(reviews.filter(({ state }) => DECISIONS.has(state)).map((it) => [it.author, it]));
  for (const { author, state, commit } of decisions.values()) {
    if (author === undefined || author === pull.author || state !== "APPROVED" || commit !== pull.head) continue;
    if (await canWrite(client, author)) return true;
  }
  return false;
}

/** GitHub gives the maintain role as `write`, and the triage role as `read`. */
export async function canWrite(client: GitHubClient, username: string): Promise<boolean> {
  try {
    const { permission } = await client.sendRetrying(GET_PERMISSION, { username });
    return permission === "admin" || permission === "write";
  } catch (error) {
    if (isNotFound(error)) return false;
    throw error;
  }
}
