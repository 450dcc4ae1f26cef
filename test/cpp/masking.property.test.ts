import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { maskBody, maskUnsupportedForms } from "../../src/facts/cpp/body-mask.ts";
import { CppFile } from "../../src/facts/cpp/cpp-file.ts";
import { projectOf } from "../support/snapshots.ts";

/** `FUZZ_RUNS=200000` makes this a long fuzz. */
const settings = { seed: Number(process.env.FUZZ_SEED ?? 11), numRuns: Number(process.env.FUZZ_RUNS ?? 400) };
const TIME_LIMIT = 3_600_000;

const PIECES = [
  ..."{}()[];:,<>*&=#\"'\\\n\t ",
  ...["//", "/*", "*/", 'R"x(', ')x"', "::", "->*", "\\\n", "한", "\u00a0", "😀", "1'0"],
  ...["\n#if 0\n", "\n#if X\n", "\n#else\n", "\n#elif Y\n", "\n#endif\n", "\n#define M(a) a\n"],
  ...[
    "class ",
    "struct ",
    "namespace ",
    "enum ",
    "template",
    "public:",
    "void ",
    "int32 ",
    "AFoo",
    "Bar",
    "operator",
    "return ",
  ],
  ...[
    "UFUNCTION(",
    "UPROPERTY(Replicated)",
    "Server",
    "GENERATED_BODY()",
    "GAME_API ",
    "TEXT(",
    "PURE_VIRTUAL(",
    "OUT ",
    "UE_LOG(",
  ],
  ...["void AFoo::Run() {", "class AFoo : public AActor {", "};", "SLATE_BEGIN_ARGS(", "check(X)", "if (X) ", "[this]"],
];
const soup = fc.array(fc.constantFrom(...PIECES), { maxLength: 60, size: "max" }).map((pieces) => pieces.join(""));

describe("masking", () => {
  it("keeps every offset, and reads any text without throwing", { timeout: TIME_LIMIT }, async () => {
    await fc.assert(
      fc.asyncProperty(soup, async (text) => {
        const file = new CppFile(text);
        expect(file.code).toHaveLength(text.length);
        expect(file.outline.skeleton).toHaveLength(text.length);
        expect(maskUnsupportedForms(maskBody(file.code), [0, 5])).toHaveLength(text.length);
        const [read] = projectOf(text).files;
        read.parseWhole();
        for (const { definition } of read.functions) expect(text[definition.body.start]).toBe("{");
        for (const info of read.classes)
          expect(info.properties.length).toBeGreaterThanOrEqual(info.replicatedProperties.length);
        // Syntax trees are freed only between turns of the event loop.
        await new Promise(setImmediate);
      }),
      settings,
    );
  });

  it("finds no code in comments or strings, whatever they hold", { timeout: TIME_LIMIT }, async () => {
    const hiding = [
      (text: string) => `/* ${text.replaceAll("*/", "* /")} */`,
      (text: string) => `// ${text.replaceAll("\n", " ")}.`,
      (text: string) => `Say(TEXT(${JSON.stringify(text)}));`,
    ];
    await fc.assert(
      fc.asyncProperty(soup, fc.constantFrom(...hiding), async (text, hide) => {
        const hidden = hide(text);
        const [file] = projectOf(`void AFoo::First() {\n${hidden}\n}\nvoid AFoo::Second() {}\n`).files;
        file.parseWhole();
        expect(file.functions.map(({ name, line }) => [name, line])).toEqual([
          ["First", 1],
          ["Second", 3 + hidden.split("\n").length],
        ]);
        expect([...file.cpp.malformed, ...file.faults]).toEqual([]);
        await new Promise(setImmediate);
      }),
      settings,
    );
  });
});
