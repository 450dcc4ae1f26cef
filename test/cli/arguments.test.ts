import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parseArguments } from "../../src/cli/arguments.ts";
import { progressOn, wantsColor } from "../../src/cli/terminal.ts";
import { COMMANDS, FLAGS } from "../../src/cli/usage.ts";

const parse = (line: string) => parseArguments(line.split(" "));

test("every released option keeps its meaning", () => {
  expect(parse("review Game --base main --head=topic --format sarif --config c.yml --fail-on notice")).toMatchObject({
    command: "review",
    options: { operand: "Game", base: "main", head: "topic", format: "sarif", config: "c.yml", failOn: "notice" },
  });
  expect(parse("--rev v1 scan --rule missing-removal,replication-cost --rule validation-stub")).toMatchObject({
    options: { rev: "v1", format: "text", rules: ["missing-removal", "replication-cost", "validation-stub"] },
  });
  expect(parse("table --check -- -Game")).toMatchObject({ options: { check: true, operand: "-Game" } });
  expect(parse("serve --role worker")).toMatchObject({ options: { role: "worker" } });
  expect(parse("setup --url https://a.example --org b --name c")).toMatchObject({
    options: { url: "https://a.example", org: "b", name: "c" },
  });
});

test.each([
  ["reveiw", "Unknown command `reveiw`. Did you mean `review`?"],
  ["constructor", "Unknown command"],
  ["--format json", "Name a command"],
  ["scan --fromat json", "`scan` has no option `--fromat`. Did you mean `--format`?"],
  ["scan --base main", "`scan` has no option `--base`. See"],
  ["review --base", "`--base` needs a value"],
  ["review --base --head topic", "`--base` needs a value"],
  ["review --base=", "`--base` needs a value"],
  ["scan --format xml", "must be one of text, json, markdown, sarif, msvc, not `xml`"],
  ["scan --rule multicast", "Unknown rule `multicast`. Did you mean `multicast-for-state`?"],
  ["table --check=no", "takes no value"],
  ["scan My Game", "Unexpected argument `Game`. Put quotes"],
  ["serve now", "Unexpected argument `now`"],
])("refuses %s", (line, message) => {
  expect(() => parse(line)).toThrow(message);
});

test("help wins over the rest of the line", () => {
  for (const line of ["scan --oops -h", "help scan"]) expect(parse(line)).toEqual({ kind: "help", command: "scan" });
});

test("every example in the help is a valid command line", () => {
  for (const [command, { examples }] of Object.entries(COMMANDS)) {
    for (const [line] of examples) expect(parse(line)).toMatchObject({ kind: "run", command });
  }
});

test("docs/cli.md names every command and option", () => {
  const page = readFileSync("docs/cli.md", "utf8");
  const names = [...Object.keys(COMMANDS), ...Object.keys(FLAGS).map((flag) => `--${flag}`)];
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
