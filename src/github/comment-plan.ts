import { type CommentOptions, renderComment, restateComment } from "../report/markdown/comment.ts";
import type { Links } from "../report/markdown/links.ts";
import type { CommentMarker } from "../report/markdown/markers.ts";
import type { AllowedFinding, Finding, Report } from "../review/report.ts";
import { isOpen } from "../review/verdict.ts";
import { isOnFinding, isOnFix, type Placed, type Position, placeFindings } from "./placement.ts";

/** A comment of ours that starts a thread. */
export interface Posted {
  readonly id: number;
  readonly reviewId: number | undefined;
  readonly body: string;
  readonly marker: CommentMarker;
  readonly path: string;
  readonly isOutdated: boolean;
  /** At the head under review. Absent when the comment is outdated, or GitHub has yet to carry it there. */
  readonly position: Position | undefined;
}

export interface CommentPlan {
  readonly additions: readonly Placed[];
  readonly edits: readonly { readonly id: number; readonly body: string }[];
  /** The findings whose comment still shows in the diff. */
  readonly shown: readonly Finding[];
}

type Subject = Finding | AllowedFinding;
type Style = Pick<CommentOptions, "isOnFixLines" | "isAtCause">;
type Match = (comment: Posted, finding: Finding) => boolean;

const isSameShape: Match = ({ marker }, { rule, shape }) =>
  shape !== "" && marker.rule === rule && marker.shape === shape;
const isSameFingerprint: Match = ({ marker }, { fingerprint }) => marker.fingerprint === fingerprint;
const isSamePlace: Match = ({ position }, finding) => position !== undefined && isOnFinding(position, finding);

/** Surest first. */
const MATCHES: readonly Match[] = [
  (comment, finding) => isSameFingerprint(comment, finding) && isSamePlace(comment, finding),
  // Twins are told apart by an index, which shifts when an earlier one is fixed.
  (comment, finding) => isSameShape(comment, finding) && isSamePlace(comment, finding),
  isSameFingerprint,
  // A shape is not unique, so it follows a rename but never revives a comment from elsewhere.
  (comment, finding) => isSameShape(comment, finding) && comment.marker.state !== "fixed",
];

/** A comment whose place is unknown may stay as it was posted. If it must change, it says where the finding is now. */
const STYLES_OF_ANY_PLACE: readonly Style[] = [
  { isAtCause: true },
  { isAtCause: true, isOnFixLines: true },
  { isOnFixLines: true },
  {},
];

/** What would make the posted comments agree with the report. */
export function planComments(report: Report, posted: readonly Posted[], links: Links): CommentPlan {
  const pairs = pair(posted, [...report.findings.filter(isOpen), ...report.allowed]);
  const edits = posted.flatMap((comment) => {
    const subject = pairs.get(comment);
    const bodies = subject ? fittingBodies(comment, subject, links) : [closingBody(comment, report)];
    const [body] = bodies;
    return body === undefined || bodies.some((it) => gist(it) === gist(comment.body)) ? [] : [{ id: comment.id, body }];
  });
  const commented = new Set<Finding>(pairs.values());
  return {
    additions: placeFindings(report).filter(({ finding }) => !commented.has(finding)),
    edits,
    shown: [...pairs].filter(([comment]) => !comment.isOutdated).map(([, finding]) => finding),
  };
}

export function styleAt(position: Position, finding: Finding): Style {
  return { isOnFixLines: isOnFix(position, finding.fix), isAtCause: !isOnFinding(position, finding) };
}

function pair(posted: readonly Posted[], subjects: readonly Subject[]): Map<Posted, Subject> {
  const pairs = new Map<Posted, Subject>();
  const unpaired = [...subjects];
  for (const matches of MATCHES) {
    for (const comment of posted.filter((it) => !pairs.has(it))) {
      const index = unpaired.findIndex((finding) => matches(comment, finding));
      const [finding] = index < 0 ? [] : unpaired.splice(index, 1);
      if (finding) pairs.set(comment, finding);
    }
  }
  return pairs;
}

/** The bodies that the comment may have, best first. */
function fittingBodies({ position }: Posted, subject: Subject, links: Links): string[] {
  const styles = position ? [styleAt(position, subject)] : STYLES_OF_ANY_PLACE;
  const bodies = styles.map((style) => renderComment(subject, { ...style, links }));
  if (!("reason" in subject)) return bodies;
  return bodies.map((body) => restateComment(body, { state: "allowed", reason: subject.reason }));
}

function closingBody(comment: Posted, report: Report): string {
  // Where code went unread, a finding's absence proves nothing.
  const isUnsure = report.problems.some(({ blocks, path }) => blocks || path === comment.path);
  return isUnsure || comment.marker.state === "fixed" ? comment.body : restateComment(comment.body, { state: "fixed" });
}

/** Links name the head, so they differ after every push. The old ones still work, and are not worth an edit. */
function gist(body: string): string {
  return body
    .replace(/\[(?:\\.|[^\\[\]\n])*\]\(https?:[^\s)]*\)/g, "")
    .replaceAll("\r\n", "\n")
    .trimEnd();
}
