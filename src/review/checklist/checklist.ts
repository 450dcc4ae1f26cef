import { FunctionInfo } from "../../model/function-info.ts";
import type { Project } from "../../model/project.ts";
import { Property } from "../../model/property.ts";
import { audienceOf } from "../../model/replicated-fact.ts";
import { Rpc } from "../../model/rpc.ts";
import { unique } from "../../support/collections.ts";
import { digest } from "../../support/digest.ts";
import { code, list } from "../../support/prose.ts";
import type { Config } from "../config/config.ts";
import type { ChecklistItem, Prose } from "../report.ts";
import type { Detection } from "../run-rules.ts";
import { nameOf, regionsOf, type Subject, tokensOf } from "../subjects.ts";
import { tableOf } from "../table/drift.ts";
import { CHECKLIST_ITEMS, type ItemDefinition, type ItemId } from "./items.ts";
import { testCasesFor } from "./test-cases.ts";
import type { Topics } from "./topics.ts";

/** What a review found, as far as the checklist cares. */
export interface Outcome {
  readonly head: Project;
  readonly config: Config;
  readonly topics: Topics;
  /** New and not allowed. */
  readonly introduced: readonly Detection[];
  readonly newlyAllowed: readonly Detection[];
  readonly fixed: readonly Detection[];
  /** At the base and still at the head, and not allowed. */
  readonly inherited: readonly Detection[];
  /** Changed code was not read in full, or a rule failed. */
  readonly isPartial: boolean;
  /** A digest of the changed code that was not read. */
  readonly unreadCode: string;
}

export function buildChecklist(outcome: Outcome): ChecklistItem[] {
  const news = [...outcome.introduced, ...outcome.newlyAllowed, ...outcome.fixed];
  const hasLostNetworkCode = outcome.introduced.some(({ finding }) => finding.rule === "unreadable-network-code");
  return CHECKLIST_ITEMS.map((item) => {
    const related =
      item.id === "dedicated-server-tested" ? news : news.filter((detection) => isBehind(item, detection));
    const subjects = unique([...outcome.topics[item.id], ...related.map(({ subject }) => subject)]);
    // Nobody knows what unreadable network code is about.
    return subjects.length > 0 || hasLostNetworkCode ? judgeItem(item, subjects, outcome) : notApplicable(item);
  });
}

export function notApplicable({ id, title }: ItemDefinition): ChecklistItem {
  return { id, title, state: "not-applicable", findings: [], notes: [], vouchesFor: digest() };
}

function judgeItem(
  item: ItemDefinition & { readonly id: ItemId },
  subjects: readonly Subject[],
  outcome: Outcome,
): ChecklistItem {
  const findings = outcome.introduced.filter((detection) => isBehind(item, detection)).map(({ finding }) => finding);
  const current = subjects.filter(({ project }) => project === outcome.head);
  const notes = [...questionsFor(item.id, current, outcome), ...doubtsAbout(item, current, outcome)];
  const hasFailed = findings.some(({ severity }) => severity !== "notice");
  return {
    id: item.id,
    title: item.title,
    state: hasFailed ? "failed" : findings.length + notes.length > 0 ? "confirm" : "passed",
    findings: findings.map(({ fingerprint }) => fingerprint),
    notes: hasFailed ? [] : notes,
    vouchesFor: digest(
      outcome.unreadCode,
      ...unique(subjects.map((subject) => vouchedCode(subject, outcome.head))).sort(),
    ),
  };
}

function isBehind({ rules }: ItemDefinition, { finding }: Detection): boolean {
  return rules.some((rule) => rule === finding.rule || finding.covers?.includes(rule));
}

/** What the code cannot show. */
function questionsFor(id: ItemId, subjects: readonly Subject[], { head, config, topics }: Outcome): Prose[] {
  const table = tableOf(head);
  const path = code(config.authorityTable);
  if (id === "dedicated-server-tested") return testCasesFor(subjects, topics);
  if (id === "hit-model" && !table?.namesHitModel) {
    return [
      `Hit or damage code changes, and ${path} does not say how hits register: by a server trace, a rewind, or the client's report.`,
    ];
  }
  if (table || subjects.length === 0) return [];
  if (id === "authority-table")
    return [`There is no ${path} to say who owns ${namesOf(subjects)}. \`ue-authority table\` writes one.`];
  return id === "fact-classified" ? [`Decide for ${namesOf(subjects)}.`] : [];
}

/** Why the item cannot be called passed, though nothing new failed it. */
function doubtsAbout(item: ItemDefinition, subjects: readonly Subject[], outcome: Outcome): Prose[] {
  const off = item.rules.filter((rule) => outcome.config.rules[rule] === "off");
  const allowed = outcome.newlyAllowed.filter((detection) => isBehind(item, detection));
  const older = outcome.inherited.filter(
    (detection) =>
      isBehind(item, detection) && detection.finding.severity !== "notice" && subjects.includes(detection.subject),
  );
  const doubts: readonly (readonly [boolean, () => Prose])[] = [
    [outcome.isPartial, () => "Part of the change was not reviewed; the check says which."],
    [off.length > 0, () => `The config switches off ${list(off.map(code))}.`],
    [allowed.length > 0, () => `A finding on ${namesOf(allowed.map(({ subject }) => subject))} is newly allowed.`],
    [
      older.length > 0,
      () => `The change touches ${namesOf(older.map(({ subject }) => subject))}, where an older finding remains.`,
    ],
  ];
  return doubts.filter(([applies]) => applies).map(([, word]) => word());
}

function namesOf(subjects: readonly Subject[]): string {
  return list(unique(subjects.map((subject) => code(nameOf(subject).symbol))).sort());
}

/** Code at the base counts only by name: a rebase may change it, and what was ticked is the head's. */
function vouchedCode(subject: Subject, head: Project): string {
  const { className, symbol } = nameOf(subject);
  if (subject.project !== head) return `${className}::${symbol}`;
  const audience = subject instanceof Property && subject.isReplicated ? audienceOf(subject) : "";
  const specifiers = subject instanceof FunctionInfo ? subject.declaration?.annotation?.specifiers : "";
  const overrides = subject instanceof Rpc ? subject.implementations.slice(1) : [];
  return [className, audience, specifiers, ...tokensOf([subject, ...overrides].flatMap(regionsOf))].join(" ");
}
