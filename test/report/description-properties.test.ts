import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readTicks, updateDescription } from "../../src/report/description/description.ts";
import { crlf, held, only, START, TESTED, tick, write } from "./descriptions.ts";
import { page } from "./page.ts";
import { item, LINKS, report } from "./sample.ts";

describe("for any description", () => {
  const PIECES = [
    ...[
      "text",
      "한글",
      " ",
      "    ",
      "\t",
      "\n",
      "\n",
      "\n\n",
      "\r\n",
      "\r",
      "```",
      "````",
      "~~~",
      "`",
      "> ",
      "- ",
      "1. ",
    ],
    ...["- [x] mine", "<!--", "-->", "<div>", "<details>", "</details>", "<pre>", "</pre>", "| a |\n|-|\n", "$&", "\0"],
    `\n\n> ${START}\n`,
  ];
  const prose = fc.array(fc.constantFrom(...PIECES), { maxLength: 12 }).map((parts) => parts.join(""));
  const state = fc.constantFrom("passed", "failed", "confirm", "not-applicable" as const);
  const reports = fc
    .array(fc.tuple(state, fc.constantFrom("one", "two")), { minLength: 3, maxLength: 3 })
    .map((items) =>
      report({ checklist: items.map(([is, vouchesFor], index) => item(`item-${index}`, is, { vouchesFor })) }),
    );
  const settings = { seed: 15, numRuns: 400 };

  test("writing keeps the author's text, settles at once, and can be undone", () => {
    const property = fc.property(prose, fc.array(reports, { maxLength: 3 }), (text, pushes) => {
      let description = text;
      for (const subject of pushes) {
        description = write(description, subject);
        expect(description.startsWith(text)).toBe(true);
        expect(updateDescription(description, subject, LINKS).isChanged).toBe(false);
        expect(updateDescription(crlf(description), subject, LINKS).isChanged).toBe(false);
      }
      expect(write(description, report())).toBe(text);
    });
    fc.assert(property, settings);
  });

  test("the box can be seen, and its tick read", () => {
    const property = fc.property(prose, (text) => {
      const written = write(text);
      expect(page(written).texts("h3")).toEqual(["UE Authority checklist"]);
      expect(held(tick(written))).toEqual([TESTED]);
    });
    fc.assert(property, settings);
  });

  test("a tick holds exactly as long as its digest does", () => {
    const property = fc.property(fc.array(fc.constantFrom("one", "two"), { minLength: 1 }), prose, (digests, text) => {
      const first = tick(write(text, only("confirm", "one")));
      const last = digests.reduce((body, digest) => crlf(write(body, only("confirm", digest))), first);
      expect(readTicks(last).has(TESTED)).toBe(!digests.includes("two"));
      expect(last.includes("tick withdrawn")).toBe(digests.includes("two"));
    });
    fc.assert(property, { ...settings, numRuns: 100 });
  });

  test("no damage to the block loses a word that a person typed, and one write mends it", () => {
    const edit = fc.tuple(
      fc.constantFrom("delete", "copy", "type above", "type after", "type within", "fence"),
      fc.nat(),
    );
    const property = fc.property(fc.array(edit, { maxLength: 8 }), reports, (edits, subject) => {
      const lines = write("word0.").split("\n");
      edits.forEach(([kind, at], number) => {
        const index = at % lines.length;
        const line = lines[index] ?? "";
        const word = `word${number + 1}.`;
        const replacements = {
          delete: lines.length > 1 ? [] : [line],
          copy: [line, line],
          "type above": [word, line],
          "type after": [line + word],
          "type within": [line.replace(" ", ` ${word} `)],
          fence: ["```", line],
        };
        lines.splice(index, 1, ...replacements[kind]);
      });
      const damaged = lines.join("\n");
      const mended = write(damaged, subject);
      expect(mended.match(/word\d\./g)).toEqual(damaged.match(/word\d\./g));
      expect(write(mended, subject)).toBe(mended);
    });
    fc.assert(property, settings);
  });
});
