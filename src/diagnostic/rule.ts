import type { Blueprint, ClassInfo, FunctionInfo, Project, ProjectFile, Property, Rpc } from "../model/index.ts";
import type { ItemId } from "./checklist-items.ts";
import type { Violation } from "./violation.ts";

export const RULE_GROUPS = [
  "Trusting the client",
  "Using RPCs",
  "Replicated state",
  "Who sees what",
  "Layers and lifecycle",
] as const;

/** The three counts that open every report. */
export type Headline = "unvalidated-rpc" | "multicast-for-state" | "missing-removal";

/** A subject is worth a look only if its code has one of these words. It lets a scan skip parsing the rest. */
export type Triggers = readonly string[] | ((project: Project) => Iterable<string>);

export interface TriggeredCheck<Subject> {
  readonly mentioning: Triggers;
  check(subject: Subject): Iterable<Violation>;
}

/** A rule judges one subject at a time, and never chooses its subjects. */
export interface Rule {
  readonly id: string;
  readonly group: (typeof RULE_GROUPS)[number] | "House rules";
  /** The checklist items that its findings fail. The `strict` preset makes those findings errors. */
  readonly checklist?: readonly ItemId[];
  /** The count that its findings add to, also when another rule speaks for them. */
  readonly countsAs?: Headline;
  /** Only a player who cheats can cause the harm, so the `coop` preset makes it a notice. */
  readonly needsAdversary?: boolean;
  /** Among equally severe reports of one mistake, the highest speaks. The default is 0. */
  readonly specificity?: number;
  /** Its findings are code that could not be read, so no checklist item can be ruled out. */
  readonly reportsUnreadCode?: boolean;
  /** Whether a function with the same body ended the finding only by dropping its safeguard, which is no fix. */
  readonly isOnlyDisarmed?: (fn: FunctionInfo) => boolean;
  readonly rpc?: (rpc: Rpc) => Iterable<Violation>;
  readonly replicatedProperty?: (property: Property) => Iterable<Violation>;
  /** Triggered by the words of the body, or by `inSignature` in the function's name and parameters. */
  readonly function?: TriggeredCheck<FunctionInfo> & { readonly inSignature?: Triggers };
  /** Triggered by the words of the class's declaration and of its functions. */
  readonly class?: TriggeredCheck<ClassInfo>;
  /** A member that is not replicated, triggered as its class would be. */
  readonly plainProperty?: TriggeredCheck<Property>;
  /** Its findings are on the whole asset, name the event at fault in `symbol`, and are at most warnings. */
  readonly blueprint?: (blueprint: Blueprint) => Iterable<Violation>;
  readonly file?: TriggeredCheck<ProjectFile>;
}
