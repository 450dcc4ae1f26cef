import type { Project } from "../../model/project.ts";
import type { Property } from "../../model/property.ts";
import { audienceOf, factOf } from "../../model/replicated-fact.ts";
import { memoize } from "../../support/memoize.ts";
import type { Place } from "../report.ts";
import { TableDocument } from "./document.ts";
import { rowToPaste } from "./merge.ts";
import {
  AUDIENCE_COLUMN,
  AUDIENCE_WORDS,
  FACT_COLUMN,
  factsTable,
  KIND_COLUMN,
  keyOf,
  OWNER_COLUMN,
  OWNERS,
} from "./rows.ts";

/** How the table differs from the code about one fact. */
export interface Drift {
  readonly kind: "missing" | "unclassified" | "contradicted";
  /** For a contradiction: the column, what it says, and what the code shows. */
  readonly column: string;
  readonly written: string;
  readonly actual: string;
  readonly table: Place;
  readonly row: string;
}

export const tableOf: (project: Project) => TableDocument | undefined = memoize(
  ({ snapshot: { table } }: Project) => table && new TableDocument(table.text, table.path),
);

export function driftOf(property: Property): Drift | undefined {
  const document = tableOf(property.project);
  if (!document) return undefined;
  const saved = document.rowOf(FACT_COLUMN, keyOf(property));
  const { kind } = factOf(property);
  const drift = (found: Drift["kind"], column = KIND_COLUMN, written = "", actual: string = kind): Drift => ({
    kind: found,
    column,
    written,
    actual,
    table: { path: property.project.snapshot.table?.path ?? "", line: saved?.line ?? 1 },
    row: rowToPaste(document, factsTable([property]), keyOf(property)),
  });
  if (!saved) return drift("missing");

  const stated = (column: string, choices: readonly string[]): string | undefined => {
    const cell = (saved.cells.get(column.toLowerCase()) ?? "").replace(/[*_`]/g, "").toLowerCase();
    return choices.filter((choice) => cell.startsWith(choice)).sort((left, right) => right.length - left.length)[0];
  };
  const claims = [
    { column: KIND_COLUMN, written: stated(KIND_COLUMN, Object.keys(OWNERS)), actual: kind },
    { column: OWNER_COLUMN, written: stated(OWNER_COLUMN, Object.values(OWNERS)), actual: OWNERS[kind] },
    { column: AUDIENCE_COLUMN, written: stated(AUDIENCE_COLUMN, AUDIENCE_WORDS), actual: audienceOf(property) },
  ];
  if (claims[0]?.written === undefined) return drift("unclassified");
  const wrong = claims.find(({ written, actual }) => written !== undefined && written !== actual);
  return wrong && drift("contradicted", wrong.column, wrong.written, wrong.actual);
}
