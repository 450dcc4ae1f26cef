import type { Severity } from "../diagnostic/violation.ts";
import type { Finding } from "../review/report.ts";
import { defuse } from "./markdown/escape.ts";
import { clip, joined, printable, printableLines, qualifiedName, spotName } from "./plain.ts";
import { stepsToShow } from "./wording.ts";

/** Plain text: GitHub renders no Markdown in an annotation. */
export interface AnnotationText {
  readonly level: "failure" | "warning" | "notice";
  readonly title: string;
  readonly message: string;
}

const LEVELS: Readonly<Record<Severity, AnnotationText["level"]>> = {
  error: "failure",
  warning: "warning",
  notice: "notice",
};
const TITLE_LENGTH = 255;
/** The Actions runner cuts a longer message. The Checks API takes more. */
const MESSAGE_LENGTH = 4096;

export function renderAnnotation(finding: Finding): AnnotationText {
  const line = (text: string): string => defuse(printable(text));
  const evidence = stepsToShow(finding).map((step) => line(`${spotName(step)}: ${step.note}`));
  const snippet = finding.snippet && printableLines(finding.snippet.text);
  const messageWith = (code: string | undefined): string =>
    joined([line(finding.message), line(finding.advice), code, evidence.join("\n")], "\n\n");
  const whole = messageWith(snippet?.join("\n"));
  return {
    level: LEVELS[finding.severity],
    title: clip(line(`${finding.rule}: ${qualifiedName(finding)}`), TITLE_LENGTH),
    // Code that is cut would not compile, so it is the first to go, and goes whole.
    message: whole.length <= MESSAGE_LENGTH ? whole : clip(messageWith(undefined), MESSAGE_LENGTH),
  };
}
