/**
 * The hidden second line of a comment, which says how bad its finding was when the comment was last written. It stands
 * apart from the marker so that a release which does not know it still knows the comment. If what goes into a
 * finding's `harm` changes its meaning, raise the version: an unknown record is read as none, and repeats no comment.
 */
import type { Severity } from "../../diagnostic/violation.ts";
import type { Finding } from "../../review/report.ts";
import { digest } from "../../support/digest.ts";
import { SEVERITIES } from "../wording.ts";

export interface HarmRecord {
  readonly severity: Severity;
  /** Digests of the finding's `harm`. Absent from a comment that has no record. */
  readonly kinds?: readonly string[];
  readonly names?: readonly string[];
}

export const HARM_RECORD_LINE = /^<!-- ue-authority:harm v1 severity=(\w+) kinds=([\w,]*) names=([\w,]*) -->\r?\n/;

/** Far above any real finding. It bounds the line, whatever a repository holds. */
const MAX_ENTRIES = 200;
const HEADING = /^\*\*(Error|Warning|Notice)\*\* · /m;

export function shortDigest(value: string): string {
  return digest(value).slice(0, 6);
}

export function harmRecordOf({ severity, harm }: Finding): Required<HarmRecord> {
  const digests = (values: readonly string[] = []): string[] => values.map(shortDigest).sort().slice(0, MAX_ENTRIES);
  return { severity, kinds: digests(harm?.kinds), names: digests(harm?.names) };
}

export function writeHarmRecord(finding: Finding): string {
  const { severity, kinds, names } = harmRecordOf(finding);
  return `<!-- ue-authority:harm v1 severity=${severity} kinds=${kinds.join()} names=${names.join()} -->`;
}

/** Without a record, the severity is the one in the comment's heading, or else the mildest. */
export function readHarmRecord(body: string): HarmRecord {
  const [, name = HEADING.exec(body)?.[1], kinds, names] = HARM_RECORD_LINE.exec(body.replace(/^.*\r?\n/, "")) ?? [];
  const entries = (list: string | undefined): string[] | undefined => list?.split(",").filter(Boolean);
  const severity = SEVERITIES.find((it) => it === name?.toLowerCase()) ?? "notice";
  return { severity, kinds: entries(kinds), names: entries(names) };
}
