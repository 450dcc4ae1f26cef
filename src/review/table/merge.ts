import { type Grid, printRow, type Row, type TableDocument } from "./document.ts";

/** A table as the code gives it. Its last column, `Notes`, and any that people add, are theirs. */
export interface Generated {
  readonly heading: string;
  readonly columns: readonly string[];
  /** By `Class::Name`, in order; one cell for each column before `Notes`. */
  readonly rows: ReadonlyMap<string, readonly string[]>;
  /** Matches every word that the generator can put in a cell, so that whatever else is there is a person's. */
  readonly vocabulary: RegExp;
}

export const NOTES = "Notes";

/** The document's lines with the generated table brought up to date, and all that people wrote kept. */
export function mergeTable(document: TableDocument, generated: Generated): string[] {
  const grids = document.gridsOf(generated.columns[0] ?? "");
  const saved = new Set(grids.flatMap(({ rows }) => rows.map(({ key }) => key)));
  const missing = [...generated.rows.keys()].filter((key) => !saved.has(key));
  if (grids.length === 0) {
    const before = document.lines.join("\n").trimEnd().split("\n");
    return [...before, "", `## ${generated.heading}`, "", ...printGrid(undefined, missing, generated), ""];
  }
  // People may split a table by topic. Each row stays in its own, and new rows join the first.
  const lines = [...document.lines];
  for (const grid of grids.toReversed()) {
    lines.splice(grid.start, grid.written.length, ...printGrid(grid, grid === grids[0] ? missing : [], generated));
  }
  return lines;
}

/** The row to paste for `key`, in the columns that the document has. */
export function rowToPaste(document: TableDocument, generated: Generated, key: string): string {
  const firstColumn = generated.columns[0] ?? "";
  const row = document.rowOf(firstColumn, key);
  const grids = document.gridsOf(firstColumn);
  const grid = grids.find(({ rows }) => row !== undefined && rows.includes(row)) ?? grids[0];
  return printRow(
    mergeRow(grid?.columns ?? columnsOf(undefined, generated), row, generated.rows.get(key) ?? [], generated),
  );
}

function columnsOf(grid: Grid | undefined, generated: Generated): string[] {
  const saved = grid?.columns ?? [];
  const isSaved = (column: string): boolean => saved.some((other) => other.toLowerCase() === column.toLowerCase());
  return [...saved, ...[...generated.columns, NOTES].filter((column) => !isSaved(column))];
}

/** Saved rows keep their order, so that a pasted row never makes the table stale. */
function printGrid(grid: Grid | undefined, added: readonly string[], generated: Generated): string[] {
  const columns = columnsOf(grid, generated);
  const kept = (grid?.rows ?? []).flatMap((row) => {
    const cells = generated.rows.get(row.key);
    return cells ? [mergeRow(columns, row, cells, generated)] : keepAbsentRow(columns, row, generated);
  });
  const fresh = added.map((key) => mergeRow(columns, undefined, generated.rows.get(key) ?? [], generated));
  const printed = [columns, columns.map(() => "---"), ...kept, ...fresh].map(printRow);
  return grid && isSameTable(grid, columns, [...kept, ...fresh]) ? grid.written.slice() : printed;
}

/** A formatter that only pads the cells does not make the table stale. */
function isSameTable(grid: Grid, columns: readonly string[], rows: readonly (readonly string[])[]): boolean {
  const savedRows = grid.rows.map((row) => printRow(savedCells(columns, row)));
  return grid.columns.length === columns.length && savedRows.join("\n") === rows.map(printRow).join("\n");
}

function savedCells(columns: readonly string[], row: Row | undefined): string[] {
  return columns.map((column) => row?.cells.get(column.toLowerCase()) ?? "");
}

function mergeRow(
  columns: readonly string[],
  row: Row | undefined,
  cells: readonly string[],
  generated: Generated,
): string[] {
  const displaced: string[] = [];
  const merged = savedCells(columns, row).map((saved, index) => {
    const position = generatedIndex(columns[index] ?? "", generated);
    const fresh = cells[position];
    if (fresh === undefined) return saved;
    if (!isHandWritten(saved, generated)) return fresh;
    if (position === 0 || saved.toLowerCase().startsWith(fresh.toLowerCase())) return saved;
    displaced.push(`${columns[index]} was: ${saved}`);
    return fresh;
  });
  const notes = columns.findIndex((column) => column.toLowerCase() === NOTES.toLowerCase());
  return merged.map((cell, index) => (index === notes ? [cell, ...displaced].filter(Boolean).join("; ") : cell));
}

/** A row for something outside the C++ (a Blueprint's fact, or one since deleted) stays if a person wrote in it. */
function keepAbsentRow(columns: readonly string[], row: Row, generated: Generated): string[][] {
  const cells = savedCells(columns, row);
  const isGenerated = (cell: string, index: number): boolean =>
    generatedIndex(columns[index] ?? "", generated) < 0 ? cell === "" : !isHandWritten(cell, generated);
  return /^`[^`]+::[^`]+`$/.test(cells[0] ?? "") && cells.every(isGenerated) ? [] : [cells];
}

function generatedIndex(column: string, generated: Generated): number {
  return generated.columns.findIndex((name) => name.toLowerCase() === column.toLowerCase());
}

function isHandWritten(cell: string, generated: Generated): boolean {
  return /\p{L}/u.test(cell.replace(/`[^`]*`/g, "").replace(generated.vocabulary, ""));
}
