import { crc32 } from "node:zlib";
import { LRUCache } from "lru-cache";

const NEWLINE = 10;
const TAB = 9;

/** Plain data by key, as JSON. The least recently used goes first once `maxBytes` is reached. */
export class FactStore {
  /** It holds something that it was not opened with. */
  hasGrown = false;
  private readonly entries: LRUCache<string, Buffer | string>;

  /** `saved` is what `serialise` gave. If it is damaged, or was another build's, the store starts empty. */
  constructor(
    private readonly build: string,
    maxBytes: number,
    saved?: Buffer,
  ) {
    this.entries = new LRUCache({ maxSize: maxBytes, sizeCalculation: (json, key) => json.length + key.length });
    const start = (saved?.indexOf(NEWLINE) ?? -1) + 1;
    if (saved?.toString("latin1", 0, start) === this.headerOf(saved?.subarray(start))) this.load(saved.subarray(start));
  }

  /** Keys hold no tab or line end, and a key's owner knows what its value is. */
  get<Value>(key: string): Value | undefined {
    const json = this.entries.get(key);
    return json === undefined ? undefined : JSON.parse(json.toString());
  }

  set(key: string, value: unknown): void {
    this.entries.set(key, JSON.stringify(value));
    this.hasGrown = true;
  }

  /** A header, then a line for each entry, the oldest first. */
  serialise(): Buffer[] {
    const entries = [...this.entries.entries()].reverse();
    const lines = Buffer.allocUnsafe(
      entries.reduce((sum, [key, json]) => sum + key.length + Buffer.byteLength(json) + 2, 0),
    );
    let at = 0;
    for (const [key, json] of entries) {
      at += lines.write(`${key}\t`, at, "latin1");
      at += typeof json === "string" ? lines.write(json, at) : json.copy(lines, at);
      lines[at++] = NEWLINE;
    }
    return [Buffer.from(this.headerOf(lines)), lines];
  }

  private headerOf(lines: Buffer = Buffer.alloc(0)): string {
    return `ue-authority facts ${this.build} ${crc32(lines)}\n`;
  }

  private load(lines: Buffer): void {
    for (let start = 0; start < lines.length; ) {
      const [tab, end] = [lines.indexOf(TAB, start), lines.indexOf(NEWLINE, start)];
      this.entries.set(lines.toString("latin1", start, tab), lines.subarray(tab + 1, end));
      start = end + 1;
    }
  }
}
