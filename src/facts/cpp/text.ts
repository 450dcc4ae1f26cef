/** Offsets into a file's text; `end` is exclusive. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

const CLOSERS: Readonly<Record<string, string>> = { "(": ")", "{": "}", "[": "]" };
const SPACE = 32;

export function contains(span: Span, offset: number): boolean {
  return span.start <= offset && offset < span.end;
}

/** The offset just past the bracket that closes the one at `open`, or -1. `code` holds no comments or strings. */
export function endOfBracket(code: string, open: number): number {
  const opener = code.charAt(open);
  const closer = CLOSERS[opener] ?? "";
  let nextOpen = code.indexOf(opener, open + 1);
  let close = code.indexOf(closer, open + 1);
  while (close >= 0 && nextOpen >= 0 && nextOpen < close) {
    nextOpen = code.indexOf(opener, nextOpen + 1);
    close = code.indexOf(closer, close + 1);
  }
  return close < 0 ? -1 : close + 1;
}

/** Just past the last semicolon or brace before `offset`. */
export function startOfStatement(code: string, offset: number): number {
  let start = offset;
  while (start > 0 && !";{}".includes(code.charAt(start - 1))) start--;
  return start;
}

/** The first semicolon or brace from `offset` on. */
export function endOfStatement(code: string, offset: number): number {
  let end = offset;
  while (end < code.length && !";{}".includes(code.charAt(end))) end++;
  return end;
}

export function countOf(text: string, character: string): number {
  let count = 0;
  for (let at = text.indexOf(character); at >= 0; at = text.indexOf(character, at + 1)) count++;
  return count;
}

/** Splits at the commas that no bracket or quote encloses. */
export function splitArguments(text: string): string[] {
  const parts: string[] = [];
  let depth = 0;
  let start = 0;
  for (const { 0: token, index } of text.matchAll(/"(?:[^"\\]|\\.)*"|->|[(<{[\]}>),]/g)) {
    if ("(<{[".includes(token)) depth++;
    else if (")>}]".includes(token)) depth--;
    else if (token === "," && depth === 0) {
      parts.push(text.slice(start, index).trim());
      start = index + 1;
    }
  }
  const last = text.slice(start).trim();
  return last === "" ? parts : [...parts, last];
}

/** The index of the last of the ascending `offsets` that is at most `offset`, or -1. */
export function lastAtOrBefore(offsets: readonly number[], offset: number): number {
  let low = 0;
  let high = offsets.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((offsets[middle] ?? 0) <= offset) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/** ASCII text that is edited in place, so that every offset still points at the same place in the file. */
export class Mask {
  private readonly bytes: Buffer;

  constructor(text: string) {
    this.bytes = Buffer.from(text, "latin1");
  }

  blank(start: number, end: number): void {
    for (let offset = start; offset < end; offset++) this.bytes[offset] = SPACE;
  }

  put(offset: number, text: string): void {
    for (let index = 0; index < text.length; index++) this.bytes[offset + index] = text.charCodeAt(index);
  }

  /** The offset of the last visible character before `offset`, or -1. */
  previousVisible(offset: number): number {
    let at = offset - 1;
    while (at >= 0 && (this.bytes[at] ?? 0) <= SPACE) at--;
    return at;
  }

  nextVisible(offset: number): number {
    let at = offset;
    while (at < this.bytes.length && (this.bytes[at] ?? 0) <= SPACE) at++;
    return at;
  }

  charAt(offset: number): string {
    const byte = this.bytes[offset];
    return byte === undefined ? "" : String.fromCharCode(byte);
  }

  slice(start = 0, end: number = this.bytes.length): string {
    return this.bytes.toString("latin1", start, end);
  }
}
