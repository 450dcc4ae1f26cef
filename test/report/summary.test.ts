import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { renderCheck, renderFailedCheck, renderMarkdown } from "../../src/report/markdown/summary.ts";
import { page } from "./page.ts";
import { allowed, FIXED, finding, fullReport, item, LINKS, MULTICAST, policy, REPOSITORY, report } from "./sample.ts";

const UNSIGNED = { ticked: new Set<string>(), approved: false };

describe("the check", () => {
  test("opens with the verdict and the three counts, and folds what needs no action", () => {
    const { title, summary } = renderCheck(fullReport(), { links: LINKS });
    const result = page(summary);
    expect(title).toBe(
      "Blocked: 2 errors · 1 new unvalidated RPC (1 blocks), 1 multicast-for-state, 0 missing removals",
    );
    expect(result.text.split("\n").slice(0, 2)).toEqual([
      "Blocked: 2 errors",
      "New unvalidated RPCs: 1 (1 blocks) · Multicast-for-state: 1 · Missing removals: 0",
    ]);
    expect(result.texts("h3")).toEqual(["Errors (2)", "Warnings (1)", "Accepted risks (1)", "Problems (1)"]);
    expect(result.texts("summary").slice(-3)).toEqual([
      "Checklist (1 failed, 1 to confirm, 1 passed)",
      "Fixed by this change (1)",
      "Network surface (1)",
    ]);
    expect(result.boxes).toEqual([]);
  });

  test("folds notices and the checklist unless they are what blocks", () => {
    const parts = { findings: [finding({ severity: "notice" })], checklist: [item("a", "confirm")] };
    const headings = (overrides: object) =>
      page(renderMarkdown(report({ ...parts, policy: policy(overrides) }, UNSIGNED))).texts("h3");
    expect(headings({})).toEqual([]);
    expect(headings({ failOn: "notice", checklistRequired: true })).toEqual([
      "Notices (1)",
      "Checklist (1 to confirm)",
    ]);
  });

  test.each([
    ["Passed", report({ findings: [FIXED] })],
    ["Passed with 1 warning", report({ findings: [MULTICAST] })],
    ["Passed with 1 error", report({ findings: [finding()], policy: policy({ failOn: "never" }) })],
    [
      "Blocked: 1 error, 1 warning",
      report({ findings: [finding(), MULTICAST], policy: policy({ failOn: "warning" }) }),
    ],
    ["Blocked: review incomplete", report({ problems: [{ path: "", message: "A rule crashed.", blocks: true }] })],
    [
      "Blocked: 1 checklist item to confirm",
      report({ checklist: [item("a", "confirm")], policy: policy({ checklistRequired: true }) }, UNSIGNED),
    ],
    [
      "Blocked: 1 accepted risk awaiting approval",
      report({ allowed: [allowed()], policy: policy({ allowNeedsApproval: true }) }, UNSIGNED),
    ],
    ["Failed: 1 error", report({ mode: "scan", findings: [finding({ status: "existing" })] })],
  ])("says %s", (verdict, subject) => {
    expect(page(renderMarkdown(subject)).texts("h2")).toEqual([verdict]);
  });

  test("links open findings to the head and fixed ones to the base", () => {
    const { links } = page(renderMarkdown(fullReport(), { links: LINKS }));
    expect(links).toContain(`${REPOSITORY}/blob/head1/Source/Arena/Vendor.h#L21`);
    expect(links).toContain(`${REPOSITORY}/blob/base1/Source/Arena/Shrine.cpp#L9`);
  });

  test.each([
    ["My Game/(무기) #1.cpp", "My%20Game/%28%EB%AC%B4%EA%B8%B0%29%20%231.cpp#L21"],
    ["AUTHORITY.md", "AUTHORITY.md?plain=1#L21"],
  ])("links to a line of %s", (path, url) => {
    const { links } = page(renderMarkdown(report({ findings: [finding({ path })] }), { links: LINKS }));
    expect(links[0]).toBe(`${REPOSITORY}/blob/head1/${url}`);
  });

  test("gives symbols, whole paths, advice and exact code without links", () => {
    const result = page(renderMarkdown(fullReport()));
    expect(result.links).toEqual([]);
    expect(result.text).toContain("AVendor::ServerBuy · Source/Arena/Vendor.h:21 · server-rpc-unvalidated");
    expect(result.text).toContain("Look the price up on the server.");
    expect(result.codeBlocks[0]?.text).toBe("\tDOREPLIFETIME(AVendor, Stock);\n}\n");
  });

  test("lists only newly accepted risks, and marks the errors that await approval", () => {
    const risks = [
      allowed(),
      allowed({ symbol: "ServerWave", severity: "warning" }),
      allowed({ symbol: "ServerOld", isNewlyAllowed: false }),
    ];
    const waiting = (approved: boolean) =>
      page(
        renderMarkdown(
          report({ allowed: risks, policy: policy({ allowNeedsApproval: true }) }, { ...UNSIGNED, approved }),
        ),
      )
        .texts("li")
        .map((line) => line.includes("awaiting approval"));
    expect(waiting(false)).toEqual([true, false]);
    expect(waiting(true)).toEqual([false, false]);
  });

  test("says when the description had no room, and passes on notes", () => {
    const { text } = page(
      renderMarkdown(fullReport(), { isChecklistLeftOut: true, notes: ["The review was refused."] }),
    );
    expect(text).toContain("The description has no room for the checklist.");
    expect(text).toContain("The review was refused.");
  });

  test("shows what was not reviewed and what the config loosens above the findings, with like problems as one", () => {
    const unread = Array.from({ length: 25 }, (_, index) => ({
      path: `BP_${index}.uasset`,
      message: "It is in Git LFS.",
      blocks: false,
      isUnreviewed: true as const,
    }));
    const loosened = {
      path: "config.yml",
      message: "It lowers `fail-on`.",
      blocks: false,
      configEdit: "loosens" as const,
    };
    const result = page(renderMarkdown(report({ findings: [MULTICAST], problems: [loosened, ...unread] })));
    expect(result.texts("h3")).toEqual(["Not reviewed", "Config", "Warnings (1)"]);
    expect(result.texts("li").slice(0, 2)).toEqual([
      expect.stringMatching(/^BP_0.uasset, BP_1.uasset, BP_2.uasset and 22 more · It is in Git LFS.[\s\S]*BP_24/),
      "config.yml · It lowers fail-on.",
    ]);
    expect(result.text).not.toContain("cannot pass");
  });

  test("has no checklist when it is switched off", () => {
    const subject = report({ checklist: [item("a", "confirm")], policy: policy({ checklistEnabled: false }) });
    expect(renderMarkdown(subject)).not.toContain("Checklist");
  });

  test("of a review that could not be done gives the cause and how to retry", () => {
    const { title, summary } = renderFailedCheck("`git fetch` timed out.");
    expect(title).toBe("Blocked: could not review");
    expect(page(summary).texts("p").slice(1)).toEqual([
      "Cause: git fetch timed out.",
      "To retry: Re-run this check, or push again.",
    ]);
  });
});

describe("a summary that is too long", () => {
  function flood(errors: number, warnings: number, message = "한글 ".repeat(30)) {
    const many = (count: number, severity: "error" | "warning") =>
      Array.from({ length: count }, (_, index) => finding({ severity, message, symbol: `${severity}${index}_` }));
    return report({ ...fullReport(), findings: [...many(errors, "error"), ...many(warnings, "warning"), FIXED] });
  }

  test("keeps the worst findings, and a flood of them hides no other section", () => {
    const summary = renderMarkdown(flood(100, 900), { links: LINKS });
    expect(Buffer.byteLength(summary)).toBeLessThanOrEqual(65_535);
    expect(Buffer.byteLength(summary)).toBeGreaterThan(64_000);
    for (const kept of [
      "error99_",
      "warning0_",
      "AShrine::Bless",
      "kites are cosmetic",
      "Menu.cpp",
      "dedicated server",
    ]) {
      expect(summary).toContain(kept);
    }
  });

  test("fits any limit, and counts exactly what it leaves out", () => {
    const count = fc.integer({ min: 0, max: 150 });
    const property = fc.property(count, count, fc.integer({ min: 1500, max: 70_000 }), (errors, warnings, maxBytes) => {
      const summary = renderMarkdown(flood(errors, warnings), { links: LINKS, maxBytes });
      expect(Buffer.byteLength(summary)).toBeLessThanOrEqual(maxBytes);
      for (const [title, total] of [
        ["Errors", errors],
        ["Warnings", warnings],
      ] as const) {
        const section = summary.split("### ").find((part) => part.startsWith(title)) ?? "";
        const shown = section.match(/^- /gm)?.length ?? 0;
        expect(shown + Number(/(\d+) more left out/.exec(section)?.[1] ?? 0)).toBe(total);
      }
    });
    fc.assert(property, { seed: 14, numRuns: 60 });
  });
});
