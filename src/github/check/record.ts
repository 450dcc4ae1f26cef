import { digest } from "../../support/digest.ts";
import { ticksDigest } from "../description.ts";
import type { PullRequest } from "../pulls.ts";

/** What a check run was concluded for. It is kept in the run's `external_id`, so its format is versioned. */
export interface CheckRecord {
  readonly pulls: readonly PullStamp[];
  /** For a merge group, the commit that it was built on. */
  readonly mergeGroupBase?: string;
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
const MAX_PULLS = 10;

export function stampOf({ number, baseBranch, description }: PullRequest): PullStamp {
  return {
    number,
    base: digest(baseBranch).slice(0, DIGEST_LENGTH),
    ticks: ticksDigest(description).slice(0, DIGEST_LENGTH),
  };
}

export function writeRecord({ pulls, mergeGroupBase }: CheckRecord): string {
  if (mergeGroupBase) return `v1 group=${mergeGroupBase}`;
  const stamps = pulls.toSorted((a, b) => a.number - b.number).slice(0, MAX_PULLS);
  return `v1 pulls=${stamps.map(writeStamp).join(",")}`;
}

function writeStamp({ number, base, ticks, isApproved }: PullStamp): string {
  const approval = isApproved === undefined ? [] : [isApproved ? "y" : "n"];
  return [number, base, ticks, ...approval].join(":");
}

/** Anything unknown reads as a record of nothing. */
export function readRecord(externalId: string | null | undefined): CheckRecord {
  const [, kind, value = ""] = /^v1 (pulls|group)=(\S+)$/.exec(externalId ?? "") ?? [];
  if (kind === "group") return { pulls: [], mergeGroupBase: value };
  const stamps = [...value.matchAll(/(\d+):(\w+):(\w+)(?::([yn]))?/g)];
  const pulls = stamps.map(([, number, base = "", ticks = "", approval]) => ({
    number: Number(number),
    base,
    ticks,
    ...(approval && { isApproved: approval === "y" }),
  }));
  return { pulls };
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
