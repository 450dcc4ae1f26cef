import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, repositoryWith, writeFiles } from "../support/local-repository.ts";
import { runCli } from "./run-cli.ts";
import { lamp, REGISTERED } from "./samples.ts";

const TORCH = lamp("ATorch", "DOREPLIFETIME(ATorch, Fuel);");
const NOTE = "Lamps are lit by the server.";

test("--check fails until the table is written, and again when the code moves on", async () => {
  const cwd = folderWith({ "Lamp.cpp": REGISTERED });
  const check = () => runCli(["table", "--check"], { cwd });
  expect(await check()).toMatchObject({ code: 1, stderr: expect.stringContaining("does not exist") });
  expect(existsSync(join(cwd, "AUTHORITY.md"))).toBe(false);
  expect(await runCli(["table"], { cwd })).toMatchObject({ code: 0, stdout: expect.stringContaining("Wrote") });
  expect(await check()).toMatchObject({ code: 0 });
  writeFiles(cwd, { "Torch.cpp": TORCH });
  expect(await check()).toMatchObject({ code: 1, stderr: expect.stringContaining("is stale") });
});

test("keeps people's text and CRLF, and covers the whole repository from a subfolder, even when git ignores it", async () => {
  const path = "Docs/Net/Table.md";
  const { root, write } = repositoryWith({
    ".github/ue-authority.yml": `authority-table: ${path}`,
    ".gitignore": "Docs\n",
    "A/Lamp.cpp": REGISTERED,
  });
  const read = () => readFileSync(join(root, path), "utf8");
  await runCli(["table", root]);
  write({ [path]: `${read()}\n${NOTE}\n`.replaceAll("\n", "\r\n") });
  expect(await runCli(["table", root, "--check"])).toMatchObject({ code: 0 });

  write({ "B/Torch.cpp": TORCH });
  expect(await runCli(["table", join(root, "A")])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("Updated"),
  });
  expect(read()).toContain("ATorch");
  expect(read()).toContain(`${NOTE}\r\n`);
  expect(read()).not.toMatch(/[^\r]\n/);
});

test.each([
  ["the table", { "AUTHORITY.md": Buffer.alloc(99) }],
  ["some of the code", { "AUTHORITY.md": Buffer.from(NOTE), "Torch.cpp": Buffer.alloc(99) }],
])("leaves the table alone when it cannot read %s", async (_, files) => {
  const cwd = folderWith({ "Lamp.cpp": REGISTERED, ...files });
  expect(await runCli(["table"], { cwd })).toMatchObject({ code: 2, stderr: expect.stringContaining("binary data") });
  expect(readFileSync(join(cwd, "AUTHORITY.md"))).toEqual(files["AUTHORITY.md"]);
});
