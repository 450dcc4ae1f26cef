import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { DEFAULT_CONFIG } from "../../src/review/config/config.ts";
import { scanSnapshot } from "../../src/review/engine.ts";
import { edit, placeOf, reviewOf } from "../support/changes.ts";
import { type Files, snapshotOf } from "../support/snapshots.ts";
import { GAME, withMethod, withProperty, withRpc, withTable } from "./game.ts";

/** As version 1 writes it. Every later release has to read this, and leave it as it is. */
const V1 = `# Authority table

<!-- ue-authority:table v1 -->

\`ue-authority table\` keeps the rows below in step with the C++. The Notes column, any column or row that you add, and all other text are yours, and are kept.

A fact is **replicated** when the server computes it, **predicted** when the owning client also computes it ahead of the server, **validated** when a client proposes it and the server checks it, and **client-authored** when the server stores what a client sends.

## Replicated facts

| Fact | Layer | Owner | Audience | Writers | Kind | Notes |
| --- | --- | --- | --- | --- | --- | --- |
| \`AMiner::Floor\` | Pawn | server | everyone | \`Descend\` | validated | |
| \`AMiner::Lamp\` | Pawn | server | everyone | \`Refuel\` | replicated | |
| \`AMiner::Ore\` | Pawn | server | owner only | \`AddOre\` | replicated | |
| \`AShaft::Width\` | Actor | server | everyone | \`Widen\` | validated | |

## Cheat surface

| Server RPC | Validation | Checked or harmless | Unchecked | Changes untested | Changes after a test | State tested | Notes |
| --- | --- | --- | --- | --- | --- | --- | --- |
| \`AMiner::ServerDig\` | validated | \`Depth\` | none | \`Floor\`, \`Width\` | none | none | |
| \`AMiner::ServerLean\` | validated | \`Angle\` | none | \`Lean\` | none | none | |

## Hit registration model

<!-- Name one, and say why: a server trace, a lag-compensated rewind, or hits reported by the client. -->

_Not written down yet._

## Threat model

<!-- Who might cheat, what they could gain, and which risks are accepted. -->

_Not written down yet._
`;
const TABLED = { ...GAME, "AUTHORITY.md": V1 };
const LAMP_ROW = /^\| `AMiner::Lamp`.*\n/m;
const glowing = (files: Files) => withRpc("ServerGlow(float To)", "Lamp = To;", undefined, files);

const tableOf = async (files: Files) => (await withTable(files))["AUTHORITY.md"] ?? "";
const rowOf = async (files: Files, name: string) =>
  (await tableOf(files)).split("\n").find((line) => line.includes(`::${name}\``));

async function driftsOf(files: Files) {
  const { findings } = await scanSnapshot(snapshotOf(files), DEFAULT_CONFIG);
  return findings.filter(({ rule }) => rule === "authority-table-drift");
}

describe("generation", () => {
  it("writes version 1, and reads it", async () => {
    expect(await tableOf(GAME)).toBe(V1);
    expect(await tableOf(TABLED)).toBe(V1);
    expect(await driftsOf(TABLED)).toEqual([]);
  });

  it("tells who really decides a fact", async () => {
    const predicted = edit(withMethod("void Dim()", "if (IsLocallyControlled()) { Lamp = 0.f; ServerDig(0); }"), [
      "DOREPLIFETIME(AMiner, Lamp",
      "DOREPLIFETIME_CONDITION(AMiner, Lamp, COND_SkipOwner",
    ]);
    expect(await rowOf(predicted, "Lamp")).toContain(
      "| server | everyone but the owner | `Dim`, `Refuel` | predicted |",
    );
    expect(await rowOf(glowing(GAME), "Lamp")).toContain(
      "| client | everyone | `Refuel`, `ServerGlow` | client-authored |",
    );
    expect(await rowOf(glowing(GAME), "ServerGlow")).toContain("| no validation | none | `To` |");
  });

  it("follows a client's value through a multicast", async () => {
    const relay = withRpc("MulticastGlow(float To)", "Lamp = To;", "NetMulticast, Reliable");
    const files = withRpc("ServerGlow(float To)", "MulticastGlow(To);", undefined, relay);
    expect(await rowOf(files, "Lamp")).toContain("| client-authored |");
  });

  it("counts an attribute's accessors as writes", async () => {
    const set = `UCLASS() class UVitals : public UAttributeSet {
      UPROPERTY(Replicated) FGameplayAttributeData Air;
      ATTRIBUTE_ACCESSORS(UVitals, Air)
      void Breathe() { SetAir(1.f); }
    };`;
    expect(await rowOf({ "Vitals.h": set }, "Air")).toContain("| AttributeSet | server | not registered | `Breathe` |");
  });

  it("adds and drops rows as the code does", async () => {
    const grown = await tableOf(withProperty("Gems", TABLED));
    expect(grown).toContain("| `AMiner::Gems` | Pawn | server | everyone | none in C++ | replicated | |");
    expect(await tableOf({ ...GAME, "AUTHORITY.md": grown })).toBe(V1);
  });

  it("refuses to leave out what it cannot parse", async () => {
    await expect(tableOf(edit(GAME, ["int32 Floor;", "int32 @ < Floor;"]))).rejects.toThrow(
      /Miner\.h:\d+.*not be parsed/,
    );
  });
});

describe("what people write", () => {
  const lamp = (cells: string) => [LAMP_ROW, `| \`AMiner::Lamp\` | ${cells} |\n`] as const;
  const eachFactLine = (to: string) => [/^\|((?:[^|\n]*\|){7})$/gm, to] as const;
  const WRITINGS: [string, string, ...(readonly [string | RegExp, string])[]][] = [
    ["a note", "fuel \\| oil", lamp("Pawn | server | everyone | `Refuel` | replicated | fuel \\| oil")],
    ["a note with a bare pipe", "oil", lamp("Pawn | server | everyone | `Refuel` | replicated | fuel | oil")],
    [
      "a remark in a cell",
      "through the shop",
      lamp("Pawn | server, through the shop | everyone | `Refuel` | replicated |"),
    ],
    ["a sign in a cell", "✅", lamp("Pawn | server | everyone | `Refuel` | replicated ✅ |")],
    [
      "a Blueprint among the writers",
      "`BP_Torch`",
      lamp("Pawn | server | everyone | `Refuel`, `BP_Torch` | replicated |"),
    ],
    ["a link for a name", "](Miner.h)", ["`AMiner::Lamp`", "[`AMiner::Lamp`](Miner.h)"]],
    [
      "a row",
      "BP_Cart::Speed",
      [LAMP_ROW, "$&| `BP_Cart::Speed` | Actor | server | everyone | none in C++ | replicated | |\n"],
    ],
    ["a row in words", "Match clock", [LAMP_ROW, "$&| Match clock | GameState | server |\n"]],
    [
      "a note on a fact that is gone",
      "comes back",
      [LAMP_ROW, "$&| `AMiner::Gas` | Pawn | server | everyone | none in C++ | replicated | comes back |\n"],
    ],
    ["a column", "| Lead |", eachFactLine("|$1 - |"), ["| Kind | Notes | - |", "| Kind | Notes | Lead |"]],
    ["a first column", "| Lead |", eachFactLine("| - |$1"), ["| - | Fact", "| Lead | Fact"]],
    ["two columns of one name", "| one | two |", eachFactLine("|$1 - | - |"), [/(Lamp.*)- \| -/, "$1one | two"]],
    ["prose", "A rewind, up to 200 ms.", ["_Not written down yet._", "A rewind, up to 200 ms."]],
    [
      "a table of their own",
      "| Gravity | a myth |",
      ["## Threat model", "| Fact | Status |\n|-|-|\n| Gravity | a myth |\n\n$&"],
    ],
    [
      "a sample in a fence",
      "| `AMiner::Gone` |",
      ["## Replicated facts", "```\n| Fact | Kind |\n|-|-|\n| `AMiner::Gone` | |\n```\n\n$&"],
    ],
    [
      "a second grid",
      "### Light",
      [LAMP_ROW, ""],
      ["## Cheat surface", `### Light\n\n${/^\| Fact.*\n.*\n/m.exec(V1)?.[0]}${LAMP_ROW.exec(V1)?.[0]}\n$&`],
    ],
    ["a formatter's padding", "|   `AMiner::Ore`   |", [/\| (?=[^\n])/g, "|   "], [/ \|/g, "   |"], [/---/g, ":--"]],
    ["emphasis", "**Replicated**", [/(Ore.*)replicated/, "$1**Replicated**"]],
  ];

  it.each(WRITINGS)("%s leaves the table fresh, and survives a change of the code", async (_, text, ...edits) => {
    const table = edit({ "AUTHORITY.md": V1 }, ...edits);
    expect(await tableOf({ ...GAME, ...table })).toBe(table["AUTHORITY.md"]);
    expect(await driftsOf({ ...GAME, ...table })).toEqual([]);

    const updated = await withTable({ ...withProperty("Gems", glowing(GAME)), ...table });
    expect(updated["AUTHORITY.md"]).toContain(text);
    expect(await driftsOf(updated)).toEqual([]);
    expect(await withTable(updated)).toEqual(updated);
  });

  it("moves to the notes when the code contradicts it", async () => {
    const saved = edit(
      TABLED,
      lamp("Pawn | server | everyone but the owner (to save bytes) | `Refuel` | replicated | dim"),
    );
    expect(await rowOf(saved, "Lamp")).toBe(
      "| `AMiner::Lamp` | Pawn | server | everyone | `Refuel` | replicated | dim; Audience was: everyone but the owner (to save bytes) |",
    );
  });

  it("overrules the code where an allow comment says why", async () => {
    const comment = "$& // ue-authority: allow(authority-table-drift) a Blueprint predicts it";
    const saved = edit(TABLED, lamp("Pawn | server | everyone | `Refuel` | predicted |"));
    expect(await rowOf(saved, "Lamp")).toContain("| replicated |");
    expect(await rowOf(edit(saved, ["float Lamp;", comment]), "Lamp")).toContain("| predicted |");
  });

  it("survives whatever it is", async () => {
    const pieces = ["|", "\\|", "`", "```", "<!--", "-->", "*", "server", "everyone", "---", " ", "Word", "é", "::"];
    const scrawl = fc.array(fc.constantFrom(...pieces), { maxLength: 6 }).map((parts) => parts.join(""));
    const property = fc.asyncProperty(fc.nat(5), scrawl, scrawl, async (column, before, after) => {
      const cells = ["Pawn", "server", "everyone", "`Refuel`", "replicated", ""].with(
        column,
        `${before} mine, too ${after}`,
      );
      const updated = await withTable(edit(TABLED, lamp(cells.join(" | "))));
      expect(updated["AUTHORITY.md"]).toContain("mine, too");
      expect(await withTable(updated)).toEqual(updated);
    });
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });
});

describe("drift", () => {
  const narrow = { ...GAME, "AUTHORITY.md": "| Kind | Fact |\n|-|-|\n| ? | AMiner::Lamp |\n" };

  it.each<[string, Files, string]>([
    ["a new fact", withProperty("Gems", TABLED), "Gems"],
    ["a fact that becomes the client's", glowing(TABLED), "Lamp"],
    ["a wider audience", edit(TABLED, [/_CONDITION(.*), COND_OwnerOnly/, "$1"]), "Ore"],
    [
      "a remark that no longer holds",
      edit(TABLED, [/(Lamp.*)everyone/, "$1everyone but the owner, to save bytes"]),
      "Lamp",
    ],
    ["an unclassified fact in other columns", narrow, "Lamp"],
    ["a table with no rows yet", { ...GAME, "AUTHORITY.md": "# Who owns what\n" }, "Lamp"],
  ])("is mended by pasting the row, for %s", async (_, files, symbol) => {
    const driftOf = async (current: Files) => (await driftsOf(current)).find((finding) => finding.symbol === symbol);
    const row = (await driftOf(files))?.snippet?.text ?? "";
    const lines = (files["AUTHORITY.md"] ?? "").split("\n");
    const wrong = lines.findIndex((line) => line.includes(`::${symbol}`));
    const pasted =
      wrong >= 0
        ? lines.with(wrong, row)
        : lines.toSpliced(lines.findIndex((line) => line.startsWith("| ---")) + 1, 0, row);
    expect(row).toContain(symbol);
    expect(await driftOf({ ...files, "AUTHORITY.md": pasted.join("\n") })).toBeUndefined();
  });

  it("asks only about the facts that a change adds or reclassifies", async () => {
    const stale = withProperty("Coal", TABLED);
    const { findings } = await reviewOf(stale, withProperty("Gems", glowing(stale)));
    const drifts = findings.filter(({ rule }) => rule === "authority-table-drift");
    expect(drifts.map(({ status, symbol }) => `${status} ${symbol}`).sort()).toEqual(["new Gems", "new Lamp"]);
  });

  it("is new again, and not fixed, when a fact with no row is reclassified", async () => {
    const stale = edit(TABLED, [LAMP_ROW, ""]);
    const { findings } = await reviewOf(stale, glowing(stale));
    expect(findings.filter(({ symbol }) => symbol === "Lamp")).toMatchObject([{ status: "new" }]);
  });

  it("is anchored at a deleted row", async () => {
    const { findings } = await reviewOf(TABLED, edit(TABLED, [LAMP_ROW, ""]));
    expect(findings).toMatchObject([{ symbol: "Lamp", cause: { ...placeOf(TABLED, "`AMiner::Lamp`"), side: "base" } }]);
  });
});
