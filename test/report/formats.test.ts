import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { stripVTControlCharacters } from "node:util";
import { Ajv } from "ajv";
import { describe, expect, test } from "vitest";
import { renderJson } from "../../src/report/json.ts";
import { renderMsvc } from "../../src/report/msvc.ts";
import { renderSarif } from "../../src/report/sarif.ts";
import { renderText } from "../../src/report/text.ts";
import { allowed, finding, fullReport, item, LINKS, MULTICAST, report, UNREGISTERED } from "./sample.ts";

describe("JSON", () => {
  test("lists what was fixed after what is open", () => {
    const findings = [finding({ status: "fixed" }), finding({ severity: "notice" })];
    expect(JSON.parse(renderJson(report({ findings }))).findings).toMatchObject([
      { status: "new" },
      { status: "fixed" },
    ]);
  });

  test("version 1 has exactly these fields", () => {
    const first = { path: "Source/Arena/Vendor.cpp", line: 40, note: "`ServerBuy` passes `Price` to `Charge`" };
    const internal = {
      message: "Wrong.",
      advice: "Mend it.",
      cause: { ...first, side: "head" as const },
      evidence: [first],
    };
    const expected = {
      rule: "server-rpc-unvalidated",
      severity: "error",
      status: "new",
      path: "Source/Arena/Vendor.h",
      line: 21,
      class: "AVendor",
      symbol: "ServerBuy",
      message: "Wrong. Mend it.",
      fingerprint: "00000000000000a1",
      evidence: [first],
    };
    const subject = report({
      ...fullReport(),
      findings: [finding(internal)],
      allowed: [allowed({ ...finding(internal), reason: "trusted" })],
      checklist: [item("removals", "passed")],
    });
    expect(JSON.parse(renderJson(subject))).toStrictEqual({
      version: 1,
      conclusion: "failure",
      findings: [expected],
      allowed: [{ ...expected, reason: "trusted" }],
      checklist: [{ id: "removals", state: "passed" }],
      surface: [
        {
          change: "added",
          kind: "server-rpc",
          class: "AVendor",
          symbol: "ServerBuy",
          detail: "reliable, not validated; `Price` reaches `Gold`",
        },
      ],
      problems: [{ path: "Source/Arena/Menu.cpp", message: "Parsed only in part." }],
      stats: { filesIndexed: 40, filesParsed: 6, filesWithParseErrors: 0 },
    });
  });

  test("has a fix or a snippet where there is one, and fixed findings too", () => {
    const { findings } = JSON.parse(renderJson(fullReport()));
    expect(findings[1].fix).toEqual(UNREGISTERED.fix);
    expect(findings[2].snippet).toEqual(MULTICAST.snippet);
    expect(findings[3].status).toBe("fixed");
  });
});

describe("text", () => {
  const sourceLine = (path: string, line: number) =>
    path.endsWith("Vendor.h") && line === 21 ? "\tvoid ServerBuy(int32 Price);" : undefined;

  test("shows each finding, the other sections and totals, and ends with the verdict", () => {
    expect(renderText(fullReport(), { sourceLine })).toMatchInlineSnapshot(`
      "Source/Arena/Vendor.h:21: error: \`ServerBuy\` takes \`Price\` from the client unchecked, so a cheater can name any price. [server-rpc-unvalidated]
        21 | void ServerBuy(int32 Price);
        Source/Arena/Vendor.cpp:40: \`ServerBuy\` passes \`Price\` to \`Charge\`
        Source/Arena/Vendor.cpp:52: \`Charge\` writes it to \`Gold\`
        fix: Look the price up on the server.

      Source/Arena/Vendor.h:30: error: \`Stock\` is replicated, but \`GetLifetimeReplicatedProps\` does not register it. [property-not-registered]
        fix: Register it.
             Replace Source/Arena/Vendor.cpp:12 with:
                 DOREPLIFETIME(AVendor, Stock);
             }

      Source/Arena/Gate.cpp:18: warning: \`MulticastOpen\` sets \`bOpen\`, so a player who joins later sees the gate shut. [multicast-for-state]
        fix: Replicate \`bOpen\`, and open the gate in its notify.
             UPROPERTY(ReplicatedUsing = OnRep_Open)
             bool bOpen;

      Fixed
        Source/Arena/Shrine.cpp:9: AShrine::Bless [missing-removal]

      Accepted risks
        Source/Arena/Kite.cpp:21: AKite::ServerGlide [client-trusted-movement] kites are cosmetic

      Network surface
        added Server RPC AVendor::ServerBuy: reliable, not validated; \`Price\` reaches \`Gold\`

      Checklist
        failed      Server RPCs have real validation
        to confirm  Tested on a dedicated server, with a remote client, under latency
                    - Join after \`AGate\` has opened.
        passed      Each addition has its removal

      Problems
        Source/Arena/Menu.cpp:3: Parsed only in part.

      Findings by rule
        server-rpc-unvalidated   1 error
        property-not-registered  1 error
        multicast-for-state      1 warning

      Parsed 6 of 40 C++ files. 1 finding allowed by comments.
      Blocked: 2 errors · 1 new unvalidated RPC (1 blocks), 1 multicast-for-state, 0 missing removals
      "
    `);
  });

  test("is two lines when there is nothing to say", () => {
    expect(renderText(report())).toBe(
      "Parsed 6 of 40 C++ files.\nPassed · 0 new unvalidated RPCs, 0 multicast-for-state, 0 missing removals\n",
    );
  });

  test("colour adds colour and nothing else", () => {
    const coloured = renderText(fullReport(), { sourceLine, color: true });
    expect(coloured).toContain("\u001b[31merror:");
    expect(stripVTControlCharacters(coloured)).toBe(renderText(fullReport(), { sourceLine }));
  });
});

test("msvc has one diagnostic a line, with paths that an editor can open", () => {
  const subject = report({
    findings: [
      finding({ message: "Wrong.", advice: "Mend it.", evidence: [{ path: "B.cpp", line: 4, note: "Here" }] }),
      finding({ severity: "notice", message: "Minor.", advice: "", evidence: [] }),
      finding({ status: "fixed" }),
    ],
    problems: [
      { path: "C.cpp", message: "Too large.", blocks: false },
      { path: "", message: "A rule crashed.", blocks: true },
    ],
  });
  expect(
    renderMsvc(subject, { resolvePath: (path) => `D:\\My Game\\${path.replaceAll("/", "\\")}` }).split("\n"),
  ).toEqual([
    "D:\\My Game\\Source\\Arena\\Vendor.h(21): error server-rpc-unvalidated: Wrong. Mend it.",
    "D:\\My Game\\B.cpp(4): note: Here",
    "D:\\My Game\\Source\\Arena\\Vendor.h(21): note server-rpc-unvalidated: Minor.",
    "D:\\My Game\\C.cpp(1): warning problem: Too large.",
    "ue-authority : error problem: A rule crashed.",
    "ue-authority: Blocked: review incomplete, 1 error",
    "",
  ]);
});

describe("SARIF", () => {
  const schemaPath = createRequire(import.meta.url).resolve("@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json");
  const { $schema: _draft, id: _id, ...schema } = JSON.parse(readFileSync(schemaPath, "utf8"));
  const formats = { uri: URL.canParse, "uri-reference": /^[\w.~:/?#@!$&'()*+,;=%-]*$/, "date-time": true } as const;
  const validate = new Ajv({ strict: false, unicodeRegExp: false, formats }).compile(schema);
  const rulePage = (rule: string) => `# ${rule}\r\n\r\nWhat the rule\r\nreports.\r\n\r\nThe rest.\r\n`;
  const options = { version: "1.2.3", rulePage, links: LINKS };
  const run = (subject = fullReport()) => JSON.parse(renderSarif(subject, options)).runs[0];

  test.each([
    ["a full report", fullReport(), options],
    ["no rule pages", fullReport(), { version: "1.2.3" }],
    ["no findings", report(), options],
    ["an odd path", report({ findings: [finding({ path: "My Game/무기 [1].cpp" })] }), options],
    ["a problem with no file", report({ problems: [{ path: "", message: "Crashed.", blocks: true }] }), options],
  ])("is valid for %s", (_, subject, given) => {
    validate(JSON.parse(renderSarif(subject, given)));
    expect(validate.errors).toBeNull();
  });

  test("the schema does refuse a wrong log", () => {
    expect(validate(JSON.parse(renderSarif(fullReport(), options).replace('"warning"', '"notice"')))).toBe(false);
  });

  test("holds open findings only, each with its rule's help", () => {
    const { results, tool } = run();
    expect(results.map(({ ruleIndex }: { ruleIndex: number }) => tool.driver.rules[ruleIndex].id)).toEqual([
      "server-rpc-unvalidated",
      "property-not-registered",
      "multicast-for-state",
    ]);
    expect(tool.driver.rules[0]).toMatchObject({
      shortDescription: { text: "What the rule reports." },
      help: { markdown: expect.stringContaining("The rest.") },
      helpUri: LINKS.rule("multicast-for-state"),
    });
  });

  test("holds fingerprints, code flows and fixes", () => {
    const [flowing, fixable] = run().results;
    expect(flowing.partialFingerprints).toEqual({ "ueAuthority/v1": "00000000000000a1" });
    expect(flowing.codeFlows[0].threadFlows[0].locations[1].location).toMatchObject({
      physicalLocation: { artifactLocation: { uri: "Source/Arena/Vendor.cpp" }, region: { startLine: 52 } },
      message: { text: "`Charge` writes it to `Gold`" },
    });
    expect(fixable.fixes[0].artifactChanges[0].replacements).toEqual([
      { deletedRegion: { startLine: 12, endLine: 12 }, insertedContent: { text: UNREGISTERED.fix?.replacement } },
    ]);
  });

  test("an incomplete review is an unsuccessful run", () => {
    expect(run().invocations[0].executionSuccessful).toBe(true);
    const incomplete = report({ problems: [{ path: "", message: "Crashed.", blocks: true }] });
    expect(run(incomplete).invocations[0].executionSuccessful).toBe(false);
  });

  test("a message holds no placeholder or link", () => {
    const subject = report({ findings: [finding({ message: "{0} [a](1)", advice: "" })] });
    expect(run(subject).results[0].message.text).toBe("{{0}} [a] (1)");
  });
});

describe("control characters from a repository", () => {
  const raw = "a\u001b[2Jb\u009bc\u202ed\re\n::error::f";
  const place = { path: raw, line: 1 };
  const odd = { ...place, class: raw, symbol: raw, message: raw, advice: raw, evidence: [{ ...place, note: raw }] };
  const subject = report({
    findings: [finding({ ...odd, snippet: { language: "cpp", text: raw } }), finding({ ...odd, status: "fixed" })],
    allowed: [allowed({ ...odd, reason: raw })],
    checklist: [item("a", "confirm", { notes: [raw] })],
    surface: [{ ...odd, change: "added", kind: "guard", detail: raw }],
    problems: [{ ...odd, blocks: false }],
  });

  test.each([
    ["text", renderText(subject, { sourceLine: () => raw })],
    ["msvc", renderMsvc(subject)],
    ["json", renderJson(subject)],
    ["sarif", renderSarif(subject, { version: "1.2.3" })],
  ])("never reach the terminal as %s", (_, output) => {
    expect(output.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
    expect(output).not.toMatch(/^::/m);
  });

  test("are still there for whoever parses the JSON", () => {
    expect(JSON.parse(renderJson(subject)).findings[0].path).toBe(raw);
  });
});
