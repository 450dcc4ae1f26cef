import type { Headline } from "../diagnostic/rule.ts";
import type { Evidence, Fix, Prose, Severity, Snippet } from "../diagnostic/violation.ts";
import type { FileChange } from "../source/snapshot.ts";
import type { Place } from "../support/place.ts";

export type FailOn = Severity | "never";
export type Conclusion = "success" | "neutral" | "failure";

/** A changed line. Deleted lines are on the base side and numbered as they were there; `path` is the diff's. */
export interface Anchor extends Place {
  readonly side: "head" | "base";
}

/** A fixed finding's place and evidence are at the base; every other finding's are at the head. */
export interface Finding extends Place {
  readonly rule: string;
  readonly severity: Severity;
  readonly status: "new" | "fixed" | "existing";
  readonly class: string;
  readonly symbol: string;
  /** What is wrong here, and what a player or cheater would see. */
  readonly message: Prose;
  /** How to mend it in this class. */
  readonly advice: Prose;
  readonly snippet?: Snippet;
  readonly fingerprint: string;
  /** Survives a rename or a move to another class, which the fingerprint does not. Not unique. */
  readonly shape: string;
  /** Other rules that report this same mistake, and so stay silent. Counts and checklist items include them. */
  readonly covers?: readonly string[];
  readonly countsAs?: readonly Headline[];
  /** The same for the findings of this rule and class that are one mistake made in several places. */
  readonly habit?: string;
  /** On a review's new and newly allowed findings. */
  readonly harm?: Harm;
  readonly evidence: readonly Evidence[];
  readonly fix?: Fix;
  /** For a new finding whose own line is outside the diff: the change that caused it, when one is known. */
  readonly cause?: Anchor;
}

/** What tells whether a finding has grown, or become another problem, from one push to the next. */
export interface Harm {
  /** The violation's facets. */
  readonly kinds: readonly string[];
  /** The unchecked arguments and the members that it is about. */
  readonly names: readonly string[];
  /** The arguments and members that stand beside those. An earlier name that is not among them may have been renamed. */
  readonly declared: readonly string[];
  /** Other rules can report this same mistake. */
  readonly isShared: boolean;
}

/** A reply on the pull request that accepts a finding. */
export interface Acceptance {
  readonly by: string;
  readonly reason: string;
  readonly url: string | undefined;
}

export interface AllowedFinding extends Finding {
  /** Raw text from the allow comment, or from `reply`. */
  readonly reason: string;
  readonly reply?: Acceptance;
  /** The change adds the allow comment, so it is a newly accepted risk. */
  readonly isNewlyAllowed: boolean;
}

export type ChecklistState = "passed" | "failed" | "confirm" | "confirmed" | "not-applicable";

export interface ChecklistItem {
  readonly id: string;
  readonly title: string;
  readonly state: ChecklistState;
  /** Fingerprints of the new findings behind the item: of a failed one, only those that fail it. */
  readonly findings: readonly string[];
  /** What the person who ticks the box has to look at or try. */
  readonly notes: readonly Prose[];
  /** A digest of the code that a tick vouches for. Rebases and reformatting leave it alone. */
  readonly vouchesFor: string;
}

export interface SurfaceChange extends Place {
  readonly change: "added" | "removed" | "changed";
  readonly kind:
    | "server-rpc"
    | "client-rpc"
    | "multicast-rpc"
    | "replicated-property"
    | "replication-setting"
    | "guard"
    | "allow-comment";
  readonly class: string;
  readonly symbol: string;
  readonly detail: Prose;
  /** A Server RPC with no real validator, which the change adds or strips of one. */
  readonly isUnvalidated?: boolean;
}

export interface Problem {
  /** Empty when the problem belongs to no file. */
  readonly path: string;
  readonly line?: number;
  readonly message: Prose;
  /** Part of the review was not done, so it cannot pass whatever `fail-on` says. */
  readonly blocks: boolean;
  /** The change alters code that was not reviewed, so the conclusion is at best neutral. Under `strict` it blocks. */
  readonly isUnreviewed?: true;
  /** It tells of an edit to the config, and whether that loosens later reviews. */
  readonly configEdit?: "loosens" | "keeps";
}

/** Why a review may lack a finding that is not gone. */
export interface Coverage {
  /** Fingerprints of the head's findings that the base has too. */
  readonly inherited: readonly string[];
  /** The ids of the rules that ran. */
  readonly rules: readonly string[];
  /** Changed files that the config ignores, or in which it switches `rules` off. */
  readonly exempt: readonly { readonly path: string; readonly rules: readonly string[] }[];
}

export interface Stats {
  readonly filesIndexed: number;
  readonly filesParsed: number;
  readonly filesWithParseErrors: number;
  /** At the head, parents included. Absent when Blueprints were not looked for. */
  readonly blueprintsRead?: number;
}

/** The part of the config that decides the conclusion and what is published. */
export interface Policy {
  readonly failOn: FailOn;
  readonly checklistEnabled: boolean;
  readonly checklistRequired: boolean;
  readonly allowNeedsApproval: boolean;
}

export type BlockerKind = "findings" | "incomplete-review" | "unticked-checklist" | "unapproved-allow";

export interface Blocker {
  readonly kind: BlockerKind;
  readonly count: number;
}

/** Plain data, so that it can cross a process boundary. Findings are sorted worst first. */
export interface Report {
  readonly mode: "review" | "scan";
  readonly conclusion: Conclusion;
  /** Why the conclusion is `failure`; empty otherwise. */
  readonly blockers: readonly Blocker[];
  readonly findings: readonly Finding[];
  readonly allowed: readonly AllowedFinding[];
  /** All 13 items in a review; none in a scan. */
  readonly checklist: readonly ChecklistItem[];
  readonly surface: readonly SurfaceChange[];
  readonly problems: readonly Problem[];
  readonly stats: Stats;
  readonly policy: Policy;
  /** Absent in a scan. */
  readonly coverage?: Coverage;
  readonly diff: readonly FileChange[];
}
