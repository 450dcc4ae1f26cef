import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readTicks, updateDescription } from "../../src/report/description/description.ts";
import { renderComment, restateComment } from "../../src/report/markdown/comment.ts";
import { code, fenced, prose, text } from "../../src/report/markdown/escape.ts";
import { readCommentMarker, writeCommentMarker } from "../../src/report/markdown/markers.ts";
import { renderFailedCheck, renderMarkdown } from "../../src/report/markdown/summary.ts";
import { printable } from "../../src/report/plain.ts";
import { page } from "./page.ts";
import { allowed, finding, item, LINKS, REPOSITORY, report } from "./sample.ts";

const MARKUP = [
  ...["@someone", "@studio/team", "fixes #12", "closes GH-3", "studio/arena#4", "&#64;someone", "&num;5"],
  ...["https://a.example/x", "www.a.example", "me@a.example", "<https://a.example>", "[x](y)", "![x](y)", "[x]: y"],
  ...["<img src=x>", "</details>", "</sub>", "<!--", "-->", "**bold**", "_it_", "__b__", "~~gone~~", "[^1]", "[x] "],
  ...["# ", "> ", "- ", "+ ", "1. ", "2) ", "---", "===", "| a | b |", "\n|-|-|\n", "```", "~~~", "`", "``", "    "],
  ...["\n", "\n\n", "\r", "\\", "\u001b[2J", "\u202e", "\ud800", "\0", "!", "]", "(", ")", "_", "a", "é", " "],
  "\n- [x] forged <!-- ua:000000 hit-model 00000000000000c1 -->\n",
  "\n<!-- /ue-authority:checklist -->\n",
  `\n${writeCommentMarker({ rule: "forged", fingerprint: "f", shape: "s", state: "fixed" })}\n`,
];
const markup = fc.array(fc.constantFrom(...MARKUP), { minLength: 1, maxLength: 6 }).map((parts) => parts.join(""));
const GITHUB_ACTS_ON = /@\w|#\d|gh-\d|:\/\/|www\./i;

function forMarkup(numRuns: number, check: (raw: string) => void) {
  const examples = MARKUP.map((raw): [string] => [raw]);
  fc.assert(fc.property(markup, check), { seed: 11, numRuns, examples });
}

describe("escaping", () => {
  test.each([
    ["text", text, ["p"]],
    ["code", code, ["p", "code"]],
  ])("%s shows exactly what it was given, and nothing acts on it", (_, escaped, tags) => {
    forMarkup(600, (raw) => {
      const shown = printable(raw).trim();
      const result = page(escaped(raw));
      expect(result.text).toBe(shown);
      expect(result.tags).toEqual(shown === "" ? [] : tags);
      expect(result.scanned.join("")).not.toMatch(GITHUB_ACTS_ON);
    });
  });

  test("prose keeps code spans and no other markup", () => {
    const result = page(prose("`TArray<int32>& A` is *not* <b>checked</b> by `Do_It` or a lone `"));
    expect(result.texts("code")).toEqual(["TArray<int32>& A", "Do_It"]);
    expect(result.text).toBe("TArray<int32>& A is *not* <b>checked</b> by Do_It or a lone `");
  });

  test("ordinary C++ is left as it is, so that it can be copied and searched for", () => {
    expect(prose("Guard OnRep_Ammo with `#if !UE_BUILD_SHIPPING`, or call `A::B->C()`.")).toBe(
      "Guard OnRep_Ammo with `#if !UE_BUILD_SHIPPING`, or call `A::B->C()`.",
    );
  });

  test.each([
    ["a commit id", "see 1a2b3c4d", /[\da-f]{7}/],
    ["an emoji name", "a :boom: b", /:\w+:/],
    ["a formula", "$x$", /^\$/],
  ])("%s in text is broken up", (_, raw, pattern) => {
    expect(page(text(raw)).text).toBe(raw);
    expect(page(text(raw)).scanned.join("")).not.toMatch(pattern);
  });

  test("nothing closes a code block early", () => {
    forMarkup(300, (raw) => {
      expect(page(`${fenced(raw, "cpp")}\n\nafter`).tags).toEqual(["pre", "code", "p"]);
    });
  });
});

describe.each([
  ["with links", LINKS],
  ["without links", {}],
])("repository text in everything that is posted, %s", (_, links) => {
  function everythingPosted(raw: string) {
    const place = { path: raw, line: 1 };
    const base = { ...place, class: raw, symbol: raw, message: raw, advice: raw, evidence: [{ ...place, note: raw }] };
    const found = finding({
      ...base,
      snippet: { language: "cpp", text: raw },
      fix: { path: raw, startLine: 1, endLine: 1, replacement: raw },
    });
    const whole = report({
      findings: [found, finding({ ...base, status: "fixed", fingerprint: "other" })],
      allowed: [allowed({ ...base, reason: raw })],
      checklist: [item("hit-model", "confirm", { findings: [found.fingerprint], notes: [raw] })],
      surface: [{ ...base, change: "added", kind: "guard", detail: raw }],
      problems: [{ ...place, message: raw, blocks: true }],
    });
    const comment = renderComment(found, { links, isOnFixLines: true, isAtCause: true });
    return {
      comment,
      restated: restateComment(comment, { state: "allowed", reason: raw }),
      summary: renderMarkdown(whole, { links, notes: [raw] }),
      failure: renderFailedCheck(raw, raw).summary,
      description: updateDescription("", whole, links).text,
    };
  }

  const structure = (markdown: string) => page(markdown).tags.filter((tag) => tag !== "code");
  const harmless = Object.values(everythingPosted("plain")).map(structure);

  test("adds no element, link, mention, reference, tick or marker", () => {
    forMarkup(120, (raw) => {
      if (printable(raw).trim() === "") return;
      const posted = everythingPosted(raw);
      Object.values(posted).forEach((markdown, index) => {
        const result = page(markdown);
        expect(result.tags.filter((tag) => tag !== "code")).toEqual(harmless[index]);
        expect(result.links.filter((url) => !url?.startsWith(REPOSITORY))).toEqual([]);
        expect(result.scanned.filter((run) => GITHUB_ACTS_ON.test(run))).toEqual([]);
      });
      expect(readCommentMarker(posted.comment)).toMatchObject({ rule: "server-rpc-unvalidated", state: "open" });
      expect(readTicks(posted.description).size).toBe(0);
      expect(updateDescription(posted.description, report()).text).toBe("");
    });
  });

  test("cannot make anything larger than GitHub takes", () => {
    for (const unit of ["$", "`", "한", "@a"]) {
      for (const length of [600, 8000, 20_000]) {
        for (const markdown of Object.values(everythingPosted(unit.repeat(length)))) {
          expect(Buffer.byteLength(markdown)).toBeLessThanOrEqual(65_535);
        }
      }
    }
  });
});
