import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parseArguments } from "../../src/cli/arguments.ts";
import { progressOn, wantsColor } from "../../src/cli/terminal.ts";
import { COMMANDS } from "../../src/cli/usage.ts";

const parse = (line: string) => parseArguments(line.split(" "));

test("every released option keeps its meaning", () => {
  expect(parse("review Game --base main --head=topic --format sarif --config c.yml --fail-on notice")).toMatchObject({
    command: "review",
    options: { operands: ["Game"], base: "main", head: "topic", format: "sarif", config: "c.yml", failOn: "notice" },
  });
  expect(parse("--rev v1 scan --rule missing-removal,replication-cost --rule validation-stub")).toMatchObject({
    options: { rev: "v1", format: "text", rule: ["missing-removal", "replication-cost", "validation-stub"] },
  });
  expect(parse("table --check -- -Game")).toMatchObject({ options: { check: true, operands: ["-Game"] } });
  expect(parse("serve --role worker")).toMatchObject({ options: { role: "worker" } });
  expect(parse("setup --url https://a.example --org b --name c")).toMatchObject({
    options: { url: "https://a.example", org: "b", name: "c" },
  });
});

test("the cache is on unless --no-cache is given", () => {
  expect(parse("scan")).toMatchObject({ options: { cache: true } });
  expect(parse("review --no-cache")).toMatchObject({ options: { cache: false } });
});

test.each([
  ["reveiw", "Unknown command 'reveiw' (Did you mean review?)"],
  ["constructor", "Unknown command"],
  ["--format json", "Unknown option '--format'"],
  ["scan --fromat json", "Unknown option '--fromat' (Did you mean --format?)"],
  ["scan --base main", "Unknown option '--base'"],
  ["review --base", "argument missing"],
  ["review --base --head topic", "It needs a value"],
  ["review --base=", "It needs a value"],
  ["scan --format xml", "'xml' is invalid. Allowed choices are text, json, markdown, sarif, msvc."],
  ["table --check=no", "Unknown option '--check=no'"],
  ["review My Game", "Put quotes"],
  ["serve now", "Too many arguments"],
])("refuses %s", (line, message) => {
  expect(() => parse(line)).toThrow(message);
});

test.each(["scan --oops -h", "scan --format xml -h", "help scan", "--help scan"])("%s is the help of scan", (line) => {
  expect(parse(line)).toEqual({ kind: "answer", text: expect.stringContaining("Usage: ue-authority scan") });
});

test.each(["-v", "-V", "scan --version"])("%s is the version", (line) => {
  expect(parse(line)).toEqual({ kind: "answer", text: expect.stringMatching(/^\d+\.\d+\.\d+\n$/) });
});

test("every example in the help is a valid command line", () => {
  for (const [command, { examples }] of Object.entries(COMMANDS)) {
    for (const [line] of examples) expect(parse(line)).toMatchObject({ kind: "run", command });
  }
});

test("docs/cli.md names every command and option", () => {
  const page = readFileSync("docs/cli.md", "utf8");
  const names = [
    ...Object.keys(COMMANDS),
    ...Object.values(COMMANDS).flatMap(({ flags }) => flags.map(({ long }) => long)),
  ];
  expect(names.filter((name) => !page.includes(`| \`${name}`))).toEqual([]);
});

describe("the terminal", () => {
  test.each([
    [true, {}, true],
    [false, {}, false],
    [true, { NO_COLOR: "1" }, false],
    [true, { NO_COLOR: "" }, true],
    [true, { TERM: "dumb" }, false],
    [false, { FORCE_COLOR: "1" }, true],
    [true, { FORCE_COLOR: "0" }, false],
  ])("colour on a terminal (%s) with %j: %s", (isTTY, env, expected) => {
    expect(wantsColor({ isTTY }, env)).toBe(expected);
  });

  test.each([
    [true, 2, ["\r\x1b[KReviewing: 25%", "\r\x1b[KReviewing: 50%", "\r\x1b[K"]],
    [true, 0.1, []],
    [false, 2, []],
  ])("progress on a terminal (%s) after %f s", (isTTY, seconds, expected) => {
    const written: string[] = [];
    const progress = progressOn({ isTTY, write: (text) => written.push(text) }, {}, () => seconds);
    for (const done of [250, 251, 500]) progress.update(done, 1000);
    progress.clear();
    expect(written).toEqual(expected);
  });
});
