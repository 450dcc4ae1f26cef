/**
 * Guesses the Windows code page of text that is not UTF-8. The guess decides more than how a comment looks: in
 * Shift-JIS, GBK and Big5 a character's second byte can be 0x5C, which must not be read as a backslash.
 * General-purpose detectors need more text than the few words of comment that a source file has.
 */
export type CodePage = "cp949" | "shift_jis" | "gbk" | "big5" | "windows-1251" | "windows-1252";

/** Pairs of inclusive bounds. */
type Ranges = readonly (readonly [number, number])[];

interface DoubleBytePage {
  readonly name: CodePage;
  readonly lead: Ranges;
  readonly trail: Ranges;
  /** Bytes above 0x7F that stand alone. */
  readonly single: Ranges;
  /** Where the language's everyday characters are. */
  readonly commonLead: Ranges;
  readonly lowestCommonTrail: number;
  /** Lower for a page whose everyday range holds another page's. */
  readonly weight: number;
}

// biome-ignore format: a table reads best in rows
const DOUBLE_BYTE_PAGES: readonly DoubleBytePage[] = [
  { name: "cp949", lead: [[0x81, 0xfe]], trail: [[0x41, 0x5a], [0x61, 0x7a], [0x81, 0xfe]], single: [],
    commonLead: [[0xa1, 0xa4], [0xb0, 0xc8]], lowestCommonTrail: 0xa1, weight: 1 },
  { name: "shift_jis", lead: [[0x81, 0x9f], [0xe0, 0xfc]], trail: [[0x40, 0x7e], [0x80, 0xfc]], single: [[0xa1, 0xdf]],
    commonLead: [[0x81, 0x83], [0x88, 0x98]], lowestCommonTrail: 0x40, weight: 0.95 },
  { name: "gbk", lead: [[0x81, 0xfe]], trail: [[0x40, 0x7e], [0x80, 0xfe]], single: [[0x80, 0x80]],
    commonLead: [[0xa1, 0xa3], [0xb0, 0xd7]], lowestCommonTrail: 0xa1, weight: 0.97 },
  { name: "big5", lead: [[0x81, 0xfe]], trail: [[0x40, 0x7e], [0xa1, 0xfe]], single: [],
    commonLead: [[0xa1, 0xa1], [0xa4, 0xc6]], lowestCommonTrail: 0x40, weight: 0.9 },
];

const RARE_CHARACTER = 0.2;
const IMPOSSIBLE_BYTE = -2;
const CYRILLIC_WEIGHT = 0.8;

/** `text` has one character for each byte. Each page scores the share of bytes above 0x7F that suit it. */
export function guessCodePage(text: string): CodePage {
  const scores: [CodePage, number][] = [
    ["windows-1252", westernScore(text)],
    ...DOUBLE_BYTE_PAGES.map((page): [CodePage, number] => [page.name, doubleByteScore(text, page)]),
    ["windows-1251", cyrillicScore(text)],
  ];
  return scores.reduce((best, next) => (next[1] > best[1] ? next : best))[0];
}

function doubleByteScore(text: string, page: DoubleBytePage): number {
  let score = 0;
  let characters = 0;
  for (let index = 0; index < text.length; index++) {
    const lead = text.charCodeAt(index);
    if (lead < 0x80) continue;
    characters++;
    if (isIn(page.single, lead)) continue;
    const trail = text.charCodeAt(index + 1);
    if (isIn(page.lead, lead) && isIn(page.trail, trail)) {
      score += isIn(page.commonLead, lead) && trail >= page.lowestCommonTrail ? 1 : RARE_CHARACTER;
      index++;
    } else {
      score += IMPOSSIBLE_BYTE;
    }
  }
  return (score / characters) * page.weight;
}

/** Accents and typographic signs come one or two at a time, inside Latin words or between spaces. */
function westernScore(text: string): number {
  const sign = "[\\x80\\x85\\x91-\\x97\\x99\\xa0-\\xff]";
  const inWord = `(?<=[A-Za-z])${sign}{1,2}(?![\\x80-\\xff])|${sign}{1,2}(?=[A-Za-z]{2})`;
  const alone = `${sign}(?![\\x40-\\xff])`;
  // Not after a double-byte character whose second byte happens to be a letter.
  return shareMatching(text, new RegExp(`(?<![\\x80-\\xff][A-Z]?)(?:${inWord}|${alone})`, "g"));
}

function cyrillicScore(text: string): number {
  return shareMatching(text, /[\xc0-\xff][\xe0-\xff]{2,}/g) * CYRILLIC_WEIGHT;
}

function shareMatching(text: string, pattern: RegExp): number {
  const highBytes = text.replace(/[^\x80-\xff]+/g, "").length;
  return (text.length - text.replace(pattern, "").length) / highBytes;
}

function isIn(ranges: Ranges, byte: number): boolean {
  return ranges.some(([low, high]) => byte >= low && byte <= high);
}
