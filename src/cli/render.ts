import { join } from "node:path";
import type { Config } from "../review/config/config.ts";
import type { Report } from "../review/report.ts";
import type { Snapshot } from "../source/snapshot.ts";
import { packageVersion } from "../support/package-files.ts";
import type { Format } from "./options.ts";
import { pageOfRule } from "./rule-pages.ts";
import { wantsColor } from "./terminal.ts";

/** The files that a report is about. */
export interface Reviewed {
  readonly root: string;
  readonly config: Config;
  readonly head: Snapshot;
}

/** Each format loads only its own code. */
export async function render(report: Report, format: Format, { root, head, config }: Reviewed): Promise<string> {
  switch (format) {
    case "json":
      return (await import("../report/json.ts")).renderJson(report);
    case "markdown":
      return (await import("../report/markdown/summary.ts")).renderMarkdown(report);
    case "sarif":
      return (await import("../report/sarif.ts")).renderSarif(report, {
        version: packageVersion(),
        rulePage: (id) => pageOfRule(id, config.houseRules),
      });
    case "msvc":
      return (await import("../report/msvc.ts")).renderMsvc(report, { resolvePath: (path) => join(root, path) });
    case "text": {
      const color = wantsColor(process.stdout, process.env);
      return (await import("../report/text.ts")).renderText(report, { color, sourceLine: sourceLineIn(head) });
    }
  }
}

function sourceLineIn({ files, table }: Snapshot): (path: string, line: number) => string | undefined {
  const texts = new Map([...files, ...(table ? [table] : [])].map(({ path, text }) => [path, text]));
  return (path, line) => texts.get(path)?.split("\n", line)[line - 1];
}
