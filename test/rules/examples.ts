import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Files } from "../support/snapshots.ts";

export interface Example {
  name: string;
  files: Files;
}

/** `// want RULE [SEVERITY] [fix]`; several are separated by commas. */
export interface Want {
  path: string;
  line: number;
  rule: string;
  severity?: string;
  hasFix: boolean;
}

const RULES_FOLDER = join(import.meta.dirname, "../../rules");

export function pageOf(rule: string) {
  return readFileSync(join(RULES_FOLDER, rule, "README.md"), "utf8");
}

/** Each file in examples/ is a project of its own, and so is each folder there. */
export function examplesOf(rule: string): Example[] {
  const folder = join(RULES_FOLDER, rule, "examples");
  return readdirSync(folder).map((name) => {
    const isFolder = statSync(join(folder, name)).isDirectory();
    const root = isFolder ? join(folder, name) : folder;
    const paths = isFolder ? filesBelow(root) : [name];
    return { name, files: Object.fromEntries(paths.map((path) => [path, readFileSync(join(root, path), "utf8")])) };
  });
}

function filesBelow(root: string) {
  return readdirSync(root, { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(join(root, path)).isFile())
    .map((path) => path.replaceAll("\\", "/"));
}

/** The code under one heading of a rule's page. A Markdown block there is the authority table, and an ini block the engine config. */
export function pageExample(rule: string, heading: string): Example {
  const section =
    pageOf(rule)
      .split(`\n## ${heading}\n`)[1]
      ?.split(/\n## (?=Right|Limits)/)[0] ?? "";
  const blocks = (language: string) =>
    [...section.matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, "gms"))].map((match) => match[1]);
  const table = blocks("markdown").map((text) => ["AUTHORITY.md", text]);
  const config = blocks("ini").map((text) => ["Config/DefaultEngine.ini", text]);
  return {
    name: `page: ${heading}`,
    files: Object.fromEntries([["Page.cpp", blocks("cpp").join("\n")], ...table, ...config]),
  };
}

export function wantsIn({ files }: Example): Want[] {
  return Object.entries(files).flatMap(([path, text]) =>
    text.split("\n").flatMap((content, index) =>
      (/(?:\/\/|<!--) want ([a-z, -]*[a-z])/.exec(content)?.[1]?.split(",") ?? []).map((mark) => {
        const [rule = "", ...rest] = mark.trim().split(" ");
        return {
          path,
          line: index + 1,
          rule,
          severity: rest.find((word) => word !== "fix"),
          hasFix: rest.includes("fix"),
        };
      }),
    ),
  );
}
