import { describeChanges } from "../../../rules/shared/client-data/changes.ts";
import { CHECKLIST_ITEMS, type ItemDefinition, type ItemId } from "../../diagnostic/checklist-items.ts";
import type { Prose } from "../../diagnostic/violation.ts";
import { ClassInfo, type Project, Rpc } from "../../model/index.ts";
import { unique } from "../../support/collections.ts";
import { digest } from "../../support/digest.ts";
import { code, list } from "../../support/prose.ts";
import { readsTable, rulesBehind, ruleWithId } from "../catalogue.ts";
import type { Delta } from "../change/delta.ts";
import type { Gaps } from "../change/gaps.ts";
import type { Sides } from "../change/sides.ts";
import type { Config } from "../config/config.ts";
import type { ChecklistItem } from "../report.ts";
import type { Detection } from "../run-rules.ts";
import { isOnAnywhere, settingAt } from "../severity.ts";
import { nameOf, regionsOf, type Subject } from "../subjects.ts";
import { tableOf } from "../table/saved.ts";
import { testCasesFor } from "./test-cases.ts";
import type { Topics } from "./topics.ts";
import { functionsBehind, vouchedCode } from "./vouched-code.ts";

/** What a review found, as far as the checklist cares. */
export interface Outcome {
  readonly projects: Sides<Project>;
  readonly config: Config;
  readonly delta: Delta;
  readonly gaps: Gaps;
  readonly topics: Topics;
  /** New and not allowed. */
  readonly introduced: readonly Detection[];
  readonly newlyAllowed: readonly Detection[];
  readonly fixed: readonly Detection[];
  /** At the base and still at the head, and not allowed. */
  readonly inherited: readonly Detection[];
  /** A rule failed. */
  readonly hasCrashed: boolean;
}

/** Deleted code leaves the other items nothing to check. */
const CONCERNED_BY_DELETIONS: readonly ItemId[] = ["dedicated-server-tested", "removals", "hit-model"];

export function buildChecklist(outcome: Outcome): ChecklistItem[] {
  const { topics, projects, gaps, introduced } = outcome;
  const news = [...introduced, ...outcome.newlyAllowed, ...outcome.fixed];
  // Nobody knows what network code that could not be read is about.
  const isBlind =
    gaps.hasUnreadFile ||
    [...introduced, ...outcome.newlyAllowed].some(({ finding }) => ruleWithId(finding.rule)?.reportsUnreadCode);
  const losesTable = projects.base.snapshot.table !== undefined && projects.head.snapshot.table === undefined;
  return CHECKLIST_ITEMS.map((item): ChecklistItem => {
    const related = news.filter((detection) =>
      item.id === "dedicated-server-tested" ? !readsTable(detection.finding.rule) : isBehind(item, detection),
    );
    const touched = topics[item.id].filter(
      ({ project }) => project === projects.head || CONCERNED_BY_DELETIONS.includes(item.id),
    );
    const subjects = unique([...touched, ...related.map(({ subject }) => subject)]);
    if (subjects.length > 0 || isBlind || (losesTable && item.id === "authority-table")) {
      return judgeItem(item, subjects, outcome);
    }
    return { id: item.id, title: item.title, state: "not-applicable", findings: [], notes: [], vouchesFor: digest() };
  });
}

function judgeItem(item: ItemDefinition, subjects: readonly Subject[], outcome: Outcome): ChecklistItem {
  const { projects, delta, gaps } = outcome;
  const findings = outcome.introduced.filter((detection) => isBehind(item, detection)).map(({ finding }) => finding);
  const fingerprints = findings.map(({ fingerprint }) => fingerprint).sort();
  const current = subjects.filter(({ project }) => project === projects.head);
  const notes = [...questionsFor(item.id, current, outcome), ...doubtsAbout(item, current, outcome)];
  const failing = findings.filter(({ severity }) => severity !== "notice");
  const hasFailed = failing.length > 0;
  return {
    id: item.id,
    title: item.title,
    state: hasFailed ? "failed" : findings.length + notes.length > 0 ? "confirm" : "passed",
    findings: hasFailed ? failing.map(({ fingerprint }) => fingerprint).sort() : fingerprints,
    notes: hasFailed ? [] : [...notes, ...(item.id === "rpcs-validated" ? changesBy(current) : [])],
    vouchesFor: digest(gaps.digest, ...fingerprints, ...vouchedCode(subjects, delta.functions, projects.head)),
  };
}

function isBehind({ id }: ItemDefinition, { finding }: Detection): boolean {
  return rulesBehind(id).some((rule) => rule === finding.rule || finding.covers?.includes(rule));
}

/** What the code cannot show. */
function questionsFor(id: ItemId, subjects: readonly Subject[], { projects, config, topics }: Outcome): Prose[] {
  const table = tableOf(projects.head);
  const path = code(config.authorityTable);
  const facts = namesOf(subjects) || "each fact";
  if (id === "dedicated-server-tested") return testCasesFor(subjects, topics);
  if (id === "hit-model" && !table?.namesHitModel) {
    return [`${path} does not say how hits register: by a server trace, a rewind, or the client's report.`];
  }
  if (table) return [];
  if (id === "fact-classified") return [`Decide for ${facts}.`];
  if (id !== "authority-table") return [];
  return projects.head.snapshot.table
    ? [`${path} could not be read, so see for yourself that it says who owns ${facts}.`]
    : [`There is no ${path} to say who owns ${facts}. \`ue-authority table\` writes one.`];
}

/** A validator bounds what an RPC takes. Whether the player may have what it gives is for a person to see. */
function changesBy(subjects: readonly Subject[]): Prose[] {
  const rpcs = subjects.filter((subject) => subject instanceof Rpc).filter(({ kind }) => kind === "server");
  return rpcs
    .map((rpc) => ({ name: rpc.name, changes: describeChanges(rpc) }))
    .flatMap(({ name, changes }) => (changes.length > 0 ? [`${code(name)} ${changes.join(", and ")}.`] : []))
    .sort();
}

/** Why the item cannot be called passed, though nothing new failed it. */
function doubtsAbout(item: ItemDefinition, subjects: readonly Subject[], outcome: Outcome): Prose[] {
  const { config } = outcome;
  const paths = unique(
    subjects.flatMap((subject) => [subject.path, ...regionsOf(subject).map(({ file }) => file.path)]),
  );
  const off = rulesBehind(item.id).filter(
    (rule) => !isOnAnywhere(config, rule) || paths.some((path) => settingAt(config, rule, path) === "off"),
  );
  const subjectsBehind = (detections: readonly Detection[]): Subject[] =>
    detections.filter((detection) => isBehind(item, detection)).map(({ subject }) => subject);
  const allowed = subjectsBehind(outcome.newlyAllowed);
  const older = subjectsBehind(outcome.inherited.filter(({ finding }) => finding.severity !== "notice")).filter(
    (subject) => subjects.includes(subject) || (subject instanceof ClassInfo && subjects.some(isMemberOf(subject))),
  );
  const isPartial = outcome.hasCrashed || outcome.gaps.paths.size > 0 || subjects.some(restsOnUnreadCode);
  return [
    ...(isPartial ? ["Part of the code was not reviewed; the check says which."] : []),
    ...(off.length > 0 ? [`The config switches off ${list(off.map(code))}.`] : []),
    ...(allowed.length > 0 ? [`A finding on ${namesOf(allowed) || "this change"} is newly allowed.`] : []),
    ...(older.length > 0 ? [`The change touches ${namesOf(older)}, where an older finding remains.`] : []),
  ];
}

/** An RPC is judged by what its class's helpers do with its arguments too. */
function restsOnUnreadCode(subject: Subject): boolean {
  const helpers = subject instanceof Rpc ? subject.owner.functions.filter((fn) => !fn.isConstructor && !fn.rpc) : [];
  return functionsBehind([subject], helpers).some(({ body }) => body.unreadable.length > 0);
}

function isMemberOf(owner: ClassInfo): (subject: Subject) => boolean {
  return (subject) => "owner" in subject && subject.owner === owner;
}

function namesOf(subjects: readonly Subject[]): string {
  const symbols = unique(subjects.map((subject) => nameOf(subject).symbol)).filter(Boolean);
  return list(symbols.sort().map(code));
}
