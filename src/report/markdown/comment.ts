import type { Prose } from "../../diagnostic/violation.ts";
import type { Finding } from "../../review/report.ts";
import { list } from "../../support/prose.ts";
import { capitalised, joined, lineOf, qualifiedName } from "../plain.ts";
import { code, fenced, prose, text } from "./escape.ts";
import { codeToPaste, evidenceList, fitsInline, folded } from "./finding.ts";
import { HARM_RECORD_LINE, writeHarmRecord } from "./harm-record.ts";
import { isMarkdownPath, type Links, ruleLink, spotLink } from "./links.ts";
import { readCommentMarker, writeCommentMarker } from "./markers.ts";

export interface CommentOptions {
  readonly links?: Links;
  /** The comment's range is exactly the fix's lines, on the head side, so the fix can be a suggestion. */
  readonly isOnFixLines?: boolean;
  /** The comment sits on the change that caused the finding, not on the finding's own line. */
  readonly isAtCause?: boolean;
  /** Other findings of the same mistake, which have no comment of their own. */
  readonly alike?: readonly Finding[];
}

export type Outcome =
  | { readonly state: "open" | "fixed" }
  /** `by` accepted it in a reply. */
  | { readonly state: "allowed"; readonly reason: string; readonly by?: string }
  | { readonly state: "closed"; readonly why: Prose };

/** GitHub takes 65,536, and one refused comment fails the whole review. The rest is room for `restateComment`. */
const MAX_BYTES = 56_000;
const MAX_OTHER_PLACES = 8;

/** Stored in posted comments: `restateComment` has to find it there in every later release. */
const FOLD_TITLE = "Original comment";
const FOLDED_ORIGINAL = new RegExp(`^.*\\n\\n${folded(FOLD_TITLE, "([^]*)")}\\s*$`);

/** A fenced block as `fenced` writes it. Matching whole blocks skips any fence that one of them quotes. */
const CODE_BLOCK = /^(`{3,})([a-z ]*)(\n(?:[\s\S]*?\n)??\1)$/gm;
const LIVE_SUGGESTION = "suggestion";
const SPENT_SUGGESTION = "text suggestion";

/** The body of an inline comment on an open finding, marker included. */
export function renderComment(finding: Finding, options: CommentOptions = {}): string {
  const { links = {}, isOnFixLines = false, isAtCause = false, alike = [] } = options;
  const { rule, fingerprint, shape, fix } = finding;
  const heading = joined([`**${capitalised(finding.severity)}**`, ruleLink(rule, links)], " · ");
  const place = joined([code(qualifiedName(finding)), spotLink(finding, "head", links)], " at ");
  const canSuggest = isOnFixLines && fix !== undefined && fitsInline(fix.replacement);
  const paragraphs = [
    isAtCause ? `${heading} · this change affects ${place}` : heading,
    prose(finding.message),
    evidenceList(finding, links),
    otherPlaces(alike, links),
    finding.advice && `**Fix:** ${prose(finding.advice)}`,
    canSuggest ? fenced(fix.replacement, LIVE_SUGGESTION) : codeToPaste(finding, links),
    // Code made for this class says more than an example could, and C++ is no example for a Blueprint.
    !fix && !finding.snippet && finding.line > 0 && rightExample(rule, links),
    howToAllow(finding, isAtCause),
  ];
  const marker = writeCommentMarker({ rule, fingerprint, shape, state: "open" });
  const body = `${marker}\n${writeHarmRecord(finding)}\n${joined(paragraphs, "\n\n")}`;
  const mustShrink = Buffer.byteLength(body) > MAX_BYTES && finding.evidence.length > 0;
  return mustShrink ? renderComment({ ...finding, evidence: [] }, options) : body;
}

function otherPlaces(alike: readonly Finding[], links: Links): string {
  const places = alike.map((other) => joined([code(other.symbol), spotLink(other, "head", links)], " at "));
  return places.length > 0 ? `The same goes for ${list(places, MAX_OTHER_PLACES)}.` : "";
}

function rightExample(rule: string, links: Links): string {
  const example = links.rule?.(rule) ? undefined : links.rightExample?.(rule);
  return example && fitsInline(example.text)
    ? folded("An example done right", fenced(example.text, example.language))
    : "";
}

function howToAllow(finding: Finding, isAtCause: boolean): string {
  const canHoldComment = lineOf(finding) !== undefined && !isMarkdownPath(finding.path);
  const allowComment = code(`// ue-authority: allow(${finding.rule}) your reason`);
  const inCode = canHoldComment ? `, or put ${allowComment} above ${isAtCause ? "that" : "the"} line` : "";
  return `<sub>Deliberate? Reply ${code("/ue-authority allow your reason")}${inCode}.</sub>`;
}

/**
 * Rewrites a posted comment to say that it is fixed, allowed, closed or open again. It needs only the body, since a
 * fixed finding is in no report, and it loses nothing: `open` gives the original back. Other bodies are not changed.
 */
export function restateComment(body: string, outcome: Outcome): string {
  const marker = readCommentMarker(body);
  if (marker === undefined) return body;
  const rest = body.replaceAll("\r\n", "\n").replace(/^.*\n?/, "");
  const record = HARM_RECORD_LINE.exec(rest)?.[0] ?? "";
  const content = rest.slice(record.length);
  const original = marker.state === "open" ? content : (FOLDED_ORIGINAL.exec(content)?.[1] ?? content);
  const hidden = `${writeCommentMarker({ ...marker, state: outcome.state })}\n${record}`;
  if (outcome.state === "open") return hidden + relabelBlocks(original, SPENT_SUGGESTION, LIVE_SUGGESTION);
  const fold = folded(FOLD_TITLE, relabelBlocks(original, LIVE_SUGGESTION, SPENT_SUGGESTION));
  return `${hidden}${noteOn(outcome, text(marker.rule))}\n\n${fold}`;
}

function noteOn(outcome: Outcome, rule: string): string {
  if (outcome.state === "closed") return `**Closed** · ${rule} · ${prose(outcome.why)}`;
  if (outcome.state !== "allowed") return `**Fixed** · ${rule} is no longer reported here.`;
  return `**Allowed**${outcome.by ? ` by ${text(outcome.by)}` : ""} · ${rule} · ${text(outcome.reason)}`;
}

function relabelBlocks(markdown: string, from: string, to: string): string {
  return markdown.replace(CODE_BLOCK, (block, fence: string, language: string, rest: string) =>
    language === from ? `${fence}${to}${rest}` : block,
  );
}
