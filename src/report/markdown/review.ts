import type { Finding, Report } from "../../review/report.ts";
import { isOpen } from "../../review/verdict.ts";
import { joined } from "../plain.ts";
import { tally } from "../wording.ts";
import { type Links, link } from "./links.ts";
import { writeReviewMarker } from "./markers.ts";

export interface ReviewBodyOptions {
  /** The commit that was reviewed. */
  readonly head: string;
  /** The findings that this review comments on. */
  readonly commented: readonly Finding[];
  readonly links?: Links;
}

/** It has no marker, since a review with one and no comments is taken for a failed attempt. */
export const REPEATED_REVIEW_BODY = "<sub>UE Authority posted this review twice, and has removed the repeat.</sub>";

/** A review stays in the timeline after later pushes, so it states no verdict: that is the check's to give. */
export function renderReviewBody(report: Report, { head, commented, links = {} }: ReviewBodyOptions): string {
  const inline = new Set(commented.map(({ fingerprint }) => fingerprint));
  const others = report.findings.filter((finding) => isOpen(finding) && !inline.has(finding.fingerprint));
  const check = link("check", links.check);
  const sentences = [
    commented.length > 0 ? `**UE Authority:** ${tally(commented)} below.` : "**UE Authority:**",
    others.length > 0 ? `The ${check} has the verdict, and also ${tally(others)}.` : `The ${check} has the verdict.`,
  ];
  return `${writeReviewMarker({ head })}\n${joined(sentences, " ")}`;
}
