import type { Role } from "../app/role.ts";
import type { Severity } from "../diagnostic/violation.ts";
import type { FailOn } from "../review/report.ts";

export const FORMATS = ["text", "json", "markdown", "sarif", "msvc"] as const;

export type Format = (typeof FORMATS)[number];

/** A command's operands and flags. Each flag is named as commander names it. */
export interface Options {
  readonly operands: readonly string[];
  readonly base?: string;
  readonly head?: string;
  readonly rev?: string;
  readonly format?: Format;
  readonly config?: string;
  readonly failOn?: FailOn;
  readonly minSeverity?: Severity;
  readonly rule?: readonly string[];
  /** False after `--no-cache`. */
  readonly cache?: boolean;
  readonly blueprints?: boolean;
  readonly check?: boolean;
  readonly workflow?: boolean;
  readonly action?: string;
  readonly role?: Role;
  readonly url?: string;
  readonly org?: string;
  readonly name?: string;
}
