import { describe, expect, it } from "vitest";
import { RULES } from "../../src/review/catalogue.ts";
import { DEFAULT_CONFIG } from "../../src/review/config/config.ts";
import { scanSnapshot } from "../../src/review/engine.ts";
import { pageExample } from "../rules/examples.ts";
import { reviewOf } from "../support/changes.ts";
import { type Files, snapshotOf } from "../support/snapshots.ts";
import { ownNames, renamed } from "./edits.ts";

const scan = async (files: Files) => (await scanSnapshot(snapshotOf(files), DEFAULT_CONFIG)).findings;
const grades = async (files: Files) => (await scan(files)).map(({ rule, severity }) => `${rule} ${severity}`).sort();
const news = async (base: Files, head: Files) =>
  (await reviewOf(base, head)).findings.map(({ status, rule, symbol }) => `${status} ${rule} ${symbol}`);

describe.each(RULES.map(({ id }) => id))("the wrong example of %s", (rule) => {
  const { files } = pageExample(rule, "Wrong");
  const { "Page.cpp": source = "", ...table } = files;

  it("is new when added, and not when reformatted and moved", async () => {
    expect((await news(table, files)).join()).toContain(`new ${rule} `);
    const text = `\n\n${source
      .replace(/ *\/\/ want.*/g, "")
      .replace(/(?<=\))\n\t*\{/g, " {")
      .replaceAll("\t", "  ")}`;
    expect(await news(files, { ...table, "Moved/Other.cpp": text })).toEqual([]);
  });

  // Any edit of unreadable code is new.
  if (rule === "unreadable-network-code") return;

  it("is not new under any one other name", async () => {
    const before = await grades(files);
    for (const name of ownNames(files)) {
      const head = renamed(files, name);
      // Some names mean something to a rule, such as `BeginPlay`.
      if ((await grades(head)).join() === before.join()) expect(await news(files, head), name).toEqual([]);
    }
  });
});
