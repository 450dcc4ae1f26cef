import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { CppFile } from "../../src/facts/cpp/cpp-file.ts";
import { scanSnapshot } from "../../src/review/engine.ts";
import { loadLocalSnapshot } from "../../src/review/local.ts";
import { decode } from "../../src/source/text/decode.ts";
import { encode } from "../support/encode.ts";
import { folderWith } from "../support/local-repository.ts";

const SOURCE = "// 체력\nint32 Health;\n\nint32 Armour;\n";
const crlf = (text: string) => text.replaceAll("\n", "\r\n");

const codeOf = (bytes: Buffer) => {
  const content = decode(bytes);
  return "text" in content ? new CppFile(content.text).code.replace(/\s+/g, " ").trim() : content.reason;
};

describe("Unicode", () => {
  test.each([
    ["utf-8", true],
    ["utf-16le", false],
    ["utf-16be", false],
  ])("%s with a mark gives the same text with or without CRLF", (encoding, hasGitLines) => {
    for (const saved of [SOURCE, crlf(SOURCE)]) {
      expect(decode(encode(`\ufeff${saved}`, encoding))).toMatchObject({ text: SOURCE, hasGitLines });
    }
  });

  test("UTF-16 with no mark is named, with what to do", () => {
    expect(decode(encode(SOURCE, "utf-16le"))).toEqual({ reason: expect.stringContaining("no byte-order mark") });
  });

  test("UTF-16 that went through a byte-wise line-end conversion is refused, not read as noise", () => {
    const damaged = Buffer.from(crlf(encode(`\ufeff${crlf(SOURCE)}`, "utf-16le").toString("latin1")), "latin1");
    expect(decode(damaged)).toEqual({ reason: expect.stringContaining("line-end conversion") });
  });
});

describe("code pages", () => {
  test.each([
    ["euc-kr", "서버에서만 호출한다"],
    ["euc-kr", "똠방각하"],
    ["shift_jis", "サーバーでのみ実行可能"],
    ["shift_jis", "表"],
    ["gbk", "服务器上的玩家忠誠"],
    ["big5", "伺服器驗證成功"],
    ["windows-1251", "Только на сервере"],
    ["windows-1252", "Vérifié côté"],
  ])("%s: %s leaves the code as it is in UTF-8", (encoding, words) => {
    const lines = [
      "// WORDS",
      'Log("WORDS"); Kept();',
      'Log("WORDS", "WORDS"); Kept(); // "WORDS',
      'Log("\\"WORDS\\"\\n"); Kept();',
      'Log("WORDS\\n"); /* WORDS */ Kept();',
      "#define NOTE 1 // WORDS",
    ];
    for (const line of lines) {
      const text = `${line.replaceAll("WORDS", words)}\nint32 Health;\n`;
      expect(codeOf(encode(crlf(text), encoding)), line).toBe(codeOf(Buffer.from(text)));
    }
  });

  test("in UTF-8, a backslash after any letter still continues a comment", () => {
    expect(codeOf(Buffer.from("// 表\\\nHidden();\nKept();"))).toBe("Kept();");
  });

  test("a no-break space parts two words, and a name stays one", () => {
    expect(codeOf(encode("int32\u00a0Health;", "windows-1252"))).toBe("int32 Health;");
    expect(codeOf(encode("int32 체력;", "euc-kr"))).toMatch(/^int32 _+;$/);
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

describe("a file in a code page", () => {
  const scan = async (text: string) => {
    const { snapshot, config } = await loadLocalSnapshot({ dir: folderWith({ "Lamp.cpp": encode(text, "euc-kr") }) });
    return scanSnapshot(snapshot, config);
  };
  const lamp = (comment: string) => `UCLASS()
class ALamp : public AActor
{
  GENERATED_BODY()
  UPROPERTY(Replicated) float Fuel;
};
void ALamp::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const // ${comment}
{ // ${comment}
  DOREPLIFETIME(ALamp, Fuel); // ${comment}
}
`;
  const RULE = "lifetime-props-missing-super";

  test("gets no fix that would overwrite its words", async () => {
    const fixFor = async (comment: string) =>
      (await scan(lamp(comment))).findings.find(({ rule }) => rule === RULE)?.fix;
    expect([await fixFor("fuel"), await fixFor("연료")]).toEqual([expect.anything(), undefined]);
  });

  test("can give an allow comment its reason", async () => {
    const text = lamp("").replace("void ALamp", `// ue-authority: allow(${RULE}) 의도한 동작\nvoid ALamp`);
    expect((await scan(text)).allowed).toMatchObject([{ rule: RULE }]);
  });
});
