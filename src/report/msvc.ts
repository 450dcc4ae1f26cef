import type { Severity } from "../diagnostic/violation.ts";
import type { Report } from "../review/report.ts";
import { isOpen } from "../review/verdict.ts";
import { messageWithAdvice, printable, type Spot } from "./plain.ts";
import { shownFindings } from "./shown.ts";
import { stepsToShow, verdict } from "./wording.ts";

export interface MsvcOptions {
  readonly minSeverity?: Severity;
  /** Makes a report's path one that the editor can open: absolute, with the platform's separators. */
  readonly resolvePath?: (path: string) => string;
}

/** One diagnostic a line, as the Microsoft compiler prints them. */
export function renderMsvc(report: Report, { resolvePath, minSeverity }: MsvcOptions = {}): string {
  const origin = ({ path, line = 1 }: Spot): string =>
    path === "" ? "ue-authority " : `${resolvePath?.(path) ?? path}(${Math.max(line, 1)})`;

  const findings = shownFindings(report, minSeverity)
    .filter(isOpen)
    .flatMap((finding) => {
      const category = finding.severity === "notice" ? "note" : finding.severity;
      return [
        `${origin(finding)}: ${category} ${finding.rule}: ${messageWithAdvice(finding)}`,
        ...stepsToShow(finding).map((step) => `${origin(step)}: note: ${step.note}`),
      ];
    });
  const problems = report.problems.map(
    (problem) => `${origin(problem)}: ${problem.blocks ? "error" : "warning"} problem: ${problem.message}`,
  );
  return `${[...findings, ...problems, `ue-authority: ${verdict(report)}`].map(printable).join("\n")}\n`;
}
