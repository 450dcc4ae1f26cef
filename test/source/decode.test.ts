import fc from "fast-check";
import iconv from "iconv-lite";
import { describe, expect, test } from "vitest";
import { decode } from "../../src/source/text/decode.ts";
import { TextCache } from "../../src/source/text/text-cache.ts";

const SOURCE = "// 체력\nint32 Health;\n\nint32 Armour;\n";
const crlf = (text: string) => text.replaceAll("\n", "\r\n");

describe("Unicode", () => {
  test.each([
    ["utf-8", true],
    ["utf-16le", false],
    ["utf-16be", false],
  ])("%s gives the same text with or without a mark or CRLF", (encoding, hasGitLines) => {
    for (const saved of [SOURCE, crlf(SOURCE), `\ufeff${SOURCE}`, `\ufeff${crlf(SOURCE)}`]) {
      expect(decode(iconv.encode(saved, encoding))).toMatchObject({ text: SOURCE, hasGitLines });
    }
  });

  test.each(["utf-32le", "utf-32be"])("%s with a mark is read", (encoding) => {
    expect(decode(iconv.encode(`\ufeff${SOURCE}`, encoding))).toMatchObject({ text: SOURCE });
  });

  test("UTF-16 that went through a byte-wise line-end conversion is refused, not read as noise", () => {
    const damaged = Buffer.from(crlf(iconv.encode(`\ufeff${crlf(SOURCE)}`, "utf-16le").toString("latin1")), "latin1");
    expect(decode(damaged)).toEqual({ reason: expect.stringContaining("line-end conversion") });
  });
});

describe("code pages", () => {
  test.each([
    ["cp949", "서버에서만 호출한다"],
    ["cp949", "똠방각하 체력"],
    ["cp949", "총"],
    ["shiftjis", "サーバーでのみ実行可能"],
    ["shiftjis", "表"],
    ["shiftjis", "ダメージのソ"],
    ["gbk", "只在服务器上调用"],
    ["gbk", "服务器上的玩家忠誠"],
    ["big5", "伺服器驗證成功"],
    ["windows-1251", "Только на сервере"],
    ["windows-1252", "Vérifié côté serveur, déjà prêt"],
    ["windows-1252", "Größe prüfen – don’t “trust” it"],
    ["windows-1252", "Copyright © 2024"],
  ])("%s: %s", (encoding, comment) => {
    const text = `// ${comment}\nint32 Health;\n`;
    expect(decode(iconv.encode(crlf(text), encoding))).toMatchObject({ text, hasGitLines: true });
  });

  test.each([
    ["shiftjis", "能"],
    ["gbk", "誠"],
    ["big5", "功"],
  ])("%s: the second byte of %s is no backslash", (encoding, character) => {
    expect(iconv.encode(character, encoding)[1]).toBe(0x5c);
    const content = decode(iconv.encode(`// ${character}\nLog("${character}");\n`, encoding));
    expect(content).toMatchObject({ text: expect.stringMatching(/^\/\/ [^\\]\nLog\("[^\\]"\);\n$/) });
  });

  test.each([
    ["windows-1252", 'Log("\\"café\\"\\n");\n'],
    ["cp949", 'Log("\\"체력\\"\\n");\n'],
    ["shiftjis", 'Log("\\"可能\\"\\n");\n'],
  ])("%s: a real backslash after a letter stays one", (encoding, text) => {
    expect(decode(iconv.encode(text, encoding))).toMatchObject({ text });
  });

  test("a file that mixes UTF-8 and a code page keeps both", () => {
    const bytes = Buffer.concat([Buffer.from("\ufeff// 체력\n"), iconv.encode("// 방어력\n", "cp949")]);
    expect(decode(bytes)).toMatchObject({ text: "// 체력\n// 방어력\n" });
  });

  test("no bytes make a line end or a quote vanish", () => {
    const byte = fc.oneof(
      fc.integer({ min: 0x80, max: 0xfd }),
      fc.constantFrom(0x0a, 0x22, 0x27, 0x2f, 0x41, 0x5c, 0x20),
    );
    const skeleton = (text: string) => text.replace(/[^\n"'/]/g, "");
    fc.assert(
      fc.property(fc.array(byte, { maxLength: 60 }), (values) => {
        const bytes = Buffer.from(values);
        const content = decode(bytes);
        expect("text" in content && skeleton(content.text)).toBe(skeleton(bytes.toString("latin1")));
      }),
      { seed: 949, numRuns: 1000 },
    );
  });
});

describe("line ends", () => {
  test.each([
    ["mixed LF and CRLF", "a;\r\nb;\nc;", "a;\nb;\nc;", true],
    ["a doubled CR", "// a\r\r\nb;\r\r\n", "// a\nb;\n", true],
    ["a stray CR, which git does not count", "a;\rb;\nc;\n", "a; b;\nc;\n", true],
    ["CR alone", "// a\rb;\r", "// a\nb;\n", false],
    ["a final Ctrl-Z", "a;\r\n\x1a", "a;\n ", true],
    ["a final zero", "a;\n\0", "a;\n ", false],
    ["nothing", "", "", true],
  ])("%s", (_, saved, text, hasGitLines) => {
    expect(decode(Buffer.from(saved))).toMatchObject({ text, hasGitLines });
  });

  test.each(["// note\rHealth = 0;", "#pragma once\rint32 Health;"])("a stray CR may not hide code: %j", (line) => {
    expect(decode(Buffer.from(`a;\n${line}\n`))).toEqual({ reason: expect.stringContaining("lone CR in line 2") });
  });
});

test("a Git LFS pointer and binary data are named", () => {
  const pointer = `version https://git-lfs.github.com/spec/v1\noid sha256:${"0".repeat(64)}\nsize 12\n`;
  expect(decode(Buffer.from(pointer))).toEqual({ reason: expect.stringContaining("Git LFS pointer") });
  expect(decode(Buffer.alloc(64))).toEqual({ reason: expect.stringContaining("binary") });
});

test("the cache drops what has gone unused for longest", () => {
  const cache = new TextCache(25_000);
  const content = decode(Buffer.alloc(10_000, "a"));
  cache.set("first", content);
  cache.set("second", content);
  cache.get("first");
  cache.set("third", content);
  expect(["first", "second", "third"].filter((id) => cache.get(id))).toEqual(["first", "third"]);
});
