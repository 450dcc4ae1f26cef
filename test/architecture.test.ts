import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { describe, expect, it } from "vitest";

/** Each import of a folder's files, as a path from the root or a package's name. */
function importsOf(folder: string) {
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".ts"))
    .map((name) => `${folder}/${name.replaceAll("\\", "/")}`);
  return files.flatMap((file) =>
    [...readFileSync(file, "utf8").matchAll(/(?:from|import\(|require\()\s*"([^"]+)"/g)].map(([, target]) => ({
      file,
      target: target.startsWith(".") ? posix.join(posix.dirname(file), target) : target,
    })),
  );
}

const IO = "node:(?:fs|child_process|net|http)";
const GITHUB = "src/(?:github|app|action)/|probot|@octokit";
const SYNTAX_NODES = "tree-sitter|src/facts/cpp/tree\\.ts";

describe("what each layer never knows", () => {
  it.each([
    ["src/source", `src/(?:facts|unreal|model)/|^rules/|${GITHUB}`],
    ["src/facts", `src/(?:source|unreal|model|review)/|^rules/|${IO}|${GITHUB}`],
    ["src/unreal", `src/(?:source|model|review)/|^rules/|${IO}|${GITHUB}`],
    ["src/model", `^rules/|src/(?:review|diagnostic)/|src/support/prose|${SYNTAX_NODES}|${IO}|${GITHUB}`],
    ["rules", `src/(?:source|report)/|${SYNTAX_NODES}|${IO}|${GITHUB}`],
    ["src/review", `${SYNTAX_NODES}|${GITHUB}`],
    ["src/report", `src/(?:facts|model)/|^rules/|${IO}|${GITHUB}`],
    ["src/github", "src/(?:facts|unreal|model)/|^rules/"],
    ["src/app", "src/(?:facts|unreal|model)/|^rules/"],
    ["src/cli", "src/(?:facts|unreal|model)/|^rules/"],
  ])("%s", (folder, forbidden) => {
    const imports = importsOf(folder);
    expect(imports.length).toBeGreaterThan(0);
    expect(imports.filter(({ target }) => new RegExp(forbidden).test(target))).toEqual([]);
  });

  it.each(["rules", "src/review"])("%s knows the model by its API alone", (folder) => {
    const ofModel = importsOf(folder).filter(({ target }) => target.startsWith("src/model/"));
    expect(ofModel.length).toBeGreaterThan(0);
    expect(ofModel.filter(({ target }) => target !== "src/model/index.ts")).toEqual([]);
  });

  it("a rule imports no other rule", () => {
    const crossing = importsOf("rules")
      .filter(({ target }) => !target.startsWith("rules/shared/"))
      .filter(
        ({ file, target }) =>
          file !== "rules/index.ts" && target.startsWith("rules/") && !target.startsWith(`${posix.dirname(file)}/`),
      );
    expect(crossing).toEqual([]);
  });
});
