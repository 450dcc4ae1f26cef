import { lastAtOrBefore, type Span } from "./text.ts";

/** Not `\s{12,}`, which overflows the stack on a blank of megabytes. */
const LONG_BLANK = /\s{12}\s*/g;

/** Masked text with its long blanks squeezed out, which the parser would otherwise read one by one. */
export class Fragment {
  readonly code: string;
  private readonly starts: number[] = [0];
  /** For each of `starts`, what to add to reach the offset in the file. */
  private readonly shifts: number[];

  /** `masked` starts at `origin` in `fileText`. */
  constructor(
    masked: string,
    origin: number,
    private readonly fileText: string,
  ) {
    let removed = 0;
    this.shifts = [origin];
    this.code = masked.replace(LONG_BLANK, (blank: string, offset: number) => {
      this.starts.push(offset - removed + 1);
      removed += blank.length - 1;
      this.shifts.push(origin + removed);
      return " ";
    });
  }

  offsetInFile(offset: number): number {
    return offset + (this.shifts[lastAtOrBefore(this.starts, offset)] ?? 0);
  }

  spanInFile({ start, end }: Span): Span {
    const fileStart = this.offsetInFile(start);
    return { start: fileStart, end: end > start ? this.offsetInFile(end - 1) + 1 : fileStart };
  }

  /** The masked text. */
  slice({ start, end }: Span): string {
    return this.code.slice(start, end);
  }

  /** The text as written, with its literals and non-ASCII letters. */
  written(span: Span): string {
    const { start, end } = this.spanInFile(span);
    return this.fileText.slice(start, end);
  }

  /** A name, which the mask spells with underscores where it has non-ASCII letters. */
  name(span: Span): string {
    const masked = this.slice(span);
    return masked.includes("_") && /^\w+$/.test(masked) ? this.written(span) : masked;
  }
}
