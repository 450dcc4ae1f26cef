import type { Content, Facts } from "../../facts/facts.ts";

const IS_WORD_CHARACTER = new Uint8Array(128).map((_, unit) => Number(/\w/.test(String.fromCharCode(unit))));
const FIELDS_PER_ENTRY = 3;

/** Which texts mention a word, without parsing any. A hash table in typed arrays, made from each text's list of words. */
export class WordIndex {
  private readonly ids: string[];
  private readonly heads: Int32Array;
  /** Triples of hash, text number and the offset of the next entry; offset 0 ends a chain. */
  private readonly entries: Int32Array;

  /** Files with equal ids are read once, so one index serves both sides of a change. */
  constructor(files: readonly Content[], facts: Facts) {
    const texts = new Map(files.map(({ id, text }) => [id, text]));
    const lists = [...texts].map(([id, text]) => facts.remember("words", id, () => wordHashesOf(text)));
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
    let hash = 0;
    for (let index = 0; index < word.length; index++) hash = mix(hash, word.charCodeAt(index));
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

function wordHashesOf(text: string): number[] {
  const hashes = new Set<number>();
  let hash = 0;
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index);
    if (isWordCharacter(unit)) {
      hash = mix(hash, unit);
    } else if (hash !== 0) {
      hashes.add(hash);
      hash = 0;
    }
  }
  if (hash !== 0) hashes.add(hash);
  return [...hashes];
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
