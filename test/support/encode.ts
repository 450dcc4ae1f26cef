import { createMultibyteEncoder } from "@exodus/bytes/multi-byte.js";
import { createSinglebyteEncoder } from "@exodus/bytes/single-byte.js";

/** By the Encoding Standard's names, in which CP949 is `euc-kr`. */
export function encode(text: string, encoding: string): Buffer {
  if (encoding === "utf-8") return Buffer.from(text);
  if (encoding === "utf-16le") return Buffer.from(text, "utf16le");
  if (encoding === "utf-16be") return Buffer.from(text, "utf16le").swap16();
  return Buffer.from(
    (encoding.startsWith("windows-") ? createSinglebyteEncoder : createMultibyteEncoder)(encoding)(text),
  );
}
