import { crc32 } from "node:zlib";
import { LRUCache } from "lru-cache";

const NEWLINE = 10;
const TAB = 9;
/** Few writes, and no second copy of a large store. */
const LINES_PER_CHUNK = 2000;

/** Plain data by key, as JSON. The least recently used goes first once `maxBytes` is reached. */
export class FactStore {
  /** It holds something that it was not opened with. */
  hasGrown = false;
  /** Each entry as it is saved: its key, a tab, its JSON and a line end. Bytes stay off the garbage collector's heap. */
  private readonly lines: LRUCache<string, Buffer>;

  /** `saved` is what `serialise` gave. If it is damaged, or was another build's, the store starts empty. */
  constructor(
    private readonly build: string,
    maxBytes: number,
    saved?: Buffer,
  ) {
    this.lines = new LRUCache({ maxSize: maxBytes, sizeCalculation: ({ length }) => length });
    if (!saved) return;
    const start = saved.indexOf(NEWLINE) + 1;
    if (saved.toString("latin1", 0, start) === this.headerOf([saved.subarray(start)])) this.load(saved.subarray(start));
  }

  /** Keys hold no tab or line end, and a key's owner knows what its value is. */
  get<Value>(key: string): Value | undefined {
    const line = this.lines.get(key);
    return line && JSON.parse(line.toString("utf8", line.indexOf(TAB)));
  }

  set(key: string, value: unknown): void {
    this.lines.set(key, Buffer.from(`${key}\t${JSON.stringify(value)}\n`));
    this.hasGrown = true;
  }

  /** A header, then a line for each entry, the oldest first. */
  *serialise(): Generator<Buffer> {
    const lines = [...this.lines.values()].reverse();
    yield Buffer.from(this.headerOf(lines));
    for (let at = 0; at < lines.length; at += LINES_PER_CHUNK)
      yield Buffer.concat(lines.slice(at, at + LINES_PER_CHUNK));
  }

  private headerOf(parts: readonly Buffer[]): string {
    return `ue-authority facts ${this.build} ${parts.reduce((sum, part) => crc32(part, sum), 0)}\n`;
  }

  private load(saved: Buffer): void {
    for (let start = 0; start < saved.length; ) {
      const end = saved.indexOf(NEWLINE, start) + 1;
      this.lines.set(saved.toString("utf8", start, saved.indexOf(TAB, start)), saved.subarray(start, end));
      start = end;
    }
  }
}
