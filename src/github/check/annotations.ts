import { z } from "zod";
import { renderAnnotation } from "../../report/annotation.ts";
import type { Finding } from "../../review/report.ts";
import type { Endpoint, GitHubClient } from "../client.ts";

const Annotation = z.object({
  path: z.string(),
  start_line: z.number(),
  end_line: z.number().nullish(),
  annotation_level: z.string().nullish(),
  title: z.string().nullish(),
  message: z.string().nullish(),
});
export type Annotation = z.infer<typeof Annotation>;

const LIST_ANNOTATIONS: Endpoint<Annotation[]> = {
  route: "GET /check-runs/{check_run_id}/annotations",
  deed: "list the check's annotations",
  permission: "checks: read",
  reply: z.array(Annotation),
};

/** GitHub's limit for one request. */
const BATCH_SIZE = 50;
/** Each batch is a write, of which GitHub allows 80 a minute. */
const MAX_ANNOTATIONS = 1000;

export function annotationOf(finding: Finding): Annotation {
  const { level, title, message } = renderAnnotation(finding);
  const line = Math.max(finding.line, 1);
  return { path: finding.path, start_line: line, end_line: line, annotation_level: level, title, message };
}

/** An annotation has no id, so it is known by all that it says. */
export function keyOf({ path, start_line, annotation_level, title, message }: Annotation): string {
  return [path, start_line, annotation_level, title, message].join("\0").replace(/\s+/g, "");
}

export async function listAnnotationKeys(client: GitHubClient, runId: number): Promise<Set<string>> {
  return new Set((await client.sendPaged(LIST_ANNOTATIONS, { check_run_id: runId })).map(keyOf));
}

/** The annotations that are not there yet, a request's worth at a time. There is always one batch, if an empty one. */
export function batchesOf(findings: readonly Finding[], present: ReadonlySet<string>): Annotation[][] {
  const annotations = findings.slice(0, MAX_ANNOTATIONS).map(annotationOf);
  const distinct = new Map(annotations.map((annotation) => [keyOf(annotation), annotation]));
  const missing = [...distinct].filter(([key]) => !present.has(key)).map(([, annotation]) => annotation);
  const count = Math.max(Math.ceil(missing.length / BATCH_SIZE), 1);
  return Array.from({ length: count }, (_, index) => missing.slice(index * BATCH_SIZE, (index + 1) * BATCH_SIZE));
}
