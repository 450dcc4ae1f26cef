/**
 * Hidden markers in comments and reviews, which are the bot's only memory. A marker counts only as the whole first
 * line of a body, where nothing quoted can stand. Anyone can copy one, so callers must also check the author.
 */

/** A `closed` comment no longer speaks for a finding, though nothing shows that the problem is gone. */
export type CommentState = "open" | "fixed" | "allowed" | "closed";

export interface CommentMarker {
  readonly rule: string;
  readonly fingerprint: string;
  readonly shape: string;
  readonly state: CommentState;
}

export interface ReviewMarker {
  /** The commit that was reviewed. */
  readonly head: string;
}

const COMMENT_STATES: readonly CommentState[] = ["open", "fixed", "allowed", "closed"];
const COMMENT_MARKER =
  /^<!-- ue-authority:comment v1 rule=([\w%-]+) fingerprint=([\w%-]+) shape=([\w%-]*) state=([a-z]+) -->(?:\r?\n|$)/;
const REVIEW_MARKER = /^<!-- ue-authority:review v1 head=([\w%-]+) -->(?:\r?\n|$)/;

export function writeCommentMarker({ rule, fingerprint, shape, state }: CommentMarker): string {
  const identity = `rule=${encodeValue(rule)} fingerprint=${encodeValue(fingerprint)} shape=${encodeValue(shape)}`;
  return `<!-- ue-authority:comment v1 ${identity} state=${state} -->`;
}

export function readCommentMarker(body: string | null | undefined): CommentMarker | undefined {
  const [, rule = "", fingerprint = "", shape = "", stateName] = COMMENT_MARKER.exec(body ?? "") ?? [];
  const state = COMMENT_STATES.find((name) => name === stateName);
  return state && { rule: decodeValue(rule), fingerprint: decodeValue(fingerprint), shape: decodeValue(shape), state };
}

export function writeReviewMarker({ head }: ReviewMarker): string {
  return `<!-- ue-authority:review v1 head=${encodeValue(head)} -->`;
}

export function readReviewMarker(body: string | null | undefined): ReviewMarker | undefined {
  const head = REVIEW_MARKER.exec(body ?? "")?.[1];
  return head === undefined ? undefined : { head: decodeValue(head) };
}

/** Ids and digests pass unchanged; anything that could end the marker becomes `%` and four hex digits. */
export function encodeValue(value: string): string {
  return value.replace(/[^\w-]|-(?=-)/g, (unit) => `%${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

export function decodeValue(value: string): string {
  return value.replace(/%([\da-f]{4})/g, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));
}
