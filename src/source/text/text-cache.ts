import type { Content } from "./decode.ts";

/** Counted for each entry's id and bookkeeping, so that empty files fill the cache too. */
const ENTRY_OVERHEAD = 200;

/** Decoded blobs by id. The one unused for longest goes first. */
export class TextCache {
  private readonly contents = new Map<string, Content>();
  private readonly maxCharacters: number;
  private characters = 0;

  constructor(maxCharacters: number) {
    this.maxCharacters = maxCharacters;
  }

  get(id: string): Content | undefined {
    const content = this.contents.get(id);
    if (content) this.set(id, content);
    return content;
  }

  set(id: string, content: Content): void {
    this.delete(id);
    this.contents.set(id, content);
    this.characters += sizeOf(content);
    if (this.characters <= this.maxCharacters) return;
    for (const oldest of this.contents.keys()) {
      this.delete(oldest);
      if (this.characters <= this.maxCharacters) return;
    }
  }

  private delete(id: string): void {
    const content = this.contents.get(id);
    if (content) this.characters -= sizeOf(content);
    this.contents.delete(id);
  }
}

function sizeOf(content: Content): number {
  return ENTRY_OVERHEAD + ("text" in content ? content.text.length : 0);
}
