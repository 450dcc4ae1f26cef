/** What a byte that is not UTF-8 is decoded as. */
export const UNDECODED = "\ufffd";

const AFTER_NON_ASCII = /(?<=[^\0-\x7f])\\/g;
const ENDS_LINE = /(?<=[^\0-\x7f])\\$/;
const LITERAL_OR_COMMENT = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])'|\/\/.*|\/\*.*?(?:\*\/|$)/g;
/** A longer line is data, and is read as it stands. */
const MAX_LINE = 4000;

/**
 * In Shift-JIS, GBK and Big5 a character's second byte can be that of a backslash. Taken for one, it would carry a
 * comment on to the next line or leave a string open, so there it is hidden. The length does not change.
 */
export function withoutTrailBackslashes(text: string): string {
  if (!text.includes(UNDECODED) || !text.includes("\\")) return text;
  return text.replace(/[^\n]+/g, (line) => {
    if (!line.includes("\\") || line.length > MAX_LINE) return line;
    const leavesStringOpen = /"|\\./.test(line.replace(LITERAL_OR_COMMENT, ""));
    return line.replace(leavesStringOpen ? AFTER_NON_ASCII : ENDS_LINE, UNDECODED);
  });
}
