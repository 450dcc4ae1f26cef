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
/** GitHub takes 64 KB, and a UTF-16 unit is at most three bytes. */
const MESSAGE_LENGTH = 21_000;

export function renderAnnotation(finding: Finding): AnnotationText {
  const line = (text: string): string => defuse(printable(text));
  const evidence = stepsToShow(finding).map((step) => line(`${spotName(step)}: ${step.note}`));
  const snippet = finding.snippet && printableLines(finding.snippet.text);
  const paragraphs = [line(finding.message), line(finding.advice), snippet?.join("\n"), evidence.join("\n")];
  return {
    level: LEVELS[finding.severity],
    title: clip(line(`${finding.rule}: ${qualifiedName(finding)}`), TITLE_LENGTH),
    message: clip(joined(paragraphs, "\n\n"), MESSAGE_LENGTH),
  };
}
