/** One Markdown table, with its cells as written. */
export interface Grid {
  readonly columns: readonly string[];
  readonly rows: readonly Row[];
  /** Its first line, counted from 0. */
  readonly start: number;
  /** The headings and the ruler under them, as written. */
  readonly top: readonly string[];
}

export interface Row {
  /** `Class::Name`, or all of the key cell when it holds no such name. */
  readonly key: string;
  /** One for each column. */
  readonly cells: readonly string[];
  readonly written: string;
  readonly line: number;
}

const FORMAT_VERSION = 1;
export const FORMAT_MARKER = `<!-- ue-authority:table v${FORMAT_VERSION} -->`;
export const UNCHOSEN = "Not written down yet.";
export const HIT_MODEL_HEADING = /hit[\s-]+(?:registration|model)/i;

const RULER_CELL = /^:?-+:?$/;

/** Why this release cannot read a table, as a clause. */
export function whyUnreadable(text: string): string | undefined {
  const version = Number(/<!-- ue-authority:table v(\d+) -->/.exec(text)?.[1] ?? FORMAT_VERSION);
  return version > FORMAT_VERSION ? `has format version ${version}, which needs a newer ue-authority` : undefined;
}

/** An authority table as people saved it. A grid is known by its key column's heading, wherever it stands. */
export class TableDocument {
  readonly lines: readonly string[];
  /** The lines, with those in code fences and comments blanked. */
  private readonly shown: readonly string[];

  constructor(text: string) {
    this.lines = text.split("\n");
    this.shown = text
      .replace(/^ {0,3}(```|~~~)[\s\S]*?^ {0,3}\1|^ {0,3}<!--[\s\S]*?-->/gm, (hidden) => hidden.replace(/[^\n]/g, ""))
      .split("\n");
  }

  gridsOf(keyColumn: string): Grid[] {
    return this.shown.flatMap((heading, start): Grid[] => {
      const columns = heading.includes("|") ? cellsOf(heading) : [];
      const keyIndex = columnIndex(columns, keyColumn);
      if (keyIndex < 0 || !cellsOf(this.shown[start + 1] ?? "").every((cell) => RULER_CELL.test(cell))) return [];
      const rows: Row[] = [];
      for (let index = start + 2; this.shown[index]?.includes("|"); index++) {
        rows.push(readRow(this.lines[index] ?? "", index + 1, columns.length, keyIndex));
      }
      return [{ columns, rows, start, top: this.lines.slice(start, start + 2) }];
    });
  }

  /** The text under the first heading that matches, without comments; `undefined` when there is no such heading. */
  section(heading: RegExp): string | undefined {
    const start = this.shown.findIndex((line) => /^#+\s/.test(line) && heading.test(line));
    if (start < 0) return undefined;
    const level = /^#+/.exec(this.shown[start] ?? "")?.[0].length ?? 1;
    const rest = this.shown.slice(start + 1);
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

/** Whatever its case or emphasis; -1 when there is none. */
export function columnIndex(columns: readonly string[], heading: string): number {
  return columns.findIndex((column) => column.replace(/[*_`]/g, "").toLowerCase() === heading.toLowerCase());
}

/** An unescaped pipe in a note makes cells that no column has, so they are kept as part of the last. */
function readRow(written: string, line: number, width: number, keyIndex: number): Row {
  const found = cellsOf(written);
  const cells = Array.from({ length: width }, (_, index) =>
    index === width - 1 ? found.slice(index).join(" \\| ") : (found[index] ?? ""),
  );
  const keyCell = cells[keyIndex] ?? "";
  return { key: /\p{L}[\p{L}\p{N}_]*::[\p{L}\p{N}_]+/u.exec(keyCell)?.[0] ?? keyCell, cells, written, line };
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
