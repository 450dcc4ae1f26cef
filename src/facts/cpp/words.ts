const IS_WORD_CHARACTER = new Uint8Array(128).map((_, unit) => Number(/\w/.test(String.fromCharCode(unit))));

/** Where each word of a text stands, in code or not. A hash table in typed arrays, since every file gets one. */
export class Words {
  /** One for each distinct word. */
  readonly hashes: number[] = [];
  /** For each word in order: its hash, its offset, and the entry of its next occurrence. Entry 0 is none. */
  private readonly entries: Int32Array;
  /** The entry of each word's first occurrence, by open addressing. */
  private readonly firsts: Int32Array;

  constructor(private readonly text: string) {
    this.entries = entriesOf(text);
    const { entries } = this;
    this.firsts = new Int32Array(2 ** Math.ceil(Math.log2(entries.length / 2)));
    for (let entry = entries.length - 3; entry > 0; entry -= 3) {
      const hash = entries[entry] ?? 0;
      const slot = this.slotOf(hash);
      const later = this.firsts[slot] ?? 0;
      if (later === 0) this.hashes.push(hash);
      entries[entry + 2] = later;
      this.firsts[slot] = entry;
    }
  }

  /** In ascending order. */
  offsetsOf(word: string): number[] {
    const { entries, text } = this;
    const offsets: number[] = [];
    for (let entry = this.firsts[this.slotOf(hashOf(word))] ?? 0; entry !== 0; entry = entries[entry + 2] ?? 0) {
      const at = entries[entry + 1] ?? 0;
      if (text.startsWith(word, at) && !isWordCharacter(text.charCodeAt(at + word.length))) offsets.push(at);
    }
    return offsets;
  }

  private slotOf(hash: number): number {
    const { entries, firsts } = this;
    const mask = firsts.length - 1;
    let slot = (hash ^ (hash >>> 15)) & mask;
    while (firsts[slot] !== 0 && entries[firsts[slot] ?? 0] !== hash) slot = (slot + 1) & mask;
    return slot;
  }
}

export function hashOf(word: string): number {
  let hash = 0;
  for (let index = 0; index < word.length; index++) hash = mix(hash, word.charCodeAt(index));
  return hash;
}

let scratch = new Int32Array(0);

function entriesOf(text: string): Int32Array {
  const most = 3 * (2 + (text.length >> 1));
  if (scratch.length < most) scratch = new Int32Array(most);
  const entries = scratch;
  let used = 3;
  for (let index = 0; index < text.length; index++) {
    let unit = text.charCodeAt(index);
    if (!isWordCharacter(unit)) continue;
    let hash = 0;
    entries[used + 1] = index;
    do {
      hash = mix(hash, unit);
      unit = ++index < text.length ? text.charCodeAt(index) : 0;
    } while (isWordCharacter(unit));
    entries[used] = hash;
    used += 3;
  }
  return entries.slice(0, used);
}

/** Thirty bits, which the engine keeps without boxing on any build. */
function mix(hash: number, unit: number): number {
  return Math.imul(hash ^ unit, 16777619) & 0x3fffffff;
}

function isWordCharacter(unit: number): boolean {
  return unit < 128 ? IS_WORD_CHARACTER[unit] === 1 : unit >= 0xc0 && unit !== 0x3000 && unit !== 0xfeff;
}
