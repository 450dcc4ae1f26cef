import type { ClassInfo } from "../model/class-info.ts";
import type { FunctionInfo } from "../model/function-info.ts";
import type { Project } from "../model/project.ts";
import type { ProjectFile } from "../model/project-file.ts";
import type { Property } from "../model/property.ts";
import type { Rpc } from "../model/rpc.ts";
import type { RuleId } from "./catalogue.ts";
import type { Evidence, Finding, Fix, Place, Prose, Severity } from "./report.ts";

/** What a rule says about one subject. The engine adds its identity, and applies the config and allow comments. */
export interface Violation {
  readonly severity: Severity;
  /** In the subject itself: its declaration, or a line of its body. */
  readonly at: Place;
  readonly message: Prose;
  readonly advice: Prose;
  /**
   * The thing at fault, such as a property's name, where a subject can have several findings of this rule.
   * It is part of the fingerprint, so it holds no line, wording or name of a local.
   */
  readonly about?: string;
  /** In place of the subject's own names. */
  readonly className?: string;
  readonly symbol?: string;
  readonly evidence?: readonly Evidence[];
  readonly snippet?: Finding["snippet"];
  readonly fix?: Fix;
  /** Kinds of harm, free of names, such as "argument" or "sink:damage". An old finding that gains one is new. */
  readonly facets?: readonly string[];
  /** Rules that give the same key for a subject report one mistake, and only one of them speaks. */
  readonly mistake?: string;
  /** There is nothing to mend, so the `strict` preset leaves it a notice. */
  readonly staysNotice?: boolean;
}

/** A subject is worth a look only if its code has one of these words. It lets a scan skip parsing the rest. */
export type Triggers = readonly string[] | ((project: Project) => Iterable<string>);

export interface TriggeredCheck<Subject> {
  readonly mentioning: Triggers;
  check(subject: Subject): Iterable<Violation>;
}

/** A rule judges one subject at a time, and never chooses its subjects. */
export interface Rule {
  readonly id: RuleId;
  /** Among equally severe reports of one mistake, the highest speaks. The default is 0. */
  readonly specificity?: number;
  readonly rpc?: (rpc: Rpc) => Iterable<Violation>;
  readonly replicatedProperty?: (property: Property) => Iterable<Violation>;
  /** Triggered by the words of the body, or by `inSignature` in the function's name and parameters. */
  readonly function?: TriggeredCheck<FunctionInfo> & { readonly inSignature?: Triggers };
  /** Triggered by the words of the class's declaration and of its functions. */
  readonly class?: TriggeredCheck<ClassInfo>;
  /** A member that is not replicated, triggered as its class would be. */
  readonly plainProperty?: TriggeredCheck<Property>;
  readonly file?: TriggeredCheck<ProjectFile>;
}
