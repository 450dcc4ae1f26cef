import type { Project } from "../../model/index.ts";
import { memoize } from "../../support/memoize.ts";
import type { Config } from "../config/config.ts";
import type { Problem } from "../report.ts";
import { TableDocument, whyUnreadable } from "./document.ts";

/** Absent too when this release cannot read it; `tableProblems` then says so. */
export const tableOf: (project: Project) => TableDocument | undefined = memoize(({ snapshot: { table } }: Project) =>
  table && !whyUnreadable(table.text) ? new TableDocument(table.text) : undefined,
);

/** `readers` are the ids of the rules that need the table. */
export function tableProblems({ snapshot: { table } }: Project, config: Config, readers: readonly string[]): Problem[] {
  const reason = table && whyUnreadable(table.text);
  if (!table || !reason) return [];
  const message = `The authority table ${reason}, so the code was not held against it.`;
  return [{ path: table.path, message, blocks: readers.some((id) => config.rules[id] !== "off") }];
}
