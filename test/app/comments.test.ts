// Where comments go and how they age, with the built App and the real rules.
import { expect, test } from "vitest";
import { CHANGE, GAME } from "../../demo/sample-game.ts";
import type { Pull } from "../stand-in/pull.ts";
import { HEADER, rulesCommented, running, SAMPLE_RULES, SOURCE } from "./support/bench.ts";

const NET = "Source/Harbor/HarborNet.cpp";

function mapTexts<T>(files: Record<string, string>, change: (text: string) => T) {
  return Object.fromEntries(Object.entries(files).map(([path, text]) => [path, change(text)]));
}

function lineOf(text: string, part: string) {
  return text.split("\n").findIndex((line) => line.includes(part)) + 1;
}

function commentOn(pull: Pull, rule: string) {
  const [comment, ...others] = pull.comments.filter(({ body }) => body.includes(`rule=${rule} `));
  expect(others).toEqual([]);
  return comment;
}

test("a comment says fixed or allowed, is edited back, and follows a renamed RPC", async () => {
  const { repository, app } = await running();
  const pull = await repository.openPull({ files: CHANGE });
  await app.idle();
  const comment = commentOn(pull, "server-rpc-unvalidated");
  const withoutLinks = () => comment.body.replace(/\(http\S*\)/g, "");
  const original = withoutLinks();

  const validator =
    "bool AHarborBoat::ServerSellCatch_Validate(int32 Price)\n{\n\treturn Price > 0 && Price < 99;\n}\n";
  await pull.push({
    [HEADER]: CHANGE[HEADER].replace("(Server, Reliable)", "(Server, Reliable, WithValidation)"),
    [SOURCE]: CHANGE[SOURCE] + validator,
  });
  await app.idle();
  expect(rulesCommented(pull, "fixed")).toEqual(["server-rpc-unvalidated"]);
  const allow = "// ue-authority: allow(server-rpc-unvalidated) Co-op only.\n\tUFUNCTION(Server, Reliable)";
  await pull.push({ ...CHANGE, [HEADER]: CHANGE[HEADER].replace("UFUNCTION(Server, Reliable)", allow) });
  await app.idle();
  expect(rulesCommented(pull, "allowed")).toEqual(["server-rpc-unvalidated"]);
  expect(comment.body).toContain("Co-op only.");
  await pull.push(CHANGE);
  await app.idle();
  expect(withoutLinks()).toBe(original);

  await pull.push(mapTexts(CHANGE, (text) => text.replaceAll("ServerSellCatch", "ServerAuction")));
  await app.idle();
  expect(comment.body).toContain("ServerAuction");
  expect(rulesCommented(pull)).toEqual(SAMPLE_RULES);
  expect(pull.reviews).toHaveLength(1);
});

test("a deleted registration, guard or removal is commented on where it was", async () => {
  // The write is too far below its guard for the diff to show it.
  const offered = GAME[HEADER].replace("\tvoid LandFish", "\tUFUNCTION(BlueprintCallable)\n\tvoid LandFish");
  const base = {
    ...GAME,
    [HEADER]: offered,
    [SOURCE]: GAME[SOURCE].replace("\t++Fish", `${"\tSplash();\n".repeat(5)}\t++Fish`),
  };
  const { repository, app } = await running(base);
  const deletions = [
    ["property-not-registered", SOURCE, "\tDOREPLIFETIME(AHarborBoat, Throttle);\n"],
    ["unguarded-replicated-write", SOURCE, "\tif (!HasAuthority())\n\t{\n\t\treturn;\n\t}\n"],
    ["missing-removal", NET, "\tFisher.ClearAbility(CastHandle);\n"],
  ];
  const places = [];
  for (const [rule, path, deleted] of deletions) {
    const pull = await repository.openPull({ files: { [path]: base[path].replace(deleted, "") } });
    await app.idle();
    const { side, line, body } = commentOn(pull, rule);
    places.push([side, line, body.includes("```suggestion")]);
  }
  expect(places).toEqual([
    // Beside the deleted line, since GitHub takes no suggestion on one.
    ["RIGHT", lineOf(GAME[SOURCE], "AHarborBoat, Coins") - 1, true],
    ["LEFT", lineOf(GAME[SOURCE], "!HasAuthority()"), false],
    ["LEFT", lineOf(GAME[NET], "ClearAbility"), false],
  ]);
});

test("a suggestion on a CRLF file under a Hangul path mends its finding", async () => {
  const crlf = (text: string) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;
  const [header, source] = [HEADER, SOURCE].map((path) => path.replace("Harbor/", "항구 게임/"));
  const moved = { [HEADER]: null, [SOURCE]: null, [header]: crlf(GAME[HEADER]), [source]: crlf(GAME[SOURCE]) };
  const { repository, app } = await running(moved);
  const broken = crlf(GAME[SOURCE].replace("\tDOREPLIFETIME(AHarborBoat, Throttle);\n", ""));
  const pull = await repository.openPull({ files: { [source]: broken } });
  await app.idle();
  const { path, line = 0, startLine = line, body } = commentOn(pull, "property-not-registered");
  expect(path).toBe(source);
  expect(body).not.toContain("\r");
  expect(pull.check?.summary).toContain(encodeURI(header));

  const lines = broken.split("\r\n");
  const [, suggestion = ""] = /```suggestion\n([^`]*)\n```/.exec(body) ?? [];
  lines.splice(startLine - 1, line - startLine + 1, ...suggestion.split("\n"));
  await pull.push({ [source]: lines.join("\r\n") });
  await app.idle();
  expect(pull.check?.conclusion).toBe("success");
  expect(rulesCommented(pull, "fixed")).toEqual(["property-not-registered"]);
});

test("UTF-16 files, which have no diff, get the same findings as annotations", async () => {
  const utf16 = (text: string) => Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`, "utf16le");
  const { repository, app } = await running(mapTexts(GAME, utf16));
  const pull = await repository.openPull({ files: mapTexts(CHANGE, utf16) });
  await app.idle();
  expect([pull.check?.conclusion, pull.comments]).toEqual(["failure", []]);
  expect(pull.check?.annotations.map(({ path, start_line }) => `${path}:${start_line}`).sort()).toEqual([
    `${SOURCE}:${lineOf(CHANGE[SOURCE], "SetVisibility")}`,
    `${HEADER}:${lineOf(CHANGE[HEADER], "ServerSellCatch")}`,
    `${HEADER}:${lineOf(CHANGE[HEADER], "int32 Bait")}`,
    `${NET}:${lineOf(CHANGE[NET], "TrawlHandle")}`,
  ]);
});

test("of hundreds of findings, 25 are comments and the rest annotations, once", async () => {
  const { repository, app } = await running();
  const crates = Array.from({ length: 300 }, (_, index) => `\tUPROPERTY(Replicated)\n\tint32 Crate${index};\n`);
  const pull = await repository.openPull({ files: { [HEADER]: GAME[HEADER].replace("};", `${crates.join("")}};`) } });
  await app.idle();
  await pull.rerun();
  await app.idle();
  expect(repository.checksOn(pull.head)).toMatchObject([{ title: expect.stringContaining("300 errors") }]);
  expect([pull.reviews.length, pull.comments.length, pull.check?.annotations.length]).toEqual([1, 25, 275]);
  expect(pull.check?.summary).toMatch(/\d+ more/);
});

test("findings are commented on beyond the 3,000 files that GitHub's API would list", async () => {
  const { repository, app } = await running();
  const filler = Array.from({ length: 3001 }, (_, index) => [`Source/Aft/Plank${index}.h`, `// Plank ${index}.\n`]);
  const pull = await repository.openPull({ files: { ...Object.fromEntries(filler), ...CHANGE } });
  await app.idle();
  expect(rulesCommented(pull)).toEqual(SAMPLE_RULES);
});
