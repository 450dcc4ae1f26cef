import { type CommentOptions, renderComment, restateComment } from "../../report/markdown/comment.ts";
import type { Links } from "../../report/markdown/links.ts";
import type { Finding, Report } from "../../review/report.ts";
import { closingOf } from "./closing.ts";
import { pair, type Subject, subjectsOf } from "./pairing.ts";
import { findingsLike, isOnFinding, isOnFix, type Placed, type Position, placeFindings } from "./placement.ts";
import { isAnswered } from "./repeats.ts";
import type { Thread } from "./replies.ts";
import type { Posted } from "./threads.ts";

export interface CommentPlan {
  readonly additions: readonly Placed[];
  readonly edits: readonly { readonly id: number; readonly body: string; readonly isClosing: boolean }[];
  /** The findings whose comment still shows in the diff. */
  readonly shown: readonly Finding[];
}

type Style = Pick<CommentOptions, "isOnFixLines" | "isAtCause">;

/** A comment whose place is unknown may stay as it was posted. If it must change, it says where the finding is now. */
const STYLES_OF_ANY_PLACE: readonly Style[] = [
  { isAtCause: true },
  { isAtCause: true, isOnFixLines: true },
  { isOnFixLines: true },
  {},
];

/** What would make the posted comments agree with the report on `head`. */
export function planComments(report: Report, head: string, threads: readonly Thread[], links: Links): CommentPlan {
  const pairs = pair(threads, report);
  const commented = new Set<Finding>(pairs.values());
  const unpaired = subjectsOf(report).filter((finding) => !commented.has(finding));
  const edits = threads.flatMap((thread) => {
    const subject = pairs.get(thread);
    const closing = subject ? undefined : closingOf(thread, { report, head, unpaired });
    // A repeat that someone answered stays, and says what the first says.
    return [thread, ...thread.repeats.filter(isAnswered)].flatMap((comment) => {
      const closed = closing ? [restateComment(comment.body, closing)] : [];
      const bodies = subject
        ? fittingBodies(comment, subject, { links, alike: findingsLike(subject, report) })
        : closed;
      const [body] = bodies;
      const isUpToDate = bodies.some((it) => gist(it) === gist(comment.body));
      return body === undefined || isUpToDate ? [] : [{ id: comment.id, body, isClosing: closing?.state === "closed" }];
    });
  });
  return {
    additions: placeFindings(report).filter(
      ({ finding, alike }) => ![finding, ...alike].some((it) => commented.has(it)),
    ),
    edits,
    shown: [...pairs].filter(([thread]) => !thread.isOutdated).map(([, finding]) => finding),
  };
}

export function styleAt(position: Position, finding: Finding): Style {
  return { isOnFixLines: isOnFix(position, finding.fix), isAtCause: !isOnFinding(position, finding) };
}

/** The bodies that the comment may have, best first. */
function fittingBodies({ position }: Posted, subject: Subject, options: CommentOptions): string[] {
  const styles = position ? [styleAt(position, subject)] : STYLES_OF_ANY_PLACE;
  const bodies = styles.map((style) => renderComment(subject, { ...style, ...options }));
  if (!("reason" in subject)) return bodies;
  const outcome = { state: "allowed", reason: subject.reason, by: subject.reply?.by } as const;
  return bodies.map((body) => restateComment(body, outcome));
}

/** Links name the head, so they differ after every push. The old ones still work, and are not worth an edit. */
function gist(body: string): string {
  return body
    .replace(/\[(?:\\.|[^\\[\]\n])*\]\(https?:[^\s)]*\)/g, "")
    .replaceAll("\r\n", "\n")
    .trimEnd();
}
