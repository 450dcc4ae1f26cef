import { sourceLinks } from "../../src/report/markdown/links.ts";
import type { AllowedFinding, ChecklistItem, Finding, Policy, Report } from "../../src/review/report.ts";
import { judge, type Signoffs, type Unjudged } from "../../src/review/verdict.ts";

export const REPOSITORY = "https://github.example/studio/arena";
export const LINKS = {
  source: sourceLinks({ repositoryUrl: REPOSITORY, head: "head1", mergeBase: "base1" }),
  rule: (rule: string) => `${REPOSITORY}/rules/${rule}`,
  check: `${REPOSITORY}/runs/7`,
};

export function finding(overrides: Partial<Finding> = {}): Finding {
  return {
    rule: "server-rpc-unvalidated",
    countsAs: overrides.rule ? undefined : ["unvalidated-rpc"],
    severity: "error",
    status: "new",
    path: "Source/Arena/Vendor.h",
    line: 21,
    class: "AVendor",
    symbol: "ServerBuy",
    message: "`ServerBuy` takes `Price` from the client unchecked, so a cheater can name any price.",
    advice: "Look the price up on the server.",
    fingerprint: "00000000000000a1",
    shape: "00000000000000b1",
    evidence: [
      { path: "Source/Arena/Vendor.cpp", line: 40, note: "`ServerBuy` passes `Price` to `Charge`" },
      { path: "Source/Arena/Vendor.cpp", line: 52, note: "`Charge` writes it to `Gold`" },
    ],
    ...overrides,
  };
}

export const UNREGISTERED = finding({
  rule: "property-not-registered",
  symbol: "Stock",
  line: 30,
  message: "`Stock` is replicated, but `GetLifetimeReplicatedProps` does not register it.",
  advice: "Register it.",
  fingerprint: "00000000000000a2",
  evidence: [],
  fix: {
    path: "Source/Arena/Vendor.cpp",
    startLine: 12,
    endLine: 12,
    replacement: "\tDOREPLIFETIME(AVendor, Stock);\n}",
  },
});

export const MULTICAST = finding({
  rule: "multicast-for-state",
  countsAs: ["multicast-for-state"],
  severity: "warning",
  path: "Source/Arena/Gate.cpp",
  line: 18,
  class: "AGate",
  symbol: "MulticastOpen",
  message: "`MulticastOpen` sets `bOpen`, so a player who joins later sees the gate shut.",
  advice: "Replicate `bOpen`, and open the gate in its notify.",
  snippet: { language: "cpp", text: "UPROPERTY(ReplicatedUsing = OnRep_Open)\nbool bOpen;" },
  fingerprint: "00000000000000a3",
  evidence: [],
});

export const FIXED = finding({
  rule: "missing-removal",
  severity: "warning",
  status: "fixed",
  path: "Source/Arena/Shrine.cpp",
  line: 9,
  class: "AShrine",
  symbol: "Bless",
  fingerprint: "00000000000000a4",
});

export function allowed(overrides: Partial<AllowedFinding> = {}): AllowedFinding {
  return {
    ...finding({
      rule: "client-trusted-movement",
      path: "Source/Arena/Kite.cpp",
      class: "AKite",
      symbol: "ServerGlide",
      message: "`ServerGlide` moves the kite to wherever the client says.",
      fingerprint: "00000000000000a5",
    }),
    reason: "kites are cosmetic",
    isNewlyAllowed: true,
    ...overrides,
  };
}

export function item(id: string, state: ChecklistItem["state"], overrides: Partial<ChecklistItem> = {}): ChecklistItem {
  return { id, title: `Title of ${id}`, state, findings: [], notes: [], vouchesFor: "00000000000000c1", ...overrides };
}

export function policy(overrides: Partial<Policy> = {}): Policy {
  return { failOn: "error", checklistEnabled: true, checklistRequired: false, allowNeedsApproval: false, ...overrides };
}

export function report(overrides: Partial<Unjudged> = {}, signoffs?: Signoffs): Report {
  const stats = { filesIndexed: 40, filesParsed: 6, filesWithParseErrors: 0 };
  const empty = { findings: [], allowed: [], checklist: [], surface: [], problems: [], diff: [] };
  return judge({ mode: "review", ...empty, stats, policy: policy(), ...overrides }, signoffs);
}

/** Something in every section. */
export function fullReport(): Report {
  return report({
    findings: [finding(), UNREGISTERED, MULTICAST, FIXED],
    allowed: [allowed()],
    checklist: [
      item("removals", "passed", { title: "Each addition has its removal" }),
      item("rpcs-validated", "failed", {
        title: "Server RPCs have real validation",
        findings: [finding().fingerprint],
      }),
      item("dedicated-server-tested", "confirm", {
        title: "Tested on a dedicated server, with a remote client, under latency",
        notes: ["Join after `AGate` has opened."],
      }),
      item("errors-deny", "not-applicable", { title: "Error paths deny" }),
    ],
    surface: [
      {
        change: "added",
        kind: "server-rpc",
        class: "AVendor",
        symbol: "ServerBuy",
        detail: "reliable, not validated; `Price` reaches `Gold`",
        path: "Source/Arena/Vendor.h",
        line: 21,
      },
    ],
    problems: [{ path: "Source/Arena/Menu.cpp", line: 3, message: "Parsed only in part.", blocks: false }],
  });
}
