import type { SourceFile } from "../../source/snapshot.ts";

const IS_WORD_CHARACTER = new Uint8Array(128).map((_, unit) => Number(/\w/.test(String.fromCharCode(unit))));
const FIELDS_PER_ENTRY = 3;

/** Which texts mention a word, without parsing any. A hash table in typed arrays: it is built on every run. */
export class WordIndex {
  private readonly ids: string[] = [];
  private readonly heads: Int32Array;
  /** Triples of hash, text number and the offset of the next entry; offset 0 ends a chain. */
  private entries: Int32Array;
  private used = FIELDS_PER_ENTRY;

  /** Files with equal ids are read once, so one index serves both sides of a change. */
  constructor(files: Iterable<SourceFile>) {
    const texts = new Map<string, string>();
    let length = 1024;
    for (const { id, text } of files) {
      if (!texts.has(id)) length += text.length;
      texts.set(id, text);
    }
    this.heads = new Int32Array(2 ** Math.ceil(Math.log2(length / 32)));
    this.entries = new Int32Array(Math.ceil(length / 24) * FIELDS_PER_ENTRY);
    for (const [id, text] of texts) this.addText(text, this.ids.push(id) - 1);
  }

  /** The ids of the texts that hold the word, in code or in a comment. */
  idsMentioning(word: string): string[] {
    let hash = 0;
    for (let index = 0; index < word.length; index++) hash = mix(hash, word.charCodeAt(index));
    const found: string[] = [];
    for (let entry = this.heads[this.slotOf(hash)] ?? 0; entry !== 0; entry = this.entries[entry + 2] ?? 0) {
      if (this.entries[entry] === hash) found.push(this.ids[this.entries[entry + 1] ?? 0] ?? "");
    }
    return found;
  }

  private addText(text: string, number: number): void {
    let hash = 0;
    for (let index = 0; index < text.length; index++) {
      const unit = text.charCodeAt(index);
      if (isWordCharacter(unit)) {
        hash = mix(hash, unit);
      } else if (hash !== 0) {
        this.addWord(hash, number);
        hash = 0;
      }
    }
    if (hash !== 0) this.addWord(hash, number);
  }

  private addWord(hash: number, number: number): void {
    const slot = this.slotOf(hash);
    const head = this.heads[slot] ?? 0;
    // The newest entries come first, so this text's are at the front of the chain.
    for (let entry = head; entry !== 0 && this.entries[entry + 1] === number; entry = this.entries[entry + 2] ?? 0) {
      if (this.entries[entry] === hash) return;
    }
    if (this.used === this.entries.length) {
      const larger = new Int32Array(this.used * 2);
      larger.set(this.entries);
      this.entries = larger;
    }
    this.entries[this.used] = hash;
    this.entries[this.used + 1] = number;
    this.entries[this.used + 2] = head;
    this.heads[slot] = this.used;
    this.used += FIELDS_PER_ENTRY;
  }

  private slotOf(hash: number): number {
    return (hash ^ (hash >>> 15)) & (this.heads.length - 1);
  }
}

function mix(hash: number, unit: number): number {
  return Math.imul(hash ^ unit, 16777619);
}

function isWordCharacter(unit: number): boolean {
  return unit < 128 ? IS_WORD_CHARACTER[unit] === 1 : unit >= 0xc0 && unit !== 0x3000 && unit !== 0xfeff;
}

/** The offsets at which `word` stands as a whole word. */
export function occurrences(text: string, word: string): number[] {
  const offsets: number[] = [];
  if (word === "") return offsets;
  for (let at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + word.length)) {
    if (!isWordCharacter(text.charCodeAt(at - 1)) && !isWordCharacter(text.charCodeAt(at + word.length)))
      offsets.push(at);
  }
  return offsets;
}
