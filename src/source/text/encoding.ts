import { isUtf8 } from "node:buffer";
import { createRequire } from "node:module";
import { type CodePage, guessCodePage } from "./code-page.ts";

export interface Characters {
  /** It may still start with a byte-order mark. */
  readonly text: string;
  readonly encoding: string;
}

const WIDE_MARKS = [
  { encoding: "utf-32le", mark: Buffer.of(0xff, 0xfe, 0, 0) },
  { encoding: "utf-32be", mark: Buffer.of(0, 0, 0xfe, 0xff) },
  { encoding: "utf-16le", mark: Buffer.of(0xff, 0xfe) },
  { encoding: "utf-16be", mark: Buffer.of(0xfe, 0xff) },
] as const;

const SAMPLE_BYTES = 4096;
const HIGH_BYTE = /[\x80-\xff]/;

export function toCharacters(bytes: Buffer): Characters {
  const wide = wideEncodingOf(bytes);
  if (wide === "utf-16le") return { text: bytes.toString("utf16le"), encoding: wide };
  if (wide) return { text: convert(bytes, wide), encoding: wide };
  return isUtf8(bytes) ? { text: bytes.toString("utf8"), encoding: "utf-8" } : fromCodePage(bytes);
}

function wideEncodingOf(bytes: Buffer): string | undefined {
  const marked = WIDE_MARKS.find(({ mark }) => mark.every((byte, index) => bytes[index] === byte));
  if (marked || !bytes.includes(0)) return marked?.encoding;

  // Source is mostly ASCII, so in UTF-16 with no mark every other byte is mostly zero.
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const zerosAt = (parity: number): number => sample.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  if (Math.abs(even - odd) <= Math.max(1, sample.length / 8)) return undefined;
  return odd > even ? "utf-16le" : "utf-16be";
}

/** Line by line, because a file that two editors have saved can hold both UTF-8 and a code page. */
function fromCodePage(bytes: Buffer): Characters {
  const lines = bytes.toString("latin1").split("\n");
  const isLegacy = lines.map((line) => HIGH_BYTE.test(line) && !isUtf8(Buffer.from(line, "latin1")));
  const encoding = guessCodePage(lines.filter((_, index) => isLegacy[index]).join("\n"));
  const decoded = lines.map((line, index) => {
    if (!HIGH_BYTE.test(line)) return line;
    const lineBytes = Buffer.from(line, "latin1");
    return isLegacy[index]
      ? (convertQuickly(lineBytes, encoding) ?? convert(lineBytes, encoding))
      : lineBytes.toString("utf8");
  });
  return { text: decoded.join("\n"), encoding };
}

/** Node's own tables are loaded already, but lack part of CP949 and of Windows-1252, which come out as controls. */
function convertQuickly(bytes: Buffer, page: CodePage): string | undefined {
  try {
    const text = new TextDecoder(page === "cp949" ? "euc-kr" : page, { fatal: true }).decode(bytes);
    return /[\x7f-\x9f]/.test(text) ? undefined : text;
  } catch {
    return undefined;
  }
}

let iconv: typeof import("iconv-lite") | undefined;

/** Its tables take a while to load, and most repositories need none. */
function convert(bytes: Buffer, encoding: string): string {
  iconv ??= createRequire(import.meta.url)("iconv-lite") as typeof import("iconv-lite");
  return iconv.decode(bytes, encoding, { stripBOM: false });
}
