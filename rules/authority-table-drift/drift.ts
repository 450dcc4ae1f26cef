import { factOf, type Property } from "../../src/model/index.ts";
import { columnIndex, type Grid, type Row, type TableDocument } from "../../src/review/table/document.ts";
import { gridsOf, readCell, textToPaste } from "../../src/review/table/merge.ts";
import {
  AUDIENCE_COLUMN,
  AUDIENCE_WORDS,
  factsTable,
  KIND_COLUMN,
  keyOf,
  OWNER_COLUMN,
  OWNERS,
} from "../../src/review/table/rows.ts";
import { tableOf } from "../../src/review/table/saved.ts";
import { audienceOf } from "../../src/review/table/words.ts";
import { groupBy } from "../../src/support/collections.ts";
import { memoize } from "../../src/support/memoize.ts";
import type { Place } from "../../src/support/place.ts";

/** How the table differs from the code about one fact. */
export interface Drift {
  readonly kind: "missing" | "unclassified" | "contradicted";
  /** For a contradiction: the column, what it says, and what the code shows. */
  readonly column: string;
  readonly written: string;
  readonly actual: string;
  readonly table: Place;
  /** Absent when no row could mend it, since the table has no column for the kind. */
  readonly row: string | undefined;
}

export const RULE_ID = "authority-table-drift";

const savedFacts = memoize((document: TableDocument) => {
  const grids = gridsOf(document, factsTable([], []));
  const rows = grids.flatMap((grid) => grid.rows.map((row) => ({ grid, row })));
  return { first: grids[0], byKey: groupBy(rows, ({ row }) => row.key) };
});

export function driftOf(property: Property): Drift | undefined {
  const document = tableOf(property.project);
  if (!document) return undefined;
  const key = keyOf(property);
  const { first, byKey } = savedFacts(document);
  // A corrected row is often pasted beside the wrong one, which then still misleads.
  const drifts = (byKey.get(key) ?? [{ grid: first, row: undefined }]).map(({ grid, row }) =>
    driftOfRow(property, grid, row),
  );
  return drifts.find((drift) => drift !== undefined);
}

function driftOfRow(property: Property, grid: Grid | undefined, row: Row | undefined): Drift | undefined {
  const generated = factsTable([property], [RULE_ID]);
  const { kind } = factOf(property);
  const drift = (found: Drift["kind"], column = KIND_COLUMN, written = "", actual: string = kind): Drift => ({
    kind: found,
    column,
    written,
    actual,
    table: { path: property.project.snapshot.table?.path ?? "", line: row?.line ?? 1 },
    row:
      grid && columnIndex(grid.columns, KIND_COLUMN) < 0
        ? undefined
        : textToPaste(grid, row, keyOf(property), generated),
  });
  if (!grid || !row) return drift("missing");

  const stated = (column: string, choices: readonly string[]): string | undefined => {
    const { value } = readCell(row.cells[columnIndex(grid.columns, column)] ?? "", generated);
    return choices.includes(value) ? value : undefined;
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
