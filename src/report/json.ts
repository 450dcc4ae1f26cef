import type { Finding, Report } from "../review/report.ts";
import { isOpen } from "../review/verdict.ts";
import { messageWithAdvice, printableJson } from "./plain.ts";

/** Fields are picked one by one, never spread: each that appears here has to stay in every later release. */
export function renderJson(report: Report): string {
  const { filesIndexed, filesParsed, filesWithParseErrors, blueprintsRead } = report.stats;
  const document = {
    version: 1,
    conclusion: report.conclusion,
    findings: report.findings.toSorted((a, b) => Number(isOpen(b)) - Number(isOpen(a))).map(publicFinding),
    allowed: report.allowed.map((finding) => ({ ...publicFinding(finding), reason: finding.reason })),
    checklist: report.checklist.map(({ id, state }) => ({ id, state })),
    surface: report.surface.map((entry) => ({
      change: entry.change,
      kind: entry.kind,
      class: entry.class,
      symbol: entry.symbol,
      detail: entry.detail,
    })),
    problems: report.problems.map(({ path, message }) => ({ path, message })),
    stats: { filesIndexed, filesParsed, filesWithParseErrors, blueprintsRead: blueprintsRead || undefined },
  };
  return printableJson(document);
}

function publicFinding(finding: Finding): Record<string, unknown> {
  const { fix, snippet } = finding;
  return {
    rule: finding.rule,
    severity: finding.severity,
    status: finding.status,
    path: finding.path,
    line: finding.line,
    class: finding.class,
    symbol: finding.symbol,
    message: messageWithAdvice(finding),
    fingerprint: finding.fingerprint,
    evidence: finding.evidence.map(({ path, line, note }) => ({ path, line, note })),
    snippet: snippet && { language: snippet.language, text: snippet.text },
    fix: fix && { path: fix.path, startLine: fix.startLine, endLine: fix.endLine, replacement: fix.replacement },
  };
}
