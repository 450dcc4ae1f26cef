import { renderComment, restateComment } from "../report/markdown/comment.ts";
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
  /** At the head under review; absent once the comment is outdated. */
  readonly position: Position | undefined;
}

export interface CommentPlan {
  readonly additions: readonly Placed[];
  readonly edits: readonly { readonly id: number; readonly body: string }[];
  /** The findings whose comment still shows in the diff. */
  readonly shown: readonly Finding[];
}

type Subject = Finding | AllowedFinding;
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

/** What would make the posted comments agree with the report. */
export function planComments(report: Report, posted: readonly Posted[], links: Links): CommentPlan {
  const pairs = pair(posted, [...report.findings.filter(isOpen), ...report.allowed]);
  const edits = posted.flatMap((comment) => {
    const body = bodyFor(comment, pairs.get(comment), report, links);
    return gist(body) === gist(comment.body) ? [] : [{ id: comment.id, body }];
  });
  const commented = new Set<Finding>(pairs.values());
  return {
    additions: placeFindings(report).filter(({ finding }) => !commented.has(finding)),
    edits,
    shown: [...pairs].filter(([comment]) => comment.position).map(([, finding]) => finding),
  };
}

export function commentAt(position: Position | undefined, finding: Finding, links: Links): string {
  return renderComment(finding, {
    links,
    isOnFixLines: position !== undefined && isOnFix(position, finding.fix),
    isAtCause: position === undefined || !isOnFinding(position, finding),
  });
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

function bodyFor(comment: Posted, subject: Subject | undefined, report: Report, links: Links): string {
  if (subject) {
    const body = commentAt(comment.position, subject, links);
    return "reason" in subject ? restateComment(body, { state: "allowed", reason: subject.reason }) : body;
  }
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
