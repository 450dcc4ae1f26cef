/** The asset cannot be read. The message completes "it was not read:". */
export class AssetError extends Error {
  override readonly name: string = "AssetError";
}

export function damaged(what: string): AssetError {
  return new AssetError(`it is cut short or damaged (${what})`);
}

/** Reads little-endian values from a stretch of bytes, and never past its end. */
export class Cursor {
  constructor(
    private readonly bytes: Buffer,
    public offset = 0,
    readonly end = bytes.length,
  ) {
    if (offset < 0 || end < offset || end > bytes.length) throw damaged("an offset lies outside the file");
  }

  /** Steps over `size` bytes, and gives the offset of the first. */
  skip(size: number): number {
    if (size < 0 || size > this.end - this.offset) throw damaged("a value runs past its end");
    this.offset += size;
    return this.offset - size;
  }

  /** The next `size` bytes, to be read apart. */
  take(size: number): Cursor {
    return new Cursor(this.bytes, this.skip(size), this.offset);
  }

  copy(): Cursor {
    return new Cursor(this.bytes, this.offset, this.end);
  }

  byte(): number {
    return this.bytes.readUInt8(this.skip(1));
  }

  int(): number {
    return this.bytes.readInt32LE(this.skip(4));
  }

  long(): number {
    return Number(this.bytes.readBigInt64LE(this.skip(8)));
  }

  float(): number {
    return this.bytes.readFloatLE(this.skip(4));
  }

  /** Four bytes. Any value but 0 and 1 shows that the reader has lost its place. */
  bool(): boolean {
    const value = this.int();
    if (value !== 0 && value !== 1) throw damaged("a flag is neither on nor off");
    return value === 1;
  }

  /** As a key to compare: its bytes in hex. */
  guid(): string {
    return this.bytes.toString("hex", this.skip(16), this.offset);
  }

  /** The length counts a terminator, and is negative for UTF-16. */
  string(): string {
    const length = this.int();
    if (length === 0) return "";
    return length > 0
      ? this.bytes.toString("latin1", this.skip(length), this.offset - 1)
      : this.bytes.toString("utf16le", this.skip(-2 * length), this.offset - 2);
  }

  /** Each item takes a byte at least, so a count beyond the bytes that remain is refused unread. */
  list<Item>(read: () => Item, count = this.int()): Item[] {
    if (count < 0 || count > this.end - this.offset) throw damaged("a list is longer than the file");
    const items: Item[] = [];
    while (items.length < count) items.push(read());
    return items;
  }
}
