import type { Finding } from "../../review/report.ts";
import { capitalised, joined, qualifiedName } from "../plain.ts";
import { code, fenced, prose, text } from "./escape.ts";
import { codeToPaste, evidenceList, fitsInline, folded } from "./finding.ts";
import { isMarkdownPath, type Links, ruleLink, spotLink } from "./links.ts";
import { readCommentMarker, writeCommentMarker } from "./markers.ts";

export interface CommentOptions {
  readonly links?: Links;
  /** The comment's range is exactly the fix's lines, on the head side, so the fix can be a suggestion. */
  readonly isOnFixLines?: boolean;
  /** The comment sits on the change that caused the finding, not on the finding's own line. */
  readonly isAtCause?: boolean;
}

export type Outcome = { readonly state: "open" | "fixed" } | { readonly state: "allowed"; readonly reason: string };

/** GitHub takes 65,536, and one refused comment fails the whole review. The rest is room for `restateComment`. */
const MAX_BYTES = 56_000;

/** Stored in posted comments: `restateComment` has to find it there in every later release. */
const FOLD_TITLE = "Original comment";
const FOLDED_ORIGINAL = new RegExp(`^.*\\n\\n${folded(FOLD_TITLE, "([^]*)")}\\s*$`);

/** A fenced block as `fenced` writes it. Matching whole blocks skips any fence that one of them quotes. */
const CODE_BLOCK = /^(`{3,})([a-z ]*)(\n(?:[\s\S]*?\n)??\1)$/gm;
const LIVE_SUGGESTION = "suggestion";
const SPENT_SUGGESTION = "text suggestion";

/** The body of an inline comment on an open finding, marker included. */
export function renderComment(finding: Finding, options: CommentOptions = {}): string {
  const { links = {}, isOnFixLines = false, isAtCause = false } = options;
  const { rule, fingerprint, shape, fix } = finding;
  const heading = joined([`**${capitalised(finding.severity)}**`, ruleLink(rule, links)], " · ");
  const place = joined([code(qualifiedName(finding)), spotLink(finding, "head", links)], " at ");
  const canSuggest = isOnFixLines && fix !== undefined && fitsInline(fix.replacement);
  const allowComment = code(`// ue-authority: allow(${rule}) your reason`);
  const paragraphs = [
    isAtCause ? `${heading} · this change affects ${place}` : heading,
    prose(finding.message),
    evidenceList(finding, links),
    finding.advice && `**Fix:** ${prose(finding.advice)}`,
    canSuggest ? fenced(fix.replacement, LIVE_SUGGESTION) : codeToPaste(finding, links),
    !isMarkdownPath(finding.path) &&
      `<sub>Deliberate? Put ${allowComment} above ${isAtCause ? "that" : "the"} line.</sub>`,
  ];
  const body = `${writeCommentMarker({ rule, fingerprint, shape, state: "open" })}\n${joined(paragraphs, "\n\n")}`;
  const mustShrink = Buffer.byteLength(body) > MAX_BYTES && finding.evidence.length > 0;
  return mustShrink ? renderComment({ ...finding, evidence: [] }, options) : body;
}

/**
 * Rewrites a posted comment to say that its finding is fixed, allowed, or open again. It needs only the body, since a
 * fixed finding is in no report, and it loses nothing: `open` gives the original back. Other bodies are not changed.
 */
export function restateComment(body: string, outcome: Outcome): string {
  const marker = readCommentMarker(body);
  if (marker === undefined) return body;
  const content = body.replaceAll("\r\n", "\n").replace(/^.*\n?/, "");
  const original = marker.state === "open" ? content : (FOLDED_ORIGINAL.exec(content)?.[1] ?? content);
  const firstLine = writeCommentMarker({ ...marker, state: outcome.state });
  if (outcome.state === "open") return `${firstLine}\n${relabelBlocks(original, SPENT_SUGGESTION, LIVE_SUGGESTION)}`;

  const note =
    outcome.state === "allowed"
      ? `**Allowed** · ${text(marker.rule)} · ${text(outcome.reason)}`
      : `**Fixed** · ${text(marker.rule)} is no longer reported here.`;
  return `${firstLine}\n${note}\n\n${folded(FOLD_TITLE, relabelBlocks(original, LIVE_SUGGESTION, SPENT_SUGGESTION))}`;
}

function relabelBlocks(markdown: string, from: string, to: string): string {
  return markdown.replace(CODE_BLOCK, (block, fence: string, language: string, rest: string) =>
    language === from ? `${fence}${to}${rest}` : block,
  );
}
