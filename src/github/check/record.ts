import { digest } from "../../support/digest.ts";
import { ticksDigest } from "../description.ts";
import type { PullRequest } from "../pulls.ts";

/** What a check run was concluded for. It is kept in the run's `external_id`, so its format is versioned. */
export interface CheckRecord {
  readonly pulls: readonly PullStamp[];
  /** For a merge group, the commit that it was built on. */
  readonly mergeGroupBase?: string;
  /** For a merge group, the pull request that it was made for. */
  readonly queuedPull?: number;
  /** Digests of the pull requests' merge bases, and of the replies that accept a finding. Version 1 has neither. */
  readonly mergeBases?: string;
  readonly replies?: string;
  /** How many reviews in a row could not be finished. */
  readonly failures?: number;
}

export interface PullStamp {
  readonly number: number;
  /** Digests of the base branch's name and of the ticks. */
  readonly base: string;
  readonly ticks: string;
  /** Present only when the conclusion depended on an approval. */
  readonly isApproved?: boolean;
}

const DIGEST_LENGTH = 6;
/** Keeps the record under 255 characters. */
const MAX_PULLS = 9;

export function stampOf({ number, baseBranch, description }: PullRequest): PullStamp {
  return {
    number,
    base: digest(baseBranch).slice(0, DIGEST_LENGTH),
    ticks: ticksDigest(description).slice(0, DIGEST_LENGTH),
  };
}

/** One digest of something that each pull request has, or none if none has it. */
export function digestOfAll(values: readonly (string | undefined)[]): string | undefined {
  const present = values.filter((value) => value !== undefined);
  return present.length > 0 ? digest(...present.sort()).slice(0, DIGEST_LENGTH) : undefined;
}

/** Version 2 is version 1 followed by `name=value` words. A record that needs none is written as version 1. */
export function writeRecord(record: CheckRecord): string {
  const { pulls, mergeGroupBase, queuedPull, mergeBases, replies, failures } = record;
  const stamps = pulls.toSorted((a, b) => a.number - b.number).slice(0, MAX_PULLS);
  const subject = mergeGroupBase ? `group=${mergeGroupBase}` : `pulls=${stamps.map(writeStamp).join(",")}`;
  const words = Object.entries({ pull: queuedPull, from: mergeBases, replies, failures }).flatMap(([name, value]) =>
    value ? `${name}=${value}` : [],
  );
  return [words.length > 0 ? "v2" : "v1", subject, ...words].join(" ");
}

function writeStamp({ number, base, ticks, isApproved }: PullStamp): string {
  const approval = isApproved === undefined ? [] : [isApproved ? "y" : "n"];
  return [number, base, ticks, ...approval].join(":");
}

/** Anything unknown reads as a record of nothing. */
export function readRecord(externalId: string | null | undefined): CheckRecord {
  const isKnown = /^(?:v1 \w+=\S+|v2(?: \w+=\S+){2,})$/.test(externalId ?? "");
  const words = new URLSearchParams(isKnown ? externalId?.replaceAll(" ", "&") : "");
  const word = (name: string): string | undefined => words.get(name) ?? undefined;
  const stamps = [...(word("pulls") ?? "").matchAll(/(\d+):(\w+):(\w+)(?::([yn]))?/g)];
  const pulls = stamps.map(([, number, base = "", ticks = "", approval]) => ({
    number: Number(number),
    base,
    ticks,
    ...(approval && { isApproved: approval === "y" }),
  }));
  return {
    pulls,
    mergeGroupBase: word("group"),
    queuedPull: Number(word("pull")) || undefined,
    mergeBases: word("from"),
    replies: word("replies"),
    failures: Number(word("failures")) || undefined,
  };
}

/** Whether `record` is of the same change as `wanted`, whatever has been ticked since. */
export function covers(record: CheckRecord, wanted: CheckRecord): boolean {
  const has = (stamp: PullStamp): boolean =>
    record.pulls.some(({ number, base }) => number === stamp.number && base === stamp.base);
  return record.mergeGroupBase === wanted.mergeGroupBase && wanted.pulls.every(has);
}

/** `record`, brought up to date with `newer`. */
export function merged(record: CheckRecord, newer: CheckRecord): CheckRecord {
  const others = record.pulls.filter(({ number }) => !newer.pulls.some((stamp) => stamp.number === number));
  return { ...newer, pulls: [...others, ...newer.pulls] };
}
