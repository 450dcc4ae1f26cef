import { changedStateOf, describeChanges } from "../../../rules/shared/client-data/changes.ts";
import { describeUse } from "../../../rules/shared/client-data/wording.ts";
import type { Prose } from "../../diagnostic/violation.ts";
import {
  type ArgumentSummary,
  networkFiles,
  type Project,
  Property,
  Rpc,
  summariseArguments,
  validationOf,
} from "../../model/index.ts";
import { compareText, unique } from "../../support/collections.ts";
import { digest } from "../../support/digest.ts";
import type { Place } from "../../support/place.ts";
import { code, list } from "../../support/prose.ts";
import type { AllowComment } from "../allow-comments.ts";
import type { SurfaceChange } from "../report.ts";
import { nameOf, type Subject } from "../subjects.ts";
import { VALIDATION_WORDS } from "../table/rows.ts";
import { audienceOf } from "../table/words.ts";
import { codeOf, existsIn, isExtended, isRenamed, takeSameTypes } from "./likeness.ts";
import { areInNamesakeClasses, type Sides, twinsOf } from "./sides.ts";
import { DIRECTIONS, differencesBetween, type Trait } from "./traits.ts";

/** What crosses the wire. */
export type Wired = Rpc | Property;

/** A change on the wire, with the RPC or property that it is about. */
export interface WireChange {
  readonly change: SurfaceChange;
  readonly subject: Wired;
  /** What a changed one was at the base. */
  readonly before?: Wired;
}

interface CppTrait extends Trait {
  /** For a Server RPC's argument. */
  readonly argument?: ArgumentSummary;
}

/** The RPCs and replicated properties that the change adds, removes, renames or alters. */
export function wireChanges(altered: Sides<readonly Wired[]>, projects: Sides<Project>): WireChange[] {
  const twinOf = (subject: Wired): Wired | undefined => twinsOf(projects, subject).find(isWired);
  const gone = new Set(altered.base.filter((subject) => !twinOf(subject)).sort(byPlace));
  const takeFormer = (subject: Wired): Wired | undefined => {
    const former = [...gone].find((candidate) => hasBecome(candidate, subject));
    if (former) gone.delete(former);
    return former;
  };
  const wordsFor = (subject: Wired): Prose[] => [...traitsOf(subject).values()].map(({ words }) => words);
  const atHead = altered.head.toSorted(byPlace).flatMap((subject): WireChange[] => {
    const before = twinOf(subject) ?? takeFormer(subject);
    if (!before) return [wireChange("added", subject, wordsFor(subject))];
    const differences = [
      ...renaming(before, subject),
      ...differencesBetween(traitsOf(before), traitsOf(subject), changedUses),
    ];
    return differences.length > 0 ? [wireChange("changed", subject, differences, before)] : [];
  });
  return [...atHead, ...[...gone].map((subject) => wireChange("removed", subject, wordsFor(subject).slice(0, 2)))];
}

/** Those of each side that the other lacks, or of which it would say something else. */
export function alteredWire(projects: Sides<Project>, digests: Sides<ReadonlyMap<string, string>>): Sides<Wired[]> {
  const keys = [...digests.base.keys(), ...digests.head.keys()];
  const differing = new Set(keys.filter((key) => digests.base.get(key) !== digests.head.get(key)));
  const alteredIn = (project: Project): Wired[] =>
    differing.size === 0 ? [] : wiredIn(project).filter((subject) => differing.has(keyOf(subject)));
  return { base: alteredIn(projects.base), head: alteredIn(projects.head) };
}

/** Kept with a run's findings, so that a review analyses at the base only what has changed on the wire. */
export function wireDigestsOf(project: Project): Map<string, string> {
  const digestOf = (subject: Wired): string =>
    digest(
      ...[...traitsOf(subject).values()].flatMap(({ words, argument }) => [
        words,
        ...(argument ? usesOf(argument) : []),
        ...(argument?.writes ?? []).map(({ property, isChecked }) => `${property.name} ${isChecked}`),
      ]),
    );
  return new Map(wiredIn(project).map((subject) => [keyOf(subject), digestOf(subject)]));
}

function keyOf({ path, owner, name }: Wired): string {
  return `${path} ${owner.name}::${name}`;
}

function wiredIn(project: Project): Wired[] {
  const classes = networkFiles(project).flatMap(({ classes }) => classes);
  return classes.flatMap(({ rpcs, replicatedProperties }) => [...rpcs, ...replicatedProperties]);
}

function isWired(subject: Subject): subject is Wired {
  return subject instanceof Rpc || (subject instanceof Property && subject.isReplicated);
}

/** A property has no body to know it by, so only a move, or a rename of its class, is recognised. */
function hasBecome(base: Wired, head: Wired): boolean {
  if (existsIn(head.project, base) || existsIn(base.project, head) || areInNamesakeClasses(base, head)) return false;
  if (base instanceof Property || head instanceof Property) {
    return base instanceof Property && head instanceof Property && base.name === head.name;
  }
  return (
    base.kind === head.kind &&
    takeSameTypes(base, head) &&
    (base.name === head.name || isRenamed(codeOf(base), codeOf(head)) || isExtended(base, head))
  );
}

function traitsOf(subject: Wired): Map<string, CppTrait> {
  const traits = new Map<string, CppTrait>();
  if (subject instanceof Property) {
    const audience = audienceOf(subject);
    traits.set("type", { words: code(subject.type.text) });
    traits.set("audience", { words: audience === "not registered" ? audience : `sent to ${audience}` });
    if (subject.notifyName) traits.set("notify", { words: `notify ${code(subject.notifyName)}`, essence: "" });
    return traits;
  }
  traits.set("direction", { words: DIRECTIONS[subject.kind] });
  traits.set("reliability", { words: subject.isReliable ? "reliable" : "unreliable" });
  if (subject.kind === "server") traits.set("validation", { words: VALIDATION_WORDS[validationOf(subject)] });
  const summaries = subject.kind === "server" ? summariseArguments(subject) : [];
  subject.parameters.forEach(({ name, type }, index) => {
    const summary = summaries[index];
    const check = !summary?.needsCheck ? "" : summary.isChecked ? ", checked" : ", unchecked";
    const use = summary ? ` ${list(usesOf(summary), 3) || "is only tested, or not used"}${check}` : "";
    traits.set(`argument ${index}`, {
      words: code(`${type.text} ${name}`) + use,
      essence: type.text + check,
      argument: summary,
    });
  });
  if (subject.kind === "server") {
    const state = changedStateOf(subject);
    // Counts, so that renaming a member is no change.
    const essence = state
      .map(({ isCall, tested }) => `${isCall} ${tested.length}`)
      .sort()
      .join();
    traits.set("changes", { words: describeChanges(subject).join(", and ") || "changes no state in C++", essence });
  }
  return traits;
}

/** To follow the argument's name: "is written to `Gold`". They hold no line number. */
function usesOf({ sinks }: ArgumentSummary): Prose[] {
  return unique(sinks.map(describeUse));
}

function changedUses({ argument: before }: CppTrait, { argument: after }: CppTrait): Prose[] {
  if (!before || !after) return [];
  const [was, now] = [usesOf(before), usesOf(after)];
  const gained = now.filter((use) => !was.includes(use));
  const lost = was.filter((use) => !now.includes(use));
  const name = `${code(after.name)}${after.isChecked ? "" : ", unchecked,"}`;
  return [
    ...(gained.length > 0 ? [`${name} now ${list(gained, 3)}`] : []),
    ...(lost.length > 0 ? [`${code(after.name)} no longer ${list(lost, 3)}`] : []),
  ];
}

function renaming(before: Wired, after: Wired): Prose[] {
  const isSame = before.name === after.name && before.owner.name === after.owner.name;
  return isSame ? [] : [`was ${code(`${before.owner.name}::${before.name}`)}`];
}

function wireChange(
  change: SurfaceChange["change"],
  subject: Wired,
  details: readonly Prose[],
  before?: Wired,
): WireChange {
  const kind = subject instanceof Rpc ? (`${subject.kind}-rpc` as const) : "replicated-property";
  const { owner, name, path, line } = subject;
  const entry = { change, kind, class: owner.name, symbol: name, detail: details.join("; "), path, line } as const;
  const isUnvalidated = change !== "removed" && lacksValidator(subject) && !lacksValidator(before);
  return { subject, before, change: { ...entry, ...(isUnvalidated && { isUnvalidated }) } };
}

function lacksValidator(subject: Wired | undefined): boolean {
  return subject instanceof Rpc && subject.kind === "server" && validationOf(subject) !== "real";
}

export function allowCommentChange(
  { rules, reason, path, line }: AllowComment,
  subject: Subject | undefined,
): SurfaceChange {
  const { className, symbol } = subject ? nameOf(subject) : { className: "", symbol: "" };
  const detail = `allows ${list(rules.map(code))}: ${reason.replaceAll("`", "'")}`;
  return { change: "added", kind: "allow-comment", class: className, symbol, detail, path, line };
}

export function inReadingOrder(changes: readonly SurfaceChange[]): SurfaceChange[] {
  const kinds: readonly SurfaceChange["kind"][] = [
    "server-rpc",
    "guard",
    "allow-comment",
    "multicast-rpc",
    "client-rpc",
    "replicated-property",
    "replication-setting",
  ];
  return changes.toSorted(
    (left, right) => kinds.indexOf(left.kind) - kinds.indexOf(right.kind) || byPlace(left, right),
  );
}

function byPlace(left: Place, right: Place): number {
  return compareText(left.path, right.path) || left.line - right.line;
}
