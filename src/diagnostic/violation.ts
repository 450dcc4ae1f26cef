import type { Place } from "../support/place.ts";

export type Severity = "error" | "warning" | "notice";

export const SEVERITY_RANK: Readonly<Record<Severity, number>> = { notice: 1, warning: 2, error: 3 };

/**
 * One line of plain text in which `backticks` mark code. It holds names from the reviewed repository,
 * so a renderer must treat none of it as markup.
 */
export type Prose = string;

export interface Evidence extends Place {
  readonly note: Prose;
}

/** Replaces whole lines of one head file. It is safe to apply unread, and compiles in that class. */
export interface Fix {
  readonly path: string;
  readonly startLine: number;
  readonly endLine: number;
  /** LF line ends, and no final one. */
  readonly replacement: string;
}

/** Text to paste, shown as a code block after the advice. */
export interface Snippet {
  readonly language: "cpp" | "markdown";
  readonly text: string;
}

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
  readonly snippet?: Snippet;
  readonly fix?: Fix;
  /** Kinds of harm, free of names, such as "argument" or "sink:damage". An old finding that gains one is new. */
  readonly facets?: readonly string[];
  /** Rules that give the same key for a subject report one mistake, and only one of them speaks. */
  readonly mistake?: string;
  /** A rule's warnings with the same key in one class are one mistake made in several places, and share a comment. */
  readonly habit?: string;
  /** There is nothing to mend, so the `strict` preset leaves it a notice. */
  readonly staysNotice?: boolean;
}
