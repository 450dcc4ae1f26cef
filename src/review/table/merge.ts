import { columnIndex, type Grid, printRow, type Row, type TableDocument } from "./document.ts";

/** A table as the code gives it. Its last column, `Notes`, and any that people add, are theirs. */
export interface Generated {
  readonly heading: string;
  /** The first holds the key. */
  readonly columns: readonly string[];
  /** By `Class::Name`, in order; one cell for each column. */
  readonly rows: ReadonlyMap<string, readonly string[]>;
  /** Every phrase, names aside, that the generator can put in a cell. */
  readonly phrases: readonly string[];
  /** What the keys and the lists of names that it writes look like, when they are not C++'s. */
  readonly patterns?: { readonly key: RegExp; readonly names: RegExp };
  /** Whether a cell that people filled in stays, whatever the code says. */
  readonly isOverruled?: (key: string, column: string) => boolean;
}

const NOTES = "Notes";
/** A Blueprint's name, by its customary prefix, is one that a person added. */
const NAME = "`(?!(?:[AW]?BP|B|GA)_)[\\p{L}\\p{N}_:~]+`";
const NAMES = new RegExp(`^${NAME}(?:, ${NAME})*(?: and \\d+ more)?`, "u");
const GENERATED_KEY = /^`[AUF](?!BP_)\p{Lu}[^`]*::[^`]+`$/u;

/** A cell as what the generator could have written, in lower case, and whatever a person put after that. */
export function readCell(
  cell: string,
  { phrases, patterns }: Generated,
): { readonly value: string; readonly remark: string } {
  const plain = cell.replace(/^[*_`]+([^*_`]+)[*_`]+/, "$1");
  const isOpening = (phrase: string): boolean =>
    plain.toLowerCase().startsWith(phrase.toLowerCase()) && !/^[\p{L}\p{N}]/u.test(plain.slice(phrase.length));
  const [phrase] = phrases.filter(isOpening).sort((left, right) => right.length - left.length);
  const value = phrase ?? (patterns?.names ?? NAMES).exec(cell)?.[0] ?? "";
  const remark = (phrase ? plain : cell).slice(value.length);
  return { value: value.toLowerCase(), remark: /^[\s?.,-]*$/.test(remark) ? "" : remark };
}

/** The document's lines with the generated table brought up to date, and all that people wrote kept. */
export function mergeTable(document: TableDocument, generated: Generated): string[] {
  const grids = gridsOf(document, generated);
  const saved = new Set(grids.flatMap(({ rows }) => rows.map(({ key }) => key)));
  const missing = [...generated.rows.keys()].filter((key) => !saved.has(key));
  if (grids.length === 0) {
    const before = document.lines.join("\n").trimEnd().split("\n");
    return [...before, "", `## ${generated.heading}`, "", ...printGrid(undefined, missing, generated), ""];
  }
  // People may split a table by topic. Each row stays in its own, and new rows join the first.
  const lines = [...document.lines];
  for (const grid of grids.toReversed()) {
    const length = grid.top.length + grid.rows.length;
    lines.splice(grid.start, length, ...printGrid(grid, grid === grids[0] ? missing : [], generated));
  }
  return lines;
}

/** The row for `key` in the columns of its grid, or a whole grid when the document has none. */
export function textToPaste(grid: Grid | undefined, row: Row | undefined, key: string, generated: Generated): string {
  if (!grid) return printGrid(undefined, [key], generated).join("\n");
  return printRow(mergeRow(grid.columns, row?.cells ?? [], key, generated));
}

export function gridsOf(document: TableDocument, generated: Generated): Grid[] {
  const [keyColumn = ""] = generated.columns;
  // A table of people's own may have such a heading too, but then none of the others.
  return document
    .gridsOf(keyColumn)
    .filter(({ columns }) => generated.columns.slice(1).some((column) => columnIndex(columns, column) >= 0));
}

/** Saved rows keep their order and, unless they change, their spacing: pasting and formatting leave the table fresh. */
function printGrid(grid: Grid | undefined, added: readonly string[], generated: Generated): string[] {
  const saved = grid?.columns ?? [];
  const columns = [...saved, ...[...generated.columns, NOTES].filter((column) => columnIndex(saved, column) < 0)];
  const kept = (grid?.rows ?? []).flatMap((row) => {
    const isInCode = generated.rows.has(row.key);
    if (!isInCode && isAllGenerated(columns, row, generated)) return [];
    const cells = mergeRow(columns, row.cells, row.key, generated);
    return printRow(cells) === printRow(row.cells) ? row.written : printRow(cells);
  });
  const fresh = added.map((key) => printRow(mergeRow(columns, [], key, generated)));
  const top = columns.length === saved.length ? grid?.top : undefined;
  return [...(top ?? [columns, columns.map(() => "---")].map(printRow)), ...kept, ...fresh];
}

/** Words that the code contradicts move to the notes. */
function mergeRow(columns: readonly string[], saved: readonly string[], key: string, generated: Generated): string[] {
  const merged = columns.map((_, index) => saved[index] ?? "");
  const notes = columnIndex(columns, NOTES);
  generated.rows.get(key)?.forEach((fresh, position) => {
    const column = generated.columns[position] ?? "";
    const index = columnIndex(columns, column);
    const cell = merged[index];
    if (cell === undefined || cell === fresh) return;
    const { value, remark } = readCell(cell, generated);
    if (cell !== "" && (position === 0 || generated.isOverruled?.(key, column))) return;
    if (value === fresh.toLowerCase()) return;
    merged[index] = remark !== "" && notes < 0 ? `${fresh} (was: ${cell})` : fresh;
    if (remark !== "" && notes >= 0)
      merged[notes] = [merged[notes], `${column} was: ${cell}`].filter(Boolean).join("; ");
  });
  return merged;
}

/** A row for something outside the C++ (a Blueprint's fact, or one since deleted) stays if a person wrote in it. */
function isAllGenerated(columns: readonly string[], { cells }: Row, generated: Generated): boolean {
  const positions = generated.columns.map((column) => columnIndex(columns, column));
  return cells.every((cell, index) => {
    if (index === positions[0]) return (generated.patterns?.key ?? GENERATED_KEY).test(cell);
    return positions.includes(index) ? readCell(cell, generated).remark === "" : cell === "";
  });
}
