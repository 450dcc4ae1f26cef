import { z } from "zod";
import { blockOf, type Renewals, readTicks, updateDescription } from "../report/description/description.ts";
import type { Links } from "../report/markdown/links.ts";
import type { Report } from "../review/report.ts";
import { digest } from "../support/digest.ts";
import type { Endpoint, GitHubClient } from "./client.ts";
import { GitHubError } from "./faults.ts";
import { GET_PULL, type PullRequest } from "./pulls.ts";

export interface DescriptionResult {
  /** As it stands after the write, if there was one. */
  readonly pull: PullRequest;
  readonly isLeftOut: boolean;
  /** Why the checklist could not be written. */
  readonly fault?: GitHubError;
}

/** The part of a `pull_request.edited` payload that says what changed. */
export interface EditEvent {
  readonly changes: { readonly base?: unknown; readonly body?: { readonly from?: string | null } };
  readonly pull_request: { readonly body: string | null };
  readonly sender?: { readonly type?: string } | null;
}

const UPDATE_PULL: Endpoint<unknown> = {
  route: "PATCH /pulls/{pull_number}",
  deed: "write the checklist into the description",
  permission: "pull_requests: write",
  reply: z.unknown(),
};

export function isStillCurrent(reviewed: PullRequest, now: PullRequest): boolean {
  return now.isOpen && now.head === reviewed.head && now.baseBranch === reviewed.baseBranch;
}

/**
 * Reads the pull request again, and brings its checklist up to date unless it has moved on. A write replaces the whole
 * text, so every attempt starts from a fresh read.
 */
export async function syncDescription(
  client: GitHubClient,
  reviewed: PullRequest,
  report: Report,
  links: Links,
  renewals: Renewals,
): Promise<DescriptionResult> {
  const address = { pull_number: reviewed.number };
  let lastRead: DescriptionResult | undefined;
  try {
    return await client.retrying(async () => {
      lastRead = undefined;
      const pull = await client.send(GET_PULL, address);
      if (!isStillCurrent(reviewed, pull)) return { pull, isLeftOut: false };
      const { text, isChanged, isLeftOut } = updateDescription(pull.description, report, links, renewals);
      lastRead = { pull, isLeftOut };
      if (isChanged) await client.send(UPDATE_PULL, { ...address, body: text });
      return { pull: { ...pull, description: text }, isLeftOut };
    });
  } catch (error) {
    if (lastRead && error instanceof GitHubError) return { ...lastRead, fault: error };
    throw error;
  }
}

export function ticksDigest(description: string | null | undefined): string {
  return digest(...[...readTicks(description)].map(([id, vouchesFor]) => `${id} ${vouchesFor}`).sort());
}

/**
 * Whether an edit calls for a review: a new base, a tick, or a person's change to our block. A bot's edit counts only
 * for its ticks, so that we answer neither our own writes nor a bot that would answer ours.
 */
export function editNeedsReview({ changes, pull_request: { body }, sender }: EditEvent): boolean {
  if (changes.base) return true;
  if (!changes.body) return false;
  const before = changes.body.from;
  return ticksDigest(before) !== ticksDigest(body) || (sender?.type !== "Bot" && blockOf(before) !== blockOf(body));
}
