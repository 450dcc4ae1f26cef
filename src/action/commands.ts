import { causeOf, conclusionOf, isFailed, outputOf, type Result } from "../github/result.ts";
import { renderAnnotation } from "../report/annotation.ts";
import type { Finding } from "../review/report.ts";

/** The runner shows this many errors for a step, and as many warnings. */
const SHOWN_PER_LEVEL = 10;

/** The job's log. Text from the repository appears only inside a command, escaped, where it cannot start another. */
export function logLines(result: Result): string[] {
  if (isFailed(result)) return [command("error", { title: "UE Authority could not review" }, causeOf(result))];
  const worst = (severity: Finding["severity"]): Finding[] =>
    result.uncommented.filter((finding) => finding.severity === severity).slice(0, SHOWN_PER_LEVEL);
  const verdict = `${outputOf(result).title}. The job summary has the details.`;
  const needsError = conclusionOf(result) === "failure" && worst("error").length === 0;
  return [
    ...[...worst("error"), ...worst("warning")].map(annotation),
    needsError ? command("error", { title: "UE Authority" }, verdict) : verdict,
  ];
}

function annotation(finding: Finding): string {
  const { title, message } = renderAnnotation(finding);
  return command(finding.severity, { file: finding.path, line: String(Math.max(finding.line, 1)), title }, message);
}

function command(name: string, properties: Readonly<Record<string, string>>, message: string): string {
  const list = Object.entries(properties).map(
    ([key, value]) => `${key}=${value.replace(/[%\r\n:,]/g, encodeURIComponent)}`,
  );
  return `::${name} ${list.join(",")}::${message.replace(/[%\r\n]/g, encodeURIComponent)}`;
}
