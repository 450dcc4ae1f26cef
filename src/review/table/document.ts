import { ReviewError } from "../../support/errors.ts";

/** One Markdown table, with its cells as written. */
export interface Grid {
  readonly columns: readonly string[];
  readonly rows: readonly Row[];
  /** Its first line, counted from 0. */
  readonly start: number;
  readonly written: readonly string[];
}

export interface Row {
  /** `Class::Name`, from the first cell. */
  readonly key: string;
  /** By the column's heading. */
  readonly cells: ReadonlyMap<string, string>;
  readonly line: number;
}

export const FORMAT_VERSION = 1;
export const FORMAT_MARKER = `<!-- ue-authority:table v${FORMAT_VERSION} -->`;
export const UNCHOSEN = "_Not written down yet._";
export const HIT_MODEL_HEADING = /hit\s+(?:registration|model)/i;

const RULER = /^\s*\|?\s*:?-+:?\s*(?:\|\s*:?-+:?\s*)*\|?\s*$/;

/** An authority table as people saved it. A table is known by its first column's heading, wherever it stands. */
export class TableDocument {
  readonly lines: readonly string[];
  readonly grids: readonly Grid[];

  constructor(text: string, path: string) {
    const version = Number(/<!-- ue-authority:table v(\d+) -->/.exec(text)?.[1] ?? FORMAT_VERSION);
    if (version > FORMAT_VERSION)
      throw new ReviewError(`${path} has format version ${version}, which needs a newer ue-authority.`);
    this.lines = text.split("\n");
    this.grids = readGrids(this.lines);
  }

  gridsOf(firstColumn: string): Grid[] {
    return this.grids.filter(({ columns }) => columns[0]?.toLowerCase() === firstColumn.toLowerCase());
  }

  rowOf(firstColumn: string, key: string): Row | undefined {
    return this.gridsOf(firstColumn)
      .flatMap(({ rows }) => rows)
      .find((row) => row.key === key);
  }

  /** The text under the first heading that matches, without comments; `undefined` when there is no such heading. */
  section(heading: RegExp): string | undefined {
    const start = this.lines.findIndex((line) => /^#+\s/.test(line) && heading.test(line));
    if (start < 0) return undefined;
    const level = /^#+/.exec(this.lines[start] ?? "")?.[0].length ?? 1;
    const rest = this.lines.slice(start + 1);
    const end = rest.findIndex((line) => new RegExp(`^#{1,${level}}\\s`).test(line));
    return rest
      .slice(0, end < 0 ? undefined : end)
      .join("\n")
      .replace(/<!--[\s\S]*?-->/g, "")
      .trim();
  }

  get namesHitModel(): boolean {
    const written = this.section(HIT_MODEL_HEADING)?.replace(UNCHOSEN, "") ?? "";
    return /\p{L}/u.test(written.replace(/\b(?:TBD|TODO)\b/gi, ""));
  }
}

function readGrids(lines: readonly string[]): Grid[] {
  const grids: Grid[] = [];
  let isInFence = false;
  for (let start = 0; start < lines.length; start++) {
    const heading = lines[start] ?? "";
    if (/^\s*(?:```|~~~)/.test(heading)) isInFence = !isInFence;
    if (isInFence || !heading.includes("|") || !RULER.test(lines[start + 1] ?? "")) continue;
    const columns = cellsOf(heading);
    const rows: Row[] = [];
    let end = start + 2;
    for (; lines[end]?.includes("|"); end++) rows.push(readRow(columns, cellsOf(lines[end] ?? ""), end + 1));
    grids.push({ columns, rows, start, written: lines.slice(start, end) });
    start = end - 1;
  }
  return grids;
}

/** An unescaped pipe in a note makes cells that no column has, so they are kept as part of the last. */
function readRow(columns: readonly string[], written: readonly string[], line: number): Row {
  const last = columns.length - 1;
  const cells = columns.map((column, index): [string, string] => [
    column.toLowerCase(),
    index === last ? written.slice(last).join(" \\| ") : (written[index] ?? ""),
  ]);
  const first = written[0] ?? "";
  return { key: /[\p{L}\p{N}_]+::[\p{L}\p{N}_]+/u.exec(first)?.[0] ?? first, cells: new Map(cells), line };
}

function cellsOf(line: string): string[] {
  return line
    .trim()
    .replace(/^\||(?<!\\)\|$/g, "")
    .split(/(?<!\\)\|/)
    .map((cell) => cell.trim());
}

export function printRow(cells: readonly string[]): string {
  return `|${cells.map((cell) => (cell === "" ? " " : ` ${cell} `)).join("|")}|`;
}
