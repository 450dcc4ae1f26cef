import { describe, expect, test } from "vitest";
import { readTicks, updateDescription } from "../../src/report/description/description.ts";
import { BLOCK, crlf, END, FULL, held, only, START, TESTED, tick, write } from "./descriptions.ts";
import { page } from "./page.ts";
import { item, LINKS, policy, REPOSITORY, report } from "./sample.ts";

describe("the block", () => {
  test("shows failed items and boxes, a line each, and folds the rest", () => {
    const result = page(write("Adds a vendor."));
    expect(result.texts("ul")[0]?.split(/\s*\n\s*/)).toEqual([
      "Failed: Server RPCs have real validation · ServerBuy",
      "Tested on a dedicated server, with a remote client, under latency",
    ]);
    expect(result.boxes).toEqual([false]);
    expect(result.links).toEqual([`${REPOSITORY}/blob/head1/Source/Arena/Vendor.h#L21`]);
    expect(result.texts("details")[0]?.split(/\s*\n\s*/)).toEqual([
      "What to check · 1 passed, 1 not applicable",
      "Tested on a dedicated server, with a remote client, under latency",
      "Join after AGate has opened.",
      "Passed: Each addition has its removal",
      "Not applicable: Error paths deny",
    ]);
  });

  test.each([null, undefined, ""])("stands alone in a description that is %j", (description) => {
    expect(updateDescription(description, FULL, LINKS)).toEqual({ text: BLOCK, isChanged: true, isLeftOut: false });
    expect(updateDescription(description, report())).toEqual({ text: "", isChanged: false, isLeftOut: false });
  });

  test.each([
    ["no item applies", only("not-applicable")],
    ["the checklist is off", report({ ...FULL, policy: policy({ checklistEnabled: false }) })],
  ])("is removed when %s", (_, subject) => {
    expect(write(write("Text\n"), subject)).toBe("Text\n");
  });

  test("is updated in place, between the author's texts", () => {
    const next = write("", only("passed"));
    expect(write(`Above\n\n${BLOCK}\n\nBelow\n`, only("passed"))).toBe(`Above\n\n${next}\n\nBelow\n`);
  });

  test("needs no write after a browser has saved it", () => {
    const saved = crlf(write("One\nTwo")).replace("- [ ]", "- [X]");
    expect(updateDescription(saved, FULL, LINKS)).toEqual({ text: saved, isChanged: false, isLeftOut: false });
  });

  test("as version 1 stored it, is read and replaced", () => {
    const stored = [
      "Text",
      "",
      "<!-- ue-authority:checklist v1 -->",
      "",
      "### UE Authority checklist <!-- ua:1630b6 -->",
      "",
      "- [x] Hits <!-- ua:0eeefd hit-model 00000000000000c1 -->",
      "- [ ] Tested · **tick withdrawn:** the code that it vouched for has changed <!-- ua:3ada6a dedicated-server-tested 00000000000000c2 withdrawn -->",
      "- Passed: Removals <!-- ua:bc7f14 removals 00000000000000c1 ticked -->",
      "",
      "<sub>Tick what you have checked. A tick holds until the code behind it changes.</sub> <!-- ua:95776d -->",
      "",
      "<!-- /ue-authority:checklist -->",
    ].join("\n");
    expect([...readTicks(stored)]).toEqual([
      ["hit-model", "00000000000000c1"],
      ["removals", "00000000000000c1"],
    ]);
    expect(write(stored, only("confirm"))).toContain("tick withdrawn");
    expect(write(stored, report())).toBe("Text");
    const fenced = stored.replace("Text\n", "```\n\n```").replace("v1 -->", "v1 closer=%0060%0060%0060 -->");
    expect(write(fenced, report())).toBe("```");
  });
});

describe("a tick", () => {
  const ticked = tick(write("Text", only("confirm")));

  test("is read with the digest that it was made against", () => {
    expect([...readTicks(ticked)]).toEqual([[TESTED, "first"]]);
    expect(readTicks(write("- [x] The author's own box")).size).toBe(0);
  });

  test("survives a push, even in a report that was judged before it was made", () => {
    const pushed = report({ checklist: [item("other", "failed"), item(TESTED, "confirm", { vouchesFor: "first" })] });
    expect(held(write(crlf(ticked), pushed), pushed)).toEqual([TESTED]);
  });

  test("is withdrawn when its code changes, with a note that stays until it is ticked again", () => {
    const changed = only("confirm", "second");
    expect(held(ticked, changed)).toEqual([]);
    const withdrawn = write(ticked, changed);
    expect(page(withdrawn).boxes).toEqual([false]);
    expect(page(withdrawn).text).toContain("tick withdrawn");
    expect(write(write(withdrawn, only("failed", "third")), only("confirm", "first"))).toContain("tick withdrawn");

    const again = write(tick(withdrawn), changed);
    expect(held(again, changed)).toEqual([TESTED]);
    expect(again).not.toContain("withdrawn");
  });

  test("can be taken back, with no note", () => {
    expect(write(ticked.replace("[x]", "[ ]"), only("confirmed"))).toBe(write("Text", only("confirm")));
  });

  test("never clears a finding, and returns with its box if the code is the same", () => {
    const failed = write(ticked, only("failed"));
    expect(page(failed).boxes).toEqual([]);
    expect(page(failed).text).toContain("Failed");
    expect(
      report(only("failed"), { ticked: new Set(held(failed, only("failed"))), approved: false }).checklist[0]?.state,
    ).toBe("failed");
    expect(page(write(failed, only("confirm"))).boxes).toEqual([true]);
  });
});

describe("a damaged block", () => {
  const ticked = tick(BLOCK);

  test.each([
    ["no end marker", `Above\n\n${ticked.replace(END, "")}Below`],
    ["no start marker", `Above\n\n${ticked.replace(`${START}\n\n`, "")}\nBelow`],
    ["no markers", `Above\n\n${ticked.replace(`${START}\n\n`, "").replace(END, "")}Below`],
    ["a second copy", `Above\n\n${BLOCK}\n\n${ticked}\nBelow`],
    ["text typed inside", `Above\n\n${ticked.replace("\n- [x]", "\nBelow\n- [x]")}`],
    ["text typed after the end marker", `Above\n\n${ticked}Below`],
    ["text typed after an item", `Above\n\n${ticked.replace(/^- \[x\].*/m, "$&Below")}`],
  ])("with %s is mended, and keeps its tick and the author's text", (_, damaged) => {
    const mended = write(damaged);
    expect(mended.replace(/\n+(Below)\n*$/, "\n$1")).toBe(`Above\n\n${ticked}\nBelow`);
  });

  test("keeps a line that the author reworded, and its tick", () => {
    const mended = write(ticked.replace("under latency", "under latency (150 ms)"));
    expect(mended).toContain("(150 ms)");
    expect(held(mended)).toEqual([TESTED]);
    expect(held(mended.replace("- [x]", "- [ ]"))).toEqual([]);
  });

  test("that is only a start marker takes none of the text below it", () => {
    expect(write(`Above\n${START}\n- [x] Mine\n\nBelow`)).toBe(`Above\n${BLOCK}\n- [x] Mine\n\nBelow`);
  });
});

describe("the author's Markdown", () => {
  test.each([
    ["backticks", `\`\`\`\n${tick(BLOCK)}\n\`\`\``],
    ["tildes", `~~~ md\n\`\`\`\n${tick(BLOCK)}\n~~~`],
    ["an indented block", tick(BLOCK).replace(/^/gm, "    ")],
    ["a quote", tick(BLOCK).replace(/^/gm, "> ")],
    ["a code span", `\`${START}\` and \`${END}\``],
  ])("may quote the block in %s", (_, text) => {
    expect(readTicks(text).size).toBe(0);
    expect(write(text)).toBe(`${text}\n\n${BLOCK}`);
    expect(write(write(text))).toBe(write(text));
    expect(write(write(text), report())).toBe(text);
  });

  test.each(["```cpp\nint A;", "~~~~\n```", `\`\`\`\n${START}`, "- a\n  ```\n  b", "<!-- todo", "<pre>\nlog", "<?php"])(
    "may leave %j open",
    (text) => {
      const written = write(text);
      expect(written.startsWith(text)).toBe(true);
      expect(page(written).texts("h3")).toEqual(["UE Authority checklist"]);
      expect(held(tick(written))).toEqual([TESTED]);
      expect(write(written)).toBe(written);
      expect(write(written, report())).toBe(text);
    },
  );

  test("may leave a fold open, without hiding the checklist in it", () => {
    expect(page(write("<details><summary>Log</summary>\n\nText")).texts("details")[0]).toMatch(/^Log\s+Text$/);
  });

  test("may open a fence above the block later, and close it later still", () => {
    const opened = write(tick(write("Text")).replace("Text", "```\nText"));
    expect(page(opened).boxes).toEqual([true]);
    expect(write(opened.replace("Text", "Text\n```"))).toBe(tick(write("```\nText\n```")));
  });
});

describe("near the size limit", () => {
  const filler = (room: number) => "x".repeat(65_536 - room);

  test("the block fits to the last character, then drops its details, and keeps its tick", () => {
    expect(write(filler(BLOCK.length + 2))).toHaveLength(65_536);
    const compact = write(`${filler(BLOCK.length + 1)}\n\n${tick(BLOCK)}`);
    expect(compact).not.toContain("Vendor.h");
    expect(held(compact)).toEqual([TESTED]);
  });

  test("the block is left out, an old one is removed, and the caller is told", () => {
    const text = filler(300);
    expect(updateDescription(text, FULL)).toEqual({ text, isChanged: false, isLeftOut: true });
    expect(updateDescription(`${text}\n\n${write("", only("passed"))}`, FULL)).toEqual({
      text,
      isChanged: true,
      isLeftOut: true,
    });
  });
});
