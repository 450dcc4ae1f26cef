import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

export interface Text {
  /** Without a byte-order mark, and with LF line ends. */
  readonly text: string;
  /** Git sees the same lines that `text` has. It does not in UTF-16, or where every line ends in CR. */
  readonly hasGitLines: boolean;
  /** How it was saved. In two files of one form, lines that are equal as bytes are equal as text, and few others are. */
  readonly form: string | undefined;
}

export interface Unreadable {
  /** A clause that starts with "it". */
  readonly reason: string;
}

export type Content = Text | Unreadable;

/** Git calls a file binary when this much of it holds a zero byte. */
const GIT_BINARY_TEST_BYTES = 8000;
const MAX_SHARE_OF_ZEROS = 0.001;
const MAX_STRAY_ZEROS = 2;

/** UTF-8, unless a byte-order mark says UTF-16. A code page's own characters become U+FFFD; its ASCII is the code. */
export function decode(bytes: Buffer): Content {
  const saved = legacyHookDecode(bytes);
  const mark = getBOMEncoding(bytes);
  const isWide = mark !== null && mark !== "utf-8";
  const reason = whyUnreadable(saved, isWide);
  if (reason) return { reason };

  const hasCr = saved.includes("\r");
  const endsLinesInCr = hasCr && !saved.trimEnd().includes("\n") && saved.trimEnd().includes("\r");
  const lined = hasCr ? saved.replace(endsLinesInCr ? /\r\n?/g : /(?<!\r)\r+(?:\n|$)/g, "\n") : saved;
  const disputedLine = hasCr ? lineThatLoneCrSplits(lined) : undefined;
  if (disputedLine !== undefined) {
    const cause = "compilers end a comment or directive there and git does not; save it with one kind of line end";
    return { reason: `it has a lone CR in line ${disputedLine}, and ${cause}` };
  }

  // biome-ignore lint/suspicious/noControlCharactersInRegex: old tools leave a zero or Ctrl-Z, which compilers skip
  const text = lined.replace(/[\r\0\x1a\ufeff]/g, " ");
  const isUniform = text === lined && !(hasCr && /(?<!\r)\n|\r(?!\n)/.test(saved));
  return {
    text,
    hasGitLines: !isWide && !endsLinesInCr && !bytes.subarray(0, GIT_BINARY_TEST_BYTES).includes(0),
    form: isUniform ? `${mark ?? "unmarked"} ${hasCr ? "crlf" : "lf"}` : undefined,
  };
}

function whyUnreadable(text: string, isWide: boolean): string | undefined {
  if (text.startsWith("version https://git-lfs.github.com/spec/"))
    return "it is a Git LFS pointer, not the file itself";
  // An inserted or dropped CR byte shifts everything after it, and leaves these unassigned characters behind.
  if (isWide && /\u0a0d|\u0a00/.test(text)) return "it is UTF-16 that a line-end conversion has damaged";
  const zeros = text.includes("\0") ? text.length - text.replaceAll("\0", "").length : 0;
  return zeros > Math.max(MAX_STRAY_ZEROS, text.length * MAX_SHARE_OF_ZEROS)
    ? "it is binary data, UTF-32, or UTF-16 with no byte-order mark; save it as UTF-8"
    : undefined;
}

/** A stray CR becomes a space, so that lines are numbered as git numbers them. Here that would hide code. */
function lineThatLoneCrSplits(text: string): number | undefined {
  if (!text.includes("\r")) return undefined;
  const index = text.split("\n").findIndex((line) => {
    const parts = line.split("\r").filter((part) => part.trim() !== "");
    const code = parts.filter((part) => !part.trimStart().startsWith("//"));
    const firstComment = parts.findIndex((part) => part.includes("//"));
    const hidesCode =
      firstComment >= 0 && parts.slice(firstComment + 1).some((part) => !part.trimStart().startsWith("//"));
    return hidesCode || (code.length > 1 && code.some((part) => part.trimStart().startsWith("#")));
  });
  return index < 0 ? undefined : index + 1;
}
