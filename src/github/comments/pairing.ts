// Which of our threads speaks for which finding.
import { SEVERITY_RANK } from "../../diagnostic/violation.ts";
import { harmRecordOf, shortDigest } from "../../report/markdown/harm-record.ts";
import { acceptFindings } from "../../review/acceptance.ts";
import type { AllowedFinding, Finding, Report } from "../../review/report.ts";
import { isOpen } from "../../review/verdict.ts";
import { isOnFinding, isWholeFile } from "./placement.ts";
import type { Thread } from "./replies.ts";

export type Subject = Finding | AllowedFinding;
type Match = (thread: Thread, finding: Finding) => boolean;

export const isSameShape: Match = ({ marker }, { rule, shape }) =>
  shape !== "" && marker.rule === rule && marker.shape === shape;
export const isSameFingerprint: Match = ({ marker }, { fingerprint }) => marker.fingerprint === fingerprint;
const isSameLine: Match = ({ position }, finding) =>
  position !== undefined && !isWholeFile(position) && isOnFinding(position, finding);

/** Surest first. */
const MATCHES: readonly Match[] = [
  (thread, finding) => !isClosed(thread) && isSameFingerprint(thread, finding) && isSameLine(thread, finding),
  // Twins are told apart by an index, which shifts when an earlier one is fixed.
  (thread, finding) => !isClosed(thread) && isSameShape(thread, finding) && isSameLine(thread, finding),
  (thread, finding) => !isClosed(thread) && isSameFingerprint(thread, finding),
  // A shape is not unique, so it follows a rename but never revives a comment from elsewhere.
  (thread, finding) => !isClosed(thread) && thread.marker.state !== "fixed" && isSameShape(thread, finding),
  // An earlier release wrote it, and today's rules have another name for what is wrong on that line.
  (thread, finding) =>
    thread.marker.state === "open" &&
    !thread.record.kinds &&
    isSameLine(thread, finding) &&
    finding.severity !== "notice",
  isSameFingerprint,
];

export function subjectsOf(report: Report): Subject[] {
  return [...report.findings.filter(isOpen), ...report.allowed];
}

export function pair(threads: readonly Thread[], report: Report): Map<Thread, Subject> {
  const pairs = new Map<Thread, Subject>();
  const unpaired = subjectsOf(report);
  for (const matches of MATCHES) {
    for (const thread of threads.filter((it) => !pairs.has(it))) {
      const index = unpaired.findIndex((finding) => matches(thread, finding) && !hasOutgrown(finding, thread));
      const [finding] = index < 0 ? [] : unpaired.splice(index, 1);
      if (finding) pairs.set(thread, finding);
    }
  }
  return pairs;
}

/** The report, with each open finding allowed whose thread has a reply that accepts it. */
export function withAcceptances(report: Report, threads: readonly Thread[]): Report {
  const accepted = [...pair(threads, report)].flatMap(([{ acceptance }, finding]) =>
    acceptance && !("reason" in finding) ? [[finding, acceptance] as const] : [],
  );
  return acceptFindings(report, new Map(accepted));
}

function isClosed({ marker }: Thread): boolean {
  return marker.state === "closed";
}

/**
 * Whether the finding is now more than, or other than, what the thread is about. It then gets a new thread. So a thread
 * never comes to say more than it did when someone accepted it, and that is all that makes an acceptance lapse.
 */
function hasOutgrown(finding: Finding, thread: Thread): boolean {
  const { record: was, acceptance } = thread;
  const now = harmRecordOf(finding);
  if (acceptance && SEVERITY_RANK[now.severity] > SEVERITY_RANK[was.severity]) return true;
  // With no record, only unchanged code shows that it has not grown.
  if (!was.kinds || !was.names) return acceptance !== undefined && !isSameShape(thread, finding);
  if (without(now.kinds, was.kinds).length > 0) return true;

  const [gained, lost] = [without(now.names, was.names), without(was.names, now.names)];
  const stillDeclared = new Set(finding.harm?.declared.map(shortDigest));
  const renamed = isSameShape(thread, finding) ? lost.filter((name) => !stillDeclared.has(name)) : [];
  return gained.length > renamed.length;
}

/** Each of `others` takes away one of its like. */
function without(entries: readonly string[], others: readonly string[]): string[] {
  const rest = [...entries];
  for (const other of others) if (rest.includes(other)) rest.splice(rest.indexOf(other), 1);
  return rest;
}
