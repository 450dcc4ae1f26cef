import { join } from "node:path";
import { shownFindings } from "../report/shown.ts";
import type { Config } from "../review/config/config.ts";
import type { Report } from "../review/report.ts";
import type { Snapshot } from "../source/snapshot.ts";
import { packageVersion } from "../support/package-files.ts";
import type { Options } from "./options.ts";
import { pageOfRule } from "./rule-pages.ts";
import { wantsColor } from "./terminal.ts";

/** The files that a report is about. */
export interface Reviewed {
  readonly root: string;
  readonly config: Config;
  readonly head: Snapshot;
}

/** Each format loads only its own code. */
export async function render(
  report: Report,
  { format = "text", minSeverity }: Options,
  { root, head, config }: Reviewed,
): Promise<string> {
  const listed = { ...report, findings: shownFindings(report, minSeverity) };
  switch (format) {
    case "json":
      return (await import("../report/json.ts")).renderJson(listed);
    case "markdown":
      return (await import("../report/markdown/summary.ts")).renderMarkdown(listed);
    case "sarif":
      return (await import("../report/sarif.ts")).renderSarif(listed, {
        version: packageVersion(),
        rulePage: (id) => pageOfRule(id, config.houseRules),
      });
    case "msvc":
      return (await import("../report/msvc.ts")).renderMsvc(report, {
        minSeverity,
        resolvePath: (path) => join(root, path),
      });
    case "text": {
      const color = wantsColor(process.stdout, process.env);
      return (await import("../report/text.ts")).renderText(report, {
        color,
        minSeverity,
        sourceLine: sourceLineIn(head),
      });
    }
  }
}

function sourceLineIn({ files, table }: Snapshot): (path: string, line: number) => string | undefined {
  const texts = new Map([...files, ...(table ? [table] : [])].map(({ path, text }) => [path, text]));
  return (path, line) => texts.get(path)?.split("\n", line)[line - 1];
}
