import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { renderAnnotation } from "../../src/report/annotation.ts";
import { renderComment, restateComment } from "../../src/report/markdown/comment.ts";
import { readCommentMarker, readReviewMarker, writeCommentMarker } from "../../src/report/markdown/markers.ts";
import { renderReviewBody } from "../../src/report/markdown/review.ts";
import { page } from "./page.ts";
import { finding, fullReport, LINKS, MULTICAST, REPOSITORY, UNREGISTERED } from "./sample.ts";

const V1_MARKER =
  "<!-- ue-authority:comment v1 rule=server-rpc-unvalidated fingerprint=00000000000000a1 shape=00000000000000b1 state=open -->";

describe("an inline comment", () => {
  test("leaves out a lone step that only repeats its message and line", () => {
    const { path, line } = finding();
    const steps = (at: number, note: string) => {
      const found = finding({ message: "The multicast `Open` sets `bOpen`.", evidence: [{ path, line: at, note }] });
      return page(renderComment(found, { links: LINKS })).texts("li").length;
    };
    expect(steps(line, "`Open` sets `bOpen`")).toBe(0);
    expect([steps(line + 1, "`Open` sets `bOpen`"), steps(line, "`bOpen` is saved")]).toEqual([1, 1]);
  });

  test("names its rule, and gives the message, linked evidence, advice and how to allow it", () => {
    const result = page(renderComment(finding(), { links: LINKS }));
    expect(result.texts("p")).toEqual([
      "Error · server-rpc-unvalidated",
      "ServerBuy takes Price from the client unchecked, so a cheater can name any price.",
      "Fix: Look the price up on the server.",
      "Deliberate? Reply /ue-authority allow your reason, or put // ue-authority: allow(server-rpc-unvalidated) your reason above the line.",
    ]);
    expect(result.texts("li")).toEqual([
      "ServerBuy passes Price to Charge · Vendor.cpp:40",
      "Charge writes it to Gold · Vendor.cpp:52",
    ]);
    expect(result.links).toEqual([
      `${REPOSITORY}/rules/server-rpc-unvalidated`,
      `${REPOSITORY}/blob/head1/Source/Arena/Vendor.cpp#L40`,
      `${REPOSITORY}/blob/head1/Source/Arena/Vendor.cpp#L52`,
    ]);
  });

  test("gives whole paths when there are no links", () => {
    const result = page(renderComment(finding()));
    expect(result.links).toEqual([]);
    expect(result.text).toContain("Source/Arena/Vendor.cpp:40");
  });

  test("says where the finding is when it sits on the cause", () => {
    expect(page(renderComment(finding(), { isAtCause: true })).text).toContain(
      "this change affects AVendor::ServerBuy at Source/Arena/Vendor.h:21",
    );
  });

  test("holds a suggestion only on the fix's own lines, and elsewhere says what to replace", () => {
    const text = "\tDOREPLIFETIME(AVendor, Stock);\n}\n";
    expect(page(renderComment(UNREGISTERED, { isOnFixLines: true })).codeBlocks).toEqual([
      { language: "suggestion", text },
    ]);
    const elsewhere = page(renderComment(UNREGISTERED));
    expect(elsewhere.codeBlocks).toEqual([{ language: "cpp", text }]);
    expect(elsewhere.text).toContain("Replace Source/Arena/Vendor.cpp:12 with:");
  });

  test("on the authority table offers no allow comment, which only C++ can hold", () => {
    expect(renderComment(finding({ path: "AUTHORITY.md" }))).not.toContain("allow(");
  });

  test("shows a snippet as code", () => {
    expect(page(renderComment(MULTICAST, { isOnFixLines: true })).codeBlocks).toEqual([
      { language: "cpp", text: `${MULTICAST.snippet?.text}\n` },
    ]);
  });

  test("keeps both ends of a long chain", () => {
    const evidence = Array.from({ length: 30 }, (_, index) => ({ path: "A.cpp", line: index + 1, note: "calls" }));
    const steps = page(renderComment(finding({ evidence }))).texts("li");
    expect([steps[0], ...steps.slice(-2)]).toEqual(["calls · A.cpp:1", "… 21 more steps", "calls · A.cpp:30"]);
  });

  test("fits GitHub's limit whatever its evidence holds", () => {
    const evidence = Array(10).fill({ path: "$".repeat(600), line: 1, note: "$".repeat(5000) });
    expect(Buffer.byteLength(renderComment(finding({ evidence }), { links: LINKS }))).toBeLessThan(65_536);
  });
});

describe("restating a comment", () => {
  const original = renderComment(UNREGISTERED, { links: LINKS, isOnFixLines: true });

  test("fixed: says so, folds the rest away, and leaves no suggestion to apply", () => {
    const body = restateComment(original, { state: "fixed" });
    const result = page(body);
    expect(readCommentMarker(body)).toEqual({ ...readCommentMarker(original), state: "fixed" });
    expect(result.texts("p")[0]).toMatch(/^Fixed · property-not-registered/);
    expect(result.texts("details")[0]).toContain("does not register it");
    expect(result.codeBlocks.map(({ language }) => language)).toEqual(["text"]);
  });

  test("allowed: gives the reason", () => {
    const body = restateComment(original, { state: "allowed", reason: "set once, at spawn" });
    expect(page(body).texts("p")[0]).toBe("Allowed · property-not-registered · set once, at spawn");
  });

  test("any series of edits can be undone, whatever the code in the comment quotes", () => {
    const quoted = ["```suggestion", "```text suggestion", "```", "", "</details>", V1_MARKER, "x\u2028```", "int A;"];
    const source = fc.array(fc.constantFrom(...quoted), { maxLength: 5 }).map((lines) => lines.join("\n"));
    const outcome = fc.constantFrom({ state: "open" }, { state: "fixed" }, {
      state: "allowed",
      reason: "a\u2028\n\nb",
    } as const);
    const property = fc.property(source, fc.boolean(), fc.array(outcome), (replacement, isOnFixLines, outcomes) => {
      const fix = { path: "A.cpp", startLine: 1, endLine: 1, replacement };
      const first = renderComment(finding({ fix }), { isOnFixLines });
      const last = outcomes.reduce((body, next) => restateComment(body, next), first);
      expect(restateComment(last, { state: "open" })).toBe(first);
      expect(restateComment(last, { state: "fixed" })).toBe(restateComment(first, { state: "fixed" }));
      expect(page(last).codeBlocks.map(({ text }) => text)).toEqual(page(first).codeBlocks.map(({ text }) => text));
    });
    fc.assert(property, { seed: 12, numRuns: 200 });
  });

  test("reopens a stored version 1 comment, also after a browser has saved it", () => {
    const stored = `${V1_MARKER.replace("open", "fixed")}\n**Fixed**\n\n<details><summary>Original comment</summary>\n\nText\n\n\`\`\`text suggestion\nint A;\n\`\`\`\n\n</details>`;
    const reopened = `${V1_MARKER}\nText\n\n\`\`\`suggestion\nint A;\n\`\`\``;
    expect(restateComment(stored, { state: "open" })).toBe(reopened);
    expect(restateComment(stored.replaceAll("\n", "\r\n"), { state: "open" })).toBe(reopened);
  });

  test("leaves a body with no marker alone", () => {
    expect(restateComment("Looks fine.", { state: "fixed" })).toBe("Looks fine.");
  });
});

describe("markers", () => {
  test("version 1 is written and read", () => {
    const { rule, fingerprint, shape } = finding();
    expect(renderComment(finding()).split("\n")[0]).toBe(V1_MARKER);
    expect(readCommentMarker(`${V1_MARKER}\r\nText`)).toEqual({ rule, fingerprint, shape, state: "open" });
    expect(readReviewMarker("<!-- ue-authority:review v1 head=abc123 -->\nText")).toEqual({ head: "abc123" });
  });

  test.each([
    ["no body", null],
    ["a quoted marker", `> ${V1_MARKER}`],
    ["a marker in a code block", `\`\`\`suggestion\n${V1_MARKER}\n\`\`\``],
    ["a marker below the first line", `Text\n${V1_MARKER}`],
    ["text on the marker's line", `${V1_MARKER} text`],
    ["an unknown version", V1_MARKER.replace("v1", "v9")],
    ["an unknown state", V1_MARKER.replace("open", "shut")],
    ["a missing field", V1_MARKER.replace(/ shape=\w+/, "")],
    ["a review's marker", "<!-- ue-authority:review v1 head=abc123 -->"],
  ])("%s is no comment marker", (_, body) => {
    expect(readCommentMarker(body)).toBeUndefined();
  });

  test("any value comes back, and stays hidden", () => {
    const value = fc.oneof(fc.string({ unit: "binary", minLength: 1 }), fc.constantFrom("a --> b", "--", "%0041"));
    const property = fc.property(value, value, value, (rule, fingerprint, shape) => {
      const marker = { rule, fingerprint, shape, state: "allowed" } as const;
      expect(readCommentMarker(writeCommentMarker(marker))).toEqual(marker);
      expect(page(writeCommentMarker(marker)).tags).toEqual(["#comment"]);
    });
    fc.assert(property, { seed: 13 });
  });
});

test("a review's body counts its comments, and points to the check for the rest", () => {
  const body = renderReviewBody(fullReport(), { head: "abc123", commented: [finding(), UNREGISTERED], links: LINKS });
  expect(readReviewMarker(body)).toEqual({ head: "abc123" });
  expect(page(body).text.trim()).toBe("UE Authority: 2 errors below. The check has the verdict, and also 1 warning.");
  expect(page(body).links).toEqual([LINKS.check]);
});

describe("an annotation", () => {
  test("is plain text with the evidence", () => {
    expect(
      renderAnnotation(finding({ message: "Bad.", evidence: [{ path: "A.cpp", line: 2, note: "Here" }] })),
    ).toEqual({
      level: "failure",
      title: "server-rpc-unvalidated: AVendor::ServerBuy",
      message: "Bad.\n\nLook the price up on the server.\n\nA.cpp:2: Here",
    });
  });

  test("fits GitHub's limits, and is never cut inside a character", () => {
    const { title, message } = renderAnnotation(finding({ symbol: "😀".repeat(300), message: "한".repeat(70_000) }));
    expect(title.length).toBeLessThanOrEqual(255);
    expect(title).not.toMatch(/\p{Cs}/u);
    expect(message).toHaveLength(4096);
  });

  test("leaves out code that the runner would cut, and keeps the evidence", () => {
    const snippet = { language: "cpp", text: "int Long;\n".repeat(500) } as const;
    expect(renderAnnotation(finding({ snippet }))).toEqual(renderAnnotation(finding()));
  });
});
