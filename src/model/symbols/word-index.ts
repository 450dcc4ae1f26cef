import { hashOf } from "../../facts/cpp/words.ts";
import type { Content, Facts } from "../../facts/facts.ts";

const FIELDS_PER_ENTRY = 3;

/** Which texts mention a word, without parsing any. A hash table in typed arrays, made from each text's list of words. */
export class WordIndex {
  private readonly ids: string[];
  private readonly heads: Int32Array;
  /** Triples of hash, text number and the offset of the next entry; offset 0 ends a chain. */
  private readonly entries: Int32Array;

  /** Files with equal ids are read once, so one index serves both sides of a change. */
  constructor(files: readonly Content[], facts: Facts) {
    const texts = new Map(files.map((file) => [file.id, file]));
    const lists = [...texts].map(([id, file]) => facts.remember("words", id, () => facts.wordsOf(file).hashes));
    const count = lists.reduce((sum, { length }) => sum + length, 1);
    this.ids = [...texts.keys()];
    this.heads = new Int32Array(2 ** Math.ceil(Math.log2(count)));
    this.entries = new Int32Array(count * FIELDS_PER_ENTRY);
    let entry = 0;
    lists.forEach((hashes, number) => {
      for (const hash of hashes) {
        const slot = this.slotOf(hash);
        entry += FIELDS_PER_ENTRY;
        this.entries[entry] = hash;
        this.entries[entry + 1] = number;
        this.entries[entry + 2] = this.heads[slot] ?? 0;
        this.heads[slot] = entry;
      }
    });
  }

  /** The ids of the texts that hold the word, in code or in a comment. */
  idsMentioning(word: string): string[] {
    const hash = hashOf(word);
    const found: string[] = [];
    for (let entry = this.heads[this.slotOf(hash)] ?? 0; entry !== 0; entry = this.entries[entry + 2] ?? 0) {
      if (this.entries[entry] === hash) found.push(this.ids[this.entries[entry + 1] ?? 0] ?? "");
    }
    return found;
  }

  private slotOf(hash: number): number {
    return (hash ^ (hash >>> 15)) & (this.heads.length - 1);
  }
}
