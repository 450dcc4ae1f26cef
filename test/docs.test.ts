import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { RULES_INDEX_PATH, rulesIndex } from "../scripts/rules-index.ts";
import { RULE_IDS, RULES } from "../src/review/catalogue.ts";

const PAGES = [
  "README.md",
  ...readdirSync("docs").flatMap((name) => (name.endsWith(".md") ? [`docs/${name}`] : [])),
  ...RULE_IDS.map((id) => `rules/${id}/README.md`),
];

describe("the manual", () => {
  it("has a current index of the rules (`npm run rules-index` rewrites it)", () => {
    expect(readFileSync(RULES_INDEX_PATH, "utf8")).toBe(rulesIndex());
  });

  it("names the same rules as the engine runs and the folder holds", () => {
    const folders = readdirSync("rules").filter((name) => name !== "index.ts" && name !== "shared");
    expect(RULES.map(({ id }) => id).sort()).toEqual([...RULE_IDS].sort());
    expect(folders.sort()).toEqual([...RULE_IDS].sort());
  });

  it("links only to files that exist", () => {
    const broken = PAGES.flatMap((page) => {
      const prose = readFileSync(page, "utf8").replace(/```[\s\S]*?```|`[^`\n]*`/g, "");
      const targets = [...prose.matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, target]) => target);
      return targets.filter((target) => !existsSync(join(dirname(page), target))).map((target) => `${page}: ${target}`);
    });
    expect(broken).toEqual([]);
  });
});
